"""Client-side prediction: playing ahead of the server, with a rollback when its log differs.

There are three copies of the match. `confirmed` has played only ticks from the server. The copy in
`PredictedTicks` runs ahead of it, so that our commands reach the server in time. `shown` keeps up
with the prediction, but stops short of a death or a result until the server confirms it.
"""

from collections import deque
from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple

from tricade.core.commands import cleaned
from tricade.core.game import Event
from tricade.core.history import Move
from tricade.core.match import Match
from tricade.session.online.command_queue import CommandQueue
from tricade.session.online.listener import MatchListener
from tricade.session.online.messages import MAX_PREDICTION_SECONDS
from tricade.session.online.predicted_ticks import DesyncError, PredictedTicks, play_move

COMMAND_TIMEOUT_SECONDS = 1.0
"""The time after which a command of ours that is not in the server's log counts as lost."""
SAME_EVENT_SECONDS = 0.5
"""The time by which a rollback may move an event that still counts as the same event."""


class ShownEvent(NamedTuple):
    tick: int
    event: Event


class ClientPrediction:
    """The confirmed, predicted and shown copies of one match, and the log that feeds them."""

    def __init__(self, match: Match) -> None:
        self.confirmed = match
        self.listener = MatchListener()
        self.log: deque[Move] = deque()
        """The moves received from the server that `confirmed` has yet to play."""
        self.outbox: list[tuple[int, int, Any]] = []
        self._hashes: dict[int, str] = {}
        self._last_commands: dict[int, Any] = {}
        self.reset()

    @property
    def received_ticks(self) -> int:
        return self.confirmed.ticks + len(self.log)

    @property
    def ticks(self) -> int:
        return self._predicted.match.ticks

    def reset(self, is_rollback: bool = False) -> None:
        """Predict afresh from the confirmed match, dropping every unconfirmed command."""
        rate = self.confirmed.game.tick_rate
        timeout = 0 if self.confirmed.rule_set.turn else round(COMMAND_TIMEOUT_SECONDS * rate)
        seats = range(len(self.confirmed.scores))
        self._unconfirmed = {seat: CommandQueue(timeout) for seat in seats}
        self._predicted = PredictedTicks(self.confirmed, self._unconfirmed)
        self._shown_events: deque[ShownEvent] = deque()
        self._rolled_back_events: list[ShownEvent] = []
        self.outbox, self.shown = [], self.confirmed.copy()
        self.listener.show(self.shown, is_rollback)

    def receive(self, moves: Iterable[Move], state_hash: str) -> None:
        self.log.extend(moves)
        if state_hash:
            self._hashes[self.received_ticks] = state_hash

    def fast_forward(self, ticks: int) -> None:
        """Play ticks of the log without showing them. Call `reset` once the log is empty."""
        for _ in range(min(ticks, len(self.log))):
            self.play_unseen()
        if not self.log:
            self._check_hash()

    def play_unseen(self) -> list[Event]:
        """Play the log's next tick in `confirmed` alone, and return its events."""
        self._hashes.pop(self.confirmed.ticks, None)
        events: list[Event] = play_move(self.confirmed, self.log.popleft())
        return events

    def reconcile(self, own_seats: Collection[int], may_predict: bool) -> None:
        """Roll back if the log contradicts the prediction, and then confirm the ticks shown."""
        pairs = zip(self._predicted.ticks, self.log, strict=False)
        if any(predicted.move != move for predicted, move in pairs):
            self._roll_back(own_seats, may_predict, is_refresh=False)
        self._show_ticks()
        has_checked = False
        while self.log and self.confirmed.ticks < self.shown.ticks:
            self._confirm_tick()
            has_checked |= self._check_hash()
        if has_checked:  # The hash vouches only for `confirmed`, so rebuild the other copies.
            self._roll_back(own_seats, may_predict, is_refresh=True)

    def play_tick(self, own_seats: Collection[int], may_predict: bool) -> bool:
        """Play one more tick if that is possible yet, and return whether it was."""
        if not self._can_advance(own_seats, may_predict):
            return False
        match = self._predicted.match
        for seat in match.acting if self.ticks >= self.received_ticks else ():
            if seat in own_seats:
                self._add_local_command(match, seat)
        self._predict_tick(own_seats)
        self._show_ticks()
        return True

    def _can_advance(self, own_seats: Collection[int], may_predict: bool) -> bool:
        match = self._predicted.match
        if match.is_secret:  # A `SecretChoice` plays that.
            return False
        if match.outcome or match.ticks < self.received_ticks:
            return not match.outcome
        max_tick = self.received_ticks + max(2, MAX_PREDICTION_SECONDS * match.game.tick_rate)
        return match.ticks < max_tick and (may_predict or set(match.acting) <= set(own_seats))

    def _add_local_command(self, match: Match, seat: int) -> None:
        command = cleaned(match.spec.command, self.listener.command(match, seat))
        if command != match.spec.command():
            self.outbox.append((self.ticks, seat, command))
            for queues in (self._unconfirmed, self._predicted.queues):
                queues[seat].put(self.ticks, command)

    def _predict_tick(self, own_seats: Collection[int]) -> None:
        if self.ticks < self.received_ticks:
            self._predicted.add_received(self.log[len(self._predicted.ticks)])
        else:
            self._predicted.add_predicted(own_seats)

    def _roll_back(self, own_seats: Collection[int], may_predict: bool, is_refresh: bool) -> None:
        """Go back to the confirmed match, and predict and show the same number of ticks again."""
        target_tick, was_shown = self.ticks, self.shown
        self._predicted = PredictedTicks(self.confirmed, self._unconfirmed)
        self._predicted.last_commands |= self._last_commands
        while self.ticks < target_tick and self._can_advance(own_seats, may_predict):
            self._predict_tick(own_seats)
        self._rolled_back_events += self._shown_events
        self._shown_events.clear()
        self.shown, missed = self.confirmed.copy(), []
        while self.shown.ticks < was_shown.ticks and (move := self._next_to_show()) is not None:
            missed += self._new_events(play_move(self.shown, move))
        may_keep = is_refresh and self.shown.rule_set.turn and self.shown.ticks == was_shown.ticks
        if may_keep and self.shown.digest() == was_shown.digest():
            self.shown = was_shown  # Some views would have to be rebuilt for another match.
        else:
            self.listener.show(self.shown, is_rollback=True)
        if missed:
            self.listener.after_tick(missed)

    def _show_ticks(self) -> None:
        while (move := self._next_to_show()) is not None:
            self.listener.before_tick()
            self.listener.after_tick(self._new_events(play_move(self.shown, move)))

    def _next_to_show(self) -> Move | None:
        index, ticks = self.shown.ticks - self.confirmed.ticks, self._predicted.ticks
        if index >= len(ticks) or (ticks[index].needs_confirmation and index >= len(self.log)):
            return None
        return ticks[index].move

    def _new_events(self, events: Sequence[Event]) -> list[Event]:
        """Return this tick's events, less those shown by a prediction that was rolled back."""
        tick, new_events = self.shown.ticks, []
        oldest = min(self.confirmed.ticks, tick - SAME_EVENT_SECONDS * self.shown.game.tick_rate)
        self._rolled_back_events = [old for old in self._rolled_back_events if old.tick >= oldest]
        for event in events:
            self._shown_events.append(ShownEvent(tick, event))
            if duplicates := [old for old in self._rolled_back_events if old.event == event]:
                self._rolled_back_events.remove(duplicates[0])
            else:
                new_events.append(event)
        return new_events

    def _confirm_tick(self) -> None:
        move = self.log.popleft()
        for seat, command in zip(self.confirmed.acting, move, strict=False):
            self._unconfirmed[seat].confirm(self.confirmed.ticks, command)
            self._last_commands[seat] = command
        play_move(self.confirmed, move)
        del self._predicted.ticks[0]
        while self._shown_events and self._shown_events[0].tick <= self.confirmed.ticks:
            self._shown_events.popleft()

    def _check_hash(self) -> bool:
        """Return whether the server sent this tick's hash. Raise DesyncError if ours differs."""
        server_hash = self._hashes.pop(self.confirmed.ticks, None)
        if server_hash and server_hash != self.confirmed.state_hash():
            raise DesyncError
        return server_hash is not None
