"""Power-ups, which rise from the paddle and bounce about until they are caught or missed.

To add one, put a `Prize` in a new file here, as key.py does, and its id in a mode in modes.py.
state/__init__.py lists the hooks.
"""

from tricade.games.breakout.looks import paint_power_up
from tricade.games.breakout.state import Prize
from tricade.kit import Catalogue

POWER_UPS = Catalogue("power_up", Prize, __name__, paint_power_up)
