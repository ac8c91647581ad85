"""The database's record of replay files: which Tricade wrote, in what order, and which are pending.

A replay goes into the `outbox` table in one transaction with its scores, and from there into its
file. So a kill leaves both or neither, and the next use of the folder writes the file.
"""

from collections.abc import Sequence
from typing import NamedTuple

from tricade.storage.database import Database, Rows, Statement
from tricade.storage.replays import fingerprint_of

SELECT_ENTRIES = "SELECT name, fingerprint, ours FROM written"


class PendingWrite(NamedTuple):
    """A replay that is waiting to be written to its file."""

    name: str
    data: bytes
    unfinished: bool
    replaces: int | None
    """The fingerprint of the unfinished game that this one continued."""


class IndexedReplay(NamedTuple):
    name: str
    fingerprint: int
    ours: bool
    """Whether Tricade wrote the file, and did not merely move it."""


class ReplayIndex:
    def __init__(self, database: Database) -> None:
        self._database = database

    def queue(self, write: PendingWrite, extra: Sequence[Statement] = ()) -> list[Rows] | None:
        """Queue a replay and run `extra` in one transaction. Return extra's rows, or None."""
        entry = IndexedReplay(write.name, fingerprint_of(write.data), ours=True)
        insert = ("INSERT OR REPLACE INTO outbox VALUES (?, ?, ?, ?)", write)
        results = self._database.write(insert, _upsert(entry), *extra)
        return results and results[2:]

    def pending(self) -> list[PendingWrite]:
        rows = self._database.read("SELECT * FROM outbox ORDER BY rowid")
        return [PendingWrite(*row) for row in rows]

    def dequeue(self, write: PendingWrite) -> None:
        self._database.write(("DELETE FROM outbox WHERE name = ?", [write.name]))

    def newest(self, count: int) -> list[IndexedReplay]:
        """Return the latest entries, newest first by a counter, since file times can be wrong."""
        rows = self._database.read(f"{SELECT_ENTRIES} ORDER BY turn DESC LIMIT ?", count)
        return [IndexedReplay(*row) for row in rows]

    def matching(self, fingerprints: Sequence[int]) -> list[IndexedReplay]:
        """Return the entries that have these fingerprints, newest first."""
        sql = f"{SELECT_ENTRIES} WHERE fingerprint IN (SELECT value FROM json_each(?))"
        rows = self._database.read(f"{sql} ORDER BY turn DESC", str(list(fingerprints)))
        return [IndexedReplay(*row) for row in rows]

    def add(self, entry: IndexedReplay) -> None:
        """Add or replace a file's entry, which makes it the newest."""
        self._database.write(_upsert(entry))

    def remove(self, name: str) -> None:
        self._database.write(("DELETE FROM written WHERE name = ?", [name]))


def _upsert(entry: IndexedReplay) -> Statement:
    return "INSERT OR REPLACE INTO written (name, fingerprint, ours) VALUES (?, ?, ?)", entry
