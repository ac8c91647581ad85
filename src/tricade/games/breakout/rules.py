"""Everything that can differ from one game of Breakout to the next.

Lengths are in field units and speeds in units a second. The defaults are those of the standard
field with no optional part; `modes.py` puts the modes together.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Final, NamedTuple

from msgspec import Meta

from tricade.games.breakout import original
from tricade.games.breakout.levels.level import MAX_LEVELS, ROWS, Level
from tricade.kit import ABSENT, BadInput, Box, Records, bounds, fill_absent, option

GRID_ROWS: Final = ROWS + 1
"""Bricks can grow one row below those of a level file."""
OFFER_SIZE: Final = 3
MAX_HEAT = 5
RUN_OPTIONS = ("heat", "upgrades", "start_with", "world", "bosses")
SHORTEST_WAIT = 0.5
"""In seconds, between two power-ups."""

HARDSHIPS = (
    "tougher bricks",
    "bosses that attack more often",
    "a narrower paddle",
    "no heart from a boss",
    "a faster ball",
)
HEATS = f"A win opens the next. Each adds one hardship: {', '.join(HARDSHIPS)}."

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
    """A serve leaves at between a third of this and all of it, to either side."""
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
class PowerUps(original.StoredPowerUps):
    """One appears after enough time or enough points, whichever is first."""

    every_seconds: Annotated[float, bounds(SHORTEST_WAIT, 3600)] = 20.0
    every_points: Annotated[int, bounds(1, 1_000_000)] = 1500
    cooldown_seconds: Annotated[float, bounds(SHORTEST_WAIT, 3600)] = 5.0
    urgent_key_seconds: Annotated[float, bounds(0.1, 60)] = 1.5
    """The wait for the key when nothing but locked bricks is left."""
    speed: Annotated[float, bounds(30, 500)] = 90
    bounce_seconds: Annotated[float, bounds(0.1, 60)] = 12
    """After this it falls straight through the bricks, so none is trapped for ever."""


@dataclass(frozen=True)
class Assist:
    bricks: Annotated[int, bounds(1, 10)] = 3
    after_seconds: Annotated[float, bounds(0, 3600)] = 15
    pull_degrees_per_second: Annotated[float, bounds(0, 360)] = 100


@dataclass(frozen=True)
class Breakthrough:
    countdown_seconds: Annotated[float, bounds(1.5, 10)] = 2.1
    bonus_points: Annotated[int, bounds(0, 100_000)] = 3000
    bonus_loss_per_second: Annotated[int, bounds(0, 10_000)] = 25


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
class Steps:
    """The numbers of an upgrade. One that has more subclasses it."""

    amount: Annotated[float, bounds(0, 1000)]
    """Whatever its sentence counts, at its level."""
    step: Annotated[float, bounds(-1000, 1000)] = 0
    """What each further level adds to that."""
    levels: Annotated[int, bounds(1, 3)] = 3
    level: Annotated[int, bounds(1, 3)] = 1


@dataclass(frozen=True)
class Region:
    """The numbers of one of Run's worlds. Its walls are a stretch of `Rules.levels`."""

    first_wall: Annotated[int, bounds(0, MAX_LEVELS)]
    walls: Annotated[int, bounds(1, 100)]


@dataclass(frozen=True)
class Might:
    """The numbers of a boss."""

    health: Annotated[int, bounds(3, 10_000)]
    """Before the toughness of its stage."""
    attack_seconds: Annotated[float, bounds(2, 60)]
    degrees_per_second: Annotated[float, bounds(0, 120)]
    """Of the angle from which its pose follows."""


Share = Annotated[float, bounds(0.25, 4)]


