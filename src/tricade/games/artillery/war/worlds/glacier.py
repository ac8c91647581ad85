"""The Glacier world: ice under the northern lights."""

import math

from tricade.games.artillery.ballistics import painting
from tricade.games.artillery.war.looks import WarScenery
from tricade.games.artillery.war.rules import WarWorldNumbers
from tricade.games.artillery.war.state import World
from tricade.games.artillery.war.worlds import shaping
from tricade.kit import Rng
from tricade.kit.art import INK, Canvas, Colour, Pen, draw_sky, theme, turned

SKY = ((0, (0x06, 0x14, 0x2E)), (180, (0x0C, 0x32, 0x56)), (360, (0x2A, 0x6C, 0x8C)))
PINE: Colour = (0x14, 0x4A, 0x56)
SNOW: Colour = (0xF4, 0xFB, 0xFF)
FAR_PEAKS = [
    (0, 290),
    (70, 205),
    (130, 275),
    (200, 180),
    (290, 300),
    (370, 235),
    (440, 300),
    (560, 195),
    (640, 280),
    (700, 230),
    (780, 310),
    (870, 210),
]
NEAR_PEAKS = [
    (0, 350),
    (110, 290),
    (190, 360),
    (330, 300),
    (420, 370),
    (520, 310),
    (650, 375),
    (800, 285),
    (900, 360),
]


def shape(rng: Rng, numbers: WarWorldNumbers) -> list[float]:
    """Return the ground's levels for long bowls between sharp crests."""
    bowls = [1 - 2 * abs(y) for y in shaping.hills(rng, numbers.hill_width)]
    swell = shaping.hills(rng, numbers.bump_width)
    return shaping.summed(numbers.level, (numbers.hill_height, bowls), (numbers.bump_height, swell))


def paint_aurora(canvas: Canvas, colour: Colour, level: float, shift: float) -> None:
    bounds = canvas.bounds
    for x in range(int(bounds.x) - 40, int(bounds.right) + 40, 9):
        y = level + 34 * math.sin((x + shift) / 150) + 12 * math.sin((x + shift) / 47)
        for rise, radius in ((0, 20), (22, 36)):
            canvas.glow(x, y - rise, radius, colour, 0.2)


def paint_backdrop(canvas: Canvas) -> None:
    draw_sky(canvas, SKY)
    painting.draw_stars(canvas, 170, 260)
    paint_aurora(canvas, (0x7A, 0x5C, 0xD8), 120, 500)
    paint_aurora(canvas, (0x2E, 0xC8, 0x94), 160, 0)
    painting.draw_peaks(canvas, (0x9C, 0xC4, 0xDC), FAR_PEAKS)
    painting.draw_peaks(canvas, (0x35, 0x68, 0x92), [(x + 9, y * 0.7 + 88) for x, y in FAR_PEAKS])
    painting.draw_peaks(canvas, (0x1F, 0x48, 0x72), NEAR_PEAKS)


def paint_pine(pen: Pen) -> None:
    pen.rect(-1.5, 10, 3, 9, INK)
    for y, width in ((13, 10), (4, 8), (-5, 6)):
        pen.polygon([(-width, y), (width, y), (0, y - 14)], PINE)
        pen.polygon([(-width / 2, y - 7), (width / 2, y - 7), (0, y - 14)], SNOW)


def paint_penguin(pen: Pen) -> None:
    pen.ellipse(0, 9, 10, 16, INK)
    pen.ellipse(1, 11, 6, 11, SNOW)
    pen.polygon([(3, 3), (8, 4.5), (3, 6)], theme.AMBER)


def icon(pen: Pen, colour: Colour) -> None:
    for degrees in range(0, 360, 60):
        pen.line(turned([(0, 0), (0, -11)], degrees), 1.8, colour)
        pen.line(turned([(-3, -9), (0, -6), (3, -9)], degrees), 1.5, colour)


GLACIER = World(
    "glacier",
    "Glacier",
    "Tanks slide, and the ice shatters wide.",
    numbers=WarWorldNumbers(
        level=345,
        hill_height=46,
        hill_width=250,
        bump_height=26,
        bump_width=330,
        grip=0.22,
        brittleness=0.5,
    ),
    on_round=shape,
    colour=theme.SKY,
    icon=icon,
    scenery=WarScenery(
        paint_backdrop,
        crust=SNOW,
        strata=(
            (0xC4, 0xE8, 0xF8),
            (0x9C, 0xD4, 0xF0),
            (0x78, 0xB8, 0xE4),
            (0x58, 0x96, 0xD0),
            (0x38, 0x68, 0xA8),
        ),
        stone=(0xB0, 0xE4, 0xF4),
        flood=(0x12, 0x3C, 0x8C),
        props=(paint_pine, paint_pine, paint_penguin),
        speck_colour=SNOW,
        speck_fall_speed=34,
    ),
)
