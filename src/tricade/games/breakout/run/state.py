"""The state of a run as plain data, and the definitions of an upgrade, a world and a boss."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum
from typing import Any, Self, TypeVar

from mypy_extensions import mypyc_attr

from tricade.games.breakout.levels.level import Cell
from tricade.games.breakout.run import things
from tricade.games.breakout.run.fixed import MAX_AMOUNT
from tricade.games.breakout.run.rules import (
    BossStats,
    PlayerPowers,
    RunRules,
    RunWorldNumbers,
    UpgradeNumbers,
)
from tricade.games.breakout.state import State
from tricade.games.breakout.state.things import Ball, BounceSurface, WaterCurrent
from tricade.games.breakout.state.wall import Brick
from tricade.kit import Box, Content, nothing, shallow_copy
from tricade.kit.art import FIRE, Canvas, Colour, Palette, Pen, Point, theme

UpgradeNumbersT = TypeVar("UpgradeNumbersT", bound=UpgradeNumbers)
WorldNumbersT = TypeVar("WorldNumbersT", bound=RunWorldNumbers)
BossStatsT = TypeVar("BossStatsT", bound=BossStats)
Pose = list[Box]
"""The boxes of a boss's parts: its body, its weak point, and a place for every guard."""


class UpgradeFamily(Enum):
    """A group of upgrades with one theme. Each value is the family's colour."""

    FIRE = theme.CORAL
    SPARK = theme.SKY
    SWARM = theme.MINT
    WEIGHT = theme.PINK
    PADDLE = theme.VIOLET
    GAMBLE = theme.AMBER


class Synergy(StrEnum):
    """Something that one upgrade makes and another can use. Cards show combinations from these."""

    BURNING = "burning"
    BOLT = "bolt"
    SMALL_BALL = "small ball"
    BLAST = "blast"
    SHOT = "shot"
    BROKEN_BRICK = "broken brick"
    """No upgrade needs this. It lets one that only breaks bricks be offered as a first card."""
    HARD_HIT = "hard hit"
    LONG_COMBO = "long combo"
    LOST_HEART = "lost heart"


@mypyc_attr(native_class=False)
@dataclass(frozen=True, kw_only=True)
class Upgrade(Content[UpgradeNumbersT]):
    """An upgrade that the player can take. Its hooks queue damage, and never deal it at once."""

    family: UpgradeFamily
    makes: tuple[Synergy, ...] = ()
    uses: Mapping[Synergy, str] = field(default_factory=dict, hash=False)
    """A few words on what the upgrade does with each thing that another upgrade makes."""
    needs: Synergy | None = None
    """What the player must already be able to make before this upgrade is offered."""
    evolves_from: tuple[str, ...] = ()
    """The two upgrades that become this one at their top. Such an upgrade is never a card."""
    extra_picks: Callable[[UpgradeNumbersT], int] = lambda numbers: 0
    """A function that returns how many more cards the upgrade lets the player take."""
    on_offer: Callable[["RunState"], bool] = lambda game: True

    on_take: Callable[["RunState", UpgradeNumbersT], None] = nothing
    on_powers: Callable[[PlayerPowers, UpgradeNumbersT], PlayerPowers] = lambda powers, _: powers
    on_tick: Callable[["RunState", UpgradeNumbersT], None] = nothing
    """A hook that is called in each tick, before the balls move."""
    on_return: Callable[["RunState", Ball, UpgradeNumbersT], None] = nothing
    on_bounce: Callable[["RunState", Ball, BounceSurface, UpgradeNumbersT], None] = nothing
    """A hook for when any ball, small or not, bounces off a side or the ceiling."""
    on_hit: Callable[["RunState", Ball, Brick, UpgradeNumbersT], int | None] = nothing
    """A hook for each hit by a ball, and a small ball's first. It may return extra damage."""
    on_pierce: Callable[["RunState", Ball, Brick, UpgradeNumbersT], bool | None] = nothing
    """A hook that returns whether a ball flies on through a brick that it is about to break."""
    on_damage: Callable[["RunState", Brick, things.DamageCause, UpgradeNumbersT], None] = nothing
    """A hook for when a brick is damaged but still stands."""
    on_break: Callable[["RunState", Brick, things.DamageCause, UpgradeNumbersT], None] = nothing
    on_pop: Callable[["RunState", Ball, UpgradeNumbersT], None] = nothing
    """A hook for when a small ball has used up its hits."""
    on_storm: Callable[["RunState", UpgradeNumbersT], None] = nothing
    on_land: Callable[["RunState", things.UpgradeMissile, Brick, UpgradeNumbersT], None] = nothing
    """A hook for when one of this upgrade's own missiles hits a brick."""

    bot_worth: float = 1
    paint_missile: Callable[[Pen, Colour], None] = nothing
    """A painter for the upgrade's missile, on a pen 12 wide."""
    draw_held: Callable[[Canvas, "RunState", Box, UpgradeNumbersT], None] = nothing
    """A hook that draws the upgrade while it is held, given the paddle's box as it is drawn."""
    draw_ball: Callable[[Canvas, "RunState", Ball, Point, UpgradeNumbersT], None] = nothing
    """A hook that draws behind each white ball, given the place at which that is drawn."""
    ball_colour: Colour | None = None
    """The colour that the upgrade gives to the ball's trail."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "colour", self.family.value)

    @property
    def sentence(self) -> str:
        """Return the description with its numbers filled in, and `{s}` as a plural ending."""
        return self.about.format(**self.record.numbers, s="" if self.numbers.amount == 1 else "s")

    @property
    def is_max_level(self) -> bool:
        return self.numbers.level >= self.numbers.levels

    def next_level(self) -> Self:
        """Return this upgrade at its next level."""
        amount = max(0.0, min(self.numbers.amount + self.numbers.step, MAX_AMOUNT))
        numbers = replace(self.numbers, amount=amount, level=self.numbers.level + 1)
        return replace(self, numbers=numbers)

    def synergy_with(self, other: "Upgrade[Any]") -> str:
        """Return a few words on what two upgrades do together, or an empty string."""
        words = [self.uses.get(synergy) for synergy in other.makes]
        words += [other.uses.get(synergy) for synergy in self.makes]
        return "" if other.id == self.id else next(filter(None, words), "")


@mypyc_attr(native_class=False)
@dataclass(frozen=True, kw_only=True)
class World(Content[WorldNumbersT]):
    on_stage: Callable[["RunState", WorldNumbersT], None]
    """A hook for when a stage's wall or boss has just been put on the field."""
    on_tick: Callable[["RunState", WorldNumbersT], None]

    # Canvases are in the field's units, and a brick's pen is 24 by 12.
    palette: tuple[Colour, Colour, Colour, Colour]
    """The colours of the world's plain bricks."""
    paint_backdrop: Callable[[Canvas], None]
    paint_brick: Callable[[Pen, Colour], None]
    paint_lamp: Callable[[Pen], None]
    """A painter for one of the lights that the combo turns on in the backdrop."""
    lamp_count: int
    lamp_opacity: float
    """A high combo lights `lamp_count` lamps, whose light is added at `lamp_opacity`."""
    draw_scenery: Callable[[Canvas, "RunState", float], None]
    """A hook that draws the moving scenery behind the balls, given the seconds that have passed."""
    draw_creature: Callable[[Canvas, Brick, float], None] = nothing


