"""One file for each weapon. To add one, write a file like these, and put its id in `modes.py`."""

from tricade.games.artillery.state import Weapon
from tricade.kit import Catalogue

WEAPONS = Catalogue("weapon", Weapon, __name__)
