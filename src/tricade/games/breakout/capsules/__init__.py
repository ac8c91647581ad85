"""Capsules fall from the bricks in which a level has put them.

To add one, write a file here with a `Prize` in it, and list its id in a mode in `modes.py`. Its
icon is painted on a pen 24 wide and 12 high. The level format's 29 characters are all taken, so a
new capsule has no `char`, and comes as a surprise.
"""

from tricade.games.breakout.state import Prize
from tricade.kit import Catalogue

CAPSULES = Catalogue("capsule", Prize, __name__)
