"""Where the editor's parts are on the screen, and what is on its palette."""

import math
from collections.abc import Callable
from typing import Literal, NamedTuple

from tricade.games.breakout.capsules import CAPSULES
from tricade.games.breakout.levels.level import CAPSULE_CHARS, COLUMNS, EMPTY, ROWS, Cell
from tricade.games.breakout.screens.editor.draft import EditorBrush
from tricade.games.breakout.view.art import BRICK_LOOKS, ThumbnailStrip
from tricade.kit import Box

Zone = Literal["grid", "palette", "buttons"]
NEXT_ZONE: dict[Zone, Zone] = {"grid": "palette", "palette": "buttons", "buttons": "grid"}

GRID = Box(204, 84, 672, 432)
STRIP = Box(24, 76, 152, 448)
THUMBNAILS = ThumbnailStrip([STRIP._replace(y=STRIP.y + 114 * n, height=106) for n in range(4)])
PALETTE = Box(904, 76, 352, 448)
PALETTE_COLUMNS = 7
SWATCH_SIZE = (48, 32)
SWATCH_TOPS = {"bricks": 116, "capsules": 256}
BUTTONS = Box(24, 566, 1232, 104)
BUTTONS_FOR_FINGERS = Box(24, 560, 1232, 156)
BUTTON_ROWS = 2

CAPSULE_BY_CHAR = {prize.char: prize for prize in CAPSULES}
BRUSHES = (
    *(EditorBrush("bricks", char) for char in (*BRICK_LOOKS, EMPTY)),
    *(EditorBrush("capsules", char) for char in (*CAPSULE_CHARS, EMPTY)),
)


class EditorTool(NamedTuple):
    """A button of the level editor, with its shortcuts on the keyboard and on a pad."""

    label: str
    use: Callable[[], object]
    key: str
    button: str = ""
    repeats: bool = False
    """Whether holding a shortcut uses the tool again and again."""


def cell_at(x: float, y: float) -> Cell | None:
    if not GRID.contains(x, y):
        return None
    return int((x - GRID.x) * COLUMNS // GRID.width), int((y - GRID.y) * ROWS // GRID.height)


def swatch_box(brush: EditorBrush) -> Box:
    place = [other for other in BRUSHES if other.layer == brush.layer].index(brush)
    row, column = divmod(place, PALETTE_COLUMNS)
    width, height = SWATCH_SIZE
    x, y = PALETTE.x + 8 + column * width, SWATCH_TOPS[brush.layer] + row * height
    return Box(x, y, width, height)


def tool_boxes(count: int, by_touch: bool = False) -> list[Box]:
    """Return the box of each tool's button, in reading order."""
    outer = (BUTTONS_FOR_FINGERS if by_touch else BUTTONS).grown(3)
    columns = math.ceil(count / BUTTON_ROWS)
    width, height = outer.width / columns, outer.height / BUTTON_ROWS
    return [
        Box(outer.x + column * width, outer.y + row * height, width, height).grown(-3)
        for row, column in (divmod(place, columns) for place in range(count))
    ]


def neighbour(boxes: list[Box], index: int, across: int, down: int) -> int:
    """Return the index that an arrow key leads to: along the list, or nearest above or below."""
    if across:
        return (index + across) % len(boxes)
    here = boxes[index]
    ahead = [n for n, box in enumerate(boxes) if (box.y - here.y) * down > 0]
    return min(
        ahead, key=lambda n: (abs(boxes[n].y - here.y), abs(boxes[n].x - here.x)), default=index
    )
