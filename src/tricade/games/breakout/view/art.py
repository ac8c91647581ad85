"""What each brick and capsule is called and how it is drawn, in play and in the editor alike."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from tricade.core.geometry import Box
from tricade.draw.canvas import Canvas
from tricade.draw.theme import CORAL, LINE, MINT, PINK, SKY, VIOLET, WELL, Colour
from tricade.games.breakout.bricks import BRICKS
from tricade.games.breakout.levels.level import COLUMNS, GROWN, ROWS, Cell, Level, cells
from tricade.games.breakout.view import art_bricks as bricks
from tricade.games.breakout.view import art_capsules as icons
from tricade.games.breakout.view.art_capsules import Painter, bad, gold, good, neutral

PEN_WIDTH = 24
"""Pictures are painted this wide, whatever the size at which they are shown."""

STRONG_COLOURS: tuple[Colour, ...] = ((0xCF, 0xC0, 0xFF), VIOLET, (0x80, 0x5C, 0xF0))
HEALING_COLOURS: tuple[Colour, ...] = ((0x17, 0x70, 0x78), (0x15, 0x8C, 0x92), (0x12, 0xA8, 0xAC))
LOCKED_COLOUR: Colour = (0x55, 0x5C, 0x86)


class BrickLook(NamedTuple):
    name: str
    about: str
    painter: Callable[..., None]
    colours: tuple[Colour, ...]
    """By the hits that it has left, from one."""


class CapsuleLook(NamedTuple):
    name: str
    about: str
    shell: Painter
    icon: Painter | str


def _plain(name: str, colour: Colour) -> BrickLook:
    return BrickLook(name, "One hit breaks it.", bricks.plain, (colour,))


def _strong(name: str, about: str) -> BrickLook:
    return BrickLook(name, about, bricks.strong, STRONG_COLOURS)


def _healing(hits: int) -> BrickLook:
    about = f"Starts at {hits} of 3 hits, and gets one back every 4 seconds."
    return BrickLook(f"Healing {hits}", about, bricks.regenerating, HEALING_COLOURS)


def _special(name: str, painter: Callable[..., None], colour: Colour, about: str) -> BrickLook:
    return BrickLook(name, about, painter, (colour,))


def _points(points: int, icon: str) -> CapsuleLook:
    return CapsuleLook(f"{points:,} points", "Adds to the score.", gold, icon)


BRICK_LOOKS = {
    "d": _plain("Red", CORAL),
    "e": _plain("Orange", (0xFF, 0x96, 0x42)),
    "h": _plain("Yellow", (0xFF, 0xCE, 0x4A)),
    "f": _plain("Green", MINT),
    "g": _plain("Blue", SKY),
    "i": _plain("Pink", PINK),
    "j": _plain("White", (0xE6, 0xEB, 0xFA)),
    "k": _plain("Grey", (0x6B, 0x74, 0x9C)),
    "a": _strong("Strong 1", "A strong brick with one hit left."),
    "b": _strong("Strong 2", "Takes two hits."),
    "c": _strong("Strong 3", "Takes three hits."),
    "v": _strong("Invisible", "Shows after the first hit, and takes three more."),
    "x": _healing(1),
    "y": _healing(2),
    "z": _healing(3),
    "*": _special("Explosive", bricks.explosive, (0xC8, 0x2C, 0x48), "Blows up its neighbours."),
    "!": _special("Growing", bricks.growing, (0x2A, 0x86, 0x46), "Leaves new bricks all around."),
    "#": _special("Metal", bricks.metal, (0xA4, 0xB0, 0xC8), "Only an energy ball breaks it."),
    "@": _special("Chaotic", bricks.chaotic, (0xC2, 0xA8, 0x8C), "Metal that bounces any way."),
    "E": _special("Wall", bricks.wall, (0x58, 0x60, 0x84), "Nothing breaks it."),
}

CAPSULE_LOOKS = {
    "0": _points(200, "200"),
    "1": _points(500, "500"),
    "2": _points(1000, "1K"),
    "3": _points(2000, "2K"),
    "4": _points(5000, "5K"),
    "5": _points(10_000, "10K"),
    "g": CapsuleLook("Gold shower", "Every brick drops 1,000 points.", gold, icons.coins),
    "+": CapsuleLook("Wider", "The paddle grows a step.", good, icons.wider),
    "l": CapsuleLook("Extra life", "One more life.", good, icons.extra_life),
    "b": CapsuleLook("Extra ball", "One more ball leaves the paddle.", good, icons.extra_ball),
    "s": CapsuleLook("Sticky", "Balls stay on the paddle until fired.", good, icons.sticky),
    "m": CapsuleLook("Energy", "Balls cut through all but walls.", good, icons.energy),
    "*": CapsuleLook("Explosive", "Every brick that is hit blows up.", good, icons.exploding),
    "w": CapsuleLook("Floor", "No ball can fall out.", good, icons.floor),
    "p": CapsuleLook("Gun", "The paddle shoots while fire is held.", good, icons.gun),
    "<": CapsuleLook("Slow", "Balls go at their starting speed.", good, icons.snail),
    "}": CapsuleLook("Good magnet", "The paddle draws good capsules.", good, icons.good_magnet),
    "j": CapsuleLook("Joker", "Good capsules in the air count twice, at once.", good, "×2"),
    "&": CapsuleLook(
        "More time", "Every running effect gains 7 seconds.", neutral, icons.more_time
    ),
    "?": CapsuleLook("Surprise", "Any other capsule, good or bad.", neutral, "? ? ?"),
    "!": CapsuleLook("Reset", "Every running effect ends.", neutral, icons.no_time),
    "-": CapsuleLook("Narrower", "The paddle shrinks a step.", bad, icons.narrower),
    "f": CapsuleLook("Frozen", "The paddle cannot move for a second.", bad, icons.snowflake),
    ">": CapsuleLook("Fast", "Balls go at their top speed.", bad, icons.speeding),
    "d": CapsuleLook("Darkness", "The bricks cannot be seen.", bad, icons.moon),
    "c": CapsuleLook("Chaos", "Balls bounce any way.", bad, icons.chaos),
    "~": CapsuleLook("Ghost", "A paddle at rest catches nothing.", bad, icons.ghost),
    "{": CapsuleLook("Bad magnet", "The paddle draws bad capsules.", bad, icons.bad_magnet),
    "W": CapsuleLook("Weak", "Two hits in five do no damage.", bad, icons.weak),
}

CAPSULE_NAMES = {char: look.name for char, look in CAPSULE_LOOKS.items()}


def brick_look(char: str) -> BrickLook:
    return BRICK_LOOKS[char.lower() if char in GROWN else char]


def brick_colour(char: str, hits_left: int) -> Colour:
    colours = brick_look(char).colours
    return colours[max(1, min(hits_left, len(colours))) - 1]


def draw_brick(canvas: Canvas, box: Box, char: str, hits_left: int, locked: bool = False) -> None:
    """`char` is the kind that the brick began as."""
    look, colour = brick_look(char), brick_colour(char, hits_left)
    if locked:
        _stamp(canvas, box, bricks.locked, LOCKED_COLOUR)
    elif look.painter is bricks.regenerating:
        _stamp(canvas, box, bricks.regenerating, colour, hits_left)
    elif look.painter is not bricks.strong:
        _stamp(canvas, box, look.painter, colour)
    elif hits_left <= len(STRONG_COLOURS):  # With more, it is still invisible.
        taken = min(BRICKS[char].hits, len(STRONG_COLOURS)) - hits_left
        _stamp(canvas, box, bricks.strong, colour, hits_left, max(0, taken))


def draw_capsule(canvas: Canvas, box: Box, char: str) -> None:
    look = CAPSULE_LOOKS[char]
    _stamp(canvas, box, icons.capsule, look.shell, look.icon)


def draw_new_brick(canvas: Canvas, box: Box, char: str) -> None:
    """A brick as its level's author sees it: unharmed, and with nothing hidden."""
    if char == "v":
        _stamp(canvas, box, bricks.invisible)
    else:
        draw_brick(canvas, box, char, BRICKS[char].hits)


