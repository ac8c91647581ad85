"""One game on the server: it plays each tick when that is due, and keeps the log for everyone."""

import datetime
import math
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import msgspec

from tricade.core.commands import cleaned
from tricade.core.errors import BadInput
from tricade.core.game import HUMAN
from tricade.core.match import Match
from tricade.net.limits import ServerLimits
from tricade.net.remote_seat import RemoteSeat
from tricade.session.lineup import Lineup
from tricade.session.online import messages
from tricade.session.online.messages import (
    MAX_AHEAD_SECONDS,
    CommandsMessage,
    Message,
    StartMessage,
    TicksMessage,
    TurnMessage,
)
from tricade.session.seats import NOT_YET

SEND_SECONDS, IDLE_SEND_SECONDS = 0.03, 0.15
"""Between two messages of ticks: where somebody acted in them, and where nobody did."""
CATCH_UP_SECONDS = 0.25
RUNS_IN_A_MESSAGE = 1000


class ServerMatch:
    def __init__(
        self, number: int, match: Match, players: Sequence[str], limits: ServerLimits, now: float
    ) -> None:
        self.match = match
        self.due_at = now + limits.countdown_seconds + 1 / match.game.tick_rate
        date = datetime.datetime.now().isoformat(timespec="seconds")
        terms = match.spec.name, match.mode, messages.raw(match.rules), match.seed, tuple(players)
        self.start = StartMessage(number, *terms, date, now + limits.countdown_seconds)
        self._limits = limits
        self._lineup = Lineup.of(match, players)
        self._people: dict[int, RemoteSeat] = {}
        self.forget([number for number, who in enumerate(players) if who == HUMAN])
        self._runs: list[tuple[int, Any]] = []
        self._unsent: list[tuple[int, Any]] = []
        self._sent_ticks, self._sent_at = 0, now
        self._turn: TurnMessage | None = None
        self._turn_is: object = None

    def forget(self, seats: Sequence[int]) -> None:
        """Their player has come on a new connection, and starts from the log."""
        for number in seats:
            self._people[number] = self._lineup.seats[number] = RemoteSeat(self.match, number)

    def take(self, commands: CommandsMessage, seats: Sequence[int]) -> None:
        match, seats = self.match, [seat for seat in seats if seat in self._people]
        furthest = match.ticks + 2 * MAX_AHEAD_SECONDS * match.game.tick_rate + 2
        for tick, seat, command in commands.given:
            if seat not in seats:
                raise BadInput(f"seat {seat + 1} is not yours")
            if tick > furthest:
                raise BadInput("a command came too long before its tick")
            checked = cleaned(match.spec.command, messages.decode(command, match.spec.command))
            self._people[seat].receive(match, tick, checked)
        for seat in seats:
            self._people[seat].sent_until = commands.until

    def since(self, tick: int) -> Iterator[Message]:
        """For one who has the log only so far."""
        yield self.start
        first, reached, runs = tick, 0, []
        for count, move in self._runs:
            reached += count
            if reached > tick:
                runs.append((min(count, reached - tick), move))
            if runs and (len(runs) == RUNS_IN_A_MESSAGE or reached == self._sent_ticks):
                is_end = self.match.outcome and reached == self.match.ticks
                yield TicksMessage(first, runs, self.match.state_hash() if is_end else "")
                first, runs = reached, []
        if self._turn:
            yield self._turn

    def advance(self, now: float, is_present: Callable[[int, float], bool]) -> Iterator[Message]:
        """`is_present(seat, now)` tells whether a person plays. Gives what all must hear."""
        match, rate = self.match, self.match.game.tick_rate
        for _ in range(math.ceil(CATCH_UP_SECONDS * rate)):  # Then the other rooms get their turn.
            if match.outcome or now < self.due_at:
                break
            yield from self._note_turn(now)
            for number in self._people.keys() & match.acting:
                self._people[number].is_present = is_present(number, now) and not self._is_over(now)
            if self._lineup.step() is NOT_YET:
                self.due_at = max(self.due_at, now - CATCH_UP_SECONDS)
                break
            self._add_last_move()
            self.due_at += 1 / rate
            if match.outcome or match.ticks % math.ceil(rate) == 0:
                yield self._news(now, match.state_hash())
        wait = SEND_SECONDS if any(move for _, move in self._unsent) else IDLE_SEND_SECONDS
        if self._unsent and now >= self._sent_at + wait:
            yield self._news(now)
        if match.seconds > self._limits.game_seconds or len(self._runs) > self._limits.runs:
            raise BadInput("the game has gone on for longer than this server allows")

    def _note_turn(self, now: float) -> Iterator[TurnMessage]:
        match = self.match
        if (
            match.rule_set.turn
            and match.acting
            and match.rule_set.turn(match.game) != self._turn_is
        ):
            self._turn_is = match.rule_set.turn(match.game)
            self._turn = TurnMessage(match.acting[0], now + self._limits.turn_seconds)
            yield self._turn

    def _is_over(self, now: float) -> bool:
        return self._turn is not None and now > self._turn.ends

    def _add_last_move(self) -> None:
        history, unsent = self.match.history, self._unsent
        move = history.moves[history.log[-1]]
        unsent.append((unsent.pop()[0] + 1 if unsent and unsent[-1][1] == move else 1, move))

    def _news(self, now: float, state_hash: str = "") -> TicksMessage:
        runs = [(count, messages.raw(move)) for count, move in self._unsent]
        news = TicksMessage(self._sent_ticks, runs, state_hash)
        for count, move in runs:
            self._keep(count, move)
        self._unsent, self._sent_ticks, self._sent_at = [], self.match.ticks, now
        return news

    def _keep(self, count: int, move: msgspec.Raw) -> None:
        kept = self._runs
        kept.append((count + kept.pop()[0] if kept and kept[-1][1] == move else count, move))
