"""The catalogue of power-ups.

To add one, put a `PowerUp` in a new file here, as speed.py does, and its id in a mode in modes.py.
state/__init__.py lists the hooks.
"""

from tricade.games.snake.looks import paint_power_up
from tricade.games.snake.state import PowerUp
from tricade.kit import Catalogue

POWER_UPS = Catalogue("power_up", PowerUp, __name__, paint_power_up)