def draw_level(canvas: Canvas, grid: Box, level: Level) -> None:
    """A picture of a level's bricks. The box should be 14 wide for every 9 high."""
    for cell, char in cells(level.bricks):
        draw_new_brick(canvas, cell_box(grid, cell), char)


def draw_thumbnail(canvas: Canvas, box: Box, level: Level, number: int, lit: Colour | None) -> None:
    """A small numbered picture of a level, in a frame that is lit if it is the chosen one."""
    canvas.box(box, WELL, 8, lit or LINE, 3 if lit else 2)
    width = box.width - 12
    height = width * ROWS / COLUMNS / 2
    draw_level(canvas, Box(box.x + 6, box.centre[1] - height / 2, width, height), level)
    badge = Box(box.x + 4, box.bottom - 24, canvas.text_width(str(number), 14, "bold") + 12, 20)
    canvas.box(badge, WELL, 5)
    canvas.text(str(number), *badge.centre, 14, align="centre", weight="bold")


def cell_box(grid: Box, cell: Cell) -> Box:
    width, height = grid.width / COLUMNS, grid.height / ROWS
    return Box(grid.x + cell[0] * width, grid.y + cell[1] * height, width, height)


def _stamp(canvas: Canvas, box: Box, painter: Callable[..., None], *details: Hashable) -> None:
    height = PEN_WIDTH * box.height / box.width
    inside = canvas.within(box, PEN_WIDTH)
    inside.stamp(painter, PEN_WIDTH / 2, height / 2, PEN_WIDTH, height, *details)
