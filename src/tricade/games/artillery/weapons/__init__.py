"""Weapons.

To add one, put a `Weapon` in a new file here, as split.py or War's leech.py does, and its id in
a mode in modes.py. state/__init__.py lists the hooks.
"""

from tricade.games.artillery.state import Weapon
from tricade.kit import Catalogue

WEAPONS = Catalogue("weapon", Weapon, __name__)
