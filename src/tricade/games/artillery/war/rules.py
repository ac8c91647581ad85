"""War's options and tuning numbers, and the numbers that its kinds of content have."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum
from typing import Annotated

from msgspec import Meta

from tricade.games.artillery.ballistics.fixed import (
    MAX_ELEVATION,
    MAX_STRENGTH,
    MAX_WIND,
    MIN_STRENGTH,
    OFFER_SIZE,
)
from tricade.games.artillery.ballistics.rules import BattleRules
from tricade.games.artillery.war.fixed import BEDROCK_Y, MAX_TANKS, SUMMIT_Y
from tricade.kit import BadInput, ContentRecord, Records, bounds, content_option, option

Share = Annotated[float, bounds(0, 1)]
Height = Annotated[float, bounds(0, 200)]
Wavelength = Annotated[float, bounds(10, 1000)]
FortShape = Annotated[tuple[Annotated[int, bounds(1, 5)], ...], Meta(min_length=1, max_length=4)]
"""The shape of a fort, as the number of blocks in each of its columns."""


class FiringOrder(StrEnum):
    VOLLEYS = "volleys"
    TURNS = "turns"


class Shelf(IntEnum):
    """A category of item in War's shop, which offers one item of each, in this order."""

    DAMAGE = 0
    UNSURE_AIM = 1
    RIVAL_IN_COVER = 2
    GEAR = 3
    MOVING = 4
    GROUND = 5


@dataclass(frozen=True)
class ShopItemNumbers:
    """The numbers that every item in War's shop has."""

    shelf: Shelf
    price: Annotated[int, bounds(1, 10_000)]
    pack: Annotated[int, bounds(1, 9)]
    """The number of uses that one purchase buys."""


@dataclass(frozen=True)
class Ammunition(ShopItemNumbers):
    """The numbers that every weapon in War has."""

    radius: Annotated[int, bounds(0, 200)]
    damage: Annotated[int, bounds(0, 200)]


@dataclass(frozen=True, kw_only=True)
class WarWorldNumbers:
    """The numbers of a world in War: the shape of its land, and its physics."""

    level: Annotated[float, bounds(SUMMIT_Y, BEDROCK_Y)]
    """The y about which the land rises and falls, in large hills with small bumps on them."""
    hill_height: Height
    hill_width: Wavelength
    bump_height: Height
    bump_width: Wavelength

    gravity_share: Annotated[float, bounds(0.1, 2)] = 1
    has_air: Annotated[int, bounds(0, 1)] = 1
    wind_share: Annotated[float, bounds(0, 1)] = 0.6
    """The world's strongest wind, as a share of the option `max_wind`."""
    fuel_share: Annotated[float, bounds(0, 4)] = 1
    grip: Annotated[float, bounds(0.05, 5)] = 1.4
    """The steepest slope, as rise over run, on which a tank does not slide."""
    brittleness: Annotated[float, bounds(0, 1)] = 0
    """The share of its radius by which a crater breaks away further, in shards."""
    max_first_strength: Annotated[int, bounds(MIN_STRENGTH, MAX_STRENGTH)] = 52
    """The most strength that a gun is set to as a round begins, so that it aims at the field."""
    flood_depth: Annotated[int, bounds(0, 100)] = 0
    """The depth of the flood over the bedrock as a round begins, in units."""
    flood_damage: Annotated[int, bounds(1, 100)] = 10
    """The damage to a tank in the flood, for each living tank's turn that ends."""


@dataclass(frozen=True)
class LooseEarthRules:
    """The numbers that decide how loose earth moves until it has settled."""

    steepest_slope: Annotated[float, bounds(0.2, 10)] = 1.6
    """The steepest slope, as rise over run, on which loose earth does not slide."""
    slip_share: Annotated[float, bounds(0, 0.5)] = 0.35
    """The share of the excess slope that slips in a tick. It is small, so the eye can follow."""
    sharpest_bend: Annotated[float, bounds(0, 10)] = 0.35
    """The most units by which a column may differ from its neighbours' mean without crumbling."""
    crumble_share: Share = 0.7
    sink_per_tick: Annotated[float, bounds(0.1, 20)] = 2.4
    loose_seconds: Annotated[float, bounds(0.1, 5)] = 0.8
    min_movement: Annotated[float, bounds(0, 10)] = 0.7
    """The movement in one tick, summed over all columns, below which the earth has settled."""
    shard_columns: Annotated[int, bounds(1, 40)] = 4
    """The width of a piece of brittle ground, in columns."""


