"""Drawing that the worlds share. Backdrops are dark, so that the ball is the brightest thing."""

import math

from tricade.games.breakout.run.fixed import WIDTH
from tricade.kit import Rng, maths
from tricade.kit.art import BLACK, WHITE, Canvas, Colour, Pen, Point, mix

HEIGHT = 276
MARGIN = 120
"""How far a backdrop reaches past the field, in field units, since a menu card may be larger."""


def ridge(canvas: Canvas, y: float, roll: float, length: float, colour: Colour) -> None:
    line = [
        (float(x), y + roll * math.sin(x / length + y) + 0.4 * roll * math.sin(2.7 * x / length))
        for x in range(-2 * MARGIN, WIDTH + 2 * MARGIN, 3)
    ]
    canvas.skyline(line, HEIGHT + MARGIN, colour)


def speck_positions(count: int, seconds: float, rise: float, sway: float) -> list[Point]:
    """Return the positions, after some seconds, of specks that drift upward for ever."""
    rng, places = Rng(count), []
    for number in range(count):
        x, pace = rng.uniform(6, WIDTH - 6), rng.uniform(0.6, 1.3)
        y = (number * HEIGHT / count - rise * pace * seconds) % HEIGHT
        places.append((x + sway * maths.sin(57 * (pace * seconds + number)), y))
    return places


def shade_from_above(pen: Pen, colour: Colour) -> None:
    """Shade all that the pen has drawn so far, as if it were lit from above."""
    pen.gradient(mix(colour, WHITE, 0.14), mix(colour, BLACK, 0.22))


def paint_speck(pen: Pen, colour: Colour) -> None:
    pen.circle(0, 0, pen.width / 2, (*colour, 110))
