"""The things on the battlefield. A `kind` of shell is the id of a weapon."""

import functools
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple, Self

from tricade.games.artillery.ballistics.command import ShellKind
from tricade.games.artillery.ballistics.fixed import (
    GROUND_Y,
    PIVOT_HEIGHT,
    SHELL_RADIUS,
    TANK_HEIGHT,
    TANK_WIDTH,
    TICK_RATE,
    UNLIMITED_FUEL,
)
from tricade.games.artillery.ballistics.landscape import Block
from tricade.games.artillery.ballistics.particle import Particle
from tricade.games.artillery.ballistics.rules import BattleRules
from tricade.kit import Box, Contact, maths, shallow_copy


@dataclass(frozen=True, slots=True)
class Measures:
    """The numbers of the rules that every tick reads, gathered in one place.

    Compiled code reads these far faster than `Rules`, which is never compiled.
    """

    force_per_wind_level: float
    max_flight_ticks: float
    drive_speed: float
    burns_fuel: bool
    max_elevation: int

    @classmethod
    def of(cls, rules: BattleRules, max_elevation: int) -> "Measures":
        return cls(
            force_per_wind_level=rules.force_per_wind_level,
            max_flight_ticks=rules.max_flight_seconds * TICK_RATE,
            drive_speed=rules.drive_speed,
            burns_fuel=rules.fuel != UNLIMITED_FUEL,
            max_elevation=max_elevation,
        )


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
    kind: str = ShellKind.PLAIN
    rising: bool = True
    in_gun: bool = False
    """Whether it still overlaps the tank that fired it, which it cannot hit until it is clear."""
    contacts: int = 0
    """How many things it has touched and flown on from."""
    ticks: int = 0
    """For a weapon to count with, as its shell rolls or bores."""

    @property
    def radius(self) -> int:
        return SHELL_RADIUS


@dataclass(slots=True)
class Shot:
    """The record of one pull of the trigger."""

    kind: str
    ticks: int = 0
    trail: list[tuple[float, float]] = field(default_factory=list)
    landings: list[Landing] = field(default_factory=list)
    """In order: one for each shell, and one for each further thing that a shell hits."""

    @property
    def landing(self) -> Landing:
        """The landing of a finished shot that matters: its first hit, or else its first of all."""
        hits = [each for each in self.landings if each.on in (Surface.TANK, Surface.TARGET)]
        return (hits or self.landings)[0]

    def copy(self) -> "Shot":
        return Shot(self.kind, self.ticks, self.trail[:], self.landings[:])


@dataclass(slots=True)
class Tank:
    x: float
    facing: int
    """The side at which its elevation is 0: 1 for right, and -1 for left."""
    stock: dict[str, int]
    fuel: float
    elevation: int
    strength: int
    shell: str = ShellKind.PLAIN
    vx: float = 0.0
    ticks_rolling: int = 0
    last_shot: Shot | None = None
    seat: int = 0
    staple: str = ShellKind.PLAIN
    """The shell that it never runs out of."""
    y: float = GROUND_Y
    """Of the middle of its tracks' underside."""

    @property
    def box(self) -> Box:
        return Box(self.x - TANK_WIDTH / 2, self.y - TANK_HEIGHT, TANK_WIDTH, TANK_HEIGHT)

    @property
    def pivot(self) -> tuple[float, float]:
        return self.x, self.y - PIVOT_HEIGHT

    def direction(self, elevation: float) -> tuple[float, float]:
        """The unit vector along the barrel at some elevation."""
        across, up = _cosine_and_sine(elevation)
        return self.facing * across, -up

    def has(self, kind: str) -> bool:
        return kind == self.staple or self.stock.get(kind, 0) > 0

    def copy(self) -> Self:
        twin = shallow_copy(self)
        twin.stock = self.stock.copy()
        twin.last_shot = self.last_shot and self.last_shot.copy()
        return twin


@functools.lru_cache(maxsize=128)
def _cosine_and_sine(degrees: float) -> tuple[float, float]:
    return maths.cos(degrees), maths.sin(degrees)


@dataclass(frozen=True, slots=True)
class Target:
    """A balloon on the practice range."""

    x: float
    y: float
    radius: float


class Touch(NamedTuple):
    contact: Contact
    thing: Tank | Target | Block | None
    """None is the ground."""
