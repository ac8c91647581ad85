"""Stars and hills for backdrops. They extend past the field, to cover a window of any shape."""

import math
from collections.abc import Sequence

from tricade.games.artillery.ballistics.fixed import WIDTH
from tricade.kit import Rng
from tricade.kit.art import Canvas, Colour, Point, theme

PIXELS_PER_CORNER = 4


def draw_stars(canvas: Canvas, count: int, lowest: float) -> None:
    bounds, rng = canvas.bounds, Rng.stream(0, "stars")
    for _ in range(count):
        x, lowness = rng.uniform(bounds.x, bounds.right), rng.random()
        y = bounds.y + lowness * (lowest - bounds.y)
        brightness = rng.uniform(0.3, 0.9) * (1 - 0.8 * lowness)
        canvas.circle(x, y, rng.choice((0.5, 0.5, 0.8, 1.1)), theme.TEXT, brightness)


def draw_hills(canvas: Canvas, colour: Colour, level: float, roll: float, shift: float) -> None:
    """Fill down from a wavy line that rises and falls by `roll` units about the y `level`."""

    def y_at(x: float) -> float:
        x += shift
        wave = 0.6 * math.sin(x / 130 + 0.2) + 0.3 * math.sin(x / 61) + 0.1 * math.sin(x / 27)
        return level + roll * wave

    columns = range(-PIXELS_PER_CORNER, canvas.size[0] + 2 * PIXELS_PER_CORNER, PIXELS_PER_CORNER)
    places = [canvas.to_units(column, 0)[0] for column in columns]
    canvas.skyline([(x, y_at(x)) for x in places], canvas.bounds.bottom, colour)


def draw_peaks(canvas: Canvas, colour: Colour, corners: Sequence[Point]) -> None:
    """Fill down from an outline that spans the field's width and repeats once to each side."""
    outline = [(x + copy * WIDTH, y) for copy in (-1, 0, 1) for x, y in corners]
    canvas.skyline(outline, canvas.bounds.bottom, colour)
