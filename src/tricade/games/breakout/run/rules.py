"""Run's options and tuning numbers, and the numbers of its upgrades, worlds and bosses."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.breakout.levels.level import MAX_LEVELS
from tricade.games.breakout.rules import Rules, Seconds
from tricade.games.breakout.run.fixed import MAX_AMOUNT, MAX_HEAT, WIDTH
from tricade.kit import BadInput, Records, bounds, content_option, option

HARDSHIPS = (
    "tougher bricks",
    "bosses that attack more often",
    "a narrower paddle",
    "no heart from a boss",
    "a faster ball",
)
HEATS = f"A win opens the next. Each adds one hardship: {', '.join(HARDSHIPS)}."

Factor = Annotated[float, bounds(0.25, 4)]
Chance = Annotated[float, bounds(0, 1)]
Distance = Annotated[int, bounds(0, 200)]
Speed = Annotated[float, bounds(20, 1000)]
Ticks = Annotated[int, bounds(1, 600)]


@dataclass(frozen=True)
class UpgradeNumbers:
    """The numbers that every upgrade has. An upgrade with more numbers subclasses it."""

    amount: Annotated[float, bounds(0, MAX_AMOUNT)]
    """The upgrade's main number at its present level, which its description quotes."""
    step: Annotated[float, bounds(-1000, 1000)] = 0
    """What each further level of the upgrade adds to `amount`."""
    levels: Annotated[int, bounds(1, 3)] = 3
    level: Annotated[int, bounds(1, 3)] = 1


@dataclass(frozen=True)
class RunWorldNumbers:
    """The numbers that every world of Run has: which slice of `Rules.levels` holds its walls."""

    first_wall: Annotated[int, bounds(0, MAX_LEVELS)]
    walls: Annotated[int, bounds(1, 100)]


@dataclass(frozen=True, kw_only=True)
class BlastUpgradeNumbers(UpgradeNumbers):
    """The numbers of an upgrade that makes a blast."""

    radius: Distance


@dataclass(frozen=True, kw_only=True)
class BossStats:
    """The numbers that every boss has. Its pose follows from an angle and a rage from 0 to 2."""

    health: Annotated[int, bounds(3, 10_000)]
    """The boss's health, before it is multiplied by the toughness of its stage."""
    attack_seconds: Annotated[float, bounds(2, 60)]
    degrees_per_second: Annotated[float, bounds(0, 120)]
    guards_1: Annotated[int, bounds(0, 20)]
    guards_2: Annotated[int, bounds(0, 20)]
    guards_3: Annotated[int, bounds(0, 20)]
    """`guards_N` is the number of bricks that guard the boss in phase N."""

    y: Distance
    """The y of the centre of the boss's body, which swings sideways and bobs up and down."""
    swing: Distance
    swing_per_rage: Distance
    bob: Distance
    bob_per_rage: Distance
    bobs_per_swing: Annotated[int, bounds(0, 9)]
    width: Annotated[float, bounds(8, 200)]
    height: Annotated[float, bounds(8, 100)]
    weak_drop: Distance
    """The distance from the centre of the boss's body down to that of its weak point."""
    weak_width: Annotated[float, bounds(4, 100)]
    weak_height: Annotated[float, bounds(4, 100)]

    limbs: Annotated[int, bounds(0, 8)]
    """The number of limbs. They come in pairs, left then right, and never grow back."""
    limb_percent: Annotated[int, bounds(1, 100)]
    """The hits that a limb takes, as a percentage of the boss's health."""
    limb_size: Annotated[float, bounds(8, 60)]
    limb_x: Distance
    limb_y: Distance
    """The first pair of limbs is `limb_x` out from the body's centre, and `limb_y` below it."""
    limb_spread: Distance
    limb_rise: Distance
    """Each further pair of limbs is `limb_spread` further out, and `limb_rise` higher."""
    limb_sway: Distance

    def guards(self, phase: int) -> int:
        return (self.guards_1, self.guards_2, self.guards_3)[phase - 1]


