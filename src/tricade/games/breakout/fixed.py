"""The numbers of Breakout that are fixed for ever. Replays do not store them, so never change one.

The walls that levels/generator.py makes are fixed too. A number that may be retuned belongs in
`Rules`, or in the numbers of a piece of content.
"""

from dataclasses import dataclass
from typing import Final

from tricade.games.breakout.levels.level import GROWN, PLAIN, ROWS

GRID_ROWS: Final = ROWS + 1
"""The number of rows of bricks in play. Bricks can grow one row below those of a level file."""
MOVER_ROW: Final = -1
"""The row in the cell of a brick that moves outside the grid. Its column is a number of its own."""
OFFER_SIZE: Final = 3
"""The number of upgrade cards that `Command.choose` picks from."""

TIME_EPSILON: Final = 1e-9
"""The fraction of a move within which two contacts count as happening together."""
GAP_EPSILON: Final = 1e-6
"""The largest gap or overlap, in field units, that counts as a rounding error."""
MIN_OVERLAP: Final = 100 * GAP_EPSILON
MAX_CONTACTS: Final = 16
"""The most collisions of one body in one tick. After them it waits for the next tick."""
PINCHED_CONTACTS: Final = 3
"""The number of collisions in one tick after which a ball slips straight up or down to get free."""
SPEED_DECIMALS: Final = 6
"""The decimals kept of a diagonal ball's speed, so that it is exactly 250 and not a hair less."""
RESTING_SPEED: Final = 1.0
"""The averaged speed, in units a second, below which a paddle that stands still has speed 0."""
BALL_ROOM_RADII: Final = 3
"""The distance, in ball radii, that other balls must be from a new ball before it is launched."""


@dataclass(frozen=True)
class BrickKind:
    """The properties of one kind of brick, which is one character in a level file."""

    points: int
    """The points for destroying the brick, in modes that pay listed points."""
    hits: int = 1
    needed: bool = True
    """Whether the brick must go to win. Other bricks are safe from hits, shots and explosions."""
    stops_piercing: bool = False
    scatters: bool = False
    heals: bool = False
    explodes: bool = False
    grows: bool = False


BRICKS = {
    **dict.fromkeys(PLAIN + GROWN, BrickKind(100)),
    "a": BrickKind(100),
    "b": BrickKind(200, hits=2),
    "c": BrickKind(300, hits=3),
    "v": BrickKind(400, hits=4),  # Invisible until it is hit, which is the view's business.
    "x": BrickKind(200, hits=1, heals=True),
    "y": BrickKind(400, hits=2, heals=True),
    "z": BrickKind(600, hits=3, heals=True),
    "*": BrickKind(200, explodes=True),
    "!": BrickKind(200, grows=True),
    "#": BrickKind(1000, needed=False),
    "@": BrickKind(1000, needed=False, scatters=True),
    "E": BrickKind(0, needed=False, stops_piercing=True),
}
