"""One user's bot in one game: it is asked for commands, and held to its limits."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass
from time import perf_counter
from typing import Any, NamedTuple

from tricade.core.match import Match
from tricade.isolation.limits import TURN_SECONDS, Limits
from tricade.isolation.process import BotProcess, Broke, Line
from tricade.session.lineup import BotFailed, failure, whereabouts
from tricade.session.seats import NOT_YET

SLACK_SECONDS = 0.25
"""We wait so much longer than a bot may take, since our own side of the work is not its fault."""


@dataclass(slots=True)
class Thinking:
    """The time that one seat's bot took, by the clock on the wall."""

    calls: int = 0
    seconds: float = 0.0
    longest: float = 0.0

    def add(self, seconds: float) -> None:
        self.calls += 1
        self.seconds += seconds
        if seconds > self.longest:
            self.longest = seconds


class Thought(NamedTuple):
    command: Any
    seconds: float


class Contender(ABC):
    """Any method but `close` raises BotFailed when the bot has forfeited."""

    def __init__(self, match: Match, seat: int, name: str, limits: Limits) -> None:
        self.thinking = Thinking()
        self.log = ""
        """The end of what it printed, once it is closed."""
        self.match, self.seat, self.name, self.limits = match, seat, name, limits
        self.asked_at: float | None = None
        self.process: BotProcess | None = None
        self._bank = limits.bank_seconds
        self._deadline, self._is_loading = math.inf, False
        self._turn: object = None
        self._turn_began = self._asked_in_tick = -1

    def load(self) -> None:  # noqa: B027 (optional)
        """Before the game, so that a failure shows even if its turn never comes."""

    def command(self, patience: float = math.inf) -> Any:
        """NOT_YET if it takes more than so many seconds. Then call again."""
        if self.asked_at is None:
            self._check_turn()
            self._ask()
            self.asked_at = perf_counter()
        thought = self._hear(patience)
        if thought is None:
            return NOT_YET
        self.asked_at = None
        self.thinking.add(thought.seconds)
        self._bank -= max(0, thought.seconds - self.limits.move_seconds)
        if self._bank < 0:
            raise self._too_slow()
        return thought.command

    def finish(self) -> None:  # noqa: B027 (optional)
        """After the game."""

    def close(self) -> None:
        if self.process:
            process, self.process = self.process, None
            process.name_if_stuck()
            self.log = process.take_log()
            self._let_go(process)

    def failure(self, what: str, trace: str = "") -> BotFailed:
        if self.process and not self.process.is_idle:
            self.process.kill()
        return failure(self.name, self.match, self.seat, what, trace)

    @abstractmethod
    def _ask(self) -> None: ...

    @abstractmethod
    def _hear(self, patience: float) -> Thought | None: ...

    def _let_go(self, process: BotProcess) -> None:
        process.close()

    def _send(self, line: bytes, is_loading: bool, more_seconds: float = 0) -> None:
        assert self.process
        limits, self._is_loading = self.limits, is_loading
        allowed = limits.load_seconds if is_loading else limits.move_seconds + self._bank
        self._deadline = perf_counter() + allowed + SLACK_SECONDS + more_seconds
        self.process.ask(line, whereabouts(self.name, self.match, self.seat))

    def _receive(self, patience: float) -> Line | None:
        assert self.process
        left = self._deadline - perf_counter()
        try:
            line = self.process.answer(min(patience, left))
        except Broke as problem:
            self.process.kill()
            raise self.failure(str(problem)) from None
        if line is None and left <= patience:
            raise self._too_slow()
        return line

    def _too_slow(self) -> BotFailed:
        limits = self.limits
        if self._is_loading and self._bank >= 0:
            return self.failure(f"gave no answer within {limits.load_seconds:g} s of starting")
        allowed = f"{1000 * limits.move_seconds:g} ms for each move"
        return self.failure(f"ran out of time: {allowed}, and a bank of {limits.bank_seconds:g} s")

    def _check_turn(self) -> None:
        match = self.match
        if match.rule_set.turn is None:
            return
        turn = match.rule_set.turn(match.game)
        if turn != self._turn or match.ticks != self._asked_in_tick + 1:
            self._turn, self._turn_began = turn, match.ticks
        self._asked_in_tick = match.ticks
        if match.ticks - self._turn_began >= TURN_SECONDS * match.game.tick_rate:
            raise self.failure(f"did not end its turn within {TURN_SECONDS} s of game time")
