"""The duel's shells.

To add one, put a `Weapon` in a new file here, as split.py does, and its id in ../modes.py.
`BaseWeapon` in ballistics/state.py lists the hooks.
"""

from tricade.games.artillery.ballistics.looks import paint_weapon
from tricade.games.artillery.duel.state import Weapon
from tricade.kit import Catalogue

WEAPONS = Catalogue("weapon", Weapon, __name__, paint_weapon)
