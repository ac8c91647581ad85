"""Twists: changes to the rules, which combine. `--set twists=ID` plays one in any mode.

To add one, put a `Twist` in a new file here, as poison.py does, and its id in a mode in modes.py.
state/__init__.py lists the hooks.
"""

from tricade.games.snake.state import Twist
from tricade.kit import Catalogue

TWISTS = Catalogue("twist", Twist, __name__)
