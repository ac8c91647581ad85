"""The numbers of the game, the options that players may change, and their commands."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum
from typing import Annotated, Final, NamedTuple

from tricade.games.artillery import original
from tricade.kit import ABSENT, BadInput, Record, Records, bounds, fill_absent, option

# The shape of the world. Lengths are in units, of which the area is 960 wide; y points down.
# `Final` lets the compiler use a number itself, and not look up its name.
TICK_RATE: Final = 120
TICK_SECONDS: Final = 1 / TICK_RATE
WIDTH: Final = 960
HEIGHT: Final = 540
GROUND_Y: Final = 500
BLOCK_WIDTH: Final = 32
BLOCK_HEIGHT: Final = 24
TANK_WIDTH: Final = 48
TANK_HEIGHT: Final = 22
TANK_TOP: Final = GROUND_Y - TANK_HEIGHT
PIVOT_HEIGHT: Final = 18
BARREL_LENGTH: Final = 30  # Long enough that a level shot starts clear of the hull.
SHELL_RADIUS: Final = 4
HULL_RADIUS: Final = 17
HULL_CENTRE_HEIGHT: Final = 13
BEDROCK_Y: Final = 460  # War's ground lies between these two.
SUMMIT_Y: Final = 150

MIN_ELEVATION, MAX_ELEVATION = 0, 90
MAX_WAR_ELEVATION = 180
"""In War the barrel turns on over the top, from the right to the left."""
MIN_STRENGTH, MAX_STRENGTH = 10, 100
MIN_GRAVITY, MAX_GRAVITY, GRAVITY_STEP = 50, 1000, 50
MIN_DAMPING, MAX_DAMPING, DAMPING_STEP = 0.3, 1.0, 0.05
MAX_WIND = 10
UNLIMITED_FUEL = WIDTH
MAX_WEAPONS = 48
MAX_TANKS = 6
OFFER_SIZE = 6
WAR_OPTIONS = ("tanks", "rounds", "teams", "world", "gear", "rivals")


class ShellKind(StrEnum):
    """The ids of the first six weapons. It never grows: a new weapon's id is a plain string."""

    PLAIN = "plain"
    BLAST = "blast"
    SPLIT = "split"
    BOUNCER = "bouncer"
    DIGGER = "digger"
    WALL = "wall"


class Command(NamedTuple):
    """One tick's orders. Values are absolute, and None leaves a setting as it is."""

    drive: Annotated[float, bounds(-1, 1)] = 0
    """Positive is to the right, for both tanks."""
    elevation: Annotated[int, bounds(MIN_ELEVATION, MAX_WAR_ELEVATION)] | None = None
    strength: Annotated[int, bounds(MIN_STRENGTH, MAX_STRENGTH)] | None = None
    fire: bool = False
    """In War's shop, it means that the seat is done."""
    shell: ShellKind | None = None
    """Ignored if the tank has none of that kind."""
    # These three count only on the practice range.
    gravity: Annotated[int, bounds(MIN_GRAVITY, MAX_GRAVITY)] | None = None
    damping: Annotated[float, bounds(MIN_DAMPING, MAX_DAMPING)] | None = None
    wind: Annotated[int, bounds(-MAX_WIND, MAX_WIND)] | None = None
    weapon: Annotated[int, bounds(0, MAX_WEAPONS)] | None = None
    """Like `shell`, but any weapon, by its place in `game.weapons`. Given both, `shell` counts."""
    # These three count only in War.
    use: Annotated[int, bounds(0, MAX_WEAPONS)] | None = None
    """Gear, by its place in `game.war.gear`."""
    buy: Annotated[int, bounds(0, OFFER_SIZE - 1)] | None = None
    """In the shop, by its place in `game.war.offer`."""
    restock: bool = False
    """In the shop: buy a sensible set."""


@dataclass(frozen=True)
class Arsenal(original.StoredShells):
    """The mark of a mode that is made for special shells. Their numbers are in `weapons/`."""

    stock: Annotated[int, bounds(0, 9)] = 1
    """How many of each a side starts with. Without an arsenal, it is one."""


@dataclass(frozen=True)
class Practice:
    """One tank, balloons to pop, and air that can be changed between shots."""

    targets: Annotated[int, bounds(1, 9)] = 5
    target_radius: Annotated[int, bounds(4, 30)] = 14


@dataclass(frozen=True)
class Stalemate:
    """After so many turns in a row the duel ends: in a draw, unless one side leads."""

    turns_out_of_range: Annotated[int, bounds(1, 1000)] = 12
    turns_without_point: Annotated[int, bounds(1, 10_000)] = 1000


class Shelf(IntEnum):
    """What a thing in War's shop is for. It offers one from each, and this is their worth."""

    DAMAGE = 0
    UNSURE_AIM = 1
    RIVAL_IN_COVER = 2
    GEAR = 3
    MOVING = 4
    GROUND = 5


@dataclass(frozen=True)
class Ware:
    """The numbers of anything that War's shop sells."""

    shelf: Shelf
    price: Annotated[int, bounds(1, 10_000)]
    pack: Annotated[int, bounds(1, 9)]
    """How many that price buys."""


@dataclass(frozen=True)
class Ammunition(Ware):
    """The numbers that every weapon of War has."""

    radius: Annotated[int, bounds(0, 200)]
    damage: Annotated[int, bounds(0, 200)]


