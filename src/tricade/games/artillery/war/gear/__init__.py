"""War's gear. To add a piece, put a `Gear` in a new file here, and its id in ../modes.py."""

from tricade.games.artillery.war.state import Gear
from tricade.kit import Catalogue

GEAR = Catalogue("gear", Gear, __name__)
