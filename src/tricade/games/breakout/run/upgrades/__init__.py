"""Run's upgrades, with a file for each family, and a folder for the families' evolutions.

To add one, put an `Upgrade` in its family's file, or in a new one, and its id in ../modes.py.
../state.py lists the hooks, and ../systems/abilities.py has what a hook can do to bricks.
"""

from tricade.games.breakout.looks import paint_upgrade
from tricade.games.breakout.run.state import Upgrade
from tricade.kit import Catalogue

UPGRADES = Catalogue("upgrade", Upgrade, __name__, paint_upgrade)