@dataclass(frozen=True)
class Climate:
    """The numbers of one of War's worlds. Each changes those that make its rule."""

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
class Warfare:
    """The mark of War, and its numbers."""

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
    safe_landing_speed: Annotated[float, bounds(0, 1000)] = 160
    damage_per_landing_speed: Annotated[float, bounds(0, 1)] = 0.16
    wreck_radius: Annotated[int, bounds(0, 200)] = 42
    wreck_damage: Annotated[int, bounds(0, 200)] = 28
    steepest_drive: Annotated[float, bounds(0, 5)] = 1.0
    """As rise over run."""

    dry_turns: Annotated[int, bounds(0, 50)] = 6
    """Each tank has so many before the flood rises."""
    flood_rise: Annotated[int, bounds(5, 200)] = 10
    """In each turn."""

    wage: Annotated[int, bounds(0, 10_000)] = 160
    pay_per_damage: Annotated[int, bounds(0, 100)] = 1
    pay_per_kill: Annotated[int, bounds(0, 1000)] = 40
    pay_for_survival: Annotated[int, bounds(0, 1000)] = 50
    pay_for_last: Annotated[int, bounds(0, 1000)] = 100


@dataclass(frozen=True)
class Rules:
    score_limit: Annotated[
        int, option("Score limit", 1, 20, about="Points that win the match.")
    ] = 3
    gravity: Annotated[
        int,
        option(
            "Gravity",
            MIN_GRAVITY,
            MAX_GRAVITY,
            step=GRAVITY_STEP,
            about="How hard a shell is pulled down.",
        ),
    ] = 400
    damping: Annotated[
        float,
        option(
            "Damping",
            MIN_DAMPING,
            MAX_DAMPING,
            step=DAMPING_STEP,
            about="The share of its speed that a shell keeps each second.",
        ),
    ] = 0.85
    max_wind: Annotated[
        int,
        option("Strongest wind", 0, MAX_WIND, labels={0: "Calm"}, about="How hard it may blow."),
    ] = MAX_WIND
    blocks: Annotated[bool, option("Blocks", about="A hill between the tanks.")] = True
    falling_blocks: Annotated[
        bool, option("Falling blocks", about="Blocks drop when those under them are gone.")
    ] = True
    fuel: Annotated[
        int,
        option(
            "Fuel",
            0,
            UNLIMITED_FUEL,
            step=60,
            labels={0: "None", UNLIMITED_FUEL: "Unlimited"},
            about="How far a tank may drive in one turn.",
        ),
    ] = 60
    weapons: Annotated[
        Records,
        option("Weapons", of="weapon", about="What may be fired. The plain shell is always on."),
    ] = ABSENT

    # These six are for War alone.
    tanks: Annotated[int, option("Tanks", 2, MAX_TANKS, about="People and computers.")] = 2
    rounds: Annotated[int, option("Rounds", 1, 9, about="The shop opens between them.")] = 1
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

    arsenal: Arsenal | None = None
    practice: Practice | None = None
    stalemate: Stalemate | None = None
    war: Warfare | None = None
    first_seat: Annotated[int, bounds(0, 1)] | None = None
    """Who starts. None leaves it to a coin; a rematch names the loser."""

    start_x: Annotated[int, bounds(24, 168)] = 80
    """From a tank's centre to its own edge of the area."""
    drive_speed: Annotated[float, bounds(1, 600)] = 60
    shell_mass: Annotated[float, bounds(0.1, 100)] = 2
    speed_per_strength: Annotated[float, bounds(1, 20)] = 9
    max_flight_seconds: Annotated[float, bounds(1, 10)] = 10
    rest_seconds: Annotated[float, bounds(0, 3)] = 0.4
    """The least time from the end of a flight to the next turn."""
    rest_seconds_after_point: Annotated[float, bounds(0, 3)] = 0.8

    force_per_wind_level: Annotated[float, bounds(0, 100)] = 10
    first_wind: Annotated[int, bounds(0, MAX_WIND)] = 4
    """The strongest wind that a match may open with."""
    wind_shift: Annotated[int, bounds(0, 2 * MAX_WIND)] = 3
    turns_per_wind: Annotated[int, bounds(1, 100)] = 2
    fresh_wind_after_point: bool = True

    lowest_peak: Annotated[int, bounds(1, 10)] = 5
    highest_peak: Annotated[int, bounds(1, 10)] = 10
    block_gravity: Annotated[float, bounds(100, 5000)] = 900
    """Apart from the shell's, so that a low `gravity` does not drag out every collapse."""

    def __post_init__(self) -> None:
        if self.lowest_peak > self.highest_peak:
            raise BadInput("lowest_peak must not be above highest_peak")
        if self.practice and self.stalemate:
            raise BadInput("a stalemate needs a rival, and practice has none")
        fill_absent(self, "weapons", original.weapons(self.arsenal))
        # The shell that never runs out is always in play, and always first.
        staple = self.war.shell if self.war else Record(ShellKind.PLAIN.value)
        special = [record for record in self.weapons if record.id != staple.id]
        object.__setattr__(self, "weapons", (staple, *special))
        if len(special) > MAX_WEAPONS or len({record.id for record in special}) < len(special):
            raise BadInput(f"weapons may list up to {MAX_WEAPONS} special shells, each once")
        if self.war:
            self._check_war()
            return
        for name in WAR_OPTIONS:
            if getattr(self, name) != getattr(Rules, name):
                raise BadInput(f"{name} can be changed only in the mode war")

    def _check_war(self) -> None:
        if self.teams == 1:
            raise BadInput("teams must be 0 (each tank for itself) or 2, not 1")
        if not self.world:
            raise BadInput("world must list one world or more")
        if self.score_limit != Rules.score_limit:
            raise BadInput("war has no score_limit; set rounds")
        if self.arsenal or self.practice or self.stalemate:
            raise BadInput("war cannot have an arsenal, a practice range or a stalemate")
