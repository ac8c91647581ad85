"""The player's command, and the things that move. They are data: other files move them."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, NamedTuple

from tricade.core.geometry import Box
from tricade.core.options import bounds


class Command(NamedTuple):
    """What the player does in one tick."""

    move: Annotated[float, bounds(-1, 1)] = 0
    """From full speed left to full speed right."""
    target: Annotated[float, bounds(0, 1000)] | None = None
    """Where the mouse wants the paddle's centre. It overrides `move`."""
    launch: bool = False
    """Serve, let go of a stuck ball, or fire the gun."""
    skip: bool = False
    """Leave this level, if `game.can_skip`."""


@dataclass(slots=True)
class Body:
    """A circle in flight: its centre, and its velocity in units a second."""

    x: float
    y: float
    vx: float
    vy: float
    radius: float
    number: int = 0
    """Unique within a game, so that a view or a bot can follow it from tick to tick."""


@dataclass(slots=True)
class Ball(Body):
    held_at: float | None = None
    """While it rides on the paddle, how far to the right of the centre it sits."""
    active_tick: int = 0
    """When it last met the paddle, or a brick that it could damage."""


@dataclass(slots=True)
class Pickup(Body):
    """A power-up, which rises and bounces, or a capsule, which falls through everything."""

    kind: str = ""
    """A key of `powerups.POWER_UPS`, or a capsule's character."""
    width: float = 0
    falls_from_tick: int = 0
    """Until then it bounces."""

    @property
    def box(self) -> Box:
        return Box(self.x - self.width / 2, self.y - self.radius, self.width, 2 * self.radius)


@dataclass(slots=True)
class Paddle:
    x: float
    """Its centre."""
    y: float
    """Its top."""
    width: float
    height: float
    size: int
    """A place in the rules' list of widths. The width lags behind while a ball is in the way."""
    vx: float = 0.0
    solid: bool = True
    moved_tick: int = 0

    @property
    def box(self) -> Box:
        return Box(self.x - self.width / 2, self.y, self.width, self.height)


class Effect(StrEnum):
    """The capsules that last for a time, by their character in a level file."""

    GOLD_SHOWER = "g"
    STICKY = "s"
    ENERGY = "m"
    EXPLOSIVE = "*"
    FLOOR = "w"
    GUN = "p"
    SLOW = "<"
    GOOD_MAGNET = "}"
    FROZEN = "f"
    FAST = ">"
    DARKNESS = "d"
    CHAOS = "c"
    GHOST = "~"
    BAD_MAGNET = "{"
    WEAK = "W"