@dataclass(frozen=True)
class TankFootingRules:
    """The numbers that decide how a tank stands, drives, lands and digs on War's ground."""

    track_reach: Annotated[float, bounds(1, 40)] = 12
    """The units to each side of a tank over which the slope under it is measured."""
    kerb: Annotated[float, bounds(0.5, 20)] = 3.0
    """The highest step, in units, that a tank crosses without stopping or falling."""
    landing_keeps: Share = 0.6
    """The share of its sideways speed that a tank keeps as it lands."""
    descent_factor: Annotated[float, bounds(0, 10)] = 2
    """The steepest slope that a tank drives down, as a multiple of the steepest that it climbs."""
    dig_per_fuel: Annotated[float, bounds(0, 10)] = 0.7
    shaft_reach: Annotated[float, bounds(3, 60)] = 22
    """The units to each side that a buried tank digs clear."""
    tank_gap: Annotated[float, bounds(34, 100)] = 48
    """The least distance between the centres of two tanks that stand still or drive."""
    wading_depth: Annotated[float, bounds(0, 40)] = 6


@dataclass(frozen=True)
class StartingSiteRules:
    """The numbers that decide where the tanks and the forts stand as a round begins."""

    edge_room: Annotated[float, bounds(20, 200)] = 30
    stray: Annotated[float, bounds(0, 0.4)] = 0.24
    """The furthest that a tank stands from the middle of its stretch, as a share of the stretch."""
    pad_reach: Annotated[float, bounds(0, 100)] = 14
    pad_blend: Annotated[float, bounds(1, 200)] = 40
    """The ground is nearly level for `pad_reach` units, and blends back over `pad_blend` more."""
    pad_keeps: Share = 0.15
    """The share of its slope that the levelled ground under a tank keeps."""
    pad_freeboard: Height = 34
    """The minimum height of a tank's starting place above the flood, in units."""
    forts: Annotated[int, bounds(0, 6)] = 2
    fort_shapes: Annotated[tuple[FortShape, ...], Meta(min_length=1, max_length=20)] = (
        (2, 3),
        (3, 2),
        (2, 1, 2),
        (3,),
        (1, 3, 1),
        (2, 2),
    )
    fort_clearance: Annotated[float, bounds(0, 500)] = 50
    forts_apart: Annotated[float, bounds(64, 500)] = 200
    """A fort keeps `fort_clearance` units from a tank's centre, and `forts_apart` from a fort's."""


@dataclass(frozen=True)
class CrateRules:
    """The numbers that decide when and where crates come down, and what they hold."""

    chance: Share = 0.45
    """The chance of a crate after each volley, or after each tank has had a turn."""
    max_count: Annotated[int, bounds(0, 9)] = 2
    min_distance: Annotated[float, bounds(0, 500)] = 62
    max_distance: Annotated[float, bounds(0, 500)] = 110
    """A crate lands between these distances from the weakest tank."""
    min_gap: Annotated[float, bounds(0, 500)] = 30
    """The least distance between two crates."""
    reach: Annotated[float, bounds(0, 100)] = 10
    """The distance from a crate at which a hull, or the edge of a crater, takes it."""
    health_chance: Share = 0.3
    min_tanks_for_health: Annotated[int, bounds(0, 9)] = 3
    """With fewer tanks alive, no crate holds health, since healing would drag out the finish."""
    health: Annotated[int, bounds(1, 1000)] = 25


@dataclass(frozen=True)
class SuddenDeathRules:
    """The numbers of the extra rounds that settle a tie."""

    rounds: Annotated[int, bounds(0, 9)] = 2
    """The most that are played. If the tie still stands, damage decides."""
    health: Annotated[int, bounds(1, 1000)] = 40
    dry_turns: Annotated[int, bounds(0, 50)] = 3


