"""Breakout on the screen. Only this package imports pygame and the arcade's `ui`."""

from tricade.draw import theme
from tricade.draw.view import ViewSpec
from tricade.games.breakout.view.browser import SCREENS
from tricade.games.breakout.view.controls import ACTIONS
from tricade.games.breakout.view.play import BreakoutView

VIEW = ViewSpec(
    BreakoutView,
    theme.CORAL,
    ACTIONS,
    demo_mode="campaign",
    debug_music=False,
    screens=SCREENS,
)
