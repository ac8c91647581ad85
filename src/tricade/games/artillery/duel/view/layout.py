"""Where things are on the screen. The display draws in these boxes, and the mouse clicks there."""

from typing import NamedTuple

from tricade.games.artillery.duel.state import State
from tricade.kit import Box
from tricade.kit.window import theme

PANELS = (Box(24, 20, 392, 112), Box(theme.WIDTH - 416, 20, 392, 112))
WIND_PANEL = Box(520, 20, 240, 72)
TURN_NOTICE = Box(424, 98, 432, 60)
RACK_BUTTONS, RACK_GAP, RACK_HEIGHT = 6, 8, 36
HINTS = Box(0, 674, theme.WIDTH, 42)
HINTS_Y = HINTS.centre[1]
DRIVE_BUTTONS = {-1: Box(300, HINTS_Y - 18, 52, 36), 1: Box(358, HINTS_Y - 18, 52, 36)}
DIALS = ("gravity", "damping", "wind")
NO_FIRE_MARGIN = 56
"""Around a panel: it takes in the row of shells beneath."""


class ShellButton(NamedTuple):
    box: Box
    place: int
    """In `game.weapons`, of the weapon that it loads."""
    hidden: int = 0
    """If it turns to the next page: how many weapons are not on this one."""


def shell_buttons(game: State, seat: int) -> list[ShellButton]:
    """The row under a panel. A long list shows only what is left, a page at a time."""
    tank, panel = game.tanks[seat], PANELS[seat]
    step, y = (panel.width + RACK_GAP) / RACK_BUTTONS, panel.bottom + RACK_GAP
    boxes = [Box(panel.x + step * n, y, step - RACK_GAP, RACK_HEIGHT) for n in range(RACK_BUTTONS)]
    places = list(range(len(game.weapons))) if len(game.weapons) > 1 else []
    if len(places) > RACK_BUTTONS:
        places = [place for place in places if tank.has(game.weapons[place].id)]
    if len(places) <= RACK_BUTTONS:
        return list(map(ShellButton, boxes, places))
    size = RACK_BUTTONS - 1
    first = places.index(game.place_of(tank.shell)) // size * size
    page, later = places[first : first + size], places[first + size :]
    turn_over = ShellButton(boxes[-1], (later or places)[0], len(places) - len(page))
    return [*map(ShellButton, boxes, page), turn_over]


def dial_row(dial: str) -> Box:
    """On the practice range, the dials take the place of the second player's panel."""
    panel = PANELS[1]
    return Box(panel.x + 8, panel.y + 8 + 32 * DIALS.index(dial), panel.width - 16, 32)


def dial_button(dial: str, way: int) -> Box:
    row = dial_row(dial)
    return Box(row.right - (44 if way > 0 else 176), row.y, 44, row.height)