@dataclass(frozen=True)
class PlayerPowers:
    """The player's numbers that upgrades change. The rules hold those of a player with none."""

    ball_damage: Annotated[int, bounds(1, 100)] = 1
    ball_radius: Annotated[float, bounds(1, 12)] = 4.0
    ball_speed: Factor = 1.0
    paddle_scale: Factor = 1.0
    small_damage: Annotated[int, bounds(1, 100)] = 1
    small_hits: Annotated[int, bounds(1, 100)] = 3
    """The number of hits after which a small ball pops."""
    fire_damage: Annotated[int, bounds(1, 100)] = 1
    fire_beats: Annotated[int, bounds(1, 100)] = 2
    bolt_damage: Annotated[int, bounds(1, 100)] = 1
    charge_bolts: Annotated[int, bounds(0, 100)] = 0
    """The number of bricks that lightning leaps to from a charged ball's next hit."""
    blast_damage: Annotated[int, bounds(0, 100)] = 0
    blast_scale: Factor = 1.0
    points_factor: Annotated[int, bounds(1, 100)] = 1
    combo_drains: bool = True
    smash_share: Chance = 0.2
    """The share of the paddle's width, in its middle, from which a return is a smash."""
    smash_bricks: Annotated[int, bounds(1, 40)] = 3
    sparks: Annotated[int, bounds(0, 20)] = 3
    """The number of sparks that a broken brick throws."""


@dataclass(frozen=True)
class AbilityRules:
    """The numbers of fire, lightning, blasts and small balls, whichever upgrade causes them."""

    fire_beat_ticks: Ticks = 90
    """The ticks between two times that a fire damages its brick, which is one "beat"."""
    touch_reach: Distance = 6
    """The largest gap at which two bricks count as touching."""
    leap_ticks: Ticks = 5
    near_leap_reach: Distance = 40
    far_leap_reach: Distance = 110
    """How far lightning looks for a brick when there is none within `near_leap_reach`."""
    blast_ticks: Ticks = 10
    bomb_radius: Distance = 26
    bomb_damage: Annotated[float, bounds(0, 100)] = 1.2
    """The damage of a bomb, as a multiple of the hits that a plain brick of the stage takes."""
    small_radius: Annotated[float, bounds(1, 8)] = 2.5
    small_idle_seconds: Seconds = 5
    """How long a small ball may go without hitting anything before it is removed."""
    fan_degrees: Annotated[float, bounds(0, 70)] = 50
    """The widest angle from straight up at which small balls set off."""
    clearance: Annotated[float, bounds(0.1, 4)] = 0.5
    """The gap that a moving brick, or a new small ball, keeps so that no ball is pinched."""

    # These limits keep any mix of upgrades from stalling a frame.
    max_blows: Annotated[int, bounds(1, 600)] = 300
    blows_per_tick: Annotated[int, bounds(1, 24)] = 6
    max_small_balls: Annotated[int, bounds(0, 40)] = 20
    max_missiles: Annotated[int, bounds(0, 48)] = 24


@dataclass(frozen=True)
class DescentRules:
    """The numbers of walls that come down. Each y is that of the foot of a wall's lowest row."""

    line_y: Annotated[float, bounds(150, 220)] = 198
    """The y of the line at which a brick costs a heart."""
    start_y: Annotated[float, bounds(12, 140)] = 112
    """The y at which a wall starts, and to which it hurries whenever it is higher."""
    sparse_y: Annotated[float, bounds(12, 140)] = 136
    sparse_bricks: Annotated[int, bounds(0, 100)] = 16
    """The most bricks on the field at which the wall hurries on to `sparse_y`."""
    sparse_bricks_per_stage: Annotated[int, bounds(0, 10)] = 2
    speed: Annotated[float, bounds(0.1, 20)] = 2.2
    speed_per_stage: Annotated[float, bounds(0, 1)] = 0.16
    hurry_speed: Annotated[float, bounds(1, 100)] = 56
    finale_bricks: Annotated[int, bounds(0, 20)] = 3
    """The number of last bricks that lightning finishes off, so that nobody has to hunt them."""
    burst_depth: Annotated[float, bounds(12, 200)] = 72
    """How far above the line the rows burst after a breach."""
    bricks: Annotated[int, bounds(1, 400)] = 60
    bricks_per_stage: Annotated[int, bounds(0, 40)] = 29


