"""The base class for the seat of a user's bot, which asks it for commands within its limits."""

import math
import re
from abc import ABC, abstractmethod
from time import perf_counter
from typing import Any

from tricade.core.match import Match
from tricade.core.text import escaped
from tricade.isolation.limits import MAX_TURN_SECONDS, BotLimits
from tricade.isolation.move_notes import MoveNotes
from tricade.isolation.process import BotProcess, BotProcessError, OutputLine
from tricade.isolation.programs import BotFiles
from tricade.isolation.sandbox.usage import WROTE_TOO_MUCH, FolderQuota
from tricade.session.seats import NOT_YET, BotError, Seat, summary_of

LATE_SECONDS = 3
SLACK_SECONDS = 0.25
"""Extra waiting beyond a bot's time limit, since the arcade's own work is not the bot's fault."""
ERROR_LINE = re.compile(
    r"^.*(?:Error\b|error:|Exception\b|: Permission denied|: not found).*", re.M
)
REFUSAL = re.compile(r"Permission ?(Error|denied)|EACCES|AccessDenied")
CONFINEMENT_ADVICE = " (an entry may not use other folders, the network, chmod or a process pool)"


class BotRunner(Seat, ABC):
    """The seat of an isolated bot. Any method but `close` raises BotError if the bot forfeits."""

    silence_advice = ""
    """What to add to the message for a bot that never answers."""

    def __init__(self, match: Match, number: int, name: str, limits: BotLimits) -> None:
        super().__init__(number, name)
        self.timeout = math.inf
        """How many seconds `command` waits for the bot before it returns NOT_YET."""
        self.log = ""
        """The last lines that the bot printed. Empty until the seat is closed."""
        self.match, self.limits = match, limits
        self.notes = MoveNotes(number)
        self._quota: FolderQuota | None = None
        self.asked_at: float | None = None
        self.process: BotProcess | None = None
        self._bank_seconds = limits.bank_seconds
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
        command = self._await_command()
        if command is not NOT_YET:
            self.asked_at = None
            self.notes.note_move(match, command, self._take_prints())
        return command

    def finish(self) -> None:
        if self._quota and self._quota.is_exceeded():  # Between two looks of its supervisor.
            raise self.forfeit(WROTE_TOO_MUCH)

    def close(self) -> None:
        if self.process:
            process, self.process = self.process, None
            process.report_if_stuck()
            self.log = process.log.take_game() if process.log else ""
            self._release(process)

    def forfeit(self, what: str, trace: str = "", bad_input: str = "") -> BotError:
        """Kill the bot's process if it is still busy, and return the error to raise."""
        if self.process and not self.process.is_idle:
            self.process.kill()
        printed = self._take_prints()
        if what.startswith("ended") and not trace:  # A program prints its error as it dies.
            trace = "".join(escaped(line) + "\n" for line in ERROR_LINE.findall(printed)[:1])
        if self.limits.is_confined and REFUSAL.search(trace):
            what += CONFINEMENT_ADVICE
        error = self.error(self.match, what, trace)
        self.notes.note_forfeit(self.match, summary_of(error.what, trace), printed)
        error.bad_input = bad_input
        return error

    @abstractmethod
    def _ask(self) -> None: ...

    @abstractmethod
    def _await_command(self) -> Any:
        """Return the bot's command and charge its time, or NOT_YET once `timeout` has passed."""

    def _charge(self, seconds: float) -> None:
        self.thinking.add(seconds)
        if seconds > self.limits.move_seconds:
            self._bank_seconds -= seconds - self.limits.move_seconds
            self.notes.note_slow(seconds, self.limits.move_seconds)
        if self._bank_seconds < 0:
            raise self._too_slow()

    def _watch_folder(self, bot: BotFiles) -> None:
        self._quota = FolderQuota(bot.folder) if bot.folder and self.limits.is_confined else None

    def _take_prints(self) -> str:
        return self.process.log.take_move() if self.process and self.process.log else ""

    def _release(self, process: BotProcess) -> None:
        process.close()

    def _send(self, line: bytes, is_loading: bool) -> None:
        assert self.process
        limits, self._is_loading = self.limits, is_loading
        allowed = limits.load_seconds if is_loading else limits.move_seconds + self._bank_seconds
        self._deadline = perf_counter() + allowed + SLACK_SECONDS
        self.process.ask(line, self.describe(self.match))

    def _receive(self, timeout: float) -> OutputLine | None:
        assert self.process
        left = self._deadline - perf_counter()
        try:
            line = self.process.answer(min(timeout, left))
        except BotProcessError as problem:
            self.process.kill()
            raise self.forfeit(str(problem)) from None
        if line is None and left <= timeout:
            raise self._too_slow()
        return line

    def _too_slow(self) -> BotError:
        limits = self.limits
        if self._is_loading and self._bank_seconds >= 0:
            silent = f"gave no answer within {limits.load_seconds:g} s of starting"
            return self.forfeit(silent + self.silence_advice)
        allowed = f"{1000 * limits.move_seconds:g} ms for each move"
        return self.forfeit(f"ran out of time: {allowed}, and a bank of {limits.bank_seconds:g} s")

    def _check_turn(self) -> None:
        """Make the bot forfeit if it has held on to one turn for too long."""
        match = self.match
        if match.rule_set.turn is None:
            return
        turn = match.turn_id
        if turn != self._turn or match.ticks != self._asked_in_tick + 1:
            self._turn, self._turn_began = turn, match.ticks
        self._asked_in_tick = match.ticks
        if match.ticks - self._turn_began >= MAX_TURN_SECONDS * match.game.tick_rate:
            raise self.forfeit(f"did not end its turn within {MAX_TURN_SECONDS} s of game time")
