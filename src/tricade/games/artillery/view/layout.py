"""Where things are on the screen. The display draws in these boxes, and the mouse clicks there."""

import functools

from tricade.core.geometry import Box
from tricade.draw import theme
from tricade.games.artillery import rules
from tricade.games.artillery.world import ShellKind

SCALE = theme.WIDTH / rules.WIDTH
"""Screen units in one unit of the game. The field fills the screen."""
FIELD = Box(0, 0, rules.WIDTH, rules.HEIGHT)

PANELS = (Box(24, 20, 392, 112), Box(theme.WIDTH - 416, 20, 392, 112))
WIND_PANEL = Box(520, 20, 240, 72)
TURN_NOTICE = Box(424, 98, 432, 60)
RACK_GAP, RACK_HEIGHT = 8, 36
HINTS = Box(0, 674, theme.WIDTH, 42)
HINTS_Y = HINTS.centre[1]
DRIVE_BUTTONS = {-1: Box(300, HINTS_Y - 18, 52, 36), 1: Box(358, HINTS_Y - 18, 52, 36)}
DIALS = ("gravity", "damping", "wind")
NO_FIRE_MARGIN = 56
"""Around a panel: it takes in the row of shells beneath."""


@functools.cache
def on_field(box: Box) -> Box:
    return Box(*(length / SCALE for length in box))


def _shell_buttons(panel: Box) -> dict[ShellKind, Box]:
    step = (panel.width + RACK_GAP) / len(ShellKind)
    return {
        kind: Box(panel.x + step * place, panel.bottom + RACK_GAP, step - RACK_GAP, RACK_HEIGHT)
        for place, kind in enumerate(ShellKind)
    }


SHELL_BUTTONS = [_shell_buttons(panel) for panel in PANELS]


def dial_row(dial: str) -> Box:
    """On the practice range, the dials take the place of the second player's panel."""
    panel = PANELS[1]
    return Box(panel.x + 8, panel.y + 8 + 32 * DIALS.index(dial), panel.width - 16, 32)


def dial_button(dial: str, way: int) -> Box:
    row = dial_row(dial)
    return Box(row.right - (44 if way > 0 else 176), row.y, 44, row.height)


def is_field(x: float, y: float) -> bool:
    """Whether a click here fires. One that just misses a button must not cost the turn."""
    near_a_panel = any(panel.grown(NO_FIRE_MARGIN).contains(x, y) for panel in PANELS)
    return y < rules.GROUND_Y * SCALE and not near_a_panel
