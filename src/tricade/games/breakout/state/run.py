"""All that Run adds to a game's state. What its content is made of is in pieces.py."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Final, NamedTuple

from tricade.games.breakout.levels.level import Cell
from tricade.games.breakout.rules import Course
from tricade.games.breakout.state.things import Ball
from tricade.games.breakout.state.wall import MOVER_ROW, Brick
from tricade.kit import Box, shallow_copy

PHASES: Final = 3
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


@dataclass(frozen=True)
class Powers:
    """The numbers that upgrades change."""

    ball_damage: int = 1
    ball_radius: float = 4.0
    ball_speed: float = 1.0
    paddle_scale: float = 1.0
    small_damage: int = 1
    small_hits: int = 3
    """A small ball pops after so many."""
    fire_damage: int = 1
    fire_beats: int = 2
    bolt_damage: int = 1
    charge_bolts: int = 0
    """From a charged ball's next hit."""
    blast_damage: int = 0
    blast_scale: float = 1.0
    points_factor: int = 1
    combo_drains: bool = True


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


class Current(NamedTuple):
    box: Box
    way: int
    """It turns a ball to the right (1) or to the left (-1)."""
    degrees_per_second: float


class Attack(NamedTuple):
    """It will land on a stretch of the paddle's line."""

    x: float
    width: float
    tick: int
    stuns: bool
    """Or else it shrinks."""


@dataclass(slots=True)
class Fight:
    boss: Any = field(repr=False)
    whole: int
    health: int
    attack_tick: int
    guard_tick: int = 0
    """When its next attack begins, and when it next replaces a guard."""
    phase: int = 1
    angle: float = 0.0
    rage: float = 0.0
    """It creeps from 0 up to `phase - 1`, so that a pose never jumps."""
    volleys: int = 0
    attacks: list[Attack] = field(default_factory=list)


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


@dataclass(slots=True)
class Run:
    rules: Course
    upgrades: tuple[Any, ...] = field(repr=False)
    worlds: tuple[Any, ...] = field(repr=False)
    bosses: tuple[Any, ...] = field(repr=False)
    """Those that the rules list: each an `Upgrade`, a `World` or a `Boss`."""
    world: Any = field(repr=False)
    held: tuple[Any, ...] = field(default=(), repr=False)
    """Upgrades, with the numbers of their levels."""
    powers: Powers = Powers()
    counts: dict[str, int] = field(default_factory=dict)
    """For upgrades and worlds to count with, by their ids."""
    deeds: Deeds = field(default_factory=Deeds)

    offer: tuple[str, ...] = ()
    picks: int = 0
    """How many upgrades are yet to be taken before the next stage."""
    redraws: int = 0
    beat_par: bool = False
    lives_lost_before: int = 0

    combo: int = 0
    stage_combo: int = 0
    """The best in this stage."""
    drain_tick: int = 0
    storm: float = 0.0
    """At 1 it is ready."""
    lull_ticks: int = 0
    capsule_tick: int = 0
    shrunk_until: int = 0

    toughness: float = 1.0
    small_balls: list[Ball] = field(default_factory=list)
    missiles: list[Missile] = field(default_factory=list)
    blows: list[Blow] = field(default_factory=list)
    burning: dict[Cell, int] = field(default_factory=dict)
    """The beats that each fire has left."""
    broken: list[Brick] = field(default_factory=list)
    formations: list[Formation] = field(default_factory=list)
    currents: tuple[Current, ...] = ()
    shields: tuple[Box, ...] = ()
    """Only the storm can hurt what has its centre in one of these."""
    fight: Fight | None = None

    @property
    def levels(self) -> dict[str, int]:
        return {upgrade.id: upgrade.numbers.level for upgrade in self.held}

    def is_every(self, name: str, period: float) -> bool:
        """Count one more, and say whether that makes so many since the last time."""
        count = self.counts.get(name, 0) + 1
        self.counts[name] = 0 if count >= period else count
        return count >= period

    def copy(self) -> "Run":
        twin = shallow_copy(self)
        twin.counts, twin.deeds = self.counts.copy(), self.deeds.copy()
        twin.small_balls = [shallow_copy(ball) for ball in self.small_balls]
        twin.missiles = [shallow_copy(missile) for missile in self.missiles]
        twin.formations = [shallow_copy(formation) for formation in self.formations]
        twin.blows, twin.burning, twin.broken = self.blows[:], self.burning.copy(), self.broken[:]
        if self.fight is not None:
            twin.fight = shallow_copy(self.fight)
            twin.fight.attacks = self.fight.attacks[:]
        return twin
