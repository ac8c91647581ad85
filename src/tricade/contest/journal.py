"""A database of a contest's finished games, from which the same command resumes the contest."""

import contextlib
import dataclasses
import sqlite3
from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

import msgspec

from tricade.contest.config import ContestConfig
from tricade.contest.entries import ContestEntry
from tricade.contest.workspace import GameReport
from tricade.core.errors import BadInput
from tricade.core.match import Match
from tricade.core.replay import decode_rules
from tricade.isolation import listings
from tricade.storage import files, replays

FILE_NAME = "journal.sqlite"
PUBLIC_FOLDER = "public"
VERSION = 2
SCHEMA = """
CREATE TABLE IF NOT EXISTS terms (name TEXT PRIMARY KEY, value TEXT);
CREATE TABLE IF NOT EXISTS entries (slug TEXT PRIMARY KEY, name TEXT, digest TEXT);
CREATE TABLE IF NOT EXISTS games (key TEXT PRIMARY KEY, report BLOB);
"""
GAME_KEY, MODE_KEY = "its game", "its rules"
"""The rows of `terms` that hold the game's and the mode's names.

Each stored key is also the wording of an error: "another contest, which differs in its rules".
"""
ENCODED_RULES_KEY = "rules"
"""The row of `terms` that holds the whole `Rules`, encoded as in a replay."""
ALIAS_KEY = "--aliases"
ORIGIN_KEY = "begun under version"
"""The row of `terms` that holds the journal's first version. A contest of 1.1 has none."""


class EarlierRun(NamedTuple):
    """What a contest that is to go on has settled already, and a command line need not repeat."""

    seed: int
    games: int
    alias_key: str
    is_from_1_1: bool
    """Whether it began before modes had presets, and before exports were grouped by student."""


def earlier_run(out: Path) -> EarlierRun | None:
    """Read a journal's terms, if it can be read. Opening it properly will name any problem."""
    if not files.is_file(out / FILE_NAME):
        return None
    with contextlib.suppress(sqlite3.Error, KeyError, ValueError):
        with contextlib.closing(sqlite3.connect(out / FILE_NAME, timeout=0)) as database:
            terms = dict(database.execute("SELECT name, value FROM terms"))
        seed, games = int(terms["--seed"]), int(terms["--games"])
        return EarlierRun(seed, games, terms.get(ALIAS_KEY, ""), ORIGIN_KEY not in terms)
    return None


def site_folder(out: Path, config: ContestConfig) -> Path:
    """Return the folder of the pages and replays. With aliases, nothing else may lie in it."""
    return out / PUBLIC_FOLDER if config.alias_key else out


def browser_build(out: Path) -> Path | None:
    """Return the folder in `out` that `tricade web` has written, if there is one."""
    return next((page.parent.parent for page in sorted(out.glob("*/tricade-*/main.js"))), None)


