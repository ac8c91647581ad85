"""The things that only Run has. They are data: its systems move them."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Final, NamedTuple

from tricade.games.breakout.fixed import MOVER_ROW
from tricade.games.breakout.levels.level import Cell
from tricade.kit import shallow_copy

BODY_CELL: Final[Cell] = (0, MOVER_ROW)
"""A boss's parts are numbered as in its pose."""


class Cause(StrEnum):
    """Of damage. Upgrades combine through these, and never ask for each other."""

    BALL = "ball"
    SMALL_BALL = "small_ball"
    FIRE = "fire"
    BOLT = "bolt"
    BLAST = "blast"
    SHOT = "shot"
    STONE = "stone"
    STORM = "storm"


class Blow(NamedTuple):
    """Damage that is on its way. So a chain spreads over many ticks, and the eye can follow it."""

    tick: int
    cell: Cell
    amount: int
    cause: Cause
    source: tuple[float, float] | None = None
    """Where lightning comes from."""


@dataclass(slots=True)
class Missile:
    """A shot, a stone or a fireball. The upgrade that threw it says what it does."""

    upgrade: str
    x: float
    y: float
    vx: float
    vy: float
    gravity: float = 0.0


@dataclass(slots=True)
class Formation:
    """Rows that march together, between two shifts."""

    rows: tuple[int, ...]
    least: float
    most: float
    speed: float


class Attack(NamedTuple):
    """It will land on a stretch of the paddle's line."""

    x: float
    width: float
    tick: int
    stuns: bool
    """Or else it shrinks."""


@dataclass(slots=True)
class Deeds:
    """What the player has done, for feats and results. No rule reads it."""

    stage_seconds: list[float] = field(default_factory=list)
    stage_damage: list[int] = field(default_factory=list)
    longest_lulls: list[float] = field(default_factory=list)
    """For each stage, the most seconds of play in which nothing was hurt."""
    broken: dict[str, int] = field(default_factory=dict)
    """By cause."""
    best_combo: int = 0
    storms: int = 0
    under_par: int = 0

    def copy(self) -> "Deeds":
        twin = shallow_copy(self)
        twin.stage_seconds, twin.stage_damage = self.stage_seconds[:], self.stage_damage[:]
        twin.longest_lulls, twin.broken = self.longest_lulls[:], self.broken.copy()
        return twin
