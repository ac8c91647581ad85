"""Where each tick's commands come from."""

import time
from collections.abc import Callable, Sequence
from typing import Any

from tricade.core.game import Event
from tricade.core.match import Match

NOT_YET = None
Seat = Callable[[Match, int], Any]
"""`seat(match, number)` gives that seat's command, or NOT_YET. It never blocks."""


class Seats:
    def __init__(self, match: Match, seats: Sequence[Seat]) -> None:
        self.tick_seconds = 0.0
        """How long the last tick took to play, without the seats' own thinking."""
        self._match = match
        self._seats = seats
        self._given: dict[int, Any] = {}

    def step(self) -> list[Event] | None:
        """Play a tick if every acting seat has answered. One that has is not asked again."""
        match, given = self._match, self._given
        for number in match.acting:
            if given.get(number) is NOT_YET:
                given[number] = self._seats[number](match, number)
        if any(command is NOT_YET for command in given.values()):
            return NOT_YET
        self._given, began = {}, time.perf_counter()
        events = match.step(given)
        self.tick_seconds = time.perf_counter() - began
        return events
