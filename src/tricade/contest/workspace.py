"""Playing a contest's games from copies of its entries, and the reports of those games."""

import contextlib
import dataclasses
import functools
import os
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

import tricade
from tricade.contest.config import ContestConfig, Pairing
from tricade.contest.entries import ContestEntry
from tricade.core.errors import BadInput
from tricade.core.game import HUMAN
from tricade.core.replay import check_scores
from tricade.core.text import escaped_lines
from tricade.isolation import scratch
from tricade.isolation.bot_runner import BotRunner
from tricade.isolation.limits import BotLimits
from tricade.isolation.programs import BotFiles
from tricade.isolation.sandbox.cores import free_core
from tricade.isolation.sandbox.probe import check_sandbox
from tricade.isolation.seats import isolated_seat, trial
from tricade.session.lineup import stand_in
from tricade.session.seats import BotError, Seat, ThinkingTime, summary_of
from tricade.storage import files
from tricade.tournament.fixtures import Fixture, TournamentPlayer
from tricade.tournament.referee import Referee
from tricade.tournament.result import Forfeit, Result


class EntryError(msgspec.Struct, frozen=True):
    what: str
    traceback: str = ""

    @property
    def summary(self) -> str:
        """What the entry did wrong, followed by the last line of its traceback."""
        return summary_of(self.what, self.traceback)


class EntryReport(msgspec.Struct, rename={"error": "fault"}):
    """One entry's thinking time, output and error in one game, as the journal stores them."""

    slug: str
    thinking: ThinkingTime
    log: str
    error: EntryError | None
    cause: str = ""
    """A sentence on why the entry lost. Empty if it did not, and in the journals of 1.1."""


class GameReport(
    msgspec.Struct, rename={"pairing": "bout", "json_line": "line", "entries": "parts"}, dict=True
):
    """One game as the journal stores it: its line of `results.jsonl`, and its entries by seat."""

    pairing: Pairing
    json_line: dict[str, Any]
    entries: list[EntryReport]
    has_replay: bool

    @functools.cached_property
    def result(self) -> Result:
        """The game's result, with only the entries as its players, so that no other is ranked."""
        errors = [(seat, entry.error) for seat, entry in enumerate(self.entries) if entry.error]
        return Result(
            **self.json_line | {"players": self.json_line["players"][: len(self.entries)]},
            thinking=[entry.thinking for entry in self.entries],
            failures=tuple(Forfeit(seat, error.summary, error.traceback) for seat, error in errors),
        )


class EntrySeat(NamedTuple):
    """An entry as a task carries it: without its files, and with the one that is to run."""

    entry: ContestEntry
    main: str

    @classmethod
    def of(cls, entry: ContestEntry, main: str = "") -> "EntrySeat":
        return cls(entry._replace(files={}), main)


