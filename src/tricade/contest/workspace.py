"""Where games are played: a folder with a copy of each entry, here or on another computer."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

import tricade
from tricade.contest.config import ContestConfig, Pairing
from tricade.contest.entries import ContestEntry, unpack
from tricade.core.errors import BadInput
from tricade.core.game import HUMAN
from tricade.core.text import escaped
from tricade.isolation.bot_runner import BotRunner
from tricade.session.lineup import stand_in
from tricade.session.seats import ThinkingTime
from tricade.tournament.fixtures import Fixture, TournamentPlayer
from tricade.tournament.referee import Referee
from tricade.tournament.result import Forfeit, Result

LONGEST_CAUSE = 160


class EntryError(msgspec.Struct, frozen=True):
    what: str
    traceback: str = ""

    @property
    def summary(self) -> str:
        """With the error's own last line."""
        cause = self.traceback.strip().rpartition("\n")[2][:LONGEST_CAUSE]
        return f"{self.what}: {cause}" if cause else self.what


class EntryReport(msgspec.Struct):
    """One entry's part in a game."""

    slug: str
    thinking: ThinkingTime
    log: str
    fault: EntryError | None


class GameReport(msgspec.Struct):
    bout: Pairing
    line: dict[str, Any]
    """For `results.jsonl`."""
    parts: list[EntryReport]
    """By seat."""
    has_replay: bool

    @property
    def result(self) -> Result:
        """The game's result, with only the entries as its players, so that no other is ranked."""
        faults = [(seat, part.fault) for seat, part in enumerate(self.parts) if part.fault]
        return Result(
            **self.line | {"players": self.line["players"][: len(self.parts)]},
            thinking=[part.thinking for part in self.parts],
            failures=tuple(Forfeit(seat, fault.summary, fault.traceback) for seat, fault in faults),
        )


class PlayedGame(NamedTuple):
    report: GameReport
    replay: bytes


class ContestWorkspace:
    """It is small, for it is sent to each process with each task."""

    def __init__(self, terms: ContestConfig, entries: Sequence[ContestEntry], folder: Path) -> None:
        self._seats, self._folder = terms.seats, folder.resolve()
        self._entries = {entry.slug: entry._replace(files={}) for entry in entries}
        game = str(folder / "game" / terms.game) if terms.game_files else terms.game
        unpack(terms.game_files, Path(game))
        for entry in entries:
            unpack(entry.files, self._home(entry))
        self._empty = Fixture(
            game, terms.mode, terms.rules, terms.seeds[0], (), terms.max_ticks, limits=terms.limits
        )
        first = self._empty.new_match()
        self._first_seat = next(iter(first.acting), 0)
        self._stand_in = stand_in(first)
        self._taken_names = (HUMAN, *first.spec.bots)  # A screen would misread them.

    def check(self, slug: str) -> EntryReport:
        """Let an entry load, and make one move."""
        seat, seed = self._first_seat, self._empty.seed
        referee = Referee(self._fixture({seat: slug}, seed)._replace(max_ticks=1))
        referee.play()
        return self._part(referee, seat, slug)

    def play(self, bout: Pairing) -> PlayedGame:
        referee = Referee(self._fixture(dict(enumerate(bout.entries)), bout.seed))
        result = referee.play()
        parts = [self._part(referee, seat, slug) for seat, slug in enumerate(bout.entries)]
        try:
            replay = referee.recording(as_it_strayed=False)
        except BadInput:  # It is too long for a file.
            replay = b""
        line = msgspec.to_builtins(result.json_line("players"), enc_hook=str, str_keys=True)
        return PlayedGame(GameReport(bout, line, parts, bool(replay)), replay)

    def _home(self, entry: ContestEntry) -> Path:
        return self._folder / f"entry-{entry.slug}"

    def _fixture(self, slugs: dict[int, str], seed: int) -> Fixture:
        ours = self._stand_in
        players = [TournamentPlayer(ours, ours, ours)] * self._seats
        for seat, slug in slugs.items():
            entry = self._entries[slug]
            is_taken = entry.name in self._taken_names
            short_name = f"{entry.name} (entry)" if is_taken else entry.name
            players[seat] = TournamentPlayer(
                entry.name, str(self._home(entry) / entry.main), short_name
            )
        return self._empty._replace(seed=seed, players=tuple(players))

    def _part(self, referee: Referee, seat: int, slug: str) -> EntryReport:
        entry, contender, fault = self._entries[slug], referee.lineup.seats[seat], None
        assert isinstance(contender, BotRunner), "an entry is never a built-in bot"
        lines = [escaped(line.expandtabs()) for line in contender.log.split("\n")]
        for failed in referee.lineup.errors:
            if failed.seat == seat:
                # A program has no traceback that we can catch, but it prints one as it dies.
                errors = [line for line in lines if re.search("Error|error:|Exception", line)]
                is_dead = failed.what.startswith("ended")
                trace = failed.trace or "".join(errors[:1] if is_dead else [])
                fault = EntryError(failed.what, self._as_handed_in(trace, entry))
        return EntryReport(
            slug, contender.thinking, self._as_handed_in("\n".join(lines), entry), fault
        )

    def _as_handed_in(self, text: str, entry: ContestEntry) -> str:
        """With the student's own file names in place of our copy's."""
        home = self._home(entry)
        text = text.replace(str(Path(tricade.__file__).parent), "tricade")
        if not entry.is_folder:
            text = text.replace(str(home / entry.main), entry.source)
        return text.replace(f"{home}{os.sep}", f"{entry.source}/" if entry.is_folder else "")
