"""The tables of `scores.sqlite`: telling that they are sound, and saving what is left if not."""

import contextlib
import sqlite3
from collections.abc import Iterator
from typing import Annotated, Any

import msgspec

from tricade.core.challenges import STARS

VERSION = 1
"""Tables may be added without raising it, since older releases take no notice of them."""
NEWER_VERSIONS = range(VERSION + 1, 256)
"""A number past these is damage."""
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
CREATE TABLE IF NOT EXISTS written (
    turn INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE, fingerprint INTEGER NOT NULL, ours INTEGER NOT NULL
);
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
ROWS: dict[str, Any] = {
    "scores": tuple[int, str, str, str, str, str, int, int | None, Seconds, int, str, str],
    "progress": tuple[str, str, str, Level],
    "outbox": tuple[FileName, bytes, int, int | None],
    "written": tuple[int, str, int, int],
    "stars": tuple[str, str, Annotated[int, msgspec.Meta(ge=0, lt=STARS)], Seconds, int],
    "days": tuple[str, str, float, str, int],
    "tallies": tuple[str, str, int, int],
    "notes": tuple[str, str, str],
}
FIRST_TABLES = {"scores", "progress"}
NOT_SALVAGED = "written"
"""It is the licence to delete. Without it, the replays of any scores that were lost are safe."""
FORMAT_BYTES = slice(18, 20)
"""In SQLite's header. A value that it does not know makes the file read-only."""
FIXED_BYTES = (slice(0, 24), slice(44, 48), slice(56, 60))
"""Those that are the same in the header of every file of ours."""


def new_database() -> sqlite3.Connection:
    database = sqlite3.connect(":memory:")
    database.executescript(SCHEMA)
    return database


def is_sound(database: sqlite3.Connection, start: bytes) -> bool:
    """`start` is the file's first bytes. SQLite's own check does not look at the values."""
    with contextlib.closing(new_database()) as model:
        wanted = _declarations(model)
    found = _declarations(database)
    if database.execute("PRAGMA user_version").fetchone()[0] not in (0, VERSION):
        return False
    if not found.keys() >= FIRST_TABLES or not set(start[FORMAT_BYTES]) <= {1, 2}:
        return False
    if any(found[name] != wanted[name] for name in found.keys() & wanted.keys()):
        return False
    if database.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
        return False
    tables = ROWS.keys() & found.keys()
    return all(_fits(row, name) for name in tables for row in database.execute(_all_of(name)))


def salvaged(damaged: bytes) -> tuple[bytes, int]:
    """A new file with every good row that can still be read, and how many of those are scores."""
    with contextlib.closing(new_database()) as fresh:
        data, model = bytearray(damaged), fresh.serialize()
        for part in FIXED_BYTES:
            data[part] = model[part]
        for table in ROWS.keys() - {NOT_SALVAGED}:
            for row in _readable_rows(data, table):
                if _fits(row, table):
                    marks = ", ".join("?" * len(row))
                    fresh.execute(f"INSERT OR IGNORE INTO {table} VALUES ({marks})", row)
        fresh.commit()
        return fresh.serialize(), fresh.execute("SELECT count(*) FROM scores").fetchone()[0]


def _readable_rows(data: bytearray, table: str) -> Iterator[tuple[Any, ...]]:
    """From both ends, so that a bad page in the middle costs only its own rows."""
    for way in ("ASC", "DESC"):
        with contextlib.closing(sqlite3.connect(":memory:")) as database:
            database.text_factory = lambda text: text.decode(errors="replace")
            with contextlib.suppress(sqlite3.Error, UnicodeDecodeError, MemoryError):
                database.deserialize(data)
                database.execute("PRAGMA writable_schema = ON")  # It then reads on past faults.
                yield from database.execute(f"{_all_of(table)} ORDER BY rowid {way}")


def _all_of(table: str) -> str:
    return f"SELECT * FROM {table} NOT INDEXED"


def _declarations(database: sqlite3.Connection) -> dict[str, str]:
    return dict(database.execute("SELECT name, sql FROM sqlite_master"))


def _fits(row: tuple[Any, ...], table: str) -> bool:
    try:
        return bool(msgspec.convert(row, ROWS[table], builtin_types=[bytes]))
    except msgspec.ValidationError:
        return False
