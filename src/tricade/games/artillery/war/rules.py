"""War's options and tuning numbers, and the numbers that its kinds of content have."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Annotated

from msgspec import Meta

from tricade.games.artillery.ballistics.fixed import MAX_ELEVATION, MAX_WIND, OFFER_SIZE
from tricade.games.artillery.ballistics.rules import BattleRules
from tricade.games.artillery.war.fixed import BEDROCK_Y, MAX_TANKS, SUMMIT_Y
from tricade.kit import BadInput, Record, Records, bounds, option

Share = Annotated[float, bounds(0, 1)]
Height = Annotated[float, bounds(0, 200)]
Wavelength = Annotated[float, bounds(10, 1000)]
FortShape = Annotated[tuple[Annotated[int, bounds(1, 5)], ...], Meta(min_length=1, max_length=4)]
"""The blocks in each of its columns."""


class Shelf(IntEnum):
    """What a thing in the shop is for. It offers one from each, and this is their worth."""

    DAMAGE = 0
    UNSURE_AIM = 1
    RIVAL_IN_COVER = 2
    GEAR = 3
    MOVING = 4
    GROUND = 5


@dataclass(frozen=True)
class Ware:
    """The numbers of anything that the shop sells."""

    shelf: Shelf
    price: Annotated[int, bounds(1, 10_000)]
    pack: Annotated[int, bounds(1, 9)]
    """How many that price buys."""


@dataclass(frozen=True)
class Ammunition(Ware):
    """The numbers that every weapon has."""

    radius: Annotated[int, bounds(0, 200)]
    damage: Annotated[int, bounds(0, 200)]


@dataclass(frozen=True, kw_only=True)
class Climate:
    """The numbers of a world: the shape of its land, and whatever makes its own rule."""

    level: Annotated[float, bounds(SUMMIT_Y, BEDROCK_Y)]
    """The y about which the land rises and falls, in large hills with small bumps on them."""
    hill_height: Height
    hill_width: Wavelength
    bump_height: Height
    bump_width: Wavelength

    gravity_share: Annotated[float, bounds(0.1, 2)] = 1
    has_air: Annotated[int, bounds(0, 1)] = 1
    wind_share: Annotated[float, bounds(0, 1)] = 0.6
    """Of `max_wind`."""
    fuel_share: Annotated[float, bounds(0, 4)] = 1
    grip: Annotated[float, bounds(0.05, 5)] = 1.4
    """The steepest slope, as rise over run, on which a tank does not slide."""
    brittleness: Annotated[float, bounds(0, 1)] = 0
    """The share of its radius by which a crater breaks away further, in shards."""
    flood_depth: Annotated[int, bounds(0, 100)] = 0
    """Over the bedrock, as a round begins."""
    flood_damage: Annotated[int, bounds(1, 100)] = 10
    """To every tank that is in it, after each turn."""


@dataclass(frozen=True)
class Earth:
    """How loose earth moves until it has settled."""

    steepest_slope: Annotated[float, bounds(0.2, 10)] = 1.6
    """As rise over run. Loose earth slides until no slope is steeper."""
    slip_share: Annotated[float, bounds(0, 0.5)] = 0.2
    """Of what is too steep, in each tick. It is small so that the eye can follow."""
    sharpest_bend: Annotated[float, bounds(0, 10)] = 0.35
    """From a column to the mean of its neighbours. A sharper crest crumbles, and a notch fills."""
    crumble_share: Share = 0.5
    sink_per_tick: Annotated[float, bounds(0.1, 20)] = 1.6
    loose_seconds: Annotated[float, bounds(0.1, 5)] = 1.25
    min_movement: Annotated[float, bounds(0, 10)] = 0.25
    """In a tick, over all columns. With less, the earth has settled."""
    shard_columns: Annotated[int, bounds(1, 40)] = 4
    """The width of a piece of brittle ground."""


@dataclass(frozen=True)
class Footing:
    """How a tank meets the ground."""

    track_reach: Annotated[float, bounds(1, 40)] = 12
    """A tank feels the slope over so far to each side."""
    kerb: Annotated[float, bounds(0.5, 20)] = 3.0
    """A tank keeps its footing over a step so high."""
    landing_keeps: Share = 0.6
    """Of a tank's sideways speed."""
    descent_factor: Annotated[float, bounds(0, 10)] = 2
    """A tank drives down a slope that is so many times as steep as one that it can climb."""
    dig_per_fuel: Annotated[float, bounds(0, 10)] = 0.7
    shaft_reach: Annotated[float, bounds(3, 60)] = 22
    """A buried tank digs so far to each side."""
    wading_depth: Annotated[float, bounds(0, 40)] = 6


