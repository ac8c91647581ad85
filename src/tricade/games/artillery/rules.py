"""The numbers of the game, the options that players may change, and their commands."""

from dataclasses import dataclass
from enum import StrEnum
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

MIN_ELEVATION, MAX_ELEVATION = 0, 90
MIN_STRENGTH, MAX_STRENGTH = 10, 100
MIN_GRAVITY, MAX_GRAVITY, GRAVITY_STEP = 50, 1000, 50
MIN_DAMPING, MAX_DAMPING, DAMPING_STEP = 0.3, 1.0, 0.05
MAX_WIND = 10
UNLIMITED_FUEL = WIDTH
MAX_WEAPONS = 48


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
    elevation: Annotated[int, bounds(MIN_ELEVATION, MAX_ELEVATION)] | None = None
    strength: Annotated[int, bounds(MIN_STRENGTH, MAX_STRENGTH)] | None = None
    fire: bool = False
    shell: ShellKind | None = None
    """Ignored if the tank has none of that kind."""
    # These three count only on the practice range.
    gravity: Annotated[int, bounds(MIN_GRAVITY, MAX_GRAVITY)] | None = None
    damping: Annotated[float, bounds(MIN_DAMPING, MAX_DAMPING)] | None = None
    wind: Annotated[int, bounds(-MAX_WIND, MAX_WIND)] | None = None
    weapon: Annotated[int, bounds(0, MAX_WEAPONS)] | None = None
    """Like `shell`, but any weapon, by its place in `game.weapons`. Given both, `shell` counts."""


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
        option("Shells", of="weapon", about="What each side may fire. Plain is always on."),
    ] = ABSENT

    arsenal: Arsenal | None = None
    practice: Practice | None = None
    stalemate: Stalemate | None = None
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
        # The plain shell is always in play, and always first.
        special = [record for record in self.weapons if record.id != ShellKind.PLAIN]
        object.__setattr__(self, "weapons", (Record(ShellKind.PLAIN.value), *special))
        if len(special) > MAX_WEAPONS or len({record.id for record in special}) < len(special):
            raise BadInput(f"weapons may list up to {MAX_WEAPONS} special shells, each once")
