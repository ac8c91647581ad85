"""`scores.sqlite`, which is checked before it is trusted and mended when it is damaged."""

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

NOT_THE_FILES_FAULT = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_READONLY,
}


class Database:
    """No call raises: when the file fails, the player is told, and the answer is None."""

    def __init__(self, path: Path, messages: StorageMessages) -> None:
        self.path = path
        self.on_written: Callable[[Sequence[Statement]], None] = lambda statements: None
        """For a back end that keeps the real file elsewhere."""
        self._messages = messages
        self._trusted: object = None
        """The file's stamp when it was last found sound, or last written from here."""

    def read(self, sql: str, values: Sequence[object] = ()) -> Rows | None:
        if not files.exists(self.path):
            return []
        answers = self._run([(sql, values)])
        return answers and answers[0]

    def write(self, *statements: Statement) -> list[Rows] | None:
        """All or none of them, with the rows that each gave."""
        with locked(self.path.parent):
            answers = self._run(statements)
            if answers is not None:
                self._trusted = self._stamp()
                self.on_written(statements)
            return answers

    def _run(self, statements: Sequence[Statement]) -> list[Rows] | None:
        try:
            if not self._trusted or self._stamp() != self._trusted:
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
            self._trusted = None
            self._messages.cannot_save(error)
            return None

    def _prepare(self) -> bool:
        """Make, mend or take over the file. False if it must be left alone."""
        if not files.exists(self.path):  # Made whole, so that an empty file always means damage.
            with contextlib.closing(schema.new_database()) as fresh:
                files.write_atomically(self.path, fresh.serialize())
        try:
            with self._connection() as database:
                if database.execute("PRAGMA user_version").fetchone()[0] in schema.NEWER_VERSIONS:
                    self._messages.say(
                        f"{self.path.name} belongs to a newer Tricade, and is left as it is."
                        " Scores will not be shown or saved."
                    )
                    return False
                sound = schema.is_sound(database, self._start())
                if sound and not _has_every_table(database):
                    with contextlib.suppress(sqlite3.OperationalError):  # Then it is only read.
                        database.executescript(schema.SCHEMA)
        except (sqlite3.Error, UnicodeDecodeError, MemoryError) as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF in NOT_THE_FILES_FAULT:
                raise
            sound = False
        if not sound:
            self._mend()
        self._trusted = self._stamp()
        return True

    def _mend(self) -> None:
        damaged, aside = self.path.read_bytes(), files.place_for_damaged(self.path)
        mended, scores = schema.salvaged(damaged)
        files.write_atomically(aside, damaged)
        files.write_atomically(self.path, mended)
        kept = {0: "No score", 1: "One score"}.get(scores, f"{scores:,} scores")
        self._messages.say(
            f"{self.path.name} was damaged. It has been set aside as {aside.name}."
            f" {kept} could be read from it, and every replay is kept."
        )

    def _connection(self) -> "contextlib.closing[sqlite3.Connection]":
        return contextlib.closing(sqlite3.connect(self.path, timeout=WAIT_SECONDS))

    def _start(self) -> bytes:
        with self.path.open("rb") as file:
            return file.read(schema.FORMAT_BYTES.stop)

    def _stamp(self) -> object:
        try:
            status = self.path.stat()
        except OSError:
            return None
        return status.st_ino, status.st_size, status.st_mtime_ns


def _has_every_table(database: sqlite3.Connection) -> bool:
    names = {name for (name,) in database.execute("SELECT name FROM sqlite_master")}
    return names >= schema.ROWS.keys()


def storable(value: object) -> object:
    """A file's name may hold bytes that are not text, which SQLite refuses."""
    return value.encode(errors="replace").decode() if isinstance(value, str) else value
