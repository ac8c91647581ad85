"""A run as plain data, and the hooks of an upgrade, a world and a boss."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum
from typing import Any, Self, TypeVar

from mypy_extensions import mypyc_attr

from tricade.games.breakout.levels.level import Cell
from tricade.games.breakout.run.fixed import MAX_AMOUNT
from tricade.games.breakout.run.rules import BossStats, Powers, Region, RunRules, Steps
from tricade.games.breakout.run.things import Attack, Blow, Cause, Deeds, Formation, Missile
from tricade.games.breakout.state import State
from tricade.games.breakout.state.things import Ball, Current, Surface
from tricade.games.breakout.state.wall import Brick
from tricade.kit import Box, Content, nothing, shallow_copy
from tricade.kit.art import Canvas, Colour, Pen, theme

StepsT = TypeVar("StepsT", bound=Steps)
RegionT = TypeVar("RegionT", bound=Region)
BossStatsT = TypeVar("BossStatsT", bound=BossStats)


class Family(Enum):
    """Each value is its colour."""

    FIRE = theme.CORAL
    SPARK = theme.SKY
    SWARM = theme.MINT
    WEIGHT = theme.PINK
    PADDLE = theme.VIOLET
    GAMBLE = theme.AMBER


class Thing(StrEnum):
    """What one upgrade makes, and another can use. Cards tell of combinations from these."""

    BURNING = "burning"
    BOLT = "bolt"
    SMALL_BALL = "small ball"
    BLAST = "blast"
    SHOT = "shot"
    BROKEN_BRICK = "broken brick"
    HARD_HIT = "hard hit"
    LONG_COMBO = "long combo"
    LOST_HEART = "lost heart"


@mypyc_attr(native_class=False)
@dataclass(frozen=True, kw_only=True)
class Upgrade(Content[StepsT]):
    """Its hooks never hurt a brick themselves: they send blows, by systems/forces.py."""

    family: Family
    makes: tuple[Thing, ...] = ()
    uses: Mapping[Thing, str] = field(default_factory=dict, hash=False)
    """For each, a few words on what it does with that."""
    needs: Thing | None = None
    """It is offered only to a player who can make this."""
    on_offer: Callable[["RunState"], bool] = lambda game: True

    on_take: Callable[["RunState", StepsT], None] = nothing
    on_powers: Callable[[Powers, StepsT], Powers] = lambda powers, numbers: powers
    on_stage: Callable[["RunState", StepsT], None] = nothing
    on_tick: Callable[["RunState", StepsT], None] = nothing
    """Before the balls move."""
    on_return: Callable[["RunState", Ball, StepsT], None] = nothing
    on_bounce: Callable[["RunState", Ball, Surface, StepsT], None] = nothing
    """Any ball, off a side or the ceiling."""
    on_hit: Callable[["RunState", Ball, Brick, StepsT], int | None] = nothing
    """A ball's hit, or a small ball's first. It may return damage to add."""
    on_pierce: Callable[["RunState", Ball, Brick, StepsT], bool | None] = nothing
    """Whether a ball flies on through a brick that it is about to break."""
    on_damage: Callable[["RunState", Brick, Cause, StepsT], None] = nothing
    """For a brick that still stands."""
    on_break: Callable[["RunState", Brick, Cause, StepsT], None] = nothing
    on_pop: Callable[["RunState", Ball, StepsT], None] = nothing
    """A small ball has used up its hits."""
    on_storm: Callable[["RunState", StepsT], None] = nothing
    on_land: Callable[["RunState", Missile, Brick, StepsT], None] = nothing
    """A missile of its own has met a brick."""

    bot_worth: float = 1
    paint_missile: Callable[[Pen, Colour], None] = nothing
    """On a pen 12 wide."""
    draw_held: Callable[[Canvas, "RunState", Box, StepsT], None] = nothing
    """It is given the paddle as that is drawn."""
    ball_colour: Colour | None = None
    """Of the trail."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "colour", self.family.value)

    @property
    def sentence(self) -> str:
        """`{s}` in it is the ending of a plural."""
        return self.about.format(**self.record.numbers, s="" if self.numbers.amount == 1 else "s")

    @property
    def is_at_top(self) -> bool:
        return self.numbers.level >= self.numbers.levels

    def raised(self) -> Self:
        """At its next level."""
        amount = max(0.0, min(self.numbers.amount + self.numbers.step, MAX_AMOUNT))
        numbers = replace(self.numbers, amount=amount, level=self.numbers.level + 1)
        return replace(self, numbers=numbers)

    def combines(self, other: "Upgrade[Any]") -> str:
        """What the two do together, or an empty string."""
        words = [self.uses.get(thing) for thing in other.makes]
        words += [other.uses.get(thing) for thing in self.makes]
        return "" if other.id == self.id else next(filter(None, words), "")


@mypyc_attr(native_class=False)
@dataclass(frozen=True, kw_only=True)
class World(Content[RegionT]):
    on_stage: Callable[["RunState", RegionT], None]
    """Its wall or its boss has just been put up."""
    on_tick: Callable[["RunState", RegionT], None]

    # Canvases are in the field's units, and a brick's pen is 24 by 12.
    palette: tuple[Colour, Colour, Colour, Colour]
    """Of its plain bricks."""
    paint_backdrop: Callable[[Canvas], None]
    paint_brick: Callable[[Pen, Colour], None]
    draw_life: Callable[[Canvas, "RunState", float], None]
    """What moves behind the balls, after so many seconds."""
    draw_creature: Callable[[Canvas, Brick, float], None] = nothing


@mypyc_attr(native_class=False)
@dataclass(frozen=True, kw_only=True)
class Boss(Content[BossStatsT]):
    home: str
    """The id of its world."""
    on_pose: Callable[[float, float, BossStatsT], list[Box]]
    """From a fight's angle and rage: its body, its weak point, and a place for every guard."""
    on_attack: Callable[["RunState", "Fight", BossStatsT], None]

    draw_body: Callable[[Canvas, "RunState", "Fight", list[Box], bool], None]
    """It is given its pose, and whether it has just been hurt."""
    draw_attack: Callable[[Canvas, Attack, float, float], None]
    """And the paddle's y, and how much of its warning has passed, from 0 to 1."""


@dataclass(slots=True)
class Fight:
    boss: Boss[Any] = field(repr=False)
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

    @property
    def pose(self) -> list[Box]:
        return self.boss.on_pose(self.angle, self.rage, self.boss.numbers)


@dataclass(slots=True)
class Run:
    """What a run holds besides the field."""

    upgrades: tuple[Upgrade[Any], ...] = field(repr=False)
    worlds: tuple[World[Any], ...] = field(repr=False)
    bosses: tuple[Boss[Any], ...] = field(repr=False)
    """Those that the rules list."""
    world: World[Any] = field(repr=False)
    powers: Powers
    held: tuple[Upgrade[Any], ...] = field(default=(), repr=False)
    """Upgrades, with the numbers of their levels."""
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


@dataclass(slots=True)
class RunState(State):
    rules: RunRules = field()
    run: Run = field(kw_only=True)

    @property
    def ball_radius(self) -> float:
        return self.run.powers.ball_radius

    @property
    def currents(self) -> tuple[Current, ...]:
        return self.run.currents

    def copy(self) -> Self:
        twin = State.copy(self)
        twin.run = self.run.copy()
        return twin