class ContestJournal:
    """A contest's settings, entries and games on disk. While open, it locks out other runs."""

    def __init__(
        self,
        out: Path,
        config: ContestConfig,
        entries: Sequence[ContestEntry],
        first: Match,
        is_rehearsal: bool = False,
    ) -> None:
        """Start a journal in `out`, or resume the one there. Refuse a folder with other work.

        A rehearsal is a student's trial of their own bot, and replaces their trial before it.
        """
        self._is_rehearsal, self.games_replaced = is_rehearsal, 0
        _refuse_other_work(out)
        out.mkdir(parents=True, exist_ok=True)
        self.out, self._path = out, out / FILE_NAME
        self.rules: bytes | None = config.rules
        """The encoded rules that the contest began with, or None if they have been lost."""
        try:
            self._database = sqlite3.connect(self._path, timeout=0)
            try:
                self._open(config, entries, first)
            except BaseException:
                self.close()
                raise
        except (sqlite3.Error, msgspec.DecodeError) as error:
            if "locked" in str(error):
                raise BadInput(f"{out} is in use by a contest that is still running") from None
            raise BadInput(f"{self._path} cannot be used ({error}); nothing was written") from None

    def add(self, report: GameReport) -> None:
        row = report.pairing.key, msgspec.json.encode(report)
        try:
            with self._database:
                self._database.execute("INSERT INTO games VALUES (?, ?)", row)
        except sqlite3.Error as error:
            raise BadInput(f"{self._path}: {error}") from None
        self.reports[report.pairing.key] = report

    @property
    def slugs_played(self) -> set[str]:
        return {slug for report in self.reports.values() for slug in report.pairing.slugs}

    def close(self) -> None:
        self._database.close()

    def _open(self, config: ContestConfig, entries: Sequence[ContestEntry], first: Match) -> None:
        database, wanted = self._database, _settings(config, first)
        database.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
        (version,) = database.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise BadInput(f"{self.out} holds a contest of a newer Tricade; nothing was written")
        if not version:
            database.executescript(f"BEGIN; {SCHEMA} COMMIT")
        stored = dict(database.execute("SELECT name, value FROM terms") if version else wanted)
        stored[MODE_KEY] = stored.get(MODE_KEY, "").partition(" ")[0]  # Version 1 adds a hash.
        rows = database.execute("SELECT key, report FROM games")
        self.reports = {key: msgspec.json.decode(report, type=GameReport) for key, report in rows}

        changed = [name for name in wanted if wanted[name] != stored.get(name, "")]
        if self.reports and GAME_KEY not in changed and MODE_KEY not in changed:
            rules = self._stored_rules(stored.get(ENCODED_RULES_KEY), first)
            self.rules = msgspec.msgpack.encode(rules) if rules else None
            if rules and not _has_same_choices(rules, first, config.level_file):
                changed.insert(0, MODE_KEY)
        entered = [(entry.slug, entry.name, files.digest(entry.files)) for entry in entries]
        known = set(entered)
        if ORIGIN_KEY not in stored:
            known |= {(entry.slug, entry.name, _digest_of_1_1(entry)) for entry in entries}
        played = self.slugs_played  # An entry with no games may be mended, and a late one may join.
        before = database.execute("SELECT slug, name, digest FROM entries").fetchall()
        for slug, name, old_digest in before:
            if slug in played and (slug, name, old_digest) not in known:
                changed.append(f"the entry {name}")
        is_same_bot = len(before) == len(entered) == 1 and before[0][:2] == entered[0][:2]
        if changed and self._is_rehearsal and is_same_bot and GAME_KEY not in changed:
            self._forget_games(config)
        elif changed:
            raise BadInput(
                f"{self.out} holds another contest, which differs in {changed[0]};"
                " nothing was written, so choose a new --out"
            )

        more: dict[str, object] = {ENCODED_RULES_KEY: self.rules} if self.rules else {}
        more |= {} if version else {ORIGIN_KEY: VERSION}
        with database:
            database.executemany("REPLACE INTO entries VALUES (?, ?, ?)", entered)
            database.executemany("REPLACE INTO terms VALUES (?, ?)", (wanted | more).items())
            database.execute(f"PRAGMA user_version = {VERSION}")
        database.execute("PRAGMA synchronous = OFF")  # At worst, a power cut costs a new run.

    def _forget_games(self, config: ContestConfig) -> None:
        """Delete the games so far and their replays, so that the contest starts afresh."""
        with self._database:
            self._database.execute("DELETE FROM games")
        for path in site_folder(self.out, config).glob(f"replays/*{replays.SUFFIX}"):
            if path.stem in self.reports:
                path.unlink()
        self.games_replaced, self.reports, self.rules = len(self.reports), {}, config.rules

    def _stored_rules(self, encoded: Any, first: Match) -> Any:
        """Return the rules of the games so far, or None. Version 1 has them only in replays."""
        if encoded:
            return decode_rules(msgspec.Raw(encoded), first.spec, first.mode)
        for path in self.out.glob(f"replays/*{replays.SUFFIX}"):
            with contextlib.suppress(BadInput):
                return replays.load(path, [first.spec]).rules
        return None


def _refuse_other_work(out: Path) -> None:
    if not files.exists(out) or files.exists(out / FILE_NAME):
        return
    if not out.is_dir():
        raise BadInput(f"{out} is a file, not a folder; nothing was written")
    if others := [path.name for path in listings.contents(out) if path != browser_build(out)]:
        raise BadInput(f"{out} holds other work ({others[0]}); nothing was written")


def _settings(config: ContestConfig, first: Match) -> dict[str, str]:
    """Return the settings that could change a result, under the names that a user is shown."""
    return {
        GAME_KEY: f"{first.spec.name} {files.digest(config.game_files)}",
        MODE_KEY: config.mode,
        "--seed": str(config.seeds.start),
        "--games": str(len(config.seeds)),
        "--max-ticks": str(config.max_ticks),
        "--move-ms": str(config.limits.move_seconds),
        "--memory-mb": str(config.limits.memory_bytes),
        "--against": ",".join(config.against),
        ALIAS_KEY: config.alias_key,
    }


def _digest_of_1_1(entry: ContestEntry) -> str:
    """Return the digest that 1.1 stored, which covers only the folder of the bot's main file."""
    folder = PurePosixPath(next(iter(entry.candidates), "")).parent
    inside = [name for name in entry.files if folder in PurePosixPath(name).parents]
    return files.digest(
        {str(PurePosixPath(it).relative_to(folder)): entry.files[it] for it in inside}
    )


def _has_same_choices(stored: object, asked: Match, levels: str | None) -> bool:
    """Return whether stored rules have the options and levels that are asked for now.

    Their other numbers may differ, since a release may have retuned the game.
    """
    spec, mode = asked.spec, asked.spec.modes[asked.mode]
    if mode.chosen_options(stored) != mode.chosen_options(asked.rules):
        return False
    if spec.levels is None:
        return True
    if levels is None:
        return not getattr(stored, spec.levels.name_field)
    options = {name: getattr(stored, name) for name in spec.options_in(asked.mode)}
    return bool(dataclasses.replace(spec.levels.load(stored, Path(levels)), **options) == stored)
