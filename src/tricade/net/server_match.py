"""The authoritative match: the server plays each tick when it is due, and broadcasts the log.

The ticks of a secret choice, such as the aiming of a volley, are held back until it has ended.
"""

import datetime
import math
import time
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from tricade.core.commands import cleaned
from tricade.core.errors import BadInput
from tricade.core.game import HUMAN
from tricade.core.match import Match
from tricade.net.limits import ServerLimits
from tricade.net.remote_seat import RemoteSeat
from tricade.session.lineup import Lineup
from tricade.session.online import messages
from tricade.session.seats import NOT_YET

SEND_SECONDS, IDLE_SEND_SECONDS = 0.03, 0.15
"""The time between broadcasts of ticks: if any seat acted in those ticks, and if none did."""
MAX_CATCH_UP_SECONDS = 0.25
"""The game time that a late match may play at once, before the other rooms get their turn."""
WORK_SECONDS = 0.005
"""The real time after which it gives them their turn in any case."""
MAX_RUNS_PER_MESSAGE = 1000


class ServerMatch:
    """One match on the server, with its seats and the log that has been sent so far."""

    def __init__(
        self,
        number: int,
        match: Match,
        players: Sequence[str],
        names: Sequence[str],
        limits: ServerLimits,
        now: float,
    ) -> None:
        self.authoritative = match
        starts_at = now + limits.countdown_seconds
        self.next_tick_at = starts_at + 1 / match.game.tick_rate
        date = datetime.datetime.now().isoformat(timespec="seconds")
        rules = messages.raw(match.rules)
        game = messages.RoomGame(match.spec.name, match.mode, rules, tuple(players), match.seed)
        self.start = messages.StartMessage(number, game, tuple(names), date, starts_at)
        self._limits = limits
        self._lineup = Lineup.of(match, players)
        self._remote: dict[int, RemoteSeat] = {}
        self.reset_seats(seat for seat, who in enumerate(players) if who == HUMAN)
        self._sent_runs: list[messages.Run] = []
        self._unsent_runs: list[tuple[int, Any]] = []
        self._sent_ticks, self._sent_at = 0, now
        self._turn: messages.TurnMessage | None = None
        self._turn_id: object = None
        self._secret_commands: list[tuple[int, Any]] = []
        """The commands that people's seats have played in the secret choice in hand."""

    @property
    def is_too_long(self) -> bool:
        has_many_runs = len(self._sent_runs) > self._limits.command_changes
        return has_many_runs or self.authoritative.seconds > self._limits.game_seconds

    def reset_seats(self, seats: Iterable[int]) -> None:
        """Empty these seats' command queues, as a client that has just connected expects."""
        for seat in seats:
            self._remote[seat] = self._lineup.seats[seat] = RemoteSeat(self.authoritative, seat)

    def receive(self, message: messages.CommandsMessage, own_seats: Iterable[int]) -> None:
        """Check and queue a client's commands, unless they are for another match of the room."""
        if message.match_number != self.start.match_number:
            return
        match, own_seats = self.authoritative, self._remote.keys() & own_seats
        max_tick = match.ticks + 2 * messages.MAX_PREDICTION_SECONDS * match.game.tick_rate + 2
        for tick, seat, command in message.commands:
            if seat not in own_seats:
                raise BadInput(f"seat {seat + 1} is not yours")
            if tick > max_tick:
                raise BadInput("a command came too long before its tick")
            checked = cleaned(match.spec.command, messages.decode(command, match.spec.command))
            if not match.is_secret:
                self._remote[seat].receive(match, tick, checked)
            elif tick == self._sent_ticks:  # That is the first tick of the choice in hand.
                self._remote[seat].secret_commands.append(checked)
        for seat in own_seats:
            self._remote[seat].sent_until = message.sent_until

    def messages_since(self, tick: int, own_seats: Collection[int]) -> Iterator[messages.Message]:
        """Yield the messages that bring a client up to date, if its log ends at this tick."""
        yield replace(self.start, own_seats=tuple(own_seats))
        match, first, reached, runs = self.authoritative, tick, 0, []
        for count, move in self._sent_runs:
            reached += count
            if reached > tick:
                runs.append((min(count, reached - tick), move))
            if runs and (len(runs) == MAX_RUNS_PER_MESSAGE or reached == self._sent_ticks):
                is_end = match.outcome and reached == match.ticks
                yield messages.TicksMessage(first, runs, match.state_hash() if is_end else "")
                first, runs = reached, []
        if self._turn:
            yield self._turn
        own = [(n, messages.raw(it)) for n, it in self._secret_commands if n in own_seats]
        yield messages.EchoMessage(self._sent_ticks, own)

    def advance(
        self, now: float, is_present: Callable[[int, float], bool]
    ) -> Iterator[messages.Message]:
        """Play the due ticks and yield what to broadcast. A bot plays any seat not `is_present`."""
        match, rate = self.authoritative, self.authoritative.game.tick_rate
        work_until = time.perf_counter() + WORK_SECONDS
        for _ in range(math.ceil(MAX_CATCH_UP_SECONDS * rate)):
            if match.outcome or now < self.next_tick_at:
                break
            yield from self._announce_new_turn(now)
            has_timed_out = self._turn is not None and now > self._turn.ends_at
            for seat in self._remote.keys() & match.acting:
                self._remote[seat].is_present = is_present(seat, now) and not has_timed_out
            acting, was_secret = match.acting, match.is_secret
            if self._lineup.step() is NOT_YET:
                self.next_tick_at = max(self.next_tick_at, now - MAX_CATCH_UP_SECONDS)
                break
            move = match.history.moves[match.history.log[-1]]
            _append_run(self._unsent_runs, 1, move)
            self.next_tick_at += 1 / rate
            if was_secret and match.is_secret and self._is_same_turn():
                self._note_secret_commands(acting, move)
            elif was_secret or match.is_secret:
                self._forget_secret_commands()
                yield self._flush_ticks(now)
            elif match.outcome or match.ticks % math.ceil(rate) == 0:
                yield self._flush_ticks(now, match.state_hash())
            if time.perf_counter() > work_until:
                break
        wait = SEND_SECONDS if any(move for _, move in self._unsent_runs) else IDLE_SEND_SECONDS
        if self._unsent_runs and now >= self._sent_at + wait and not match.is_secret:
            yield self._flush_ticks(now)

    def _announce_new_turn(self, now: float) -> Iterator[messages.TurnMessage]:
        match = self.authoritative
        if not (match.rule_set.turn and (seats := tuple(match.choosing_in_secret or match.acting))):
            return
        if self._turn is None or not self._is_same_turn():
            self._turn_id = match.turn_id
            self._turn = messages.TurnMessage(seats, now + self._limits.turn_seconds)
            yield self._turn
        elif seats != self._turn.seats:
            self._turn = messages.TurnMessage(seats, self._turn.ends_at)
            yield self._turn

    def _is_same_turn(self) -> bool:
        match = self.authoritative
        return match.rule_set.turn is not None and match.turn_id == self._turn_id

    def _note_secret_commands(self, acting: Sequence[int], move: Sequence[Any]) -> None:
        for seat, command in zip(acting, move, strict=True):
            if seat in self._remote and command != self.authoritative.spec.command():
                self._secret_commands.append((seat, command))

    def _forget_secret_commands(self) -> None:
        self._secret_commands = []
        for seat in self._remote.values():
            seat.secret_commands.clear()

    def _flush_ticks(self, now: float, state_hash: str = "") -> messages.TicksMessage:
        runs = [(count, messages.raw(move)) for count, move in self._unsent_runs]
        message = messages.TicksMessage(self._sent_ticks, runs, state_hash)
        for count, move in runs:
            _append_run(self._sent_runs, count, move)
        self._unsent_runs, self._sent_ticks, self._sent_at = [], self.authoritative.ticks, now
        return message


def _append_run(runs: list[tuple[int, Any]], count: int, move: Any) -> None:
    """Add `count` ticks of one move to a run-length encoded log."""
    if runs and runs[-1][1] == move:
        count += runs.pop()[0]
    runs.append((count, move))
