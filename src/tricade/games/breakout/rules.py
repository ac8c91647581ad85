"""Everything that can differ from one game of Breakout to the next.

Lengths are in field units and speeds in units a second. The defaults are those of the standard
field with no optional part; `modes.py` puts the modes together.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, NamedTuple

from msgspec import Meta

from tricade.games.breakout.fixed import GRID_ROWS, OFFER_SIZE
from tricade.games.breakout.levels.level import MAX_LEVELS, Level
from tricade.kit import BadInput, Box, Records, bounds, content_option, option

MIN_POWER_UP_SECONDS = 0.5
"""The shortest time between two power-ups that the rules allow, in seconds."""

Seconds = Annotated[float, bounds(0.1, 3600)]
Length = Annotated[float, bounds(8, 1000)]
Offset = Annotated[float, bounds(0, 1000)]


class Command(NamedTuple):
    """What the player does in one tick."""

    move: Annotated[float, bounds(-1, 1)] = 0
    """The paddle's speed, from -1 (full speed left) to 1 (full speed right)."""
    target: Annotated[float, bounds(0, 1000)] | None = None
    """The x at which the mouse wants the paddle's centre. It overrides `move`."""
    launch: bool = False
    """Whether to serve, release a stuck ball, or fire the gun."""
    skip: bool = False
    """Whether to leave this level, if `game.can_skip`. In Run, whether to skip the cards."""
    # These three count only in Run.
    storm: bool = False
    choose: Annotated[int, bounds(0, OFFER_SIZE - 1)] | None = None
    """The index in `game.run.offer` of the card to take. Without it, `launch` takes the first."""
    redraw: bool = False


