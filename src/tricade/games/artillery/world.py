"""The things on the battlefield, and the commands that a player gives them."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, ClassVar, NamedTuple

from tricade.core import maths
from tricade.core.geometry import Box
from tricade.core.options import bounds
from tricade.games.artillery.particle import Particle
from tricade.games.artillery.rules import (
    GROUND_Y,
    MAX_DAMPING,
    MAX_ELEVATION,
    MAX_GRAVITY,
    MAX_STRENGTH,
    MAX_WIND,
    MIN_DAMPING,
    MIN_ELEVATION,
    MIN_GRAVITY,
    MIN_STRENGTH,
    PIVOT_HEIGHT,
    SHELL_RADIUS,
    TANK_HEIGHT,
    TANK_WIDTH,
    WIDTH,
    Rules,
)
from tricade.games.artillery.terrain import Landscape

TANK_TOP = GROUND_Y - TANK_HEIGHT


class ShellKind(StrEnum):
    PLAIN = "plain"
    BLAST = "blast"
    SPLIT = "split"
    BOUNCER = "bouncer"
    DIGGER = "digger"
    WALL = "wall"


SPECIAL_SHELLS = tuple(ShellKind)[1:]


class Command(NamedTuple):
    """One tick's orders. Values are absolute, and None leaves a setting as it is."""

    drive: Annotated[float, bounds(-1, 1)] = 0
    """Positive is to the right, for both tanks."""
    elevation: Annotated[int, bounds(MIN_ELEVATION, MAX_ELEVATION)] | None = None
    strength: Annotated[int, bounds(MIN_STRENGTH, MAX_STRENGTH)] | None = None
    fire: bool = False
    shell: ShellKind | None = None
    """Ignored if the tank has none of that kind."""
    # These three count only on the practice range.
    gravity: Annotated[int, bounds(MIN_GRAVITY, MAX_GRAVITY)] | None = None
    damping: Annotated[float, bounds(MIN_DAMPING, MAX_DAMPING)] | None = None
    wind: Annotated[int, bounds(-MAX_WIND, MAX_WIND)] | None = None


class Surface(StrEnum):
    TANK = "tank"
    TARGET = "target"
    BLOCK = "block"
    GROUND = "ground"
    AIR = "air"


class Landing(NamedTuple):
    """Where a shell's centre was when it ended, and on what. `seat` is the tank that it hit."""

    x: float
    y: float
    on: Surface
    seat: int | None = None


@dataclass(slots=True)
class Shell(Particle):
    kind: ShellKind = ShellKind.PLAIN
    rising: bool = True
    in_gun: bool = False
    """Whether it still overlaps the tank that fired it, which it cannot hit until it is clear."""
    contacts: int = 0
    """How many bounces it has made, or blocks it has dug through."""

    radius: ClassVar[int] = SHELL_RADIUS


@dataclass(slots=True)
class Shot:
    """The record of one pull of the trigger."""

    seat: int
    kind: ShellKind
    ticks: int = 0
    trail: list[tuple[float, float]] = field(default_factory=list)
    landings: list[Landing] = field(default_factory=list)
    """In order. A split shell has three, and a blast one more for each thing that it reaches."""

    @property
    def landing(self) -> Landing:
        """The landing of a finished shot that matters: its first hit, or else its first of all."""
        hits = (each for each in self.landings if each.on in (Surface.TANK, Surface.TARGET))
        return next(hits, self.landings[0])


@dataclass(slots=True)
class Tank:
    x: float
    facing: int
    """1 for right and -1 for left. Tanks cannot pass each other, so it never changes."""
    stock: dict[ShellKind, int]
    fuel: float
    elevation: int = 50
    strength: int = 60
    shell: ShellKind = ShellKind.PLAIN
    vx: float = 0.0
    ticks_rolling: int = 0
    last_shot: Shot | None = None

    @property
    def box(self) -> Box:
        return Box(self.x - TANK_WIDTH / 2, TANK_TOP, TANK_WIDTH, TANK_HEIGHT)

    @property
    def pivot(self) -> tuple[float, float]:
        return self.x, GROUND_Y - PIVOT_HEIGHT

    def direction(self, elevation: float) -> tuple[float, float]:
        """The unit vector along the barrel at some elevation."""
        return self.facing * maths.cos(elevation), -maths.sin(elevation)

    def has(self, kind: ShellKind) -> bool:
        return kind is ShellKind.PLAIN or self.stock.get(kind, 0) > 0


@dataclass(frozen=True, slots=True)
class Target:
    """A balloon on the practice range."""

    x: float
    y: float
    radius: float


@dataclass(slots=True)
class World:
    """All that a shell can feel or touch. It knows nothing of turns and points."""

    rules: Rules
    gravity: int
    damping: float
    wind: int
    tanks: list[Tank]
    blocks: Landscape
    targets: list[Target]
    shells: list[Shell]

    def room_to_drive(self, seat: int) -> tuple[float, float]:
        """The least and greatest x that a tank can reach before something stops it."""
        tank = self.tanks[seat]
        in_the_way = [other.box for other in self.tanks if other is not tank]
        lowest = [column[0].box for column in self.blocks.columns if column]
        in_the_way += [box for box in lowest if box.bottom > TANK_TOP]
        left = max((box.right for box in in_the_way if box.x < tank.x), default=0)
        right = min((box.x for box in in_the_way if box.x >= tank.x), default=WIDTH)
        return left + TANK_WIDTH / 2, right - TANK_WIDTH / 2