@dataclass(frozen=True)
class Course:
    """The mark of Run, and its numbers."""

    walls_per_world: Annotated[int, bounds(0, 4)] = 4
    toughness_per_stage: Annotated[float, bounds(0, 2)] = 0.95
    toughness_per_stage_squared: Annotated[float, bounds(0, 0.2)] = 0.02
    """A plain brick takes 1 hit in the first stage, and more by these in later ones."""
    par_seconds: Seconds = 60
    """A wall cleared so soon, with no heart lost, earns a redraw."""
    par_points: Annotated[int, bounds(0, 100_000)] = 1000
    """And so many points, times the stage."""
    most_redraws: Annotated[int, bounds(0, 9)] = 3

    combo_grace_seconds: Seconds = 3
    combo_drain_seconds: Seconds = 0.3
    """After the grace, it loses a tenth, or 1 at least, so often."""
    storm_bricks: Annotated[int, bounds(1, 1000)] = 28
    storm_bricks_per_stage: Annotated[int, bounds(0, 100)] = 2
    storm_bolts: Annotated[int, bounds(1, 40)] = 5
    storm_boss_percent: Annotated[int, bounds(1, 100)] = 5
    last_bricks: Annotated[int, bounds(0, 40)] = 5
    lull_seconds: Seconds = 3.5
    gathering_seconds: Seconds = 3.5
    """With only the last bricks left, or after a lull, the storm fills in so long by itself."""
    capsule_seconds: Seconds = 11
    bad_capsule_share: Annotated[float, bounds(0, 0.5)] = 0.2

    weak_point_factor: Annotated[int, bounds(1, 10)] = 3
    warning_seconds: Annotated[float, bounds(1, 5)] = 1.2
    stun_seconds: Seconds = 0.5
    shrink_seconds: Seconds = 6
    shrunk_share: Share = 0.65

    # The hardship that each heat adds. The fourth is that a boss gives no heart back.
    heat_1_toughness: Share = 1.3
    heat_2_attack_rate: Share = 1.7
    heat_3_paddle: Share = 0.75
    heat_5_speed: Share = 1.5


@dataclass(frozen=True, slots=True)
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
    ] = ABSENT
    capsule_kinds: Annotated[
        Records, option("Capsules", of="capsule", about="Those that can fall from a brick.")
    ] = ABSENT

    # These five are for Run alone.
    heat: Annotated[
        int,
        option("Heat", 0, MAX_HEAT, about=HEATS, labels={0: "None"}, progress=True),
    ] = 0
    upgrades: Annotated[
        Records, option("Upgrades", of="upgrade", about="Those that can be offered.")
    ] = ()
    start_with: Annotated[
        Records,
        option("Start with", of="upgrade", about="To try them. It will not rank.", ranks=False),
    ] = ()
    world: Annotated[
        Records, option("Worlds", of="world", about="Each has its walls, and then a boss.")
    ] = ()
    bosses: Annotated[
        Records, option("Bosses", of="boss", about="A world takes its own, if that is on.")
    ] = ()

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

    adaptation: Adaptation | None = None
    locks: Locks | None = None
    power_ups: PowerUps | None = None
    assist: Assist | None = None
    breakthrough: Breakthrough | None = None
    skip: Skip | None = None
    course: Course | None = None

    def __post_init__(self) -> None:
        fill_absent(self, "power_up_kinds", original.power_ups(self.power_ups))
        fill_absent(self, "capsule_kinds", original.CAPSULE_RECORDS if self.capsules else ())
        if self.power_up_kinds and not self.power_ups:
            raise BadInput("power_up_kinds needs a mode with power-ups: campaign or endless")
        if self.capsule_kinds and not self.capsules:
            raise BadInput("capsule_kinds needs a mode whose bricks drop capsules: sets")
        if self.levels and not self.course and self.level > len(self.levels):
            raise BadInput(f"level must be from 1 to {len(self.levels)}, not {self.level}")
        if max(self.pace.paddle_widths) > self.field.width:
            raise BadInput("the paddle can be wider than the field")
        if self.max_balls is None and (self.balls_collide or self.power_ups):
            raise BadInput("power-ups and colliding balls need max_balls")
        if self.reverse_paddle and not self.adaptation:
            raise BadInput("reverse_paddle needs a mode whose paddle adapts: campaign or endless")
        if self.course:
            self._check_run()
        elif changed := [name for name in RUN_OPTIONS if getattr(self, name)]:
            raise BadInput(f"{changed[0]} can be changed only in the mode run")

    def _check_run(self) -> None:
        if not (self.world and self.bosses):
            raise BadInput("world and bosses must each list one or more")
        if self.level > self.stages:
            raise BadInput(f"level must be from 1 to {self.stages}, not {self.level}")
        if self.field != Field() or not (self.levels and self.steering):
            raise BadInput("a run needs walls, the standard field and a ball that can be steered")
        if self.locks or self.adaptation or self.breakthrough or self.skip or self.balls_collide:
            raise BadInput("a run cannot have the parts of another mode")

    @property
    def stages(self) -> int:
        """Of a run."""
        return len(self.world) * (self.course.walls_per_world + 1) if self.course else 0

    @property
    def pace(self) -> Pace:
        """The numbers of the chosen difficulty."""
        pace: Pace = getattr(self, self.difficulty)
        return pace
