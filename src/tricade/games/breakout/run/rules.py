"""Run's options and tuning numbers, and the numbers that its kinds of content have."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.breakout.levels.level import MAX_LEVELS
from tricade.games.breakout.rules import Rules, Seconds
from tricade.games.breakout.run.fixed import MAX_AMOUNT, MAX_HEAT, WIDTH
from tricade.kit import BadInput, Records, bounds, option

HARDSHIPS = (
    "tougher bricks",
    "bosses that attack more often",
    "a narrower paddle",
    "no heart from a boss",
    "a faster ball",
)
HEATS = f"A win opens the next. Each adds one hardship: {', '.join(HARDSHIPS)}."

Share = Annotated[float, bounds(0.25, 4)]
Chance = Annotated[float, bounds(0, 1)]
Reach = Annotated[int, bounds(0, 200)]
Speed = Annotated[float, bounds(20, 1000)]
Ticks = Annotated[int, bounds(1, 600)]


@dataclass(frozen=True)
class Steps:
    """The numbers of an upgrade. One that has more subclasses it."""

    amount: Annotated[float, bounds(0, MAX_AMOUNT)]
    """Whatever its sentence counts, at its level."""
    step: Annotated[float, bounds(-1000, 1000)] = 0
    """What each further level adds to that."""
    levels: Annotated[int, bounds(1, 3)] = 3
    level: Annotated[int, bounds(1, 3)] = 1


@dataclass(frozen=True)
class Region:
    """The numbers of one of Run's worlds. Its walls are a stretch of `Rules.levels`."""

    first_wall: Annotated[int, bounds(0, MAX_LEVELS)]
    walls: Annotated[int, bounds(1, 100)]


@dataclass(frozen=True, kw_only=True)
class BlastSteps(Steps):
    """The numbers of an upgrade that makes a blast."""

    radius: Reach


@dataclass(frozen=True, kw_only=True)
class BossStats:
    """The numbers of a boss. Its pose follows from an angle, and from a rage of 0 to 2."""

    health: Annotated[int, bounds(3, 10_000)]
    """Before the toughness of its stage."""
    attack_seconds: Annotated[float, bounds(2, 60)]
    degrees_per_second: Annotated[float, bounds(0, 120)]
    guards_1: Annotated[int, bounds(0, 20)]
    guards_2: Annotated[int, bounds(0, 20)]
    guards_3: Annotated[int, bounds(0, 20)]
    """How many guards it has in each phase."""

    y: Reach
    """Of its body's centre, which swings from side to side and bobs up and down."""
    swing: Reach
    swing_per_rage: Reach
    bob: Reach
    bob_per_rage: Reach
    bobs_per_swing: Annotated[int, bounds(0, 9)]
    width: Annotated[float, bounds(8, 200)]
    height: Annotated[float, bounds(8, 100)]
    weak_drop: Reach
    """From its body's centre down to that of its weak point."""
    weak_width: Annotated[float, bounds(4, 100)]
    weak_height: Annotated[float, bounds(4, 100)]

    def guards(self, phase: int) -> int:
        return (self.guards_1, self.guards_2, self.guards_3)[phase - 1]


@dataclass(frozen=True)
class Powers:
    """The numbers that upgrades change. The rules hold those of a player who has none."""

    ball_damage: Annotated[int, bounds(1, 100)] = 1
    ball_radius: Annotated[float, bounds(1, 12)] = 4.0
    ball_speed: Share = 1.0
    paddle_scale: Share = 1.0
    small_damage: Annotated[int, bounds(1, 100)] = 1
    small_hits: Annotated[int, bounds(1, 100)] = 3
    """A small ball pops after so many."""
    fire_damage: Annotated[int, bounds(1, 100)] = 1
    fire_beats: Annotated[int, bounds(1, 100)] = 2
    bolt_damage: Annotated[int, bounds(1, 100)] = 1
    charge_bolts: Annotated[int, bounds(0, 100)] = 0
    """From a charged ball's next hit."""
    blast_damage: Annotated[int, bounds(0, 100)] = 0
    blast_scale: Share = 1.0
    points_factor: Annotated[int, bounds(1, 100)] = 1
    combo_drains: bool = True


@dataclass(frozen=True)
class Forces:
    """The numbers of fire, lightning, blasts and small balls, whichever upgrade lets them loose."""

    fire_beat_ticks: Ticks = 90
    """A fire hurts its brick once in each beat."""
    touch_reach: Reach = 6
    """Bricks this near count as touching."""
    leap_ticks: Ticks = 5
    near_leap_reach: Reach = 40
    far_leap_reach: Reach = 110
    """Lightning looks so far only if nothing is near."""
    blast_ticks: Ticks = 10
    bomb_radius: Reach = 26
    bomb_damage: Annotated[float, bounds(0, 100)] = 2
    """In plain bricks of the stage."""
    small_radius: Annotated[float, bounds(1, 8)] = 2.5
    small_idle_seconds: Seconds = 5
    """A small ball that hits nothing for so long is gone."""
    fan_degrees: Annotated[float, bounds(0, 70)] = 50
    """Small balls set off within this of straight up."""
    clearance: Annotated[float, bounds(0.1, 4)] = 0.5
    """The gap that a moving brick, or a new small ball, keeps so that no ball is pinched."""

    # These keep any mix of upgrades from stalling a frame.
    max_blows: Annotated[int, bounds(1, 600)] = 300
    blows_per_tick: Annotated[int, bounds(1, 24)] = 6
    max_small_balls: Annotated[int, bounds(0, 40)] = 20
    max_missiles: Annotated[int, bounds(0, 48)] = 24


