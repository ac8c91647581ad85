"""The objects on the battlefield, such as tanks and shells. A shell's `kind` is a weapon's id."""

import functools
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple, Self

from tricade.games.artillery.ballistics import fixed
from tricade.games.artillery.ballistics.blocks import TerrainBlock
from tricade.games.artillery.ballistics.command import ShellKind
from tricade.games.artillery.ballistics.particle import PhysicsParticle
from tricade.games.artillery.ballistics.rules import BattleRules
from tricade.kit import Box, Contact, maths, shallow_copy


@dataclass(frozen=True, slots=True)
class CachedBattleRules:
    """Copies of the rules' numbers that every tick reads.

    Compiled code reads these far faster than `Rules`, which is never compiled.
    """

    force_per_wind_level: float
    max_flight_ticks: float
    drive_speed: float
    burns_fuel: bool
    max_elevation: int

    @classmethod
    def of(cls, rules: BattleRules, max_elevation: int) -> "CachedBattleRules":
        return cls(
            force_per_wind_level=rules.force_per_wind_level,
            max_flight_ticks=rules.max_flight_seconds * fixed.TICK_RATE,
            drive_speed=rules.drive_speed,
            burns_fuel=rules.fuel != fixed.UNLIMITED_FUEL,
            max_elevation=max_elevation,
        )


class LandingSurface(StrEnum):
    TANK = "tank"
    TARGET = "target"
    BLOCK = "block"
    GROUND = "ground"
    AIR = "air"


HIT_SURFACES = (LandingSurface.TANK, LandingSurface.TARGET)


class ShellLanding(NamedTuple):
    """The position of a shell's centre when it ended, and what it hit. `seat` is a hit tank's."""

    x: float
    y: float
    on: LandingSurface
    seat: int | None = None


@dataclass(slots=True)
class Shell(PhysicsParticle):
    kind: str = ShellKind.PLAIN
    rising: bool = True
    in_gun: bool = False
    """Whether the shell still overlaps the tank that fired it, and so cannot hit that tank."""
    contacts: int = 0
    """The number of things that the shell has touched and flown on from."""
    ticks: int = 0
    """A counter for the weapon's own use, such as the ticks that the shell has rolled."""
    owner: int = 0

    @property
    def radius(self) -> int:
        return fixed.SHELL_RADIUS


@dataclass(slots=True)
class ShotRecord:
    """The record of one shot: its weapon, its duration, its trail and its landings."""

    kind: str
    ticks: int = 0
    trail: list[tuple[float, float]] = field(default_factory=list)
    landings: list[ShellLanding] = field(default_factory=list)
    """The landings in order: one for each shell, and one for each further thing that is hit."""

    @property
    def landing(self) -> ShellLanding:
        """Return a finished shot's first hit on a tank or balloon, or else its first landing."""
        hits = [each for each in self.landings if each.on in HIT_SURFACES]
        return (hits or self.landings)[0]

    def copy(self) -> "ShotRecord":
        return ShotRecord(self.kind, self.ticks, self.trail[:], self.landings[:])


@dataclass(slots=True)
class Tank:
    x: float
    facing: int
    """The side to which the barrel points at elevation 0: 1 for right, and -1 for left."""
    stock: dict[str, int]
    fuel: float
    elevation: int
    strength: int
    shell: str = ShellKind.PLAIN
    vx: float = 0.0
    ticks_driving: int = 0
    last_shot: ShotRecord | None = None
    seat: int = 0
    default_shell: str = ShellKind.PLAIN
    """The id of the shell that the tank never runs out of."""
    y: float = fixed.GROUND_Y
    """The y of the middle of the underside of the tank's tracks."""

    @property
    def box(self) -> Box:
        width, height = fixed.TANK_WIDTH, fixed.TANK_HEIGHT
        return Box(self.x - width / 2, self.y - height, width, height)

    @property
    def pivot(self) -> tuple[float, float]:
        return self.x, self.y - fixed.PIVOT_HEIGHT

    def direction(self, elevation: float) -> tuple[float, float]:
        """Return the unit vector along the barrel at an elevation in degrees."""
        across, up = _cosine_and_sine(elevation)
        return self.facing * across, -up

    def has(self, kind: str) -> bool:
        return kind == self.default_shell or self.stock.get(kind, 0) > 0

    def copy(self) -> Self:
        clone = shallow_copy(self)
        clone.stock = self.stock.copy()
        clone.last_shot = self.last_shot and self.last_shot.copy()
        return clone


@functools.lru_cache(maxsize=128)
def _cosine_and_sine(degrees: float) -> tuple[float, float]:
    return maths.cos(degrees), maths.sin(degrees)


@dataclass(frozen=True, slots=True)
class BalloonTarget:
    x: float
    y: float
    radius: float


Obstacle = Tank | BalloonTarget | TerrainBlock | None
"""Anything that a shell can hit. None stands for the ground."""


class ShellTouch(NamedTuple):
    contact: Contact
    thing: Obstacle
