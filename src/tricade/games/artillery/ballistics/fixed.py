"""The numbers of Artillery that are fixed for ever. Replays do not store them, so never change one.

A number that may be retuned belongs in `Rules`, or in the numbers of a piece of content.
Lengths are in units, and y points down. `Final` lets the compiler use a number itself.
"""

from typing import Final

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
FULL_ELEVATION = 180
"""The greatest elevation, in degrees, of a barrel that turns over the top from right to left."""
MIN_STRENGTH, MAX_STRENGTH = 10, 100
MIN_GRAVITY, MAX_GRAVITY, GRAVITY_STEP = 50, 1000, 50
MIN_DAMPING, MAX_DAMPING, DAMPING_STEP = 0.3, 1.0, 0.05
MAX_WIND = 10
UNLIMITED_FUEL = WIDTH
MAX_WEAPONS = 48
OFFER_SIZE = 6

TICKS_PER_DOT: Final = 4
"""The ticks between two recorded points of a shot's trail."""
FUEL_DECIMALS: Final = 6
"""The decimal places to which fuel is rounded as it burns, so that it ends on exactly 0."""
FALL_GAP: Final = 2
"""The widest gap, in units, that a block ignores, so that it does not thud on creeping ground."""
LONG_RANGE_ELEVATIONS: Final = range(10, 65, 5)
"""The elevations to try, in degrees, to find the longest shot in any wind and damping."""
