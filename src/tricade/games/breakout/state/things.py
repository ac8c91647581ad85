"""The objects that move on the field, as plain data. The systems move them."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from tricade.games.breakout.rules import Rules
from tricade.kit import Box


@dataclass(frozen=True, slots=True)
class BreakoutMeasures:
    """A copy of the numbers in the rules that every tick reads.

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
    # Each of these is 0, and never read, if its optional rule is off.
    power_up_seconds: float
    power_up_points: int
    assist_bricks: int

    @classmethod
    def of(cls, rules: Rules) -> "BreakoutMeasures":
        field, preset, idle = rules.field, rules.preset, rules.idle_seconds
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
            paddle_widths=preset.paddle_widths,
            max_lives=preset.max_lives,
            idle_ticks=None if idle is None else round(idle * field.tick_rate),
            power_up_seconds=rules.power_ups.every_seconds if rules.power_ups else 0,
            power_up_points=rules.power_ups.every_points if rules.power_ups else 0,
            assist_bricks=rules.assist.bricks if rules.assist else 0,
        )


@dataclass(slots=True)
class MovingCircle:
    """A circle in flight: its centre, and its velocity in units a second."""

    x: float
    y: float
    vx: float
    vy: float
    radius: float
    id: int = 0
    """A number unique within a game, by which a view or a bot follows this object between ticks."""


@dataclass(slots=True)
class Ball(MovingCircle):
    held_at: float | None = None
    """The ball's distance to the right of the paddle's centre while held, or None in flight."""
    active_tick: int = 0
    """The tick at which the ball last touched the paddle, or a brick that it could damage."""

    # Only Run changes these.
    is_small: bool = False
    """Whether the ball is one of `game.run.small_balls`, which cost nothing if they fall."""
    charged_by: str = ""
    """The id of the upgrade that has charged the ball with lightning, if one has."""
    hits: int = 0
    """The bricks hit since the paddle returned the ball or, for a small ball, since it appeared."""
    speed_scale: float = 1.0
    """The factor on the ball's velocity as it moves. Below 1 it is in slow motion."""
    held_until: int = 0
    smash: int = 0
    """The number of bricks that a smash has yet to strike, or 0 for an ordinary ball."""
    turn_y: float = 0.0
    """The y from which the ball last began to fall."""
    made_by: str = ""
    """The id of the upgrade that made a small ball."""


@dataclass(slots=True)
class PrizePickup(MovingCircle):
    """A prize on the field: a power-up that bounces, or a capsule that falls through everything."""

    kind: str = ""
    """The `Prize.kind` of the prize that catching this pickup gives."""
    width: float = 0
    falls_from_tick: int = 0
    """The tick at which the pickup stops bouncing and falls straight down."""

    @property
    def box(self) -> Box:
        return Box(self.x - self.width / 2, self.y - self.radius, self.width, 2 * self.radius)


@dataclass(slots=True)
class Paddle:
    x: float
    """The x of the paddle's centre."""
    y: float
    """The y of the paddle's top."""
    width: float
    height: float
    size: int
    """The index of the paddle's width in the rules. `width` lags while a ball is in the way."""
    vx: float = 0.0
    solid: bool = True
    moved_tick: int = 0
    scale: float = 1.0
    """A factor on the paddle's width. Only Run changes this and `stunned_until`."""
    stunned_until: int = 0

    @property
    def box(self) -> Box:
        return Box(self.x - self.width / 2, self.y, self.width, self.height)


@dataclass(slots=True)
class RallyState:
    """The one speed that all balls have, and how it climbs from a serve."""

    start_speed: float = 0
    top_speed: float = 0
    gain: float = 0
    """The speed that the balls gain in each tick, in units a second."""
    speed: float = 0
    ticks: int = 0
    balls_due: int = 0
    """The number of extra balls that have yet to leave the paddle."""


class WaterCurrent(NamedTuple):
    """An area of the field in which a ball curves."""

    box: Box
    way: int
    """The direction in which the current turns a ball: right (1) or left (-1)."""
    degrees_per_second: float
    max_slope: float
    """The most sideways movement, for each unit up or down, to which the current turns a ball."""


class BounceSurface(Enum):
    SIDE = auto()
    CEILING = auto()
    FLOOR = auto()
    BRICK = auto()
    PADDLE = auto()
    BALL = auto()
