"""The parts that screens and HUDs are built from. Each lays itself out in the box that it gets.

A screen is a tree of parts, made anew whenever what it shows has changed. `containers.py` has the
parts that arrange others, `leaves.py` those that show something, and `common.py` builds the
combinations that many screens use. No screen is written once for each shape.
"""

from tricade.draw.parts.base import Part, PlacedPart, lay_out
from tricade.draw.parts.containers import Column, Flow, Grid, Overlay, Plate, Row, Target
from tricade.draw.parts.leaves import Drawing, Meter, Text

__all__ = [
    "Column",
    "Drawing",
    "Flow",
    "Grid",
    "Meter",
    "Overlay",
    "Part",
    "PlacedPart",
    "Plate",
    "Row",
    "Target",
    "Text",
    "lay_out",
]