@mypyc_attr(native_class=False)
@dataclass(frozen=True, kw_only=True)
class Boss(Content[BossStatsT]):
    world_id: str
    """The id of the world whose boss this is."""
    on_pose: Callable[[float, float, BossStatsT], Pose]
    """A hook that returns the boss's pose for a fight's angle and rage."""
    on_attack: Callable[["RunState", "BossFight", BossStatsT], None]

    blast_colours: Palette = FIRE
    """The colours in which the boss and its limbs blow up."""
    draw_body: Callable[[Canvas, "RunState", "BossFight", Point, bool], None]
    """A hook that draws the boss, given its centre and whether it has just been hurt."""
    draw_limb: Callable[[Canvas, "BossFight", Point, Point, bool], None]
    """A hook that draws a limb, given the body's centre, its own, and whether it is attacking."""
    draw_attack: Callable[[Canvas, things.BossAttack, Point, Point], None]
    """A hook that draws an attack, given where it comes from and where its tip is now."""


@dataclass(slots=True)
class BossFight:
    boss: Boss[Any] = field(repr=False)
    whole: int
    """The health that the boss began with."""
    health: int
    attack_tick: int
    guard_tick: int = 0
    """The tick at which the boss next replaces a guard."""
    phase: int = 1
    angle: float = 0.0
    rage: float = 0.0
    """How wildly the boss moves. It creeps from 0 up to `phase - 1`, so that a pose never jumps."""
    attack_count: int = 0
    entrance_until: int = 0
    open_until: int = 0
    """The tick at which the weak point shuts. See `RunState.is_weak_point_open`."""
    has_hit: bool = False
    """Whether any part of the boss's present attack has hit the paddle."""
    attacks: list[things.BossAttack] = field(default_factory=list)

    @property
    def pose(self) -> Pose:
        return self.boss.on_pose(self.angle, self.rage, self.boss.numbers)


