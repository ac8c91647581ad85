"""The numbers of War that are fixed for ever. Replays do not store them, so never change one."""

from typing import Final

from tricade.games.artillery.ballistics.fixed import PIVOT_HEIGHT, SHELL_RADIUS, WIDTH

MAX_TANKS: Final = 6
HULL_RADIUS: Final = 17
HULL_CENTRE_HEIGHT: Final = 13
BURIED_DEPTH: Final = PIVOT_HEIGHT - SHELL_RADIUS
"""The depth of earth, in units, that buries a tank, so that its shell bursts in its barrel."""

BEDROCK_Y: Final = 460
SUMMIT_Y: Final = 150
"""The ground's surface always lies between `SUMMIT_Y` and `BEDROCK_Y`."""
GROUND_STEP: Final = 3
"""The units from one column of the ground to the next. The surface is straight between them."""
LAST_COLUMN: Final = WIDTH // GROUND_STEP
FOUNDATION_DEPTH: Final = 2
"""The depth, in units, to which a block's lower corner is sunk in the ground."""
SHARD_SHARES: Final = (0.0, 0.5, 1.0, 0.25, 0.75)
"""The shares by which shards of ground, or drops, differ. They look random without an `Rng`."""

MIN_CREST: Final = 0.25
"""The minimum height of a crest in a random curve, as a share of the maximum."""
SPARE_KNOTS: Final = 3
"""The number of crests and troughs that a random curve has beyond those that fit the field."""
SKIPPED_DRAWS: Final = 2
SKIPPED_DRAWS_WITH_BLOCKS: Final = 13
"""The random numbers that a new war discards, so that a seed gives the war that it always has."""
