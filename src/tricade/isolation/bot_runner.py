"""One user's bot in one game: it is asked for commands, and held to its limits."""

import math
from abc import ABC, abstractmethod
from time import perf_counter
from typing import Any, NamedTuple

from tricade.core.match import Match
from tricade.isolation.limits import TURN_SECONDS, BotLimits
from tricade.isolation.process import BotProcess, BotProcessError, OutputLine
from tricade.session.seats import NOT_YET, BotError, Seat

LATE_SECONDS = 3
SLACK_SECONDS = 0.25
"""We wait so much longer than a bot may take, since our own side of the work is not its fault."""


class TimedCommand(NamedTuple):
    command: Any
    seconds: float


class BotRunner(Seat, ABC):
    """Any method but `close` raises BotError when the bot has forfeited."""

    def __init__(self, match: Match, number: int, name: str, limits: BotLimits) -> None:
        super().__init__(number, name)
        self.timeout = math.inf
        """How many seconds `command` waits for the bot before it returns NOT_YET."""
        self.log = ""
        """The end of what it printed, once it is closed."""
        self.match, self.limits = match, limits
        self.asked_at: float | None = None
        self.process: BotProcess | None = None
        self._bank = limits.bank_seconds
        self._deadline, self._is_loading = math.inf, False
        self._turn: object = None
        self._turn_began = self._asked_in_tick = -1

    @property
    def is_late(self) -> bool:
        return self.asked_at is not None and perf_counter() > self.asked_at + LATE_SECONDS

    def command(self, match: Match) -> Any:
        self.match = match  # Online, the match is replaced after each rollback.
        if self.asked_at is None:
            self._check_turn()
            self._ask()
            self.asked_at = perf_counter()
        thought = self._hear(self.timeout)
        if thought is None:
            return NOT_YET
        self.asked_at = None
        self.thinking.add(thought.seconds)
        self._bank -= max(0, thought.seconds - self.limits.move_seconds)
        if self._bank < 0:
            raise self._too_slow()
        return thought.command

    def close(self) -> None:
        if self.process:
            process, self.process = self.process, None
            process.name_if_stuck()
            self.log = process.take_log()
            self._let_go(process)

    def failure(self, what: str, trace: str = "") -> BotError:
        if self.process and not self.process.is_idle:
            self.process.kill()
        return self.error(self.match, what, trace)

    @abstractmethod
    def _ask(self) -> None: ...

    @abstractmethod
    def _hear(self, patience: float) -> TimedCommand | None: ...

    def _let_go(self, process: BotProcess) -> None:
        process.close()

    def _send(self, line: bytes, is_loading: bool, more_seconds: float = 0) -> None:
        assert self.process
        limits, self._is_loading = self.limits, is_loading
        allowed = limits.load_seconds if is_loading else limits.move_seconds + self._bank
        self._deadline = perf_counter() + allowed + SLACK_SECONDS + more_seconds
        self.process.ask(line, self.describe(self.match))

    def _receive(self, patience: float) -> OutputLine | None:
        assert self.process
        left = self._deadline - perf_counter()
        try:
            line = self.process.answer(min(patience, left))
        except BotProcessError as problem:
            self.process.kill()
            raise self.failure(str(problem)) from None
        if line is None and left <= patience:
            raise self._too_slow()
        return line

    def _too_slow(self) -> BotError:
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
