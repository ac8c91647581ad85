"""War's worlds. To add one, put a `World` in a new file here, and its id in ../modes.py."""

from tricade.games.artillery.war.state import World
from tricade.kit import Catalogue

WORLDS = Catalogue("world", World, __name__)
