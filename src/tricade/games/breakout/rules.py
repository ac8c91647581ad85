"""Everything that can differ from one game of Breakout to the next.

Lengths are in field units and speeds in units a second. The defaults are those of the standard
field with no optional part; `modes.py` puts the five modes together. A part's own numbers stand
in the file that plays it.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from tricade.core.errors import BadInput
from tricade.core.options import bounds, option
from tricade.games.breakout.adaptation import Adaptation
from tricade.games.breakout.assist import Assist
from tricade.games.breakout.breakthrough import Breakthrough
from tricade.games.breakout.levels import MAX_LEVELS, Level
from tricade.games.breakout.locks import Locks
from tricade.games.breakout.physics import Steering
from tricade.games.breakout.powerups import PowerUps
from tricade.games.breakout.skip import Skip
from tricade.games.breakout.wall import Field

Seconds = Annotated[float, bounds(0.1, 3600)]
Width = Annotated[float, bounds(8, 1000)]


class Difficulty(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


@dataclass(frozen=True)
class Pace:
    """The numbers of one difficulty."""

    paddle_widths: Annotated[tuple[Width, ...], Meta(min_length=1, max_length=32)]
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

    field: Field = Field()  # noqa: RUF009 (frozen, so safe to share)
    steering: Steering | None = Steering()  # noqa: RUF009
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

    def __post_init__(self) -> None:
        if self.levels and self.level > len(self.levels):
            raise BadInput(f"level must be from 1 to {len(self.levels)}, not {self.level}")
        if max(self.pace.paddle_widths) > self.field.width:
            raise BadInput("the paddle can be wider than the field")
        if self.max_balls is None and (self.balls_collide or self.power_ups):
            raise BadInput("power-ups and colliding balls need max_balls")
        if self.reverse_paddle and not self.adaptation:
            raise BadInput("reverse_paddle needs a mode whose paddle adapts: campaign or endless")

    @property
    def pace(self) -> Pace:
        paces = {Difficulty.EASY: self.easy, Difficulty.HARD: self.hard}
        return paces.get(self.difficulty, self.normal)
