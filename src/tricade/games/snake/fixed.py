"""The numbers of Snake that are fixed for ever. Replays do not store them, so never change one.

A number that may be retuned belongs in `Rules`, or in the numbers of a piece of content.
"""

from typing import Final

DEFAULT_SIDE: Final = 20
"""A board's default side, in cells. Rules with mazes keep it, since a maze has its own size."""
CROWD_SIZE: Final = 5
"""The number of snakes from which each needs a row, and the view and the bots simplify."""

MAX_RANDOM_DRAWS: Final = 10
"""The random numbers spent on guessing at a free cell before all free cells are listed."""
GUESSES_PER_DRAW: Final = 4
"""Guesses at a cell made from one random number. 64 bits are ample on the largest board."""

BOOST_TICKS: Final = 2
RUSH_TICKS: Final = 24
"""Ticks in an ordinary move under the boost twist and under the rush twist."""

MIN_PUSH_NEIGHBOURS: Final = 3
"""The neighbours that a cell needs for a snake to enter and leave it past an adjacent crate."""