class Difficulty(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


@dataclass(frozen=True)
class DifficultyPreset:
    """The paddle widths, ball speeds and lives of one difficulty."""

    paddle_widths: Annotated[tuple[Length, ...], Meta(min_length=1, max_length=32)]
    """Every size that the paddle can have, smallest first."""
    start_size: Annotated[int, bounds(0, 31)] = 0
    """The index in `paddle_widths` of the width that the paddle starts with."""
    start_speed: Annotated[float, bounds(20, 600)] = 150
    top_speed: Annotated[float, bounds(20, 600)] = 260
    speed_gain_per_second: Annotated[float, bounds(0, 100)] = 110 / 180
    speed_gain_per_level: Annotated[float, bounds(0, 100)] = 0
    lives: Annotated[int, bounds(1, 12)] = 3
    max_lives: Annotated[int, bounds(1, 12)] = 3
    listed_points_percent: Annotated[int, bounds(0, 1000)] = 0
    """The percentage that is paid of the points in the tables of bricks and capsules."""

    def __post_init__(self) -> None:
        if self.start_size >= len(self.paddle_widths):
            raise BadInput("start_size is past the end of paddle_widths")
        if self.start_speed > self.top_speed or self.lives > self.max_lives:
            raise BadInput("a starting speed or number of lives is above its maximum")


@dataclass(frozen=True)
class FieldLayout:
    """The sizes and positions of the playing field, its bricks, the paddle and the ball.

    Lengths are floats, since Python is quickest when it need not mix them with integers.
    """

    width: Annotated[float, bounds(100, 1000)] = 336.0
    height: Annotated[float, bounds(100, 1000)] = 276.0
    tick_rate: Annotated[int, bounds(50, 240)] = 120
    wall_left: Offset = 0.0
    wall_top: Offset = 0.0
    cell_width: Length = 24.0
    cell_height: Length = 12.0
    brick_width: Length = 24.0
    brick_height: Length = 12.0
    paddle_x: Offset = 168.0
    """The x at which the paddle's centre starts."""
    paddle_y: Offset = 252.0
    paddle_height: Annotated[float, bounds(4, 40)] = 8.0
    paddle_speed: Annotated[float, bounds(10, 2000)] = 320.0
    motion_seconds: Annotated[float, bounds(0.02, 1)] = 0.025
    """The time over which the paddle's speed is averaged to bend a ball, since a mouse jerks."""
    ball_radius: Annotated[float, bounds(1, 12)] = 4.0
    serve_offset: Annotated[float, bounds(-100, 100)] = 0.0
    """How far to the right of the paddle's centre a ball waits to be served."""

    def __post_init__(self) -> None:
        if self.brick_width > self.cell_width or self.brick_height > self.cell_height:
            raise BadInput("a brick is larger than its cell")
        lowest = self.wall_top + GRID_ROWS * self.cell_height + 2 * self.ball_radius
        if not lowest <= self.paddle_y <= self.height - self.paddle_height:
            raise BadInput("the paddle is not between the bricks and the bottom of the field")

    def brick_box(self, column: int, row: int) -> Box:
        x, y = self.wall_left + column * self.cell_width, self.wall_top + row * self.cell_height
        return Box(x, y, self.brick_width, self.brick_height)


@dataclass(frozen=True)
class SteeringRules:
    """The angles of a ball that the player can aim."""

    tip_degrees: Annotated[float, bounds(10, 70)] = 65
    """The angle from vertical at which a ball leaves the very end of the paddle."""
    bend_degrees: Annotated[float, bounds(0, 20)] = 12
    """The angle that a paddle moving at full speed adds to a ball's direction."""
    serve_degrees: Annotated[float, bounds(10, 60)] = 30
    serve_narrowing: Annotated[float, bounds(1, 10)] = 3
    """The widest angle of a serve, `serve_degrees`, divided by its narrowest."""
    scatter_degrees: Annotated[float, bounds(0, 85)] = 75
    """The widest angle of a random bounce, measured from straight out of the surface."""
    tip_rise: Annotated[float, bounds(0, 1)] = 0.5
    """The least upward part of the normal at which a paddle's corner still returns the ball."""
    glance_degrees: Annotated[float, bounds(10, 70)] = 30
    """The smallest angle from vertical at which the paddle's side knocks a ball away."""
    min_degrees_from_horizontal: Annotated[float, bounds(10, 40)] = 20
    min_degrees_from_vertical: Annotated[float, bounds(1, 20)] = 5
    """The smallest angle from vertical after a bounce. Only the paddle sends a ball straight up."""


@dataclass(frozen=True)
class AdaptivePaddleRules:
    points: Annotated[int, bounds(1, 1_000_000)] = 3500
    """The points without a miss after which the paddle first changes size."""
    rise_percent: Annotated[int, bounds(0, 100)] = 25
    """How many percent more points each change of size takes than the one before."""


@dataclass(frozen=True)
class LockRules:
    chance_per_level: Annotated[float, bounds(0, 1)] = 0.08
    """The chance of having locked bricks that each level after the first adds."""
    levels_per_lock: Annotated[int, bounds(1, 100)] = 4
    """The number of levels that adds one locked brick. A level with locks has at least one."""
    max_locks: Annotated[int, bounds(1, 252)] = 10
    points: Annotated[int, bounds(0, 100_000)] = 250


@dataclass(frozen=True)
class RisingPowerUpRules:
    """How power-ups fly, and when one appears: after enough time or points, whichever is first."""

    every_seconds: Annotated[float, bounds(MIN_POWER_UP_SECONDS, 3600)] = 20.0
    every_points: Annotated[int, bounds(1, 1_000_000)] = 1500
    cooldown_seconds: Annotated[float, bounds(MIN_POWER_UP_SECONDS, 3600)] = 5.0
    urgent_key_seconds: Annotated[float, bounds(0.1, 60)] = 1.5
    """The wait for the key power-up when nothing but locked bricks is left."""
    speed: Annotated[float, bounds(30, 500)] = 90
    bounce_seconds: Annotated[float, bounds(0.1, 60)] = 12
    """How long a power-up bounces. Then it falls through the bricks, so that none is trapped."""
    radius: Annotated[float, bounds(1, 20)] = 7
    start_gap: Annotated[float, bounds(0, 20)] = 2
    """The gap between the paddle and a new power-up."""
    rise_degrees: Annotated[float, bounds(0, 60)] = 30
    """The widest angle from straight up at which a power-up sets off."""
    min_degrees_from_horizontal: Annotated[float, bounds(10, 40)] = 35
    """The flattest angle of a power-up. It is steeper than a ball's, so that it soon comes back."""
    min_degrees_from_vertical: Annotated[float, bounds(1, 20)] = 5

    @property
    def steering(self) -> SteeringRules:
        """Return the limits on the angles at which a power-up bounces."""
        return SteeringRules(
            min_degrees_from_horizontal=self.min_degrees_from_horizontal,
            min_degrees_from_vertical=self.min_degrees_from_vertical,
        )


@dataclass(frozen=True)
class AimAssistRules:
    bricks: Annotated[int, bounds(1, 10)] = 3
    after_seconds: Annotated[float, bounds(0, 3600)] = 15
    pull_degrees_per_second: Annotated[float, bounds(0, 360)] = 100
    pull_ticks: Annotated[int, bounds(1, 60)] = 3
    """The ticks between two pulls on the ball, since looking for a clear path is slow."""
    min_cosine: Annotated[float, bounds(-1, 1)] = 0.3
    """The smallest cosine of the angle between a ball's direction and a brick that pulls it."""


@dataclass(frozen=True)
class BreakthroughRules:
    countdown_seconds: Annotated[float, bounds(1.5, 10)] = 2.1
    bonus_points: Annotated[int, bounds(0, 100_000)] = 3000
    bonus_loss_per_second: Annotated[int, bounds(0, 10_000)] = 25
    min_start_degrees: Annotated[float, bounds(0, 70)] = 10
    max_start_degrees: Annotated[float, bounds(0, 70)] = 50
    """The widest angle from vertical at which the ball starts, up or down and to either side."""
    side_room_radii: Annotated[float, bounds(1, 4)] = 4
    room_above_paddle: Annotated[float, bounds(12, 500)] = 48
    """The ball's least starting height above the paddle. With the side room, it is seen coming."""


@dataclass(frozen=True)
class LevelSkipRules:
    percent_left: Annotated[int, bounds(0, 100)] = 20
    """The percentage of a level's own needed bricks below which the player may skip it."""
    stalled_seconds: Annotated[float, bounds(1, 3600)] = 30
    """The time with no brick broken after which the player may skip, so that no level is a trap."""


@dataclass(frozen=True)
class TimedPrizeNumbers:
    """The numbers of a prize that lasts for a time. A prize with more numbers subclasses it."""

    seconds: Seconds


@dataclass(frozen=True)
class Rules:
    easy: DifficultyPreset
    normal: DifficultyPreset
    hard: DifficultyPreset
    levels: Annotated[tuple[Level, ...], Meta(max_length=MAX_LEVELS)] = ()
    """The levels to play, in order. With none, walls are generated for ever."""
    set_name: Annotated[str, Meta(max_length=255)] = ""
    """The name of the file that the levels came from; empty for the built-in levels."""

    level: Annotated[
        int, option("Level", 1, MAX_LEVELS, about="Where to start.", progress=True)
    ] = 1
    difficulty: Annotated[
        Difficulty, option("Difficulty", about="How fast the ball is, and how wide the paddle.")
    ] = Difficulty.NORMAL
    speed_factor: Annotated[
        float, option("Ball speed", 0.5, 8, step=0.25, about="Multiplies the ball's speed.")
    ] = 1.0
    reverse_paddle: Annotated[
        bool,
        option("Reverse paddle rule", about="The paddle grows with score and shrinks on a miss."),
    ] = False
    power_up_kinds: Annotated[
        Records,
        content_option("Power-ups", "power_up", about="Those that can rise from the paddle."),
    ] = ()
    capsule_kinds: Annotated[
        Records, content_option("Capsules", "capsule", about="Those that can fall from a brick.")
    ] = ()

    revision: Annotated[int, bounds(1, 1000)] = 1
    """The version of the rules, raised when they play differently. See docs/compatibility.md."""
    field: FieldLayout = FieldLayout()
    steering: SteeringRules | None = SteeringRules()
    """The angles of an aimed ball, or None for a ball that keeps to the diagonals."""
    points_per_hit: Annotated[int, bounds(0, 10_000)] = 25
    extra_life_points: Annotated[int, bounds(1, 1_000_000)] | None = None
    """The first score at which a life comes back. Each later one is twice the one before."""
    auto_serve_seconds: Seconds | None = 8.0
    idle_seconds: Seconds | None = 10.0
    """How long a ball may miss the paddle and all breakable bricks before it is called back."""
    interlude_seconds: Annotated[float, bounds(0.1, 10)] = 1.8
    """The pause between two levels, in seconds."""
    balls_collide: bool = False
    max_balls: Annotated[int, bounds(1, 32)] | None = None
    capsules: bool = False
    """Whether bricks drop the capsules that their level puts in them."""
    capsule_speed: Annotated[float, bounds(5, 500)] = 30
    fuse_seconds: Annotated[float, bounds(0, 10)] = 0.15
    """The time from the breaking of an explosive brick to its blast."""
    heal_seconds: Seconds = 4
    """The time in which a healing brick gains one hit, up to `max_healed_hits`."""
    max_healed_hits: Annotated[int, bounds(1, 9)] = 3

    adaptation: AdaptivePaddleRules | None = None
    locks: LockRules | None = None
    power_ups: RisingPowerUpRules | None = None
    assist: AimAssistRules | None = None
    breakthrough: BreakthroughRules | None = None
    skip: LevelSkipRules | None = None

    def __post_init__(self) -> None:
        if self.power_up_kinds and not self.power_ups:
            raise BadInput("power_up_kinds needs a mode with power-ups: campaign or endless")
        if self.capsule_kinds and not self.capsules:
            raise BadInput("capsule_kinds needs a mode whose bricks drop capsules: sets")
        if self.level > self.last_level:
            raise BadInput(f"level must be from 1 to {self.last_level}, not {self.level}")
        if max(self.preset.paddle_widths) > self.field.width:
            raise BadInput("the paddle can be wider than the field")
        if self.max_balls is None and (self.balls_collide or self.power_ups):
            raise BadInput("power-ups and colliding balls need max_balls")
        if self.reverse_paddle and not self.adaptation:
            raise BadInput("reverse_paddle needs a mode whose paddle adapts: campaign or endless")

    @property
    def last_level(self) -> int:
        return len(self.levels) or MAX_LEVELS

    @property
    def preset(self) -> DifficultyPreset:
        """Return the numbers of the chosen difficulty."""
        preset: DifficultyPreset = getattr(self, self.difficulty)
        return preset
