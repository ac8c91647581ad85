"""Keeps the data folder, which is in the tab's memory, in step with IndexedDB (`page/storage.js`).

A file is stored whole. The database is not, or two tabs would overwrite each other's scores: its
changes go into a shared journal, as SQL, and any tab may later play that into the stored file.
"""

import contextlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from tricade.storage import files
from tricade.storage.database import Database, Statement, storable
from tricade.storage.messages import StorageMessages
from tricade.storage.store import DATABASE


@dataclass
class StorageChanges:
    files: dict[str, bytes | None] = field(default_factory=dict)
    """The changed files, by path within the folder. A removed file is None."""
    journal: list[bytes] = field(default_factory=list)
    """The score database's transactions that have yet to be stored in the browser."""

    def followed_by(self, later: "StorageChanges") -> "StorageChanges":
        return StorageChanges(self.files | later.files, self.journal + later.journal)


class StorageSync:
    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.folder = folder
        self.messages = StorageMessages()
        self._unsent = StorageChanges()
        self._in_flight: list[StorageChanges] = []
        self._stamps: dict[str, files.FileStamp] = {}
        self._folders: dict[Path, files.FileStamp | None] = {folder: None}

    def add_to_journal(self, statements: Sequence[Statement]) -> None:
        entry = [(sql, [storable(value) for value in values]) for sql, values in statements]
        self._unsent.journal.append(msgspec.msgpack.encode(entry))

    def has_changes(self) -> bool:
        """Return whether anything needs storing."""
        # This runs in every frame. Files are written by renaming, which changes a folder's stamp.
        if any(files.stamp(folder) != stamp for folder, stamp in self._folders.items()):
            self._find_changes()
        return bool(self._unsent.files or self._unsent.journal)

    def take_changes(self) -> dict[str, object]:
        """Return changes to store, all or none. Answer with `on_stored` or `on_refused`."""
        self._find_changes()
        changes, self._unsent = self._unsent, StorageChanges()
        self._in_flight.append(changes)
        return {"files": list(changes.files.items()), "journal": changes.journal}

    def on_stored(self) -> None:
        self._in_flight.pop(0)

    def on_refused(self, cause: str) -> None:
        self._unsent = self._in_flight.pop(0).followed_by(self._unsent)
        self.messages.cannot_save(OSError(cause))

    def load(self, stored: Mapping[str, bytes], journal: Sequence[bytes]) -> bytes | None:
        """Make the folder hold what is stored, with this tab's own changes on top.

        Return a database that can replace the stored one and the journal, if there is one.
        """
        self._find_changes()
        own = StorageChanges()
        for changes in (*self._in_flight, self._unsent):
            own = own.followed_by(changes)
        for name in {*self._stamps, *stored, DATABASE} - own.files.keys():
            self._write_file(name, stored.get(name))
        self._stamps = dict(self._scan())
        is_complete = self._apply_journal(journal)
        merged = (self.folder / DATABASE).read_bytes() if journal and is_complete else None
        self._apply_journal(own.journal)
        return merged

    def _write_file(self, name: str, data: bytes | None) -> None:
        path = self.folder / name
        if data is None:
            files.remove(path)
        elif not path.exists() or path.read_bytes() != data:
            files.write_atomically(path, data)

    def _apply_journal(self, journal: Iterable[bytes]) -> bool:
        database, applied = Database(self.folder / DATABASE, self.messages), []
        for entry in journal:
            with contextlib.suppress(msgspec.DecodeError):  # A damaged entry holds up no other.
                applied.append(database.write(*msgspec.msgpack.decode(entry)) is not None)
        return bool(applied) and all(applied)

    def _find_changes(self) -> None:
        before, self._stamps = self._stamps, dict(self._scan())
        for name in before.keys() - self._stamps.keys():
            self._unsent.files[name] = None
        for name, _ in self._stamps.items() - before.items():
            self._unsent.files[name] = (self.folder / name).read_bytes()

    def _scan(self) -> Iterator[tuple[str, files.FileStamp]]:
        self._folders = {self.folder: files.stamp(self.folder)}
        for path in self.folder.rglob("[!.]*"):
            if path.is_dir():
                self._folders[path] = files.stamp(path)
            elif path != self.folder / DATABASE:
                yield path.relative_to(self.folder).as_posix(), files.stamp(path)
