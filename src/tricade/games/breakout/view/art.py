"""The bricks' names, and the drawing of bricks, prizes and levels, for play and the editor."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, NamedTuple

from tricade.games.breakout.fixed import BRICKS
from tricade.games.breakout.levels.level import COLUMNS, GROWN, ROWS, Cell, Level, cells
from tricade.games.breakout.state import Prize
from tricade.games.breakout.view import art_bricks as bricks
from tricade.kit import Box
from tricade.kit.window import Canvas, Colour, Pen, theme

PEN_WIDTH = 24
"""The width in which a brick or a capsule is painted, whatever size it is shown at."""

STRONG_COLOURS: tuple[Colour, ...] = ((0xCF, 0xC0, 0xFF), theme.VIOLET, (0x80, 0x5C, 0xF0))
HEALING_COLOURS: tuple[Colour, ...] = ((0x17, 0x70, 0x78), (0x15, 0x8C, 0x92), (0x12, 0xA8, 0xAC))
LOCKED_COLOUR: Colour = (0x55, 0x5C, 0x86)


class BrickLook(NamedTuple):
    name: str
    colour: Colour
    """The brick's colour when it has one hit left."""
    painter: Callable[..., None] = bricks.plain
    about: str = "One hit breaks it."


def _strong(name: str, about: str) -> BrickLook:
    return BrickLook(name, STRONG_COLOURS[0], bricks.strong, about)


def _healing(hits: int) -> BrickLook:
    about = f"Starts at {hits} of 3 hits, and gets one back every 4 seconds."
    return BrickLook(f"Healing {hits}", HEALING_COLOURS[0], bricks.healing, about)


BRICK_LOOKS = {
    "d": BrickLook("Red", theme.CORAL),
    "e": BrickLook("Orange", (0xFF, 0x96, 0x42)),
    "h": BrickLook("Yellow", (0xFF, 0xCE, 0x4A)),
    "f": BrickLook("Green", theme.MINT),
    "g": BrickLook("Blue", theme.SKY),
    "i": BrickLook("Pink", theme.PINK),
    "j": BrickLook("White", (0xE6, 0xEB, 0xFA)),
    "k": BrickLook("Grey", (0x6B, 0x74, 0x9C)),
    "a": _strong("Strong 1", "A strong brick with one hit left."),
    "b": _strong("Strong 2", "Takes two hits."),
    "c": _strong("Strong 3", "Takes three hits."),
    "v": _strong("Invisible", "Shows after the first hit, and takes three more."),
    "x": _healing(1),
    "y": _healing(2),
    "z": _healing(3),
    "*": BrickLook("Explosive", (0xC8, 0x2C, 0x48), bricks.explosive, "Blows up its neighbours."),
    "!": BrickLook("Growing", (0x2A, 0x86, 0x46), bricks.growing, "Leaves new bricks all around."),
    "#": BrickLook("Metal", (0xA4, 0xB0, 0xC8), bricks.metal, "Only an energy ball breaks it."),
    "@": BrickLook("Chaotic", (0xC2, 0xA8, 0x8C), bricks.chaotic, "Metal that bounces any way."),
    "E": BrickLook("Wall", (0x58, 0x60, 0x84), bricks.wall, "Nothing breaks it."),
}


def brick_look(char: str) -> BrickLook:
    return BRICK_LOOKS[char.lower() if char in GROWN else char]


def draw_brick(canvas: Canvas, box: Box, char: str, hits_left: int, locked: bool = False) -> None:
    """Draw a brick in a box. `char` is the kind that the brick began as."""
    look = brick_look(char)
    if locked:
        _stamp(canvas, box, bricks.locked, LOCKED_COLOUR)
    elif look.painter is bricks.healing:
        colour = HEALING_COLOURS[min(hits_left, len(HEALING_COLOURS)) - 1]
        _stamp(canvas, box, bricks.healing, colour, hits_left)
    elif look.painter is not bricks.strong:
        _stamp(canvas, box, look.painter, look.colour)
    elif hits_left <= len(STRONG_COLOURS):  # With more, it is still invisible.
        taken = min(BRICKS[char].hits, len(STRONG_COLOURS)) - hits_left
        _stamp(canvas, box, bricks.strong, STRONG_COLOURS[hits_left - 1], hits_left, max(0, taken))


