"""Playing ahead of the server, and correcting that when its log differs.

There are three copies of the match. `sure` has only confirmed ticks. The plan's runs ahead of it on
guesses, so that our commands leave in time. `shown` keeps up with that, but stops short of a death
or a result until the server agrees.
"""

from collections import deque
from collections.abc import Collection, Iterable, Sequence
from typing import Any

from tricade.core.commands import cleaned
from tricade.core.game import Event
from tricade.core.history import Move
from tricade.core.match import Match
from tricade.session.online.command_queue import CommandQueue
from tricade.session.online.listener import MatchListener
from tricade.session.online.messages import MAX_AHEAD_SECONDS
from tricade.session.online.predicted_ticks import DesyncError, PredictedTicks, play

PATIENCE_SECONDS = 1.0
"""After so long, a command of ours that the log has not shown is taken for lost."""
ECHO_SECONDS = 0.5
"""An event that a correction moves by less than this is still the same event."""


def _look_alike(one: Match, other: Match) -> bool:
    return one.ticks == other.ticks and one.digest() == other.digest()


class ClientPrediction:
    def __init__(self, match: Match) -> None:
        self.sure = match
        self.screen = MatchListener()
        self.log: deque[Move] = deque()
        """What the server has played beyond `sure`."""
        self.to_send: list[tuple[int, int, Any]] = []
        self._hashes: dict[int, str] = {}
        self._latest: dict[int, Any] = {}
        self.start_again()

    @property
    def known_ticks(self) -> int:
        return self.sure.ticks + len(self.log)

    @property
    def ticks(self) -> int:
        return self._plan.ahead.ticks

    def start_again(self) -> None:
        """From `sure`, with nothing under way."""
        takes_turns, rate = self.sure.rule_set.turn is not None, self.sure.game.tick_rate
        patience = 0 if takes_turns else round(PATIENCE_SECONDS * rate)
        self._unconfirmed = {seat: CommandQueue(patience) for seat in range(len(self.sure.scores))}
        self._plan = PredictedTicks(self.sure, self._unconfirmed)
        self._told: deque[tuple[int, Event]] = deque()
        self._told_too_soon: list[tuple[int, Event]] = []
        self.to_send, self.shown = [], self.sure.copy()
        self.screen.show(self.shown, is_jump=True)

    def receive(self, moves: Iterable[Move], state_hash: str) -> None:
        self.log.extend(moves)
        if state_hash:
            self._hashes[self.known_ticks] = state_hash

    def skip(self, ticks: int) -> None:
        """Play some of the log unseen. `start_again` must follow."""
        for _ in range(min(ticks, len(self.log))):
            self._hashes.pop(self.sure.ticks, None)
            play(self.sure, self.log.popleft())
        if not self.log:
            self._check()

    def settle(self, own: Collection[int], may_guess: bool) -> None:
        """Put right what the log has proved wrong, and confirm the rest."""
        if any(step.move != move for step, move in zip(self._plan.steps, self.log, strict=False)):
            self._correct(own, may_guess)
        self._show_ticks()
        has_checked = False
        while self.log and self.sure.ticks < self.shown.ticks:
            self._confirm_tick()
            has_checked |= self._check()
        if has_checked:  # Only `sure` was checked, so the other two are made from it afresh.
            self._correct(own, may_guess, is_routine=True)

    def play_tick(self, own: Collection[int], may_guess: bool) -> bool:
        """One more, if that can be done yet."""
        if not self._can_go_on(own, may_guess):
            return False
        ahead = self._plan.ahead
        for seat in ahead.acting if self.ticks >= self.known_ticks else ():
            if seat in own:
                self._give(seat, cleaned(ahead.spec.command, self.screen.command(ahead, seat)))
        self._plan_tick(own)
        self._show_ticks()
        return True

    def _can_go_on(self, own: Collection[int], may_guess: bool) -> bool:
        ahead = self._plan.ahead
        if ahead.outcome or ahead.ticks < self.known_ticks:
            return not ahead.outcome
        is_near = ahead.ticks - self.known_ticks < max(2, MAX_AHEAD_SECONDS * ahead.game.tick_rate)
        return is_near and (may_guess or all(seat in own for seat in ahead.acting))

    def _give(self, seat: int, command: Any) -> None:
        if command != self.sure.spec.command():
            self.to_send.append((self.ticks, seat, command))
            for inboxes in (self._unconfirmed, self._plan.inboxes):
                inboxes[seat].post(self.ticks, command)

    def _plan_tick(self, own: Collection[int]) -> None:
        if self.ticks < self.known_ticks:
            self._plan.add_known(self.log[len(self._plan.steps)])
        else:
            self._plan.add_guess(own)

    def _correct(self, own: Collection[int], may_guess: bool, is_routine: bool = False) -> None:
        planned, was_shown = self.ticks, self.shown
        self._plan = PredictedTicks(self.sure, self._unconfirmed)
        self._plan.remember(self._latest)
        while self.ticks < planned and self._can_go_on(own, may_guess):
            self._plan_tick(own)
        self._told_too_soon += self._told
        self._told.clear()
        self.shown, missed = self.sure.copy(), []
        while self.shown.ticks < was_shown.ticks and (move := self._next_to_show()) is not None:
            missed += self._news(play(self.shown, move))
        if is_routine and self.sure.rule_set.turn and _look_alike(self.shown, was_shown):
            self.shown = was_shown  # Some views must be made anew for another match.
        else:
            self.screen.show(self.shown, is_jump=False)
        if missed:
            self.screen.after_tick(missed)

    def _show_ticks(self) -> None:
        while (move := self._next_to_show()) is not None:
            self.screen.before_tick()
            self.screen.after_tick(self._news(play(self.shown, move)))

    def _next_to_show(self) -> Move | None:
        place, steps = self.shown.ticks - self.sure.ticks, self._plan.steps
        if place >= len(steps) or (steps[place].is_grave and place >= len(self.log)):
            return None
        return steps[place].move

    def _news(self, events: Sequence[Event]) -> list[Event]:
        """Of a tick that was just shown: those that no wrong guess has told already."""
        tick, news = self.shown.ticks, []
        oldest = min(self.sure.ticks, tick - ECHO_SECONDS * self.sure.game.tick_rate)
        self._told_too_soon = [told for told in self._told_too_soon if told[0] >= oldest]
        for event in events:
            self._told.append((tick, event))
            if echo := next((told for told in self._told_too_soon if told[1] == event), None):
                self._told_too_soon.remove(echo)
            else:
                news.append(event)
        return news

    def _confirm_tick(self) -> None:
        move = self.log.popleft()
        for seat, command in zip(self.sure.acting, move, strict=False):
            self._unconfirmed[seat].strike(self.sure.ticks, command)
            self._latest[seat] = command
        play(self.sure, move)
        del self._plan.steps[0]
        while self._told and self._told[0][0] <= self.sure.ticks:
            self._told.popleft()

    def _check(self) -> bool:
        theirs = self._hashes.pop(self.sure.ticks, None)
        if theirs and theirs != self.sure.state_hash():
            raise DesyncError
        return theirs is not None
