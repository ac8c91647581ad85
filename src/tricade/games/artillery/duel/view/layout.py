"""The screen positions of a duel's panels and buttons, used both for drawing and for clicks."""

from typing import NamedTuple

from tricade.games.artillery.duel.state import State
from tricade.kit import Box
from tricade.kit.window import PanelPlace, theme

PANELS = (Box(24, 20, 392, 112), Box(theme.WIDTH - 416, 20, 392, 112))
WIND_PANEL = Box(520, 20, 240, 72)
TURN_NOTICE = Box(424, 98, 432, 60)
GOALS_PLACE, HINT_PLACE = PanelPlace(20, 72, 230), PanelPlace(490, 270, 300)
ROW_BUTTONS, BUTTON_GAP, BUTTON_HEIGHT = 6, 8, 36
HINTS = Box(0, 674, theme.WIDTH, 42)
HINTS_Y = HINTS.centre[1]
DRIVE_BUTTONS = {-1: Box(300, HINTS_Y - 18, 52, 36), 1: Box(358, HINTS_Y - 18, 52, 36)}
DIALS = ("gravity", "damping", "wind")
NO_FIRE_MARGIN = 56
"""The margin round a panel, in screen units, where no click fires. It covers the shell buttons."""


class ShellButton(NamedTuple):
    box: Box
    place: int
    """The index in `game.weapons` of the weapon that the button loads."""
    hidden: int = 0
    """The number of weapons on other pages if the button turns the page, and otherwise 0."""


def shell_buttons(game: State, seat: int) -> list[ShellButton]:
    """Return the buttons under a seat's panel. A long list is paged, and omits spent shells."""
    tank, panel = game.tanks[seat], PANELS[seat]
    step, y = (panel.width + BUTTON_GAP) / ROW_BUTTONS, panel.bottom + BUTTON_GAP
    width = step - BUTTON_GAP
    boxes = [Box(panel.x + step * n, y, width, BUTTON_HEIGHT) for n in range(ROW_BUTTONS)]
    places = list(range(len(game.weapons))) if len(game.weapons) > 1 else []
    if len(places) > ROW_BUTTONS:
        places = [place for place in places if tank.has(game.weapons[place].id)]
    if len(places) <= ROW_BUTTONS:
        return list(map(ShellButton, boxes, places))
    size = ROW_BUTTONS - 1
    first = places.index(game.place_of(tank.shell)) // size * size
    page, later = places[first : first + size], places[first + size :]
    turn_over = ShellButton(boxes[-1], (later or places)[0], len(places) - len(page))
    return [*map(ShellButton, boxes, page), turn_over]


def dial_row(dial: str) -> Box:
    """Return the box of a practice dial. The dials take the place of the second player's panel."""
    panel = PANELS[1]
    return Box(panel.x + 8, panel.y + 8 + 32 * DIALS.index(dial), panel.width - 16, 32)


def dial_button(dial: str, way: int) -> Box:
    row = dial_row(dial)
    return Box(row.right - (44 if way > 0 else 176), row.y, 44, row.height)
