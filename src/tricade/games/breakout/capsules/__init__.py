"""Capsules fall from the bricks in which a level has put them. Their icons are 12 high.

To add one, put a `Prize` in a new file here, as sticky.py does, and its id in a mode in modes.py.
state/__init__.py lists the hooks. The level format's 29 characters are all taken, so a new capsule
has no `char`, and comes as a surprise.
"""

from tricade.games.breakout.state import Prize
from tricade.kit import Catalogue

CAPSULES = Catalogue("capsule", Prize, __name__)
