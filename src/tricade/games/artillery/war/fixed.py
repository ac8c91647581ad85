"""The numbers of War that are fixed for ever. Replays do not store them, so never change one."""

from typing import Final

from tricade.games.artillery.ballistics.fixed import PIVOT_HEIGHT, SHELL_RADIUS, WIDTH

MAX_TANKS: Final = 6
HULL_RADIUS: Final = 17
HULL_CENTRE_HEIGHT: Final = 13
BURIED_DEPTH: Final = PIVOT_HEIGHT - SHELL_RADIUS
"""Under more earth than this, a tank's shell bursts in its barrel."""

BEDROCK_Y: Final = 460
SUMMIT_Y: Final = 150
"""The ground lies between these two."""
STEP: Final = 3
"""From one column of the ground to the next. The surface runs straight between them."""
LAST: Final = WIDTH // STEP
FOUNDATION_DEPTH: Final = 2
"""How far a block stands in the ground at its lower corner."""
SHARDS: Final = (0.0, 0.5, 1.0, 0.25, 0.75)
"""How far each piece of brittle ground breaks away. It looks like chance, and draws no number."""

LOWEST_CREST: Final = 0.25
"""The least height of a crest in a random curve, as a share of the greatest."""
SPARE_KNOTS: Final = 3
"""A random curve has so many crests and troughs beyond those that fit the field."""
SKIPPED_DRAWS: Final = 2
SKIPPED_DRAWS_WITH_BLOCKS: Final = 13
"""A war begins after so many random numbers, so that a seed gives the war that it always has."""
