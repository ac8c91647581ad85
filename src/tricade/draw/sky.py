"""A sky, for any game's worlds."""

from collections.abc import Sequence
from itertools import pairwise

from tricade.core.geometry import Box
from tricade.draw.canvas import Canvas
from tricade.draw.theme import Colour, mix

Stops = Sequence[tuple[float, Colour]]
"""Its colour at some values of y, from the top down."""


def draw_sky(canvas: Canvas, stops: Stops) -> None:
    """Over the whole canvas, one row of pixels at a time."""
    (width, height), pixels = canvas.size, canvas.placed(1, 0, 0)
    for row in range(height):
        pixels.fill(Box(0, row, width, 1), _colour_at(stops, canvas.to_units(0, row)[1]))


def _colour_at(stops: Stops, y: float) -> Colour:
    for (top, upper), (bottom, lower) in pairwise(stops):
        if y < bottom:
            return mix(upper, lower, max(0.0, y - top) / (bottom - top))
    return stops[-1][1]
