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
from tricade.kit import BadInput, Box, Records, bounds, option

SHORTEST_WAIT = 0.5
"""In seconds, between two power-ups."""

Seconds = Annotated[float, bounds(0.1, 3600)]
Length = Annotated[float, bounds(8, 1000)]
Offset = Annotated[float, bounds(0, 1000)]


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
    # These three count only in Run.
    storm: bool = False
    choose: Annotated[int, bounds(0, OFFER_SIZE - 1)] | None = None
    """An upgrade, by its place in `game.run.offer`. Without it, `launch` takes the first."""
    redraw: bool = False


class Difficulty(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


@dataclass(frozen=True)
class Pace:
    """The numbers of one difficulty."""

    paddle_widths: Annotated[tuple[Length, ...], Meta(min_length=1, max_length=32)]
    """Every size that the paddle can have, smallest first."""
    start_size: Annotated[int, bounds(0, 31)] = 0
    """A place in `paddle_widths`."""
    start_speed: Annotated[float, bounds(20, 600)] = 150
    top_speed: Annotated[float, bounds(20, 600)] = 260
    speed_gain_per_second: Annotated[float, bounds(0, 100)] = 110 / 180
    speed_gain_per_level: Annotated[float, bounds(0, 100)] = 0
    lives: Annotated[int, bounds(1, 12)] = 3
    max_lives: Annotated[int, bounds(1, 12)] = 3
    listed_points_percent: Annotated[int, bounds(0, 1000)] = 0
    """How much is paid of the points listed in the tables of bricks and capsules."""

    def __post_init__(self) -> None:
        if self.start_size >= len(self.paddle_widths):
            raise BadInput("start_size is past the end of paddle_widths")
        if self.start_speed > self.top_speed or self.lives > self.max_lives:
            raise BadInput("a starting speed or number of lives is above its maximum")


@dataclass(frozen=True)
class Field:
    """Lengths are floats, since Python is quickest when it need not mix them with integers."""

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
    """Where the paddle's centre starts."""
    paddle_y: Offset = 252.0
    paddle_height: Annotated[float, bounds(4, 40)] = 8.0
    paddle_speed: Annotated[float, bounds(10, 2000)] = 320.0
    motion_seconds: Annotated[float, bounds(0.02, 1)] = 0.025
    """A mouse moves in jerks, so the motion that bends a ball is averaged over about this long."""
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
class Steering:
    """The angles of a ball that the player can aim."""

    tip_degrees: Annotated[float, bounds(10, 70)] = 65
    """From vertical, off the very end of the paddle."""
    bend_degrees: Annotated[float, bounds(0, 20)] = 12
    """Added by a paddle that moves at full speed."""
    serve_degrees: Annotated[float, bounds(10, 60)] = 30
    serve_narrowing: Annotated[float, bounds(1, 10)] = 3
    """A serve leaves to either side, at between `serve_degrees` and that divided by this."""
    scatter_degrees: Annotated[float, bounds(0, 85)] = 75
    """A chaotic bounce leaves within this of straight out from the surface."""
    tip_rise: Annotated[float, bounds(0, 1)] = 0.5
    """A corner of the paddle that faces upward at least this much still returns the ball."""
    glance_degrees: Annotated[float, bounds(10, 70)] = 30
    """From vertical: the least by which the paddle's side knocks a ball away."""
    min_degrees_from_horizontal: Annotated[float, bounds(10, 40)] = 20
    min_degrees_from_vertical: Annotated[float, bounds(1, 20)] = 5
    """Off anything but the paddle, which may send a ball straight up."""


@dataclass(frozen=True)
class Adaptation:
    points: Annotated[int, bounds(1, 1_000_000)] = 3500
    """The first threshold."""
    rise_percent: Annotated[int, bounds(0, 100)] = 25
    """How much higher each threshold is than the one before."""


@dataclass(frozen=True)
class Locks:
    chance_per_level: Annotated[float, bounds(0, 1)] = 0.08
    """Each level after the first is this much likelier to have locks than the one before."""
    levels_per_lock: Annotated[int, bounds(1, 100)] = 4
    """A level with locks has one, and one more for every so many levels."""
    max_locks: Annotated[int, bounds(1, 252)] = 10
    points: Annotated[int, bounds(0, 100_000)] = 250


@dataclass(frozen=True)
class PowerUps:
    """One appears after enough time or enough points, whichever is first."""

    every_seconds: Annotated[float, bounds(SHORTEST_WAIT, 3600)] = 20.0
    every_points: Annotated[int, bounds(1, 1_000_000)] = 1500
    cooldown_seconds: Annotated[float, bounds(SHORTEST_WAIT, 3600)] = 5.0
    urgent_key_seconds: Annotated[float, bounds(0.1, 60)] = 1.5
    """The wait for the key when nothing but locked bricks is left."""
    speed: Annotated[float, bounds(30, 500)] = 90
    bounce_seconds: Annotated[float, bounds(0.1, 60)] = 12
    """After this it falls straight through the bricks, so none is trapped for ever."""
    radius: Annotated[float, bounds(1, 20)] = 7
    start_gap: Annotated[float, bounds(0, 20)] = 2
    """Between the paddle and a new power-up."""
    rise_degrees: Annotated[float, bounds(0, 60)] = 30
    """It sets off within this of straight up."""
    min_degrees_from_horizontal: Annotated[float, bounds(10, 40)] = 35
    """It flies steeper than a ball may, so that it soon comes back."""
    min_degrees_from_vertical: Annotated[float, bounds(1, 20)] = 5

    @property
    def steering(self) -> Steering:
        """How a power-up bounces."""
        return Steering(
            min_degrees_from_horizontal=self.min_degrees_from_horizontal,
            min_degrees_from_vertical=self.min_degrees_from_vertical,
        )


@dataclass(frozen=True)
class Assist:
    bricks: Annotated[int, bounds(1, 10)] = 3
    after_seconds: Annotated[float, bounds(0, 3600)] = 15
    pull_degrees_per_second: Annotated[float, bounds(0, 360)] = 100
    pull_ticks: Annotated[int, bounds(1, 60)] = 3
    """The pull acts only this often, since looking for a clear way is slow."""
    min_cosine: Annotated[float, bounds(-1, 1)] = 0.3
    """A brick pulls if the cosine of its angle from the ball's direction is above this."""


@dataclass(frozen=True)
class Breakthrough:
    countdown_seconds: Annotated[float, bounds(1.5, 10)] = 2.1
    bonus_points: Annotated[int, bounds(0, 100_000)] = 3000
    bonus_loss_per_second: Annotated[int, bounds(0, 10_000)] = 25
    min_start_degrees: Annotated[float, bounds(0, 70)] = 10
    max_start_degrees: Annotated[float, bounds(0, 70)] = 50
    """From vertical, up or down and to either side."""
    side_room_radii: Annotated[float, bounds(1, 4)] = 4
    room_above_paddle: Annotated[float, bounds(12, 500)] = 48
    """The ball starts at least so far from the sides, and so high, that it can be seen coming."""


@dataclass(frozen=True)
class Skip:
    percent_left: Annotated[int, bounds(0, 100)] = 20
    """It is offered once fewer than this share of the level's own needed bricks stand."""
    stalled_seconds: Annotated[float, bounds(1, 3600)] = 30
    """And also when no brick has gone for this long, so that no level is a trap."""


@dataclass(frozen=True)
class Timed:
    """The numbers of a prize that runs for a time. One that has more numbers subclasses it."""

    seconds: Seconds


@dataclass(frozen=True)
class Rules:
    easy: Pace
    normal: Pace
    hard: Pace
    levels: Annotated[tuple[Level, ...], Meta(max_length=MAX_LEVELS)] = ()
    """With none, walls are generated for ever."""
    set_name: Annotated[str, Meta(max_length=255)] = ""
    """The file that the levels came from; empty for our own."""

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
        Records, option("Power-ups", of="power_up", about="Those that can rise from the paddle.")
    ] = ()
    capsule_kinds: Annotated[
        Records, option("Capsules", of="capsule", about="Those that can fall from a brick.")
    ] = ()

    revision: Annotated[int, bounds(1, 1000)] = 1
    """It goes up when these rules play differently. See docs/compatibility.md."""
    field: Field = Field()
    steering: Steering | None = Steering()
    """Without it the ball keeps to the diagonals."""
    points_per_hit: Annotated[int, bounds(0, 10_000)] = 25
    extra_life_points: Annotated[int, bounds(1, 1_000_000)] | None = None
    """The score at which a life comes back. It doubles each time."""
    auto_serve_seconds: Seconds | None = 8.0
    idle_seconds: Seconds | None = 10.0
    """A ball that meets neither the paddle nor a brick it can damage for so long is called back."""
    interlude_seconds: Annotated[float, bounds(0.1, 10)] = 1.8
    """The pause between two levels."""
    balls_collide: bool = False
    max_balls: Annotated[int, bounds(1, 32)] | None = None
    capsules: bool = False
    """Whether bricks drop the capsules that their level puts in them."""
    capsule_speed: Annotated[float, bounds(5, 500)] = 30
    fuse_seconds: Annotated[float, bounds(0, 10)] = 0.15
    """From the breaking of an explosive brick to its blast."""
    heal_seconds: Seconds = 4
    """A brick that heals gains a hit so often, up to the next number."""
    max_healed_hits: Annotated[int, bounds(1, 9)] = 3

    adaptation: Adaptation | None = None
    locks: Locks | None = None
    power_ups: PowerUps | None = None
    assist: Assist | None = None
    breakthrough: Breakthrough | None = None
    skip: Skip | None = None

    def __post_init__(self) -> None:
        if self.power_up_kinds and not self.power_ups:
            raise BadInput("power_up_kinds needs a mode with power-ups: campaign or endless")
        if self.capsule_kinds and not self.capsules:
            raise BadInput("capsule_kinds needs a mode whose bricks drop capsules: sets")
        if self.level > self.last_level:
            raise BadInput(f"level must be from 1 to {self.last_level}, not {self.level}")
        if max(self.pace.paddle_widths) > self.field.width:
            raise BadInput("the paddle can be wider than the field")
        if self.max_balls is None and (self.balls_collide or self.power_ups):
            raise BadInput("power-ups and colliding balls need max_balls")
        if self.reverse_paddle and not self.adaptation:
            raise BadInput("reverse_paddle needs a mode whose paddle adapts: campaign or endless")

    @property
    def last_level(self) -> int:
        return len(self.levels) or MAX_LEVELS

    @property
    def pace(self) -> Pace:
        """The numbers of the chosen difficulty."""
        pace: Pace = getattr(self, self.difficulty)
        return pace
