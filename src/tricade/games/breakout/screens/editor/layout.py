"""Where the editor's parts are on the screen, and what is on its palette and its buttons."""

from typing import Literal, NamedTuple

from tricade.games.breakout.capsules import CAPSULES
from tricade.games.breakout.levels.level import CAPSULE_CHARS, COLUMNS, EMPTY, ROWS, Cell
from tricade.games.breakout.screens.editor.draft import EditorBrush
from tricade.games.breakout.view.art import BRICK_LOOKS
from tricade.kit import Box

Zone = Literal["grid", "palette", "buttons"]
ZONES: tuple[Zone, ...] = ("grid", "palette", "buttons")

GRID = Box(204, 84, 672, 432)
STRIP = Box(24, 76, 152, 448)
STRIP_LEVELS = 4
PALETTE = Box(904, 76, 352, 448)
PALETTE_COLUMNS = 7
SWATCH_SIZE = (48, 32)
SWATCH_TOPS = {"bricks": 116, "capsules": 256}
BUTTONS = Box(24, 566, 1232, 104)
BUTTONS_FOR_FINGERS = Box(24, 560, 1232, 156)
BUTTON_COLUMNS = 8

CAPSULE_BY_CHAR = {prize.char: prize for prize in CAPSULES}
BRUSHES = (
    *(EditorBrush("bricks", char) for char in (*BRICK_LOOKS, EMPTY)),
    *(EditorBrush("capsules", char) for char in (*CAPSULE_CHARS, EMPTY)),
)


class EditorTool(NamedTuple):
    """A button of the level editor, with its shortcuts on the keyboard and on a pad."""

    label: str
    key: str
    button: str = ""


TOOLS = (
    EditorTool("Play-test", "T", "START"),
    EditorTool("Undo", "Ctrl+Z", "BACK"),
    EditorTool("Redo", "Ctrl+Y", "RIGHTSTICK"),
    EditorTool("Mirror", "M", "LEFTSTICK"),
    EditorTool("Name", "N"),
    EditorTool("Author", "A"),
    EditorTool("Save", "Ctrl+S"),
    EditorTool("Save as", "Ctrl+Shift+S"),
    EditorTool("Previous level", "PgUp", "LEFTTRIGGER"),
    EditorTool("Next level", "PgDn", "RIGHTTRIGGER"),
    EditorTool("Add level", "Ctrl+N"),
    EditorTool("Duplicate", "Ctrl+D"),
    EditorTool("Move earlier", "Shift+PgUp"),
    EditorTool("Move later", "Shift+PgDn"),
    EditorTool("Delete level", "Ctrl+Del"),
    EditorTool("Close", "Ctrl+W"),
)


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


def tool_box(tool: EditorTool, by_touch: bool = False) -> Box:
    row, column = divmod(TOOLS.index(tool), BUTTON_COLUMNS)
    outer = (BUTTONS_FOR_FINGERS if by_touch else BUTTONS).grown(3)
    width, height = outer.width / BUTTON_COLUMNS, outer.height / 2
    return Box(outer.x + column * width, outer.y + row * height, width, height).grown(-3)


def strip_boxes(index: int, count: int) -> dict[int, Box]:
    """Return the boxes of the thumbnails around the level being edited, by level index."""
    first = max(0, min(index - 1, count - STRIP_LEVELS))
    pitch = (STRIP.height + 8) / STRIP_LEVELS
    return {
        first + place: STRIP._replace(y=STRIP.y + place * pitch, height=pitch - 8)
        for place in range(min(count, STRIP_LEVELS))
    }


def neighbour(boxes: list[Box], index: int, across: int, down: int) -> int:
    """Return the index that an arrow key leads to: along the list, or nearest above or below."""
    if across:
        return (index + across) % len(boxes)
    here = boxes[index]
    ahead = [n for n, box in enumerate(boxes) if (box.y - here.y) * down > 0]
    return min(
        ahead, key=lambda n: (abs(boxes[n].y - here.y), abs(boxes[n].x - here.x)), default=index
    )
