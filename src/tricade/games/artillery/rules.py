"""The numbers of the game, the options that players may change, and the four modes."""

from dataclasses import dataclass
from typing import Annotated

from tricade.core.errors import BadInput
from tricade.core.game import Mode
from tricade.core.options import bounds, option

# The shape of the world. Lengths are in units, of which the area is 960 wide; y points down.
TICK_RATE = 120
TICK_SECONDS = 1 / TICK_RATE
WIDTH, HEIGHT = 960, 540
GROUND_Y = 500
BLOCK_WIDTH, BLOCK_HEIGHT = 32, 24
TANK_WIDTH, TANK_HEIGHT = 48, 22
PIVOT_HEIGHT = 18
BARREL_LENGTH = 30  # Long enough that a level shot starts clear of the hull.
SHELL_RADIUS = 4

MIN_ELEVATION, MAX_ELEVATION = 0, 90
MIN_STRENGTH, MAX_STRENGTH = 10, 100
MIN_GRAVITY, MAX_GRAVITY, GRAVITY_STEP = 50, 1000, 50
MIN_DAMPING, MAX_DAMPING, DAMPING_STEP = 0.3, 1.0, 0.05
MAX_WIND = 10
UNLIMITED_FUEL = WIDTH


@dataclass(frozen=True)
class Arsenal:
    """The special shells."""

    stock: Annotated[int, bounds(0, 9)] = 1
    """How many of each kind a side starts with."""
    blast_radius: Annotated[int, bounds(0, 200)] = 44
    split_speed: Annotated[float, bounds(0, 200)] = 45
    """Units a second at which the outer two shells leave the middle one."""
    bounces: Annotated[int, bounds(0, 20)] = 3
    rebound: Annotated[float, bounds(0, 1)] = 0.35
    """The share of its speed into a surface with which a bouncer leaves it."""
    skid: Annotated[float, bounds(0, 1)] = 0.7
    """The share of its speed along the surface that it keeps: it skips low, like a flat stone."""
    blocks_dug: Annotated[int, bounds(0, 30)] = 7
    wall_blocks: Annotated[int, bounds(0, 10)] = 5
    wall_top_row: Annotated[int, bounds(1, 16)] = 12
    """No wall grows higher, so that there is always a way over."""


@dataclass(frozen=True)
class Practice:
    """One tank, balloons to pop, and air that can be changed between shots."""

    targets: Annotated[int, bounds(1, 9)] = 5
    target_radius: Annotated[int, bounds(4, 30)] = 14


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

    arsenal: Arsenal | None = None
    practice: Practice | None = None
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


DUEL_MENU = ("score_limit", "max_wind", "blocks", "fuel", "gravity", "damping")

MODES = {
    "duel": Mode(
        "Duel",
        "Blocks fall and fuel is short. First to three hits.",
        Rules(),
        menu=DUEL_MENU,
        rival="normal",
    ),
    "classic": Mode(
        "Classic",
        "Blocks stay where they are. Drive as far as you like.",
        Rules(falling_blocks=False, fuel=UNLIMITED_FUEL),
        menu=("score_limit", "max_wind", "blocks", "gravity", "damping"),
    ),
    "arsenal": Mode(
        "Arsenal",
        "A duel with five special shells each. Spend them well.",
        Rules(arsenal=Arsenal()),
        menu=DUEL_MENU,
        rival="normal",
    ),
    "practice": Mode(
        "Practice",
        "Pop the balloons. See the arc, and the forces that shape it.",
        Rules(
            fuel=UNLIMITED_FUEL,
            arsenal=Arsenal(stock=3),
            practice=Practice(),
            wind_shift=0,
            fresh_wind_after_point=False,
        ),
        menu=("blocks", "gravity", "damping"),
        ranks=False,
    ),
}
