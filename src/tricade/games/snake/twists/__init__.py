"""Twists: changes to the rules, which combine.

To add one, put a `Twist` in a new file here, as poison.py does. `--set twists=ID` then plays it,
and so does a mode in modes.py with `twists=TWISTS.records("ID")`. state/game.py lists the hooks.
"""

from tricade.games.snake.state import Twist
from tricade.kit import Catalogue

TWISTS = Catalogue("twist", Twist, __name__)