class ContestWorkspace:
    """A folder of the entries' files, in which games are played. Every task carries this object."""

    def __init__(self, config: ContestConfig, entries: Sequence[ContestEntry], root: Path) -> None:
        """Write the entries' files. Raise BadInput if they are to be confined, and cannot be."""
        self._seats, self._root = config.seats, root
        game = str(root / "game" / config.game) if config.game_files else config.game
        files.write_all(Path(game), config.game_files, executable=True)
        fixture = Fixture(game, config.mode, config.rules, config.seeds[0], (), config.max_ticks)
        self._template = fixture._replace(limits=config.limits)
        first = fixture.new_match()
        if config.limits.is_confined:
            check_sandbox(first, config.limits, root)
        self.unwritable: dict[str, str] = {}
        """Why an entry's files could not be written, by its slug."""
        for entry in entries:
            try:  # Mail and memory sticks lose a program's permission to run.
                files.write_all(
                    root / "entries" / f"entry-{entry.slug}", entry.files, executable=True
                )
            except (FileExistsError, IsADirectoryError, NotADirectoryError):
                self.unwritable[entry.slug] = "it has a file and a folder of the same name"
        self._stand_in = stand_in(first)
        self._reserved_names = (HUMAN, *first.spec.bots)  # An entry must not pass for these.

    def check(self, seat: EntrySeat) -> tuple[EntryReport, str]:
        """Return the first of an entry's candidates that can load and move, with its report.

        If none can, return the first and its error.
        """
        entry, failed = seat.entry, []
        if problem := self.unwritable.get(entry.slug):
            return EntryReport(entry.slug, ThinkingTime(), "", EntryError(problem)), ""
        for main in entry.candidates:
            match, seat = self._template.new_match(), seat._replace(main=main)
            with self._player(seat) as (name, bot, _), self._limits() as limits:
                number = next(iter(match.acting), 0)
                runner = isolated_seat(match, number, bot, name, limits)
                error = trial(runner)
            if not (report := self._report(seat, runner, error, "")).error:
                return report, main
            failed.append((report, main))
        return failed[0]

    def play(self, task: tuple[Pairing, Sequence[EntrySeat]]) -> tuple[GameReport, bytes]:
        """Play one game, and return its report and its replay file."""
        (pairing, seats), ours = task, self._stand_in
        with contextlib.ExitStack() as stack:
            players = [stack.enter_context(self._player(seat)) for seat in seats]
            players += [TournamentPlayer(ours, ours, ours)] * (self._seats - len(seats))
            limits = stack.enter_context(self._limits())
            fixture = self._template._replace(seed=pairing.seed, players=tuple(players))
            referee = Referee(fixture._replace(limits=limits))
            result = referee.play()
        check_scores(result.scores)
        errors = {error.seat: error for error in referee.lineup.errors}
        entries = [
            self._report(
                seat, referee.lineup.seats[number], errors.get(number), result.causes[number]
            )
            for number, seat in enumerate(seats)
        ]
        try:
            replay = referee.recording(
                lambda number, text: self._tidy(text, seats[number % len(seats)])
            )
        except BadInput:  # The game is too long for a replay file.
            replay = b""
        line = msgspec.to_builtins(result.json_line("players"), enc_hook=str, str_keys=True)
        return GameReport(pairing, line, entries, bool(replay)), replay

    @contextlib.contextmanager
    def _limits(self) -> Iterator[BotLimits]:
        limits = self._template.limits
        with free_core() if limits.is_confined else contextlib.nullcontext() as core:
            yield dataclasses.replace(limits, core=core)

    @contextlib.contextmanager
    def _player(self, seat: EntrySeat) -> Iterator[TournamentPlayer]:
        """Give an entry a fresh copy of its files, for one game."""
        name, folder = seat.entry.name, self._folder_of(seat.entry)
        if seat.entry.is_rival:
            yield TournamentPlayer(name, name, name)
            return
        shutil.copytree(self._root / "entries" / folder.name, folder, dirs_exist_ok=True)
        try:
            short_name = f"{name} (entry)" if name in self._reserved_names else name
            yield TournamentPlayer(name, BotFiles(folder / seat.main, folder), short_name)
        finally:
            scratch.remove(folder)

    def _folder_of(self, entry: ContestEntry) -> Path:
        return self._root / f"job-{os.getpid()}" / f"entry-{entry.slug}"

    def _report(
        self, seat: EntrySeat, player: Seat, error: BotError | None, cause: str
    ) -> EntryReport:
        tidy = functools.partial(self._tidy, seat=seat)
        log = escaped_lines(player.log) if isinstance(player, BotRunner) else ""
        fault = EntryError(tidy(error.what), tidy(error.trace)) if error else None
        return EntryReport(seat.entry.slug, player.thinking, tidy(log), fault, tidy(cause))

    def _tidy(self, text: str, seat: EntrySeat) -> str:
        """Replace the paths of the workspace's copies with the student's own file names."""
        folder = self._folder_of(seat.entry)
        text = text.replace(str(Path(tricade.__file__).parent), "tricade")
        if seat.entry.own_name:
            text = text.replace(str(folder / seat.main), seat.entry.own_name)
        return seat.entry.published(text.replace(f"{folder}{os.sep}", "").replace(str(folder), "."))
