"""Breakout on the screen. Only this package imports pygame and the arcade's `ui`."""

from tricade.games.breakout.view.browser import SCREENS
from tricade.games.breakout.view.controls import ACTIONS
from tricade.games.breakout.view.play import BreakoutView
from tricade.ui import theme
from tricade.ui.view import ViewSpec

VIEW = ViewSpec(
    BreakoutView,
    theme.CORAL,
    ACTIONS,
    demo_mode="campaign",
    debug_music=False,
    screens=SCREENS,
)
