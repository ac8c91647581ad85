"""The objects that only Run has, as plain data. Run's systems move them."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Final, NamedTuple

from tricade.games.breakout.fixed import MOVER_ROW
from tricade.games.breakout.levels.level import Cell
from tricade.kit import shallow_copy

BODY_CELL: Final[Cell] = (0, MOVER_ROW)
"""The cell of a boss's body. The column of each part of a boss is its index in the pose."""
WEAK_CELL: Final[Cell] = (1, MOVER_ROW)


class DamageCause(StrEnum):
    """What dealt some damage. Upgrades combine through causes, and never ask for each other."""

    BALL = "ball"
    SMALL_BALL = "small_ball"
    FIRE = "fire"
    BOLT = "bolt"
    BLAST = "blast"
    SHOT = "shot"
    STONE = "stone"
    STORM = "storm"


class PendingDamage(NamedTuple):
    """Damage to a brick that is due at a tick. The delay lets the eye follow a chain reaction."""

    tick: int
    cell: Cell
    amount: int
    cause: DamageCause
    source: tuple[float, float] | None = None
    """The point that the damage comes from, if it is to be shown as lightning."""


@dataclass(slots=True)
class UpgradeMissile:
    """A shot, a stone or a fireball. The upgrade that threw it says what it does."""

    upgrade: str
    x: float
    y: float
    vx: float
    vy: float
    gravity: float = 0.0


@dataclass(slots=True)
class BrickFormation:
    """Rows of bricks that march from side to side together, between two limits."""

    rows: tuple[int, ...]
    min_shift: float
    max_shift: float
    speed: float


class BossAttack(NamedTuple):
    """A boss's attack, which lands at a given tick on a stretch of the paddle's line."""

    x: float
    width: float
    tick: int
    stuns: bool
    """Whether the attack stuns the paddle. Otherwise it shrinks the paddle."""


@dataclass(slots=True)
class RunStats:
    """Counts of what the player has done in a run, for feats and results. No rule reads them."""

    stage_seconds: list[float] = field(default_factory=list)
    stage_damage: list[int] = field(default_factory=list)
    longest_lulls: list[float] = field(default_factory=list)
    """The longest time in each stage, in seconds of play, in which nothing was damaged."""
    broken: dict[str, int] = field(default_factory=dict)
    """The number of bricks broken, by the cause of the damage."""
    best_combo: int = 0
    storms: int = 0
    under_par: int = 0

    def copy(self) -> "RunStats":
        twin = shallow_copy(self)
        twin.stage_seconds, twin.stage_damage = self.stage_seconds[:], self.stage_damage[:]
        twin.longest_lulls, twin.broken = self.longest_lulls[:], self.broken.copy()
        return twin
