"""What a weapon tells the computer and the view, neither of which knows it by name."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from tricade.games.artillery.state.things import Surface, Tank
from tricade.kit.art import Colour, Effects, Point


class Situation(NamedTuple):
    """What the computer knows as it chooses a weapon."""

    plain_elevation: int | None
    """Of the plain shot that would hit. None if there is no such shot."""
    missed_by: float | None
    """From its last shot to the rival's hull: 0 for a hit, and None if there is nothing to tell."""
    fell_short_on: Surface | None
    """What its last shot came down on, if that was short."""
    is_sure_to_hit: bool
    is_ahead: bool
    is_under_fire: bool
    has_match_point: bool


class Hint(NamedTuple):
    """When and where to fire a weapon. By default: whenever it can hit, and no other is wanted."""

    wanted: Callable[[Situation], bool] = lambda now: True
    priority: int = 0
    """Of the weapons that are wanted, the highest is tried."""
    lob_to: Callable[[Tank], Point] | None = None
    """Where to drop it, if it is not meant to hit anybody."""


class Fireworks(Protocol):
    """What a weapon can put on show. `view/fireworks.py` draws it."""

    effects: Effects
    seat_colours: tuple[Colour, ...]

    def wave(self, x: float, y: float, radius: float, colour: Colour) -> None: ...
    def explosion(self, x: float, y: float, radius: float) -> None: ...
    def sparks(
        self, x: float, y: float, colour: Colour, count: int, speed: float = ...
    ) -> None: ...
    def debris(self, x: float, y: float, colour: Colour, count: int, width: float = 0) -> None: ...
