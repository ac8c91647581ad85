"""Power-ups.

To add one, put a `PowerUp` in a new file here, and its id in a mode's `power_up_kinds` in modes.py.
speed.py has a timed one, and points.py two that act at once. state/game.py lists the hooks.
"""

from tricade.games.snake.state import PowerUp
from tricade.kit import Catalogue

POWER_UPS = Catalogue("power_up", PowerUp, __name__)
