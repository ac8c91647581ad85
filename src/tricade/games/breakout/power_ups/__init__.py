"""Power-ups rise from the paddle, and bounce about until they are caught or missed.

To add one, write a file here with a `Prize` in it, and list its id in a mode in `modes.py`. Its
icon is painted to the size of its pen, which is square.
"""

from tricade.games.breakout.state import Prize
from tricade.kit import Catalogue

POWER_UPS = Catalogue("power_up", Prize, __name__)
