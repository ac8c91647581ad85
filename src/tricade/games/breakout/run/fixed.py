"""The numbers of Run that are fixed for ever. Replays do not store them, so never change one."""

from typing import Final

WIDTH: Final = 336
"""The width of Run's field, in field units. Worlds and bosses are laid out for it."""
MIDDLE: Final = WIDTH / 2
TICKS_PER_MOVE: Final = 2
"""The ticks between two moves of a moving brick, which is still one move in each frame."""
ON_PADDLE: Final = 0.01
"""The largest gap, in field units, at which a ball counts as lying on the paddle."""
MAX_AMOUNT: Final = 1000.0
"""The most that an upgrade's `amount` can be."""
FIRE_STAGGER: Final = (7, 13)
"""The ticks by which each column, and each row, delays a fire's damage from its neighbour's."""

ENTRY_MARGIN: Final = 4.0
"""How far above the ceiling a row becomes solid, so that it never enters the field on a ball."""
WORLD_COLOURS: Final = "defg"
"""The characters of the plain bricks in Run's drawings, in the order of a world's palette."""
MAX_DRAWINGS: Final = 8
"""The most drawings that are stacked into one wall."""

MAX_HEAT: Final = 5
HEAT_OF_TOUGHNESS: Final = 1
HEAT_OF_ATTACKS: Final = 2
HEAT_OF_NARROW_PADDLE: Final = 3
HEAT_OF_NO_HEART: Final = 4
HEAT_OF_SPEED: Final = 5

PHASES: Final = 3
"""The number of phases in a boss fight."""
UNBREAKABLE: Final = 1_000_000
"""The `hits` of a boss's body and weak point, so many that they never break as bricks do."""
FIRST_GUARD: Final = 2
"""The index of the first guard in a boss's pose, after its body and its weak point."""
GUARD_SIZE: Final = (24.0, 12.0)
FIRST_LIMB: Final = 50
"""The column number in the cell of a boss's first limb."""
FIRST_CREATURE: Final = 100
"""The column number in the cell of the first moving brick that is no part of a boss."""

# Where each guard of a boss stands, in the order in which they come. Later ones fill the gaps.
FOREMAN_PLATES: Final = (
    *((x, 0) for x in (-108, -36, 36, 108)),
    *((x, 1) for x in (-72, 0, 72)),
    *((x, 2) for x in (-120, -60, 60, 120)),
)
"""The place of each of the Foreman's guards: its field units from the middle, and its row."""
KRAKEN_ARMS: Final = (2, 0, 4, 1, 3, 5)
"""The place of each pair of the Kraken's guards, left then right, in steps out from the middle."""
QUEEN_RING: Final = (0, 180, 90, 270, 45, 225, 135, 315, 22, 202, 112, 292, 67, 247)
"""The place of each of the Queen's guards, in degrees round her."""
