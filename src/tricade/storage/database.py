"""The connection to `scores.sqlite`, which is checked before use and repaired if damaged."""

import contextlib
import sqlite3
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from tricade.storage import files, schema
from tricade.storage.lock import WAIT_SECONDS, locked
from tricade.storage.messages import StorageMessages

Statement = tuple[str, Sequence[object]]
Rows = list[Any]

ERRORS_WITHOUT_DAMAGE = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_READONLY,
}


class Database:
    """The SQLite file of scores and progress. No call raises: a failure is told to the player."""

    def __init__(self, path: Path, messages: StorageMessages) -> None:
        self.path = path
        self.on_written: Callable[[Sequence[Statement]], None] = lambda statements: None
        """A callback after each transaction, for a back end that keeps the real file elsewhere."""
        self._messages = messages
        self._checked_stamp: files.FileStamp | None = None
        """The file's stamp when it was last found sound, or last written by this process."""

    def read(self, sql: str, *values: object) -> Rows:
        return self.try_read(sql, *values) or []

    def try_read(self, sql: str, *values: object) -> Rows | None:
        """Return a query's rows, or None if it failed."""
        if not files.exists(self.path):
            return []
        results = self._run([(sql, values)])
        return results and results[0]

    def write(self, *statements: Statement) -> list[Rows] | None:
        """Run statements in one transaction. Return the rows of each, or None if it failed."""
        with locked(self.path.parent):
            results = self._run(statements)
            if results is not None:
                self._checked_stamp = files.stamp(self.path)
                self.on_written(statements)
            return results

    def _run(self, statements: Sequence[Statement]) -> list[Rows] | None:
        try:
            if not self._checked_stamp or files.stamp(self.path) != self._checked_stamp:
                with locked(self.path.parent):
                    if not self._prepare():
                        return None
            with self._connection() as database, database:
                return [
                    database.execute(sql, [storable(value) for value in values]).fetchall()
                    for sql, values in statements
                ]
        except (OSError, sqlite3.Error, OverflowError) as error:
            if "no such table" in str(error) and statements[0][0].startswith("SELECT"):
                return [[]]  # An older file, in a folder where the newer tables cannot be added.
            self._checked_stamp = None
            self._messages.cannot_save(error)
            return None

    def _prepare(self) -> bool:
        """Create, repair or upgrade the file. Return False if it belongs to a newer release."""
        if not files.exists(self.path):  # Written whole, so an empty file always means damage.
            with schema.new_database() as fresh:
                files.write_atomically(self.path, fresh.serialize())
        try:
            with self._connection() as database:
                if database.execute("PRAGMA user_version").fetchone()[0] in schema.NEWER_VERSIONS:
                    self._messages.add(
                        f"{self.path.name} belongs to a newer Tricade, and is left as it is."
                        " Scores will not be shown or saved."
                    )
                    return False
                sound = schema.is_sound(database, self.path)
                if sound and not schema.is_complete(database):
                    with contextlib.suppress(sqlite3.OperationalError):  # It may be read-only.
                        database.executescript(schema.SCHEMA)
        except (sqlite3.Error, UnicodeDecodeError, MemoryError) as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF in ERRORS_WITHOUT_DAMAGE:
                raise
            sound = False
        if not sound:
            self._repair()
        self._checked_stamp = files.stamp(self.path)
        return True

    def _repair(self) -> None:
        damaged, aside = self.path.read_bytes(), files.aside_path(self.path)
        repaired, scores = schema.salvaged(damaged)
        files.write_atomically(aside, damaged)
        files.write_atomically(self.path, repaired)
        kept = {0: "No score", 1: "One score"}.get(scores, f"{scores:,} scores")
        self._messages.add(
            f"{self.path.name} was damaged. It has been set aside as {aside.name}."
            f" {kept} could be read from it, and every replay is kept."
        )

    def _connection(self) -> "contextlib.closing[sqlite3.Connection]":
        return contextlib.closing(sqlite3.connect(self.path, timeout=WAIT_SECONDS))


def storable(value: object) -> object:
    """Replace what SQLite refuses in a string: the bytes of a file's name that are not text."""
    return value.encode(errors="replace").decode() if isinstance(value, str) else value