@dataclass(frozen=True)
class RunRules(Rules):
    """Breakout's rules, with all that Run adds."""

    heat: Annotated[
        int,
        option("Heat", 0, MAX_HEAT, about=HEATS, labels={0: "None"}, progress=True),
    ] = 0
    upgrades: Annotated[
        Records, option("Upgrades", of="upgrade", about="Those that can be offered.")
    ] = ()
    start_with: Annotated[
        Records,
        option("Start with", of="upgrade", about="To try them. It will not rank.", ranks=False),
    ] = ()
    world: Annotated[
        Records, option("Worlds", of="world", about="Each has its walls, and then a boss.")
    ] = ()
    bosses: Annotated[
        Records, option("Bosses", of="boss", about="A world takes its own, if that is on.")
    ] = ()

    revision: Annotated[int, bounds(1, 1000)] = 1
    """Run counts its own, so that a change to it leaves the other modes' scores alone."""
    powers: Powers = Powers()
    forces: Forces = Forces()

    walls_per_world: Annotated[int, bounds(0, 4)] = 4
    toughness_per_stage: Annotated[float, bounds(0, 2)] = 0.95
    toughness_per_stage_squared: Annotated[float, bounds(0, 0.2)] = 0.02
    """A plain brick takes 1 hit in the first stage, and more by these in later ones."""
    softest_row: Chance = 0.2
    """A wall is softest at its foot and toughest at its top, so that bricks soon break."""
    mirror_chance: Chance = 0.5
    strong_chance: Chance = 0.05
    bomb_chance: Chance = 0.025
    """That the seed makes a plain brick a strong one, and a bomb."""
    par_seconds: Seconds = 60
    """A wall cleared so soon, with no heart lost, earns a redraw."""
    par_points: Annotated[int, bounds(0, 100_000)] = 1000
    """And so many points, times the stage."""
    most_redraws: Annotated[int, bounds(0, 9)] = 3

    combo_grace_seconds: Seconds = 3
    combo_drain_seconds: Seconds = 0.3
    combo_drain_parts: Annotated[int, bounds(1, 100)] = 10
    """After the grace, the combo loses one of so many parts, or 1 at least, so often."""
    storm_bricks: Annotated[int, bounds(1, 1000)] = 28
    storm_bricks_per_stage: Annotated[int, bounds(0, 100)] = 2
    storm_bolts: Annotated[int, bounds(1, 40)] = 5
    storm_boss_percent: Annotated[int, bounds(1, 100)] = 5
    storm_bolt_ticks: Ticks = 12
    storm_slant: Reach = 30
    """How far to the side of its brick a bolt may start."""
    last_bricks: Annotated[int, bounds(0, 40)] = 5
    lull_seconds: Seconds = 3.5
    gathering_seconds: Seconds = 3.5
    """With only the last bricks left, or after a lull, the storm fills in so long by itself."""
    capsule_seconds: Seconds = 11
    capsule_chance: Chance = 0.3
    """For each brick, once that time has passed."""
    bad_capsule_share: Annotated[float, bounds(0, 0.5)] = 0.2

    weak_point_factor: Annotated[int, bounds(1, 10)] = 3
    weak_point_charge: Annotated[float, bounds(0, 10)] = 1.0
    """What a ball's hit there adds to the storm, in plain bricks."""
    guard_seconds: Seconds = 3
    """A boss replaces one guard so often."""
    rage_per_second: Annotated[float, bounds(0.1, 10)] = 0.5
    haste_per_rage: Annotated[float, bounds(0, 2)] = 0.25
    boss_fall_seconds: Annotated[float, bounds(0.1, 10)] = 2.6
    warning_seconds: Annotated[float, bounds(1, 5)] = 1.2
    stun_seconds: Seconds = 0.5
    shrink_seconds: Seconds = 6
    shrunk_share: Share = 0.65

    # The hardship that each heat adds. The fourth is that a boss gives no heart back.
    heat_1_toughness: Share = 1.3
    heat_2_attack_rate: Share = 1.7
    heat_3_paddle: Share = 0.75
    heat_5_speed: Share = 1.5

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
        """Each wall and each boss is a level, which Run calls a stage."""
        return len(self.world) * (self.walls_per_world + 1)
