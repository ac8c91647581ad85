"""The public parts for writing a game's view. Importing this imports pygame."""

from tricade.ui import theme
from tricade.ui.actions import Action
from tricade.ui.canvas import Canvas
from tricade.ui.seats import SeatInput
from tricade.ui.view import Ending, View, ViewSpec
from tricade.ui.widgets import backdrop, hints

__all__ = [
    "Action",
    "Canvas",
    "Ending",
    "SeatInput",
    "View",
    "ViewSpec",
    "backdrop",
    "hints",
    "theme",
]
