"""One game between bots, in which a user's bot can spoil nothing but its own result."""

import contextlib
from dataclasses import dataclass
from time import perf_counter
from typing import Any, NamedTuple

from tricade.core import replay
from tricade.core.errors import BadInput
from tricade.core.game import Event, Outcome
from tricade.core.match import Match
from tricade.core.playback import Diverged, verify
from tricade.session.lineup import BotFailed, Lineup, short_names
from tricade.tournament.fixtures import Fixture

LIMIT = "limit"
FORFEIT = "forfeit"
CHANGED = (
    "has changed the game that it was shown, so its replay does not verify;"
    " to try a move, try it on copy.deepcopy(game)"
)


@dataclass(slots=True)
class Thinking:
    """The time that one seat's bot took, by the clock on the wall."""

    calls: int = 0
    seconds: float = 0.0
    longest: float = 0.0


class Failure(NamedTuple):
    seat: int
    summary: str
    traceback: str


@dataclass(frozen=True, slots=True)
class Result:
    """How a game went. Its lists are by seat, and `seconds` is game time."""

    game: str
    mode: str
    seed: int
    ticks: int
    seconds: float
    scores: list[int]
    winners: list[int]
    reason: str
    stats: dict[str, Any]
    players: list[str]
    thinking: list[Thinking]
    failure: Failure | None
    """Why a bot forfeited."""
    stars: int | None = None
    """In a challenge, how many of its goals the first seat has met."""


def play(fixture: Fixture) -> Result:
    """Play one game of a schedule. A user's bot that fails forfeits it."""
    return Referee(fixture).play()


class Referee:
    """Shows each user's bot a match of its own, and plays the same commands in the true one.

    The true match is thus the replay of each of the others, verified as it goes. A bot that
    changes its game finds no rival's game changed, and there is no doubt about who did it.
    """

    def __init__(self, fixture: Fixture) -> None:
        self._fixture = fixture
        self._bots = [player.bot for player in fixture.players]
        self._occasion = replay.Occasion(short_names(self._bots), challenge=fixture.challenge)
        self._match = fixture.new_match()
        self._shown: dict[int, Match] = {}
        self._changed: Match | None = None
        self._thinking = [Thinking() for _ in self._bots]
        self._states_compare = True

    def play(self) -> Result:
        match, failure = self._match, None
        try:
            self._play_out(Lineup(match, self._bots))
            outcome = match.outcome or Outcome(LIMIT)
        except BotFailed as failed:
            failure = Failure(failed.seat, failed.summary, failed.trace)
            outcome = Outcome(FORFEIT, _leaders(match.scores, without=failed.seat))
        challenge = match.spec.challenges.get(self._fixture.challenge)
        return Result(
            game=match.spec.name,
            mode=match.mode,
            seed=match.seed,
            ticks=match.ticks,
            seconds=match.seconds,
            scores=match.scores,
            winners=list(outcome.winners),
            reason=outcome.reason,
            stats=match.stats,
            players=[player.name for player in self._fixture.players],
            thinking=self._thinking,
            failure=failure,
            stars=len(challenge.stars(match.game)) if challenge else None,
        )

    def recording(self) -> bytes:
        """The replay's file. If a bot changed its game, this is the game as that bot saw it."""
        if self._changed:
            with contextlib.suppress(Exception):  # The bot may have left it in any state.
                return replay.encode(replay.record(self._changed, self._occasion))
        return replay.encode(replay.record(self._match, self._occasion))

    def _play_out(self, lineup: Lineup) -> None:
        match, game, max_ticks = self._match, self._match.game, self._fixture.max_ticks
        self._shown = {seat: self._fixture.new_match() for seat in lineup.users_seats}
        while game.outcome is None and match.ticks < max_ticks:
            commands = {seat: self._ask(lineup, seat) for seat in game.acting}
            events = match.step(commands)
            for seat in self._shown:
                if not self._follows(self._shown[seat], commands, events):
                    self._judge(lineup, seat)

    def _ask(self, lineup: Lineup, seat: int) -> Any:
        started = perf_counter()
        command = lineup.command(self._shown.get(seat, self._match), seat)
        seconds, thinking = perf_counter() - started, self._thinking[seat]
        thinking.calls += 1
        thinking.seconds += seconds
        if seconds > thinking.longest:
            thinking.longest = seconds
        return command

    def _follows(self, shown: Match, commands: dict[int, Any], events: list[Event]) -> bool:
        """Play the tick in a bot's match. To compare costs many ticks, so it is not done in all."""
        match = self._match
        try:
            if shown.step(commands) != events:
                return False
            ending = match.game.outcome is not None or match.ticks == self._fixture.max_ticks
            if match.ticks % max(1, round(match.game.tick_rate)) and match.ticks > 1 and not ending:
                return True
            if self._states_compare and shown.game != match.game:
                return False
            return shown.digest() == match.digest()
        except Exception:  # noqa: BLE001 (the true match took the same commands, and did not raise)
            return False

    def _judge(self, lineup: Lineup, seat: int) -> None:
        """A bot's match has gone its own way. In a user's game, that may be the game's doing."""
        match = self._match
        try:
            again = verify(replay.record(match, self._occasion))
        except Diverged as problem:
            raise BadInput(
                f"{match.spec.name} does not play the same way twice ({problem});"
                " all its chance must come from an Rng in its state"
            ) from None
        if self._states_compare and again.game != match.game:
            self._states_compare = False  # Its state has no useful `==`. The digests remain.
            return
        self._changed = self._shown[seat]
        raise lineup.failure(match, seat, CHANGED)


def _leaders(scores: list[int], without: int) -> tuple[int, ...]:
    others = [seat for seat in range(len(scores)) if seat != without]
    best = max((scores[seat] for seat in others), default=0)
    return tuple(seat for seat in others if scores[seat] == best)
