"""Keeps the data folder, which is in the tab's memory, in step with IndexedDB (`page/storage.js`).

A file is stored whole. The database is not, or two tabs would overwrite each other's scores: its
changes go into a shared journal, as SQL, and any tab may later play that into the stored file.
"""

import contextlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from tricade.storage import files
from tricade.storage.database import Database, Statement, storable
from tricade.storage.messages import StorageMessages
from tricade.storage.store import DATABASE


@dataclass
class StorageChanges:
    """Changes to the data folder that the browser has yet to store."""

    names: set[str] = field(default_factory=set)
    """The files that were written or removed, by their paths within the folder."""
    journal: list[bytes] = field(default_factory=list)
    """The transactions of the score database."""
    callbacks: list[Callable[[], None]] = field(default_factory=list)
    """The functions to call once these changes are stored."""

    def followed_by(self, later: "StorageChanges") -> "StorageChanges":
        journal, callbacks = self.journal + later.journal, self.callbacks + later.callbacks
        return StorageChanges(self.names | later.names, journal, callbacks)


class StorageSync:
    """The Python half of storing. The page does one thing at a time: it stores, or it loads."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.folder = folder
        self.messages = StorageMessages()
        self.is_failing = self.is_persistent = False
        self._unsent, self._in_flight = StorageChanges(), StorageChanges()
        self._stored_names: set[str] = set()
        """The files that this tab has loaded from the browser, or stored there."""
        files.watchers.append(self._on_file_changed)

    def add_to_journal(self, statements: Sequence[Statement]) -> None:
        entry = [(sql, [storable(value) for value in values]) for sql, values in statements]
        self._unsent.journal.append(msgspec.msgpack.encode(entry))

    def when_stored(self, then: Callable[[], None]) -> None:
        self._unsent.callbacks.append(then)

    def has_changes(self) -> bool:
        """Return whether anything needs storing."""
        return bool(self._unsent.names or self._unsent.journal or self._unsent.callbacks)

    def take_changes(self) -> dict[str, object]:
        """Return changes to store, all or none. Answer with `on_stored` or `on_refused`."""
        self._in_flight, self._unsent = self._unsent, StorageChanges()
        contents = [(name, self._read_file(name)) for name in self._in_flight.names]
        return {"files": contents, "journal": self._in_flight.journal}

    def on_stored(self) -> None:
        stored, self._in_flight = self._in_flight, StorageChanges()
        self._stored_names |= stored.names
        self.is_failing = False
        self.messages.can_save_again()
        for callback in stored.callbacks:
            callback()

    def on_refused(self, cause: str) -> None:
        self._unsent, self._in_flight = self._in_flight.followed_by(self._unsent), StorageChanges()
        self.is_failing = True
        self.messages.cannot_save(OSError(cause))

    def load(self, stored: Mapping[str, bytes], journal: Sequence[bytes]) -> bytes | None:
        """Make the folder hold what is stored, with this tab's own changes on top.

        Return a database that can replace the stored one and the journal, if there is one.
        """
        for name in (self._unsent.names & stored.keys()) - self._stored_names:
            self._make_way_for(name, stored[name])
        own_names = set(self._unsent.names)
        for name in {*self._stored_names, *stored, DATABASE} - own_names:
            self._write_file(name, stored.get(name))
        self._stored_names, self._unsent.names = set(stored), own_names
        is_complete = self._apply_journal(journal)
        merged = (self.folder / DATABASE).read_bytes() if journal and is_complete else None
        self._apply_journal(self._unsent.journal)
        return merged

    def _make_way_for(self, name: str, stored: bytes) -> None:
        """Give up the name of a new file, since the browser holds one that this tab never saw."""
        own, path = self._read_file(name), self.folder / name
        if own not in (None, stored) and path.parent != self.folder:  # Stored settings simply win.
            files.move(path, files.free_path(path.with_suffix(""), path.suffix))
        self._unsent.names.remove(name)

    def _on_file_changed(self, path: Path) -> None:
        is_temporary = path.name.startswith(".")
        if path.is_relative_to(self.folder) and not is_temporary and path != self.folder / DATABASE:
            self._unsent.names.add(path.relative_to(self.folder).as_posix())

    def _read_file(self, name: str) -> bytes | None:
        path = self.folder / name
        return path.read_bytes() if path.exists() else None

    def _write_file(self, name: str, data: bytes | None) -> None:
        if data is None:
            files.remove(self.folder / name)
        elif self._read_file(name) != data:
            files.write_atomically(self.folder / name, data)

    def _apply_journal(self, journal: Iterable[bytes]) -> bool:
        database, applied = Database(self.folder / DATABASE, self.messages), []
        for entry in journal:
            with contextlib.suppress(msgspec.DecodeError):  # A damaged entry holds up no other.
                applied.append(database.write(*msgspec.msgpack.decode(entry)) is not None)
        return bool(applied) and all(applied)
