"""The names for writing a game's view. All of `kit.art` is here too."""

from tricade.draw import theme, widgets
from tricade.draw.actions import Action
from tricade.draw.canvas import Canvas
from tricade.draw.effects import Effects
from tricade.draw.gestures import Gesture
from tricade.draw.layer import CachedColumns, CachedLayer, CachedPatch, CachedTiles
from tricade.draw.legend import LegendEntry, LegendLayout, draw_lines
from tricade.draw.pen import ERASE, Pen, Point, star, turned
from tricade.draw.seat_input import CLICK, SeatInput
from tricade.draw.sprites import Sprite
from tricade.draw.theme import BLACK, INK, WHITE, Colour, mix
from tricade.draw.view import (
    HELP_AREA,
    Context,
    Ending,
    ExtraScreen,
    Figure,
    PanelPlace,
    View,
    ViewSpec,
    answer_cue,
)
from tricade.draw.widgets import backdrop, hints

__all__ = [
    "Action",
    "Canvas",
    "Context",
    "Ending",
    "SeatInput",
    "View",
    "ViewSpec",
    "backdrop",
    "hints",
    "theme",
]
