"""The tables of `scores.sqlite`, with an integrity check and the salvage of a damaged file."""

import contextlib
import sqlite3
from collections.abc import Iterator, Sized
from pathlib import Path
from typing import Annotated, Any

import msgspec

from tricade.core.challenges import STARS
from tricade.storage import files

VERSION = 1
"""The schema's version. A new table or index needs no new one, since older releases ignore it."""
NEWER_VERSIONS = range(VERSION + 1, 256)
"""The versions that a later release may have written. Any higher number means damage."""
SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS scores (
    id INTEGER PRIMARY KEY,
    game TEXT NOT NULL, mode TEXT NOT NULL, levels TEXT NOT NULL, variant TEXT NOT NULL,
    name TEXT NOT NULL, points INTEGER NOT NULL, against INTEGER, seconds REAL NOT NULL,
    speed INTEGER NOT NULL, played TEXT NOT NULL, replay TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS by_table ON scores (game, mode, levels, variant);
CREATE INDEX IF NOT EXISTS by_rank
    ON scores (game, variant, mode, levels, points DESC, against, seconds);
CREATE INDEX IF NOT EXISTS by_replay ON scores (replay, played);
CREATE TABLE IF NOT EXISTS progress (
    game TEXT NOT NULL, mode TEXT NOT NULL, levels TEXT NOT NULL, level INTEGER NOT NULL,
    PRIMARY KEY (game, mode, levels)
);
CREATE TABLE IF NOT EXISTS written (
    turn INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE, fingerprint INTEGER NOT NULL, ours INTEGER NOT NULL
);
CREATE INDEX IF NOT EXISTS by_fingerprint ON written (fingerprint);
CREATE TABLE IF NOT EXISTS outbox (
    name TEXT PRIMARY KEY, data BLOB NOT NULL, unfinished INTEGER NOT NULL, replaces INTEGER
);
CREATE TABLE IF NOT EXISTS stars (
    game TEXT NOT NULL, challenge TEXT NOT NULL, goal INTEGER NOT NULL,
    seconds REAL NOT NULL, speed INTEGER NOT NULL, PRIMARY KEY (game, challenge, goal)
);
CREATE TABLE IF NOT EXISTS days (
    game TEXT NOT NULL, date TEXT NOT NULL, merit REAL NOT NULL, result TEXT NOT NULL,
    counts INTEGER NOT NULL, PRIMARY KEY (game, date)
);
CREATE TABLE IF NOT EXISTS tallies (
    game TEXT NOT NULL, mode TEXT NOT NULL, played INTEGER NOT NULL, won INTEGER NOT NULL,
    PRIMARY KEY (game, mode)
);
CREATE TABLE IF NOT EXISTS notes (
    game TEXT NOT NULL, topic TEXT NOT NULL, text TEXT NOT NULL, PRIMARY KEY (game, topic)
);
PRAGMA user_version = {VERSION};
COMMIT;
"""

Seconds = Annotated[float, msgspec.Meta(ge=0, le=1e9)]
Level = Annotated[int, msgspec.Meta(ge=0)]
FileName = Annotated[str, msgspec.Meta(pattern=r"^[\w-][\w.-]*$")]
ROW_TYPES: dict[str, Any] = {
    "scores": tuple[int, str, str, str, str, str, int, int | None, Seconds, int, str, str],
    "progress": tuple[str, str, str, Level],
    "outbox": tuple[FileName, bytes, int, int | None],
    "written": tuple[int, str, int, int],
    "stars": tuple[str, str, Annotated[int, msgspec.Meta(ge=0, lt=STARS)], Seconds, int],
    "days": tuple[str, str, float, str, int],
    "tallies": tuple[str, str, int, int],
    "notes": tuple[str, str, str],
}
REQUIRED_TABLES = {"scores", "progress"}
NOT_SALVAGED = "written"
"""The table that permits deleting replays. Without it, the replays of lost scores are safe."""
FORMAT_BYTES = slice(18, 20)
"""The format versions in SQLite's header. An unknown value makes the file read-only."""
FIXED_BYTES = (slice(0, 24), slice(44, 48), slice(56, 60))
"""The parts of SQLite's header that are the same in every file that Tricade writes."""


def new_database() -> "contextlib.closing[sqlite3.Connection]":
    database = sqlite3.connect(":memory:")
    database.executescript(SCHEMA)
    return contextlib.closing(database)


def is_sound(database: sqlite3.Connection, path: Path) -> bool:
    """Check a file's header, tables and rows. SQLite's own check does not look at the values."""
    start = files.read_start(path, FORMAT_BYTES.stop)
    with new_database() as model:
        wanted = _declarations(model)
    found = _declarations(database)
    if database.execute("PRAGMA user_version").fetchone()[0] not in (0, VERSION):
        return False
    if not found.keys() >= REQUIRED_TABLES or not set(start[FORMAT_BYTES]) <= {1, 2}:
        return False
    if any(found[name] != wanted[name] for name in found.keys() & wanted.keys()):
        return False
    if database.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
        return False
    tables = ROW_TYPES.keys() & found.keys()
    return all(is_valid(row, t) for t in tables for row in database.execute(_select_all(t)))


def is_complete(database: sqlite3.Connection) -> bool:
    """Return whether a file has every table and index. One from an earlier release lacks some."""
    with new_database() as model:
        return _declarations(database).keys() >= _declarations(model).keys()


def salvaged(damaged: bytes) -> tuple[bytes, int]:
    """Return a new file with every good row that can still be read, and its count of scores."""
    with new_database() as fresh:
        data, model = bytearray(damaged), fresh.serialize()
        for part in FIXED_BYTES:
            data[part] = model[part]
        for table in ROW_TYPES.keys() - {NOT_SALVAGED}:
            for row in _readable_rows(data, table):
                if is_valid(row, table):
                    fresh.execute(f"INSERT OR IGNORE INTO {table} VALUES ({marks(row)})", row)
        fresh.commit()
        return fresh.serialize(), fresh.execute("SELECT count(*) FROM scores").fetchone()[0]


def marks(values: Sized) -> str:
    """Return SQL's placeholders for some values: `?, ?, ?`."""
    return ", ".join("?" * len(values))


def _readable_rows(data: bytearray, table: str) -> Iterator[tuple[Any, ...]]:
    """Read a table from both ends, so that a bad page in the middle costs only its own rows."""
    for direction in ("ASC", "DESC"):
        with contextlib.closing(sqlite3.connect(":memory:")) as database:
            database.text_factory = lambda text: text.decode(errors="replace")
            with contextlib.suppress(sqlite3.Error, UnicodeDecodeError, MemoryError):
                database.deserialize(data)
                database.execute("PRAGMA writable_schema = ON")  # SQLite then reads past faults.
                yield from database.execute(f"{_select_all(table)} ORDER BY rowid {direction}")


def _select_all(table: str) -> str:
    return f"SELECT * FROM {table} NOT INDEXED"


def _declarations(database: sqlite3.Connection) -> dict[str, str]:
    return dict(database.execute("SELECT name, sql FROM sqlite_master"))


def is_valid(row: tuple[Any, ...], table: str) -> bool:
    try:
        return bool(msgspec.convert(row, ROW_TYPES[table], builtin_types=[bytes]))
    except msgspec.ValidationError:
        return False
