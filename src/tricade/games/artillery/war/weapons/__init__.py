"""War's weapons.

To add one, put a `Weapon` in a new file here, as leech.py does, and its id in ../modes.py.
`Weapon` in ../state/__init__.py, and its base class, list the hooks.
"""

from tricade.games.artillery.ballistics.looks import paint_weapon
from tricade.games.artillery.war.state import Weapon
from tricade.kit import Catalogue

WEAPONS = Catalogue("weapon", Weapon, __name__, paint_weapon)