@dataclass(frozen=True, kw_only=True)
class Rules(BattleRules):
    tanks: Annotated[
        int, option("Tanks", 2, MAX_TANKS, hotkey="T", about="People and computers.")
    ] = 4
    rounds: Annotated[int, option("Rounds", 1, 9, about="The shop opens between them.")] = 3
    order: Annotated[
        FiringOrder, option("Firing", about="All at once in volleys, or one tank after another.")
    ] = FiringOrder.VOLLEYS
    teams: Annotated[
        int,
        option(
            "Teams",
            0,
            2,
            step=2,
            labels={0: "None", 2: "Two"},
            about="The odd players against the even ones.",
        ),
    ] = 0
    world: Annotated[
        Records, content_option("Worlds", "world", about="Each round is in another of these.")
    ] = ()
    gear: Annotated[
        Records, content_option("Gear", "gear", about="What else the shop may sell.")
    ] = ()
    rivals: Annotated[
        Records,
        content_option("Rivals", "rival", about="Whose names and habits the computer takes."),
    ] = ()

    revision: Annotated[int, bounds(1, 1000)] = 2
    """The version of these rules, raised when they play differently. See docs/compatibility.md."""
    earth: LooseEarthRules = LooseEarthRules()
    footing: TankFootingRules = TankFootingRules()
    sites: StartingSiteRules = StartingSiteRules()
    crates: CrateRules = CrateRules()
    sudden_death: SuddenDeathRules = SuddenDeathRules()

    # The next fields override defaults of the base class.
    first_seat: Annotated[int, bounds(0, 1)] | None = 0
    first_elevation: Annotated[int, bounds(0, MAX_ELEVATION)] = 55
    speed_per_strength: Annotated[float, bounds(1, 20)] = 8
    rest_seconds: Annotated[float, bounds(0, 3)] = 0.15
    wind_shift: Annotated[int, bounds(0, 2 * MAX_WIND)] = 2
    turns_per_wind: Annotated[int, bounds(1, 100)] = 1

    shell: ContentRecord
    """The weapon that never runs out."""
    bomb: ContentRecord | None
    """The weapon that a wrecked player drops in each volley."""
    health: Annotated[int, bounds(1, 1000)] = 100
    kit_size: Annotated[int, bounds(0, OFFER_SIZE)] = 4
    """The number of packs that every tank starts with."""
    kit_dearest: Annotated[int, bounds(0, 10_000)] = 150
    kit_showpieces: Annotated[int, bounds(0, OFFER_SIZE)] = 1
    """The number of a kit's packs that are showpieces, which cost more than `kit_dearest`."""
    refuel_share: Share = 0.34
    """The share of its fuel that a tank gets back after a volley. After a turn it gets all."""
    first_winds: Annotated[
        tuple[Annotated[int, bounds(-MAX_WIND, MAX_WIND)], ...], Meta(max_length=9)
    ] = ()
    """The wind of a round's first volleys or turns, for a battle that teaches. Then it varies."""
    reveal_seconds: Annotated[float, bounds(0, 3)] = 0.25
    """The time from the last tank's locking in until the volley is fired."""
    bomb_seconds: Annotated[float, bounds(0, 60)] = 8
    """The longest that living tanks, all locked in, wait for a wrecked player's bomb."""
    motion_speed: Annotated[float, bounds(1, 3)] = 1.6
    """The number of ticks of motion that shells, tanks and earth make in one tick of the game."""
    draft_speed: Annotated[float, bounds(1, 4)] = 3
    """The ticks of motion in one tick of a secret jump or free shot, which others wait for."""
    blast_reach: Annotated[float, bounds(0.1, 3)] = 1.5
    """The distance from a hull, in blast radii, at which a blast's damage falls to nothing."""
    push_per_damage: Annotated[float, bounds(0, 10)] = 2.0
    """The speed at which a blast throws a tank, in units a second for each point of damage."""
    lift: Annotated[float, bounds(0, 2)] = 0.6
    """The upward part of any push on a tank, as a share of the push's speed."""
    safe_landing_speed: Annotated[float, bounds(0, 1000)] = 160
    damage_per_landing_speed: Annotated[float, bounds(0, 1)] = 0.16
    fuse_seconds: Annotated[float, bounds(0.1, 3)] = 0.3
    """The time from a tank losing its last health to the explosion of its wreck."""
    wreck_radius: Annotated[int, bounds(0, 200)] = 42
    wreck_damage: Annotated[int, bounds(0, 200)] = 20
    steepest_drive: Annotated[float, bounds(0, 5)] = 1.0
    """The steepest slope, as rise over run, that a tank can drive up."""
    stir_seconds: Annotated[float, bounds(1, 10)] = 4
    """The longest that the game waits for things to come to rest."""
    round_over_seconds: Annotated[float, bounds(0, 10)] = 3.6

    dry_turns: Annotated[int, bounds(0, 50)] = 7
    """The number of turns that each tank has before the flood rises."""
    flood_rise: Annotated[int, bounds(5, 200)] = 10
    """The units by which the flood rises, for each living tank's turn that ends."""

    wage: Annotated[int, bounds(0, 10_000)] = 200
    pay_per_damage: Annotated[int, bounds(0, 100)] = 1
    pay_per_kill: Annotated[int, bounds(0, 1000)] = 40
    pay_for_survival: Annotated[int, bounds(0, 1000)] = 50
    pay_for_last: Annotated[int, bounds(0, 1000)] = 100

    def __post_init__(self) -> None:
        sold = [record for record in self.weapons if not self.bomb or record.id != self.bomb.id]
        object.__setattr__(self, "weapons", tuple(sold))
        self.put_first(self.shell)
        if self.teams == 1:
            raise BadInput("teams must be 0 (each tank for itself) or 2, not 1")
        if not self.world:
            raise BadInput("world must list one world or more")
