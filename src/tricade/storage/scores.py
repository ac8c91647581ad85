"""Scores and progress, in SQLite, so that two running copies cannot lose each other's."""

import contextlib
import sqlite3
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from tricade.storage import files
from tricade.storage.messages import Messages

VERSION = 1
TOP = 10
LOCK_WAIT_SECONDS = 5
DAMAGED = (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT)
SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS scores (
    id INTEGER PRIMARY KEY,
    game TEXT NOT NULL, mode TEXT NOT NULL, levels TEXT NOT NULL, variant TEXT NOT NULL,
    name TEXT NOT NULL, points INTEGER NOT NULL, against INTEGER, seconds REAL NOT NULL,
    speed INTEGER NOT NULL, played TEXT NOT NULL, replay TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS by_table ON scores (game, mode, levels, variant);
CREATE TABLE IF NOT EXISTS progress (
    game TEXT NOT NULL, mode TEXT NOT NULL, levels TEXT NOT NULL, level INTEGER NOT NULL,
    PRIMARY KEY (game, mode, levels)
);
PRAGMA user_version = {VERSION};
COMMIT;
"""
ORDER = "points DESC, against, seconds, id"


class Table(NamedTuple):
    """Scores rank together when all of these agree."""

    game: str
    mode: str
    levels: str = ""
    """The name of the level file. Empty for the game's own levels."""
    variant: str = ""
    """What was changed from the mode's rules and rivals. Empty for nothing."""


class Score(NamedTuple):
    name: str
    points: int
    against: int | None = None
    """The best rival's points, where there was a rival."""
    seconds: float = 0.0
    speed: int = 100
    played: str = ""
    replay: str = ""
    """The name of its file in the replays folder."""
    id: int | None = None

    @property
    def text(self) -> str:
        return f"{self.points:,}" if self.against is None else f"{self.points:,}–{self.against:,}"


class Scores:
    """No call raises: when the file fails, the player is told, and answers come back empty."""

    def __init__(self, path: Path, messages: Messages) -> None:
        self.path = path
        self._messages = messages

    def add(self, table: Table, score: Score) -> int | None:
        """Returns the new score's id, if it could be stored."""
        columns = Table._fields + Score._fields
        sql = f"INSERT INTO scores ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
        rows = self._run(f"{sql} RETURNING id", (*table, *score), writes=True)
        return rows[0][0] if rows else None

    def rename(self, score_id: int, name: str) -> None:
        self._run("UPDATE scores SET name = ? WHERE id = ?", (name, score_id), writes=True)

    def top(self, table: Table) -> list[Score]:
        where = "game = ? AND mode = ? AND levels = ? AND variant = ?"
        sql = f"SELECT {', '.join(Score._fields)} FROM scores WHERE {where} ORDER BY {ORDER}"
        return [Score(*row) for row in self._run(f"{sql} LIMIT {TOP}", table) or ()]

    def tables(self, game: str) -> list[Table]:
        """A game's tables that hold a score, the one last played first."""
        sql = "SELECT game, mode, levels, variant FROM scores WHERE game = ?"
        rows = self._run(f"{sql} GROUP BY mode, levels, variant ORDER BY max(id) DESC", (game,))
        return [Table(*row) for row in rows or ()]

    def best_by_levels(self, game: str, mode: str) -> dict[str, int]:
        """For each level file's name, the most points under any options."""
        sql = "SELECT levels, max(points) FROM scores WHERE game = ? AND mode = ? GROUP BY levels"
        return dict(self._run(sql, (game, mode)) or ())

    def progress(self, game: str, mode: str) -> dict[str, int]:
        """For each level file's name, the furthest level reached, if that is past the first."""
        sql = "SELECT levels, level FROM progress WHERE game = ? AND mode = ?"
        return dict(self._run(sql, (game, mode)) or ())

    def reach(self, table: Table, level: int) -> None:
        sql = "INSERT INTO progress VALUES (?, ?, ?, ?) ON CONFLICT (game, mode, levels)"
        sql += " DO UPDATE SET level = max(level, excluded.level)"
        self._run(sql, (table.game, table.mode, table.levels, level), writes=True)

    def ranked_replays(self) -> set[str] | None:
        """The replays of all scores in a top ten. None when that cannot be known for sure."""
        if files.exists(self.path.with_name(f"{self.path.name}.damaged")):
            return None
        place = f"row_number() OVER (PARTITION BY game, mode, levels, variant ORDER BY {ORDER})"
        sql = f"SELECT replay FROM (SELECT replay, {place} AS place FROM scores) WHERE place <= ?"
        rows = self._run(sql, (TOP,))
        return None if rows is None else {replay for (replay,) in rows}

    def _run(self, sql: str, values: Sequence[object], writes: bool = False) -> list[Any] | None:
        """One statement, as one transaction on a connection of its own. None if it failed."""
        if not writes and not files.exists(self.path):
            return []
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with contextlib.closing(sqlite3.connect(self.path, LOCK_WAIT_SECONDS)) as database:
                (version,) = database.execute("PRAGMA user_version").fetchone()
                if version > VERSION:
                    self._messages.say(
                        f"{self.path.name} belongs to a newer Tricade, and is left as it is."
                        " Scores will not be shown or saved."
                    )
                    return None
                if version == 0:
                    database.executescript(SCHEMA)
                with database:
                    return database.execute(sql, [_storable(v) for v in values]).fetchall()
        except (OSError, sqlite3.Error, UnicodeDecodeError) as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code not in DAMAGED:
                self._messages.cannot_save(error)
            elif files.set_aside(self.path, self._messages) and writes:
                return self._run(sql, values, writes)
            return None


def _storable(value: object) -> object:
    """A file's name may hold bytes that are not text, which SQLite refuses."""
    return value.encode(errors="replace").decode() if isinstance(value, str) else value
