"""Playing a contest's games from copies of its entries, and the reports of those games."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec

import tricade
from tricade.contest.config import ContestConfig, Pairing
from tricade.contest.entries import ContestEntry
from tricade.core.errors import BadInput
from tricade.core.game import HUMAN
from tricade.core.text import escaped
from tricade.isolation.bot_runner import BotRunner
from tricade.session.lineup import stand_in
from tricade.session.seats import ThinkingTime
from tricade.storage import files
from tricade.tournament.fixtures import Fixture, TournamentPlayer
from tricade.tournament.referee import Referee
from tricade.tournament.result import Forfeit, Result

MAX_CAUSE_LENGTH = 160


class EntryError(msgspec.Struct, frozen=True):
    what: str
    traceback: str = ""

    @property
    def summary(self) -> str:
        """What the entry did wrong, followed by the last line of its traceback."""
        cause = self.traceback.strip().rpartition("\n")[2][:MAX_CAUSE_LENGTH]
        return f"{self.what}: {cause}" if cause else self.what


class EntryReport(msgspec.Struct, rename={"error": "fault"}):
    """One entry's thinking time, output and error in one game, as the journal stores them."""

    slug: str
    thinking: ThinkingTime
    log: str
    error: EntryError | None


class GameReport(
    msgspec.Struct, rename={"pairing": "bout", "json_line": "line", "entries": "parts"}
):
    """One game as the journal stores it: its line of `results.jsonl`, and its entries by seat."""

    pairing: Pairing
    json_line: dict[str, Any]
    entries: list[EntryReport]
    has_replay: bool

    @property
    def result(self) -> Result:
        """The game's result, with only the entries as its players, so that no other is ranked."""
        errors = [(seat, entry.error) for seat, entry in enumerate(self.entries) if entry.error]
        return Result(
            **self.json_line | {"players": self.json_line["players"][: len(self.entries)]},
            thinking=[entry.thinking for entry in self.entries],
            failures=tuple(Forfeit(seat, error.summary, error.traceback) for seat, error in errors),
        )


class ContestWorkspace:
    """A folder of the entries' files, in which games are played. Every task carries this object."""

    def __init__(self, config: ContestConfig, entries: Sequence[ContestEntry], root: Path) -> None:
        self._seats, self._root = config.seats, root.resolve()
        self._entries = {entry.slug: entry._replace(files={}) for entry in entries}  # Stay small.
        game = str(root / "game" / config.game) if config.game_files else config.game
        files.write_all(Path(game), config.game_files, executable=True)
        for entry in entries:  # Mail and memory sticks lose a program's permission to run.
            files.write_all(self._folder_of(entry), entry.files, executable=True)
        fixture = Fixture(game, config.mode, config.rules, config.seeds[0], (), config.max_ticks)
        self._template = fixture._replace(limits=config.limits)
        first = fixture.new_match()
        self._first_seat = next(iter(first.acting), 0)
        self._stand_in = stand_in(first)
        self._reserved_names = (HUMAN, *first.spec.bots)  # An entry must not pass for these.

    def check(self, slug: str) -> EntryReport:
        """Let an entry load and make one move, and report how that went."""
        seat, seed = self._first_seat, self._template.seed
        referee = Referee(self._fixture({seat: slug}, seed)._replace(max_ticks=1))
        referee.play()
        return self._report(referee, seat, slug)

    def play(self, pairing: Pairing) -> tuple[GameReport, bytes]:
        """Play one game, and return its report and its replay file."""
        referee = Referee(self._fixture(dict(enumerate(pairing.slugs)), pairing.seed))
        result = referee.play()
        entries = [self._report(referee, seat, slug) for seat, slug in enumerate(pairing.slugs)]
        try:
            replay = referee.recording(as_bot_saw_it=False)
        except BadInput:  # The game is too long for a replay file.
            replay = b""
        line = msgspec.to_builtins(result.json_line("players"), enc_hook=str, str_keys=True)
        return GameReport(pairing, line, entries, bool(replay)), replay

    def _folder_of(self, entry: ContestEntry) -> Path:
        return self._root / f"entry-{entry.slug}"

    def _fixture(self, slugs: dict[int, str], seed: int) -> Fixture:
        ours = self._stand_in
        players = [TournamentPlayer(ours, ours, ours)] * self._seats
        for seat, slug in slugs.items():
            entry = self._entries[slug]
            name, file = entry.name, str(self._folder_of(entry) / entry.main)
            short_name = f"{name} (entry)" if name in self._reserved_names else name
            players[seat] = TournamentPlayer(name, file, short_name)
        return self._template._replace(seed=seed, players=tuple(players))

    def _report(self, referee: Referee, seat: int, slug: str) -> EntryReport:
        entry, runner, error = self._entries[slug], referee.lineup.seats[seat], None
        assert isinstance(runner, BotRunner), "an entry is never a built-in bot"
        lines = [escaped(line.expandtabs()) for line in runner.log.split("\n")]
        for failed in referee.lineup.errors:
            if failed.seat == seat:
                # A program has no traceback that we can catch, but it prints one as it dies.
                errors = [line for line in lines if re.search("Error|error:|Exception", line)]
                is_dead = failed.what.startswith("ended")
                trace = failed.trace or "".join(errors[:1] if is_dead else [])
                error = EntryError(failed.what, self._restore_paths(trace, entry))
        log = self._restore_paths("\n".join(lines), entry)
        return EntryReport(slug, runner.thinking, log, error)

    def _restore_paths(self, text: str, entry: ContestEntry) -> str:
        """Replace the paths of the workspace's copies with the student's own file names."""
        folder = self._folder_of(entry)
        text = text.replace(str(Path(tricade.__file__).parent), "tricade")
        if not entry.is_folder:
            text = text.replace(str(folder / entry.main), entry.source)
        return text.replace(f"{folder}{os.sep}", f"{entry.source}/" if entry.is_folder else "")
