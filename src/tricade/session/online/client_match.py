"""One game of a room, as a client follows it: how far to play in each frame."""

import time
from collections.abc import Collection, Sequence
from typing import Annotated

from msgspec import Meta

from tricade.core.errors import BadInput
from tricade.core.maths import clamp
from tricade.core.replay import MAX_SEATS, MAX_TICKS, MatchInfo, Replay, record
from tricade.session.catalog import Spec
from tricade.session.online import messages
from tricade.session.online.messages import StartMessage, TicksMessage, TurnMessage
from tricade.session.online.prediction import ClientPrediction
from tricade.session.online.room_rules import match_on
from tricade.storage import replays

SKIP_FROM_SECONDS = 3.0
"""So far behind the log, it is played unseen."""
SKIPPING_SECONDS_PER_FRAME, TICKS_PER_CLOCK_READ = 0.1, 50
BUFFER_SECONDS = 0.25
"""One who only follows the log may trail it by this much, so that its bursts do not show."""
DRIFT_PER_SECOND, JUMP_SECONDS = 4.0, 0.25
"""A small error of the clock is made up gently, and a larger one at once."""
NEARLY_ONE = 1 - 1e-9


class ClientMatch:
    def __init__(self, start: StartMessage, games: Sequence[Spec]) -> None:
        self.start = start
        self.forecast = ClientPrediction(match := match_on(start, games))
        self.spec = match.spec
        self.turn: TurnMessage | None = None
        self.is_skipping = False
        self._games = games
        self._rate = match.game.tick_rate
        self._position = 0.0
        """In ticks, and parts of one."""
        self._move = Annotated[tuple[match.spec.command, ...], Meta(max_length=MAX_SEATS)]  # type: ignore[name-defined]

    @property
    def is_over(self) -> bool:
        return self.forecast.sure.outcome is not None

    @property
    def fraction(self) -> float:
        """How far the picture is from the last tick to the next."""
        return clamp(self._position - self.forecast.shown.ticks, 0, NEARLY_ONE)

    @property
    def info(self) -> MatchInfo:
        return MatchInfo(self.start.players, self.start.date)

    @property
    def file_name(self) -> str:
        """The same after a reload, so that the whole replay replaces the part."""
        start = self.start
        return replays.new_name(start.game, f"{start.mode}-online", start.date, start.seed)

    def replay(self) -> Replay:
        """Of all that the server has confirmed. It is the same for everyone."""
        return record(self.forecast.sure, self.info)

    def forget_log(self) -> None:
        """So as to take it afresh."""
        screen, self.forecast = (
            self.forecast.screen,
            ClientPrediction(match_on(self.start, self._games)),
        )
        self.forecast.screen, self.is_skipping = screen, True

    def receive(self, ticks: TicksMessage) -> None:
        last = ticks.first + sum(count for count, _ in ticks.runs)
        if ticks.first != self.forecast.known_ticks or last > MAX_TICKS:
            raise BadInput("the server's log does not join up")
        moves = []
        for count, move in ticks.runs:
            moves += [messages.decode(move, self._move)] * count
        self.forecast.receive(moves, ticks.state_hash)

    def update(self, seconds: float, arrival: float, seats: Collection[int]) -> None:
        """`arrival` is the server's time when a command that left now would be there."""
        forecast, rate = self.forecast, self._rate
        behind = (forecast.known_ticks - forecast.ticks) / rate
        if self.is_skipping or behind > SKIP_FROM_SECONDS:
            self._skip()
            return
        is_late = self.turn is not None and arrival > self.turn.ends
        own = [seat for seat in seats if not (is_late and self.turn and self.turn.seat == seat)]
        leads = bool(own) and forecast.sure.rule_set.turn is None
        forecast.settle(own, leads)
        if arrival < self.start.begins:
            return
        if leads:
            error = arrival - self.start.begins - self._position / rate - seconds
            seconds += error * (1 if error > JUMP_SECONDS else min(1, DRIFT_PER_SECOND * seconds))
        else:
            seconds *= min(1, forecast.screen.pace()) * (1 + max(0, behind - BUFFER_SECONDS))
        self._position += max(0, seconds) * rate
        while forecast.ticks + 1 <= self._position:
            if not forecast.play_tick(own, leads):
                self._position = forecast.ticks + NEARLY_ONE

    def _skip(self) -> None:
        forecast, deadline = self.forecast, time.perf_counter() + SKIPPING_SECONDS_PER_FRAME
        while forecast.log and time.perf_counter() < deadline:
            forecast.skip(TICKS_PER_CLOCK_READ)
        self.is_skipping = bool(forecast.log)
        if not self.is_skipping:
            forecast.start_again()
            self._position = forecast.ticks
