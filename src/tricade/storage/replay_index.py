"""What the database knows of replay files: which are ours, in what order, and which are still due.

A replay goes into the outbox in one transaction with its scores, and from there into its file. So
a kill at any moment leaves both or neither, and the next look at the folder finishes the job.
"""

import zlib
from collections.abc import Sequence
from typing import NamedTuple

from tricade.core.replay import MAX_HEADER_BYTES
from tricade.storage.database import Database, Rows, Statement

START_BYTES = 2 * MAX_HEADER_BYTES
"""So much of a file holds its header, which tells one game, and one save of it, from another."""


def fingerprint_of(data: bytes) -> int:
    return zlib.crc32(data[:START_BYTES])


class PendingWrite(NamedTuple):
    """A replay on its way into a file."""

    name: str
    data: bytes
    unfinished: bool
    replaces: int | None
    """The fingerprint of the unfinished game that this one went on from."""


class IndexedReplay(NamedTuple):
    name: str
    fingerprint: int
    ours: bool
    """Whether we wrote the file, and did not merely move it."""


class ReplayIndex:
    def __init__(self, database: Database) -> None:
        self._database = database

    def post(self, parcel: PendingWrite, along: Sequence[Statement] = ()) -> list[Rows] | None:
        """Gives the rows of the statements that went along with it; None if nothing was stored."""
        entry = IndexedReplay(parcel.name, fingerprint_of(parcel.data), ours=True)
        due = ("INSERT OR REPLACE INTO outbox VALUES (?, ?, ?, ?)", parcel)
        answers = self._database.write(due, _noting(entry), *along)
        return answers and answers[2:]

    def post_alone(self, along: Sequence[Statement]) -> None:
        """What would have gone along with a replay that cannot be stored."""
        self._database.write(*along)

    def due(self) -> list[PendingWrite]:
        rows = self._database.read("SELECT * FROM outbox ORDER BY rowid")
        return [PendingWrite(*row) for row in rows or ()]

    def delivered(self, parcel: PendingWrite) -> None:
        self._database.write(("DELETE FROM outbox WHERE name = ?", [parcel.name]))

    def entries(self) -> list[IndexedReplay]:
        """The latest first, by our own count: clocks and file times can be anything."""
        rows = self._database.read("SELECT name, fingerprint, ours FROM written ORDER BY turn DESC")
        return [IndexedReplay(*row) for row in rows or ()]

    def note(self, entry: IndexedReplay) -> None:
        """Make it the latest."""
        self._database.write(_noting(entry))

    def forget(self, name: str) -> None:
        self._database.write(("DELETE FROM written WHERE name = ?", [name]))


def _noting(entry: IndexedReplay) -> Statement:
    return "INSERT OR REPLACE INTO written (name, fingerprint, ours) VALUES (?, ?, ?)", entry