@dataclass(frozen=True)
class Sites:
    """Where the tanks and the forts stand as a round begins."""

    edge_room: Annotated[float, bounds(20, 200)] = 30
    stray: Annotated[float, bounds(0, 0.4)] = 0.24
    """How far a tank may stand from the middle of its stretch, as a share of that."""
    pad_reach: Annotated[float, bounds(0, 100)] = 14
    pad_blend: Annotated[float, bounds(1, 200)] = 40
    """The ground is nearly level so far from a tank, and is itself again so much further on."""
    pad_keeps: Share = 0.15
    """Of the slope."""
    pad_freeboard: Height = 34
    """The least height of a tank's place over the flood."""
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
    """From a fort to the centre of a tank, and to another fort."""


@dataclass(frozen=True, kw_only=True)
class Rules(BattleRules):
    tanks: Annotated[int, option("Tanks", 2, MAX_TANKS, about="People and computers.")] = 4
    rounds: Annotated[int, option("Rounds", 1, 9, about="The shop opens between them.")] = 3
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
        Records, option("Worlds", of="world", about="Each round is in another of these.")
    ] = ()
    gear: Annotated[Records, option("Gear", of="gear", about="What else the shop may sell.")] = ()
    rivals: Annotated[
        Records, option("Rivals", of="rival", about="Whose names and habits the computer takes.")
    ] = ()

    revision: Annotated[int, bounds(1, 1000)] = 2
    """It goes up when these rules play differently. See legacy/ and docs/compatibility.md."""
    earth: Earth = Earth()
    footing: Footing = Footing()
    sites: Sites = Sites()

    # The next fields override defaults of the base class.
    first_elevation: Annotated[int, bounds(0, MAX_ELEVATION)] = 55
    speed_per_strength: Annotated[float, bounds(1, 20)] = 8
    rest_seconds: Annotated[float, bounds(0, 3)] = 0.5
    wind_shift: Annotated[int, bounds(0, 2 * MAX_WIND)] = 2
    turns_per_wind: Annotated[int, bounds(1, 100)] = 1

    shell: Record
    """The weapon that never runs out."""
    health: Annotated[int, bounds(1, 1000)] = 100
    kit_size: Annotated[int, bounds(0, OFFER_SIZE)] = 5
    """How many packs every tank starts with."""
    kit_dearest: Annotated[int, bounds(0, 10_000)] = 250
    blast_reach: Annotated[float, bounds(0.1, 3)] = 1.5
    """From a hull, in a blast's radii. Its damage falls off to nothing there."""
    push_per_damage: Annotated[float, bounds(0, 10)] = 2.2
    """The speed at which a blast throws a tank."""
    lift: Annotated[float, bounds(0, 2)] = 0.6
    """The upward part of any push, as a share of its speed."""
    safe_landing_speed: Annotated[float, bounds(0, 1000)] = 160
    damage_per_landing_speed: Annotated[float, bounds(0, 1)] = 0.16
    fuse_seconds: Annotated[float, bounds(0.1, 3)] = 0.6
    """From a tank's last health to its wreck's blast."""
    wreck_radius: Annotated[int, bounds(0, 200)] = 42
    wreck_damage: Annotated[int, bounds(0, 200)] = 28
    steepest_drive: Annotated[float, bounds(0, 5)] = 1.0
    """As rise over run."""
    stir_seconds: Annotated[float, bounds(1, 10)] = 5
    """The longest that the game waits for things to come to rest."""
    round_over_seconds: Annotated[float, bounds(0, 10)] = 2

    dry_turns: Annotated[int, bounds(0, 50)] = 6
    """Each tank has so many before the flood rises."""
    flood_rise: Annotated[int, bounds(5, 200)] = 10
    """In each turn."""

    wage: Annotated[int, bounds(0, 10_000)] = 160
    pay_per_damage: Annotated[int, bounds(0, 100)] = 1
    pay_per_kill: Annotated[int, bounds(0, 1000)] = 40
    pay_for_survival: Annotated[int, bounds(0, 1000)] = 50
    pay_for_last: Annotated[int, bounds(0, 1000)] = 100

    def __post_init__(self) -> None:
        self.put_first(self.shell)
        if self.teams == 1:
            raise BadInput("teams must be 0 (each tank for itself) or 2, not 1")
        if not self.world:
            raise BadInput("world must list one world or more")