@dataclass(slots=True)
class RunProgress:
    """The state that Run adds to Breakout's: upgrades, the combo, the storm, fires and the boss."""

    # The content that the rules list.
    upgrades: tuple[Upgrade[Any], ...] = field(repr=False)
    worlds: tuple[World[Any], ...] = field(repr=False)
    bosses: tuple[Boss[Any], ...] = field(repr=False)

    world: World[Any] = field(repr=False)
    powers: PlayerPowers
    held: tuple[Upgrade[Any], ...] = field(default=(), repr=False)
    """The upgrades that act, each with the numbers of its level. See also `build`."""
    boosts: dict[things.DamageCause, dict[str, int]] = field(default_factory=dict, repr=False)
    """The damage that each upgrade adds to a cause through `powers`."""
    counts: dict[str, int] = field(default_factory=dict)
    """Counters for upgrades and worlds to use, each under a name of its own."""
    stats: things.RunStats = field(default_factory=things.RunStats)

    is_stage_over: bool = False
    offer: tuple[str, ...] = ()
    picks: int = 0
    """How many upgrades are yet to be taken before the next stage."""
    refused: tuple[str, ...] = ()
    """The cards that redraws have thrown away since the last pick."""
    evolving: str = ""
    """The id of an evolution that has just come about, during the pause that shows it."""
    has_spare_cards: bool = True
    saved_redraws: int = 0
    beat_par: bool = False
    lives_lost_before: int = 0

    combo: int = 0
    stage_combo: int = 0
    """The highest combo in this stage."""
    drain_tick: int = 0
    storm: float = 0.0
    """The storm's charge, from 0 to 1, when it is ready."""
    beam_ticks: int = 0
    """The ticks left of the storm's beam."""
    sparks: list[things.StormSpark] = field(default_factory=list)
    """The falling sparks, in the order in which they land."""
    mercy_until: int = 0
    lull_ticks: int = 0
    """The ticks of play since anything was damaged."""
    capsule_tick: int = 0
    shrunk_until: int = 0

    toughness: float = 1.0
    """The hits that a plain brick takes in this stage, on average."""
    small_balls: list[Ball] = field(default_factory=list)
    missiles: list[things.UpgradeMissile] = field(default_factory=list)
    pending_damage: list[things.PendingDamage] = field(default_factory=list)
    burning: dict[Cell, int] = field(default_factory=dict)
    """The number of times that each fire has yet to do damage, by the cell of its brick."""
    lit_by: dict[Cell, str] = field(default_factory=dict)
    """The id of the upgrade that last set each cell alight."""
    broken: list[Brick] = field(default_factory=list)
    formations: list[things.BrickFormation] = field(default_factory=list)
    currents: tuple[WaterCurrent, ...] = ()
    shields: tuple[Box, ...] = ()
    """The shielded areas. Only the storm can damage a brick whose centre is in one."""
    fight: BossFight | None = None

    @property
    def build(self) -> tuple[Upgrade[Any], ...]:
        """Return the upgrades as a player sees them: an evolution stands for those it came from."""
        merged = [key for upgrade in self.held for key in upgrade.evolves_from]
        return tuple([upgrade for upgrade in self.held if upgrade.id not in merged])

    @property
    def levels(self) -> dict[str, int]:
        return {upgrade.id: upgrade.numbers.level for upgrade in self.build}

    @property
    def redraws(self) -> int:
        """Return the redraws that can be used now. There is none if no other card is left."""
        return self.saved_redraws if self.has_spare_cards else 0

    def count_to(self, name: str, period: float) -> bool:
        """Add one to a counter, and return whether it reached `period`, which resets it."""
        count = self.counts.get(name, 0) + 1
        self.counts[name] = 0 if count >= period else count
        return count >= period

    def copy(self) -> "RunProgress":
        twin = shallow_copy(self)
        twin.counts, twin.stats = self.counts.copy(), self.stats.copy()
        twin.small_balls = [shallow_copy(ball) for ball in self.small_balls]
        twin.missiles = [shallow_copy(missile) for missile in self.missiles]
        twin.formations = [shallow_copy(formation) for formation in self.formations]
        twin.pending_damage, twin.broken = self.pending_damage[:], self.broken[:]
        twin.burning, twin.lit_by = self.burning.copy(), self.lit_by.copy()
        twin.sparks = self.sparks[:]
        twin.boosts = {cause: boost.copy() for cause, boost in self.boosts.items()}
        if self.fight is not None:
            twin.fight = shallow_copy(self.fight)
            twin.fight.attacks = self.fight.attacks[:]
        return twin


@dataclass(slots=True)
class RunState(State):
    rules: RunRules = field()
    run: RunProgress = field(kw_only=True)

    @property
    def ball_radius(self) -> float:
        return self.run.powers.ball_radius

    @property
    def currents(self) -> tuple[WaterCurrent, ...]:
        return self.run.currents

    @property
    def cleared(self) -> bool:
        return self.run.is_stage_over

    @property
    def line_y(self) -> float | None:
        """Return the y at which a brick costs a heart, or None if no wall is coming down."""
        descent = self.rules.descent
        return descent.line_y if descent is not None and self.run.fight is None else None

    @property
    def is_weak_point_open(self) -> bool:
        fight = self.run.fight
        return fight is not None and (not self.rules.open_seconds or self.tick < fight.open_until)

    def copy(self) -> Self:
        twin = State.copy(self)
        twin.run = self.run.copy()
        return twin

    # step.py implements these, and legacy/ has their earlier forms.

    def deal_cards(self) -> None:
        """Put a new offer in `run.offer`, which is empty if no card is left."""
        raise NotImplementedError

    def fire_storm(self) -> None:
        raise NotImplementedError

    def on_damage(self, brick: Brick, amount: int, cause: things.DamageCause) -> None:
        """React to damage that a brick is about to take."""
        raise NotImplementedError
