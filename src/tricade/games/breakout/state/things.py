"""The things that move. They are data: the systems move them."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from tricade.games.breakout.rules import Rules
from tricade.kit import Box


@dataclass(frozen=True, slots=True)
class Measures:
    """The numbers of the rules that every tick reads, gathered in one place.

    Compiled code reads these far faster than `Rules`, which is never compiled.
    """

    width: float
    height: float
    tick_rate: int
    wall_left: float
    wall_top: float
    cell_width: float
    cell_height: float
    ball_radius: float
    paddle_speed: float
    motion_seconds: float
    paddle_widths: tuple[float, ...]
    max_lives: int
    idle_ticks: int | None
    # Of the optional parts. Without its part, each means nothing.
    supply_seconds: float
    supply_points: int
    assist_bricks: int

    @classmethod
    def of(cls, rules: Rules) -> "Measures":
        field, pace, idle = rules.field, rules.pace, rules.idle_seconds
        return cls(
            width=field.width,
            height=field.height,
            tick_rate=field.tick_rate,
            wall_left=field.wall_left,
            wall_top=field.wall_top,
            cell_width=field.cell_width,
            cell_height=field.cell_height,
            ball_radius=field.ball_radius,
            paddle_speed=field.paddle_speed,
            motion_seconds=field.motion_seconds,
            paddle_widths=pace.paddle_widths,
            max_lives=pace.max_lives,
            idle_ticks=None if idle is None else round(idle * field.tick_rate),
            supply_seconds=rules.power_ups.every_seconds if rules.power_ups else 0,
            supply_points=rules.power_ups.every_points if rules.power_ups else 0,
            assist_bricks=rules.assist.bricks if rules.assist else 0,
        )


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

    # Only Run changes these.
    is_small: bool = False
    """Then it is in `game.run.small_balls`, and costs nothing if it falls."""
    is_charged: bool = False
    hits: int = 0
    """On bricks: since the paddle returned it or, if it is small, in all."""
    pace: float = 1.0
    """The share of its velocity by which it moves."""
    held_until: int = 0


@dataclass(slots=True)
class Pickup(Body):
    """A power-up, which rises and bounces, or a capsule, which falls through everything."""

    kind: str = ""
    """The `kind` of the prize in it."""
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
    scale: float = 1.0
    """Of its size. Only Run changes this, and the next."""
    stunned_until: int = 0

    @property
    def box(self) -> Box:
        return Box(self.x - self.width / 2, self.y, self.width, self.height)


@dataclass(slots=True)
class Rally:
    """The one speed that all balls have, and how it climbs from a serve."""

    start_speed: float = 0
    top_speed: float = 0
    gain: float = 0
    """For each tick."""
    speed: float = 0
    ticks: int = 0
    balls_due: int = 0
    """Extra balls that have yet to leave the paddle."""


class Current(NamedTuple):
    """A stretch of the field in which a ball curves."""

    box: Box
    way: int
    """It turns a ball to the right (1) or to the left (-1)."""
    degrees_per_second: float
    max_slope: float
    """It turns a ball no further than this sideways, for each unit up or down."""


class Surface(Enum):
    SIDE = auto()
    CEILING = auto()
    FLOOR = auto()
    BRICK = auto()
    PADDLE = auto()
    BALL = auto()
