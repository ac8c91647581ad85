"""The data folder lives in the tab's memory, and its lasting copy in IndexedDB (`page/storage.js`).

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

Stamp = tuple[int, int, int]


@dataclass
class StorageChanges:
    files: dict[str, bytes | None] = field(default_factory=dict)
    """By path within the folder. None for one that was removed."""
    journal: list[bytes] = field(default_factory=list)
    """One entry for each transaction."""

    def then(self, later: "StorageChanges") -> "StorageChanges":
        return StorageChanges(self.files | later.files, self.journal + later.journal)


class StorageSync:
    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.folder = folder
        self.messages = StorageMessages()
        self._unsent = StorageChanges()
        self._under_way: list[StorageChanges] = []
        self._stamps: dict[str, Stamp] = {}
        self._folders: dict[Path, Stamp | None] = {folder: None}

    def note(self, statements: Sequence[Statement]) -> None:
        entry = [(sql, [storable(value) for value in values]) for sql, values in statements]
        self._unsent.journal.append(msgspec.msgpack.encode(entry))

    def has_changes(self) -> bool:
        """It is asked in every frame. We write by renaming, which changes a folder's own stamp."""
        if any(_stamp(folder) != stamp for folder, stamp in self._folders.items()):
            self._look()
        return bool(self._unsent.files or self._unsent.journal)

    def take_changes(self) -> dict[str, object]:
        """To be stored all or none, and then answered with `stored` or `refused`."""
        self._look()
        changes, self._unsent = self._unsent, StorageChanges()
        self._under_way.append(changes)
        return {"files": list(changes.files.items()), "journal": changes.journal}

    def stored(self) -> None:
        self._under_way.pop(0)

    def refused(self, cause: str) -> None:
        self._unsent = self._under_way.pop(0).then(self._unsent)
        self.messages.cannot_save(OSError(cause))

    def adopt(self, stored: Mapping[str, bytes], journal: Sequence[bytes]) -> bytes | None:
        """Make the folder what is stored, with this tab's own changes on top.

        Gives a database that can take the place of the stored one and the journal, if there is one.
        """
        self._look()
        own = StorageChanges()
        for changes in (*self._under_way, self._unsent):
            own = own.then(changes)
        for name in {*self._stamps, *stored, DATABASE} - own.files.keys():
            self._put(name, stored.get(name))
        self._stamps = dict(self._scan())
        is_whole = self._play(journal)
        merged = (self.folder / DATABASE).read_bytes() if journal and is_whole else None
        self._play(own.journal)
        return merged

    def _put(self, name: str, data: bytes | None) -> None:
        path = self.folder / name
        if data is None:
            files.remove(path)
        elif not path.exists() or path.read_bytes() != data:
            files.write_atomically(path, data)

    def _play(self, journal: Iterable[bytes]) -> bool:
        database, played = Database(self.folder / DATABASE, self.messages), []
        for entry in journal:
            with contextlib.suppress(msgspec.DecodeError):  # A damaged one holds up no other.
                played.append(database.write(*msgspec.msgpack.decode(entry)) is not None)
        return bool(played) and all(played)

    def _look(self) -> None:
        before, self._stamps = self._stamps, dict(self._scan())
        for name in before.keys() - self._stamps.keys():
            self._unsent.files[name] = None
        for name, _ in self._stamps.items() - before.items():
            self._unsent.files[name] = (self.folder / name).read_bytes()

    def _scan(self) -> Iterator[tuple[str, Stamp]]:
        self._folders = {self.folder: _stamp(self.folder)}
        for path in self.folder.rglob("[!.]*"):
            if path.is_dir():
                self._folders[path] = _stamp(path)
            elif path != self.folder / DATABASE:
                yield path.relative_to(self.folder).as_posix(), _stamp(path)


def _stamp(path: Path) -> Stamp:
    status = path.stat()
    return status.st_ino, status.st_size, status.st_mtime_ns
