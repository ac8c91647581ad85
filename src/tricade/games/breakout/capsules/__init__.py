"""Capsules, which fall from the bricks in which a level has put them. Their icons are 12 high.

To add one, put a `Prize` in a new file here, as sticky.py does, and its id in a mode in modes.py.
state/__init__.py lists the hooks. The level format's capsule characters are all taken, so a new
capsule has no `char`, and in a level set it comes only out of the Surprise capsule.
"""

from typing import Any

from tricade.games.breakout import looks
from tricade.games.breakout.state import Prize
from tricade.kit import Catalogue
from tricade.kit.art import Pen


def paint_capsule(pen: Pen, capsule: Prize[Any]) -> None:
    pen = pen.zoomed(24, 12)
    looks.capsule_frame(pen, capsule.colour, capsule.nature)
    capsule.paint_icon(pen, capsule.colour)


CAPSULES = Catalogue("capsule", Prize, __name__, paint_capsule)
