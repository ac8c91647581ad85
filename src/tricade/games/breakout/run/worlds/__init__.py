"""Run's worlds. Each has its own look, its tune `music-ID.ogg`, and one rule of its own.

A world's walls are drawn as text in one file of levels/run/, from the easiest to the hardest.
"""

from tricade.games.breakout.run.state import World
from tricade.kit import Catalogue

WORLDS = Catalogue("world", World, __name__)