@dataclass(frozen=True)
class SparkRules:
    """The numbers of the sparks that fall from broken bricks, and charge the storm if caught."""

    charge: Annotated[float, bounds(0, 10)] = 0.6
    """What one spark adds to the storm, in the unit of `RunRules.storm_bricks`."""
    points: Annotated[int, bounds(0, 1000)] = 10
    spread: Distance = 26
    min_seconds: Seconds = 1.2
    max_seconds: Seconds = 1.9
    """The longest fall of a spark. Sparks are slower than the ball, to land between returns."""
    reach: Distance = 12
    """How far beyond each end of the paddle a spark is still caught."""
    limit: Annotated[int, bounds(0, 400)] = 150


@dataclass(frozen=True)
class BeamRules:
    """The numbers of the storm's beam. Each of its pulses breaks the lowest brick in it."""

    width: Annotated[float, bounds(2, 100)] = 22
    pulses: Annotated[int, bounds(1, 100)] = 12
    pulses_per_stage: Annotated[float, bounds(0, 5)] = 0.7
    pulse_ticks: Ticks = 8
    boss_percent: Annotated[float, bounds(0, 100)] = 2.5
    """The percentage of a boss's health that a whole beam takes, away from an open weak point."""


@dataclass(frozen=True)
class RunRules(Rules):
    """Breakout's rules, with all that Run adds."""

    heat: Annotated[
        int,
        option("Heat", 0, MAX_HEAT, about=HEATS, labels={0: "None"}, progress=True),
    ] = 0
    upgrades: Annotated[
        Records, content_option("Upgrades", "upgrade", about="Those that can be offered.")
    ] = ()
    start_with: Annotated[
        Records,
        content_option(
            "Start with", "upgrade", about="To try them. It will not rank.", ranks=False
        ),
    ] = ()
    world: Annotated[
        Records, content_option("Worlds", "world", about="Each has its walls, and then a boss.")
    ] = ()
    bosses: Annotated[
        Records, content_option("Bosses", "boss", about="A world takes its own, if that is on.")
    ] = ()

    revision: Annotated[int, bounds(1, 1000)] = 2
    """The version of Run's rules. It is separate, so a change leaves other modes' scores alone."""
    powers: PlayerPowers = PlayerPowers()
    forces: AbilityRules = AbilityRules()
    descent: DescentRules | None = DescentRules()
    """How walls come down, or None for walls that stand still."""
    sparks: SparkRules = SparkRules()
    beam: BeamRules = BeamRules()

    mercy_seconds: Annotated[float, bounds(0, 10)] = 2
    """The time after a lost heart in which nothing costs another, and the wall stands still."""
    smash_speed: Factor = 1.7
    """How many times as fast as any other ball a smash flies."""
    min_fall_seconds: Annotated[float, bounds(0, 2)] = 0.7
    """The shortest fall of a ball. One that bounces off a low brick is slowed, to be catchable."""
    min_fall_scale: Annotated[float, bounds(0.1, 1)] = 0.4

    walls_per_world: Annotated[int, bounds(0, 4)] = 4
    toughness_per_stage: Annotated[float, bounds(0, 2)] = 0.0
    toughness_per_stage_squared: Annotated[float, bounds(0, 0.2)] = 0.108
    """A plain brick takes 1 hit in stage 1. Its growth has a linear term and a square one."""
    softest_row: Chance = 0.6
    """The bottom row's share of a stage's extra toughness. It is low, so bricks soon break."""
    mirror_chance: Chance = 0.5
    strong_chance: Chance = 0.05
    """The chance that a plain brick becomes a strong one."""
    bomb_chance: Chance = 0.012
    """The chance that a plain brick becomes a bomb."""
    par_seconds: Seconds = 45
    """The time within which clearing a wall, with no heart lost, earns a redraw and a bonus."""
    par_points: Annotated[int, bounds(0, 100_000)] = 1000
    """The bonus for beating par, which is multiplied by the number of the stage."""
    most_redraws: Annotated[int, bounds(0, 9)] = 4
    first_redraws: Annotated[int, bounds(0, 9)] = 1
    skip_redraws: Annotated[int, bounds(0, 9)] = 2
    """The redraws that skipping the cards earns. At 0 they cannot be skipped."""
    first_picks: Annotated[int, bounds(0, 9)] = 1
    """The number of cards to take before the first serve."""
    boss_picks: Annotated[int, bounds(1, 9)] = 2
    """The number of cards to take after a boss."""
    evolution_seconds: Annotated[float, bounds(0.1, 10)] = 4
    """The pause in which an evolution is shown. `launch` skips its second half."""
    evolution_chance: Chance = 0.5
    """The chance that one card of an offer is a step towards the nearest evolution."""

    combo_grace_seconds: Seconds = 3
    combo_drain_seconds: Seconds = 0.3
    combo_drain_parts: Annotated[int, bounds(1, 100)] = 10
    """The divisor of what an idle combo loses every `combo_drain_seconds`, which is at least 1."""
    storm_bricks: Annotated[int, bounds(1, 1000)] = 22
    """The charge that fills the storm in stage 1."""
    storm_bricks_per_stage: Annotated[int, bounds(0, 100)] = 4
    storm_bolts: Annotated[int, bounds(1, 40)] = 5
    storm_boss_percent: Annotated[int, bounds(1, 100)] = 2
    """The percentage of a boss's health that every `storm_bolts` bolts from the sky take."""
    storm_bolt_ticks: Ticks = 12
    storm_slant: Distance = 30
    """How far to the side of its brick a bolt from the sky may start."""
    last_bricks: Annotated[int, bounds(0, 40)] = 5
    lull_seconds: Seconds = 6
    gathering_seconds: Seconds = 8
    """The time in which the storm fills by itself, when few bricks are left or after a lull."""
    capsule_seconds: Seconds = 13
    capsule_chance: Chance = 0.3
    """The chance that a broken brick drops a capsule, once `capsule_seconds` have passed."""
    bad_capsule_share: Annotated[float, bounds(0, 0.5)] = 0.2
    """The share of drops that are bad capsules, if any are listed. Usually none is."""

    weak_point_factor: Annotated[int, bounds(1, 10)] = 6
    weak_point_charge: Annotated[float, bounds(0, 10)] = 2.0
    """What a ball's hit on an open weak point adds to the storm's charge."""
    boss_points: Annotated[int, bounds(0, 100_000)] = 40_000
    """The points for beating a boss, which are multiplied by the number of the stage."""
    open_seconds: Seconds | None = 3.5
    """How long a dodge opens the weak point, or None for one that is always open."""
    entrance_seconds: Annotated[float, bounds(0, 10)] = 2.2
    guard_seconds: Seconds = 3
    """The time that a boss takes to replace one broken guard."""
    rage_per_second: Annotated[float, bounds(0.1, 10)] = 0.5
    haste_per_rage: Annotated[float, bounds(0, 2)] = 0.25
    boss_fall_seconds: Annotated[float, bounds(0.1, 10)] = 3.6
    warning_seconds: Annotated[float, bounds(1, 5)] = 1.2
    attacks_hurt: bool = True
    """Whether an attack costs a heart. If so, it also waits for a player to return the ball."""
    attacks_on_phase: bool = True
    """Whether a boss attacks as soon as it enters a phase, so that each phase is met."""
    escape_seconds: Seconds = 0.55
    """The time that an attack leaves between itself and the landing of the last ball."""
    hurt_width: Annotated[float, bounds(1, 1000)] = 40
    """The most of the paddle that an attack can hit, so that a wide paddle can still dodge."""
    stun_seconds: Seconds = 0.2
    shrink_seconds: Seconds = 2
    shrunk_share: Factor = 0.65

    # The hardship that each heat adds. The fourth is that a boss gives no heart back.
    heat_1_toughness: Factor = 1.3
    heat_2_attack_rate: Factor = 1.7
    heat_3_paddle: Factor = 0.75
    heat_5_speed: Factor = 1.5

    def __post_init__(self) -> None:
        if not (self.world and self.bosses):
            raise BadInput("world and bosses must each list one or more")
        super().__post_init__()
        if self.field.width != WIDTH or not (self.levels and self.steering):
            raise BadInput("a run needs walls, the standard field and a ball that can be steered")
        if self.locks or self.adaptation or self.breakthrough or self.skip or self.balls_collide:
            raise BadInput("a run cannot have the parts of another mode")

    @property
    def last_level(self) -> int:
        """Return the number of stages. Each wall and each boss is a level, or "stage"."""
        return len(self.world) * (self.walls_per_world + 1)
