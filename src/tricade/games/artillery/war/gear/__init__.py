"""War's gear. To add a piece, put a `TankGear` in a new file here, and its id in ../modes.py."""

from tricade.games.artillery.war.state import TankGear
from tricade.kit import Catalogue

GEAR = Catalogue("gear", TankGear, __name__)
