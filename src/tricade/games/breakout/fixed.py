"""The numbers of Breakout that are fixed for ever. Replays do not store them, so never change one.

The walls that levels/generator.py makes are fixed too. A number that may be retuned belongs in
`Rules`, or in the numbers of a piece of content.
"""

from dataclasses import dataclass
from typing import Final

from tricade.games.breakout.levels.level import GROWN, PLAIN, ROWS

GRID_ROWS: Final = ROWS + 1
"""Bricks can grow one row below those of a level file."""
MOVER_ROW: Final = -1
"""A brick that moves is outside the grid. Its cell is a number of its own, and this row."""
OFFER_SIZE: Final = 3
"""The cards that `Command.choose` picks from."""

SAME_INSTANT: Final = 1e-9
"""Contacts this close, as a fraction of a move, differ only by rounding."""
TOUCHING: Final = 1e-6
"""A gap or an overlap this small, in units, is only rounding."""
SURELY_INSIDE: Final = 100 * TOUCHING
MAX_CONTACTS: Final = 16
"""In one tick. A body that has used them up waits for the next."""
RATTLES: Final = 3
"""After so many contacts in one tick a ball is pinched, and slips straight up or down."""
SPEED_DECIMALS: Final = 6
"""A diagonal ball's speed is rounded, so that it is exactly 250 and not a hair less."""
RESTING_SPEED: Final = 1.0
"""A paddle that stands still, and whose averaged speed is below this, has none."""
BALL_ROOM_RADII: Final = 3
"""A new ball waits until no other is within so many radii of its place."""


@dataclass(frozen=True)
class BrickKind:
    """What a character of a level file stands for."""

    points: int
    """Paid on removal, where the rules pay listed points."""
    hits: int = 1
    needed: bool = True
    """Bricks that are not needed are also safe from hits, shots and explosions."""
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
