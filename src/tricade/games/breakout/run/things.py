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


class Dealer(StrEnum):
    """A source that is credited with damage which no upgrade dealt."""

    BALL = "ball"
    SMASH = "smash"
    STORM = "storm"
    BOMB = "bomb"


class HeartLoss(StrEnum):
    """A way to lose a heart."""

    BALL = "ball"
    WALL = "wall"
    ATTACK = "attack"


class StormSpark(NamedTuple):
    """A spark that falls from a broken brick. Only its landing counts, so no tick moves it."""

    x: float
    tick: int
    """The tick at which the spark reaches the paddle's height, at `x`."""
    start_x: float
    start_y: float
    start_tick: int


class PendingDamage(NamedTuple):
    """Damage to a brick that is due at a tick. The delay lets the eye follow a chain reaction."""

    tick: int
    cell: Cell
    amount: int
    cause: DamageCause
    by: str
    """Who is credited with the damage: an upgrade's id, or a `Dealer`."""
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
    """Whether the attack is a blow, which stuns the paddle. Otherwise it is thrown, and shrinks."""
    source: Cell = BODY_CELL
    """The cell of the part of the boss that the attack comes from."""
    held_for: int | None = None
    """The count of returns when the attack began to wait for a ball, if it has."""


@dataclass(slots=True)
class RunStats:
    """Counts of what the player has done in a run, for feats and results. No rule reads them."""

    stage_seconds: list[float] = field(default_factory=list)
    stage_damage: list[int] = field(default_factory=list)
    broken: dict[str, int] = field(default_factory=dict)
    """The number of bricks broken, by the cause of the damage."""
    damage_by: dict[str, float] = field(default_factory=dict)
    """The damage that each upgrade or `Dealer` has dealt."""
    hearts_lost: tuple[HeartLoss, ...] = ()
    best_combo: int = 0
    storms: int = 0
    under_par: int = 0

    @property
    def last_loss(self) -> HeartLoss:
        """Return what took the latest heart, or the ball if none has gone."""
        return self.hearts_lost[-1] if self.hearts_lost else HeartLoss.BALL

    def copy(self) -> "RunStats":
        twin = shallow_copy(self)
        twin.stage_seconds, twin.stage_damage = self.stage_seconds[:], self.stage_damage[:]
        twin.broken, twin.damage_by = self.broken.copy(), self.damage_by.copy()
        return twin
