"""Playback of a replay's commands, with checks that the recorded game comes out."""

from typing import Any

from tricade.core.errors import BadInput, GameMistake, quoted
from tricade.core.game import Event
from tricade.core.match import Match
from tricade.core.replay import Replay


class ReplayDiverged(Exception):
    """A replay's commands did not lead to the game that was recorded. The message says where."""


class Playback:
    """A match that takes its commands from a replay, one tick at a time."""

    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        header = replay.header
        try:
            self.match = Match(replay.spec, header.mode, replay.rules, header.seed)
        except GameMistake:
            raise
        except Exception as error:  # noqa: BLE001 (untrusted rules can raise anything)
            cause = quoted(error, 120)
            raise BadInput(f"the replay is damaged: its rules start no game: {cause}") from None
        if len(header.info.players) != len(self.match.scores):
            raise BadInput("the replay is damaged: its players do not match its seats")
        if self.finished:
            self._check_end()

    @property
    def finished(self) -> bool:
        return self.match.ticks >= self.replay.header.ticks

    def step(self) -> list[Event]:
        match, replay = self.match, self.replay
        move, acting = replay.moves[replay.log[match.ticks]], match.game.acting
        if match.game.outcome is not None or len(move) != len(acting):
            raise ReplayDiverged(f"the recorded commands no longer fit the game at {self._when}")
        try:
            events = match.step(dict(zip(acting, move, strict=False)))
        except Exception as error:
            cause = quoted(error.cause if isinstance(error, GameMistake) else error, 120)
            raise ReplayDiverged(f"the game raised {cause} at {self._when}") from error
        if match.ticks % match.checkpoint_ticks == 0:
            number = match.ticks // match.checkpoint_ticks
            if list(replay.checkpoints[number - 1 : number]) != [match.digest()]:
                raise ReplayDiverged(f"checkpoint {number} differs, at {self._when}")
        if match.ticks == replay.header.ticks:
            self._check_end()
        return events

    def run_to(self, tick: int) -> None:
        for _ in range(min(tick, self.replay.header.ticks) - self.match.ticks):
            self.step()

    def skip_to_end(self, game: Any) -> None:
        """Jump to the end, given the final state. Raise ReplayDiverged if that state is wrong."""
        replay = self.replay
        self.match.game = game
        self.match.history.load(replay.moves, replay.log, replay.checkpoints)
        self._check_end()

    @property
    def _when(self) -> str:
        return f"tick {self.match.ticks:,} ({self.match.seconds:.1f} s)"

    def _check_end(self) -> None:
        match, header = self.match, self.replay.header
        found = (match.digest(), tuple(match.scores), match.outcome)
        if header.digest is not None and found != (header.digest, header.scores, header.outcome):
            raise ReplayDiverged(f"the last checkpoint differs, at {self._when}")


def verify(replay: Replay) -> Match:
    """Play a whole replay and return its match. Raise ReplayDiverged if a checkpoint differs."""
    playback = Playback(replay)
    playback.run_to(replay.header.ticks)
    return playback.match
