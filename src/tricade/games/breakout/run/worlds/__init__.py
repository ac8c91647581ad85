"""Run's worlds: each has its look, its tune `music-ID.ogg`, and one idea.

Their walls are drawn in levels/run/, twelve to a file, from the easiest.
"""

from tricade.games.breakout.run.state import World
from tricade.kit import Catalogue

WORLDS = Catalogue("world", World, __name__)
