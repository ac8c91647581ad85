"""One game between bots, in which a user's bot can spoil nothing but its own result."""

import dataclasses
from collections.abc import Callable
from dataclasses import dataclass
from time import perf_counter
from typing import Any, NamedTuple

from msgspec import structs

from tricade.core import replay
from tricade.core.errors import BadInput
from tricade.core.game import Bot, Outcome
from tricade.isolation.contender import Contender, Thinking
from tricade.isolation.lineups import new_contender
from tricade.isolation.python_bot import PythonBot
from tricade.session import catalog
from tricade.session.lineup import BotFailed, is_users
from tricade.tournament.fixtures import Fixture

LIMIT = "limit"
FORFEIT = "forfeit"
JSON_KEYS = ("game", "mode", "seed", "ticks", "seconds", "scores", "winners", "reason", "stats")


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
    failures: tuple[Failure, ...] = ()
    """`failure`, and any others in the same tick."""


def line_of(result: Result, *more: str) -> dict[str, Any]:
    """What `sim --json` prints."""
    return {key: getattr(result, key) for key in (*JSON_KEYS, *more)}


def play(fixture: Fixture) -> Result:
    """Play one game of a schedule. A user's bot that fails forfeits it."""
    return Referee(fixture).play()


class Referee:
    """Plays the true match, which no user's bot ever sees. Each is given a copy of its own."""

    def __init__(self, fixture: Fixture) -> None:
        self.match = match = fixture.new_match()
        self.contenders: dict[int, Contender] = {}
        self.failed: list[BotFailed] = []
        self._fixture = fixture
        self._ours: dict[int, Bot] = {}
        self._thinking = [Thinking() for _ in fixture.players]
        for seat, (name, bot, _) in enumerate(fixture.players):
            if is_users(match.spec, bot):
                self.contenders[seat] = new_contender(match, seat, bot, name, fixture.limits)
                self._thinking[seat] = self.contenders[seat].thinking
            else:
                seed = catalog.seat_seed(match.seed, seat)
                self._ours[seat] = catalog.find_bot(match.spec, bot, seed)

    def play(self) -> Result:
        try:
            self._play_out()
        finally:
            for contender in self.contenders.values():
                contender.close()
        match = self.match
        failures = tuple(Failure(each.seat, each.summary, each.trace) for each in self.failed)
        outcome = Outcome(FORFEIT, self._leaders()) if failures else match.outcome or Outcome(LIMIT)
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
            failure=failures[0] if failures else None,
            stars=len(challenge.stars(match.game)) if challenge else None,
            failures=failures,
        )

    def recording(self, as_it_strayed: bool = True) -> bytes:
        """The replay's file. If a bot changed its game, this is the game as that bot saw it."""
        names = tuple(player.short_name for player in self._fixture.players)
        occasion = replay.Occasion(names, challenge=self._fixture.challenge)
        for contender in self.contenders.values():
            if as_it_strayed and isinstance(contender, PythonBot) and contender.strayed:
                header = structs.replace(contender.strayed.header, occasion=occasion)
                return replay.encode(dataclasses.replace(contender.strayed, header=header))
        return replay.encode(replay.record(self.match, occasion))

    def _play_out(self) -> None:
        match, game, max_ticks = self.match, self.match.game, self._fixture.max_ticks
        for contender in self.contenders.values():
            self._attempt(contender.load)
        while not self.failed and game.outcome is None and match.ticks < max_ticks:
            commands = {seat: self._ask(seat) for seat in game.acting}
            if not self.failed:
                match.step(commands)
        for seat, contender in self.contenders.items():
            if all(failed.seat != seat for failed in self.failed):
                self._attempt(contender.finish)

    def _ask(self, seat: int) -> Any:
        if seat in self.contenders:
            return self._attempt(self.contenders[seat].command)
        started = perf_counter()
        command = self._ours[seat](self.match.game, seat)
        self._thinking[seat].add(perf_counter() - started)
        return command

    def _attempt(self, step: Callable[[], Any]) -> Any:
        """The others are still asked after a failure, so that of two broken bots neither wins."""
        try:
            return step()
        except BotFailed as failed:
            if failed.bad_input and self._fixture.is_trial:
                raise BadInput(failed.bad_input) from None
            self.failed.append(failed)
            return None

    def _leaders(self) -> tuple[int, ...]:
        scores, out = self.match.scores, [failed.seat for failed in self.failed]
        others = [seat for seat in range(len(scores)) if seat not in out]
        best = max((scores[seat] for seat in others), default=0)
        return tuple(seat for seat in others if scores[seat] == best)
