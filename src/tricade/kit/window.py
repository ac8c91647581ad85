"""The public parts for writing a game's view. Importing this imports pygame."""

from tricade.ui import theme, widgets
from tricade.ui.actions import Action
from tricade.ui.canvas import Canvas
from tricade.ui.seats import SeatInput
from tricade.ui.view import Ending, View, ViewSpec

__all__ = ["Action", "Canvas", "Ending", "SeatInput", "View", "ViewSpec", "theme", "widgets"]
