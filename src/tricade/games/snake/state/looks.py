"""Bits of picture that content and the view share. A field is a canvas whose unit is a cell."""

import math
from collections.abc import Callable, Sequence

from tricade.games.snake.levels.grid import Cell
from tricade.kit import maths
from tricade.kit.art import Canvas, Colour, Effects, Pen, Point

SHIELD_COLOUR: Colour = (0xCF, 0xF3, 0xFF)
RING_SIZE = 1.45
RING_DEGREES_STEP = 12

Particles = Callable[[Effects, Cell, Colour], None]


def centre(cell: Cell) -> Point:
    return cell[0] + 0.5, cell[1] + 0.5


def turned(points: Sequence[Point], degrees: float) -> list[Point]:
    sine, cosine = maths.sin(degrees), maths.cos(degrees)
    return [(x * cosine - y * sine, x * sine + y * cosine) for x, y in points]


def mirrored(right_half: Sequence[Point]) -> list[Point]:
    return [*right_half, *[(-x, y) for x, y in reversed(right_half)]]


def star(points: int, outer: float, inner: float) -> list[Point]:
    return [
        turned([(0, -inner if corner % 2 else -outer)], 180 * corner / points)[0]
        for corner in range(2 * points)
    ]


def paint_shape(pen: Pen, outline: Sequence[Point], colour: Colour) -> None:
    """The outline is in shares of the picture's width, so that it suits any size."""
    pen.polygon([(x * pen.width, y * pen.width) for x, y in outline], colour)


def draw_ring(field: Canvas, x: float, y: float, share: float, colour: Colour) -> None:
    """A timer round a cell, with this share of its time left."""
    degrees = math.ceil(min(share, 1) * 360 / RING_DEGREES_STEP) * RING_DEGREES_STEP
    field.stamp(_paint_ring, x, y, RING_SIZE, RING_SIZE, degrees, colour)


def sparkle(effects: Effects, cell: Cell, colour: Colour) -> None:
    effects.flash(*centre(cell), 1.6, colour)
    effects.burst(*centre(cell), colour, count=8, speed=5, size=0.2, look="spark")


def _paint_ring(pen: Pen, degrees: int, colour: Colour) -> None:
    pen.arc(0, 0, 0.46 * pen.width, 0.05 * pen.width, colour, 0, degrees)
