"""The numbers of Run that are fixed for ever. Replays do not store them, so never change one."""

from typing import Final

WIDTH: Final = 336
"""Of the field. Worlds and bosses are laid out for it."""
MIDDLE: Final = WIDTH / 2
TICKS_PER_MOVE: Final = 2
"""Bricks that move do so only this often, which is still once in a frame."""
ON_PADDLE: Final = 0.01
"""A ball whose gap to the paddle is this small lies on it."""
MAX_AMOUNT: Final = 1000.0
"""The most that an upgrade's `amount` can be."""
FIRE_STAGGER: Final = (7, 13)
"""The ticks by which each column, and each row, puts a fire out of step with its neighbours."""

MAX_HEAT: Final = 5
HEAT_OF_TOUGHNESS: Final = 1
HEAT_OF_ATTACKS: Final = 2
HEAT_OF_NARROW_PADDLE: Final = 3
HEAT_OF_NO_HEART: Final = 4
HEAT_OF_SPEED: Final = 5

PHASES: Final = 3
"""Of a boss's fight."""
UNBREAKABLE: Final = 1_000_000
"""The hits of a boss's own parts."""
FIRST_GUARD: Final = 2
"""A pose lists a boss's body, its weak point, and then its guards."""
GUARD_SIZE: Final = (24.0, 12.0)
FIRST_CREATURE: Final = 100
"""The number of the first moving brick that is no part of a boss."""

# Where each guard of a boss stands, in the order in which they come. Later ones fill the gaps.
FOREMAN_PLATES: Final = (
    *((x, 0) for x in (-108, -36, 36, 108)),
    *((x, 1) for x in (-72, 0, 72)),
    *((x, 2) for x in (-120, -60, 60, 120)),
)
"""Units from the middle, and the row."""
KRAKEN_ARMS: Final = (2, 0, 4, 1, 3, 5)
"""Steps out from the middle. Each has a guard on the left, and then one on the right."""
QUEEN_RING: Final = (0, 180, 90, 270, 45, 225, 135, 315, 22, 202, 112, 292, 67, 247)
"""Degrees round her."""
