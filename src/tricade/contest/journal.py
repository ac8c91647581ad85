"""The games so far, kept in the folder of results, so that the same command can go on from them."""

import contextlib
import sqlite3
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import msgspec

from tricade.contest.entries import ContestEntry, digest
from tricade.contest.workspace import GameReport
from tricade.core.errors import BadInput
from tricade.core.game import GameSpec
from tricade.core.replay import decode_rules
from tricade.isolation import programs
from tricade.storage import files, replays

NAME = "journal.sqlite"
VERSION = 2
GAME, MODE = "its game", "its rules"
"""Two of the terms, in the words that a user is told if they differ."""
RULES = "rules"
"""The row of `terms` that holds the rules themselves, encoded as in a replay."""
SCHEMA = """
CREATE TABLE IF NOT EXISTS terms (name TEXT PRIMARY KEY, value TEXT);
CREATE TABLE IF NOT EXISTS entries (slug TEXT PRIMARY KEY, name TEXT, digest TEXT);
CREATE TABLE IF NOT EXISTS games (key TEXT PRIMARY KEY, report BLOB);
"""


def browser_build(out: Path) -> Path | None:
    """A folder in `out` that `tricade web` has written."""
    return next((page.parent.parent for page in sorted(out.glob("*/tricade-*/main.js"))), None)


def refuse_other_work(out: Path) -> None:
    if not files.exists(out) or files.exists(out / NAME):
        return
    if not out.is_dir():
        raise BadInput(f"{out} is a file, not a folder; nothing was written")
    if others := [path.name for path in programs.contents(out) if path != browser_build(out)]:
        raise BadInput(f"{out} holds other work ({others[0]}); nothing was written")


def another_contest(out: Path, difference: str) -> BadInput:
    return BadInput(
        f"{out} holds another contest, which differs in {difference};"
        " nothing was written, so choose a new --out"
    )


def first_rules(out: Path, terms: Mapping[str, str], spec: GameSpec[Any, Any]) -> Any | None:
    """The rules under which a contest of this game and mode has played there, if known."""
    address = f"{(out / NAME).absolute().as_uri()}?mode=rw"
    try:
        with contextlib.closing(sqlite3.connect(address, timeout=0, uri=True)) as database:
            stored = _stored_terms(database)
            (version,) = database.execute("PRAGMA user_version").fetchone()
            (played,) = database.execute("SELECT count(*) FROM games").fetchone()
    except sqlite3.Error:
        return None  # There is no journal, or `ContestJournal` will say what is wrong with it.
    if not played or version > VERSION or any(stored.get(it) != terms[it] for it in (GAME, MODE)):
        return None
    if RULES in stored:
        return decode_rules(msgspec.Raw(stored[RULES]), spec, terms[MODE])
    for path in out.glob(f"replays/*{replays.SUFFIX}"):  # Version 1 has its rules only there.
        with contextlib.suppress(BadInput):
            return replays.load(path, [spec]).rules
    return None


def _stored_terms(database: sqlite3.Connection) -> dict[str, Any]:
    stored = dict(database.execute("SELECT name, value FROM terms"))
    # In version 1, a hash follows the mode's name.
    return stored | {MODE: stored.get(MODE, "").partition(" ")[0]}


class ContestJournal:
    """While it is open, no other run can use the folder."""

    def __init__(
        self, out: Path, terms: Mapping[str, str], entries: Sequence[ContestEntry]
    ) -> None:
        """`terms` has all else that could change a result, under the words that a user knows."""
        refuse_other_work(out)
        out.mkdir(parents=True, exist_ok=True)
        self._out = out
        try:
            self._database = sqlite3.connect(out / NAME, timeout=0)
            try:
                self.reports = self._open(terms, entries)
            except BaseException:
                self.close()
                raise
        except (sqlite3.Error, msgspec.DecodeError) as error:
            if "locked" in str(error):
                raise BadInput(f"{out} is in use by a contest that is still running") from None
            raise BadInput(f"{out / NAME} cannot be used ({error}); nothing was written") from None

    def keep_rules(self, rules: bytes) -> None:
        self._write("REPLACE INTO terms VALUES (?, ?)", RULES, rules)

    def add(self, report: GameReport) -> None:
        self._write("INSERT INTO games VALUES (?, ?)", report.bout.key, msgspec.json.encode(report))
        self.reports[report.bout.key] = report

    def close(self) -> None:
        self._database.close()

    def _write(self, statement: str, *values: object) -> None:
        try:
            with self._database:
                self._database.execute(statement, values)
        except sqlite3.Error as error:
            raise BadInput(f"{self._out / NAME}: {error}") from None

    def _open(
        self, terms: Mapping[str, str], entries: Sequence[ContestEntry]
    ) -> dict[str, GameReport]:
        database = self._database
        database.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
        (version,) = database.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise BadInput(f"{self._out} holds a contest of a newer Tricade; nothing was written")
        if not version:
            database.executescript(f"BEGIN; {SCHEMA} PRAGMA user_version = {VERSION}")
            database.executemany("INSERT INTO terms VALUES (?, ?)", terms.items())
            database.commit()
        stored = _stored_terms(database)
        rows = database.execute("SELECT key, report FROM games")
        reports = {key: msgspec.json.decode(report, type=GameReport) for key, report in rows}
        # An entry that has played no game may be mended, and a late one may join.
        have_played = {slug for report in reports.values() for slug in report.bout.entries}
        entered = [(entry.slug, entry.name, digest(entry.files)) for entry in entries]
        changed = [name for name in terms if terms[name] != stored.get(name)]
        for row in database.execute("SELECT slug, name, digest FROM entries"):
            if row[0] in have_played and row not in entered:
                changed.append(f"the entry {row[1]}")
        if changed:
            raise another_contest(self._out, changed[0])
        with database:
            database.executemany("REPLACE INTO entries VALUES (?, ?, ?)", entered)
            database.executemany("REPLACE INTO terms VALUES (?, ?)", terms.items())
            database.execute(f"PRAGMA user_version = {VERSION}")
        database.execute("PRAGMA synchronous = OFF")  # At worst, a power cut costs a new run.
        return reports