def draw_prize(canvas: Canvas, box: Box, prize: Prize[Any]) -> None:
    """Draw a prize in a brick-shaped box. A round power-up is a little taller, to look as large."""
    if prize.is_capsule:
        _stamp(canvas, box, prize.paint)
    else:
        canvas.stamp(prize.paint, *box.centre, 1.2 * box.height, 1.2 * box.height)


def draw_power_up(canvas: Canvas, x: float, y: float, radius: float, prize: Prize[Any]) -> None:
    canvas.glow(x, y, 2.2 * radius, prize.colour, 0.6)
    canvas.stamp(prize.paint, x, y, 2 * radius, 2 * radius)


def draw_new_brick(canvas: Canvas, box: Box, char: str) -> None:
    """Draw a brick as its level's author sees it: undamaged, and never invisible."""
    if char == "v":
        _stamp(canvas, box, bricks.invisible)
    else:
        draw_brick(canvas, box, char, BRICKS[char].hits)


def draw_level(canvas: Canvas, grid: Box, level: Level) -> None:
    """Draw a level's bricks in a box, which should be 14 wide for every 9 high."""
    for cell, char in cells(level.bricks):
        draw_new_brick(canvas, cell_box(grid, cell), char)


class ThumbnailStrip(NamedTuple):
    """A row or column of small numbered pictures, of the levels around the one that is shown."""

    slots: Sequence[Box]

    def boxes(self, levels: Sequence[Level], shown: int) -> dict[int, Box]:
        """Return the box of each level that is in view, by the level's index."""
        room = len(self.slots)
        first = max(0, min(shown - (room - 1) // 2, len(levels) - room))
        return dict(enumerate(self.slots[: len(levels)], first))

    def draw(self, canvas: Canvas, levels: Sequence[Level], shown: int, lit: Colour) -> None:
        for index, box in self.boxes(levels, shown).items():
            border, thickness = (lit, 3) if index == shown else (theme.LINE, 2)
            canvas.box(box, theme.WELL, 8, border, thickness)
            width = box.width - 12
            height = width * ROWS / COLUMNS / 2
            grid = Box(box.x + 6, box.centre[1] - height / 2, width, height)
            draw_level(canvas, grid, levels[index])
            number = str(index + 1)
            badge = Box(box.x + 4, box.bottom - 24, canvas.text_width(number, 14, "bold") + 12, 20)
            canvas.box(badge, theme.WELL, 5)
            canvas.text(number, *badge.centre, 14, align="centre", weight="bold")


def cell_box(grid: Box, cell: Cell) -> Box:
    width, height = grid.width / COLUMNS, grid.height / ROWS
    return Box(grid.x + cell[0] * width, grid.y + cell[1] * height, width, height)


def paint_ball(pen: Pen, core: Colour) -> None:
    """Paint a white ball, whose core has another colour while a prize changes what it does."""
    pen.circle(0, 0, pen.width / 2, theme.WHITE)
    pen.circle(0, 0, pen.width * 0.3, core)


def paint_trail(pen: Pen, colour: Colour, freshness: float) -> None:
    """Paint one dot of a ball's trail, which shrinks and fades as freshness falls from 1 to 0."""
    pen.circle(0, 0, pen.width * (0.15 + 0.33 * freshness), (*colour, round(10 + 64 * freshness)))


def _stamp(canvas: Canvas, box: Box, painter: Callable[..., None], *details: Hashable) -> None:
    height = PEN_WIDTH * box.height / box.width
    inside = canvas.within(box, PEN_WIDTH)
    inside.stamp(painter, PEN_WIDTH / 2, height / 2, PEN_WIDTH, height, *details)
