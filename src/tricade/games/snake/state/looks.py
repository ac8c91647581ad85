"""What content and the view share of the picture. A field is a canvas whose unit is a cell."""

import math
from collections.abc import Sequence

from tricade.kit import Event
from tricade.kit.art import Canvas, Colour, Effects, Point, paint_dial

SHIELD_COLOUR: Colour = (0xCF, 0xF3, 0xFF)
RING_SIZE = 1.45
RING_DEGREES_STEP = 12


def centre(cell: tuple[float, ...]) -> Point:
    return cell[0] + 0.5, cell[1] + 0.5


def mirrored(right_half: Sequence[Point]) -> list[Point]:
    return [*right_half, *[(-x, y) for x, y in reversed(right_half)]]


def draw_ring(field: Canvas, x: float, y: float, share: float, colour: Colour) -> None:
    """A timer round a cell, with this share of its time left."""
    degrees = math.ceil(min(share, 1) * 360 / RING_DEGREES_STEP) * RING_DEGREES_STEP
    field.stamp(paint_dial, x, y, RING_SIZE, RING_SIZE, degrees / 360, colour)


def sparkle(effects: Effects, event: Event, colour: Colour) -> None:
    x, y = centre((event.x, event.y))
    effects.flash(x, y, 1.6, colour)
    effects.burst(x, y, colour, count=8, speed=5, size=0.2, look="spark")
