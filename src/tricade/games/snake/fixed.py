"""The numbers of Snake that are fixed for ever. Replays do not store them, so never change one.

A number that may be retuned belongs in `Rules`, or in the numbers of a piece of content.
"""

from typing import Final

USUAL_SIDE: Final = 20
"""Of a board. Rules with mazes must keep it, since each maze has a size of its own."""
CROWD: Final = 5
"""From so many snakes on, each needs a row, and the screen and the bots pay less heed to each."""

DRAWS_FOR_A_CELL: Final = 10
"""How often the generator is asked for guesses at a free cell, before all are listed."""
GUESSES_IN_A_DRAW: Final = 4
"""64 random bits are ample for four guesses at a cell of the largest board."""

BOOST_PARTS: Final = 2
RUSH_PARTS: Final = 24
"""The ticks into which these two twists cut a move."""

WAYS_PAST_A_CRATE: Final = 3
"""A cell with so many neighbours can be entered and left without touching a crate beside it."""
