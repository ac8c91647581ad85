"""What content and the view share of the picture. A field is a canvas whose unit is a cell."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from tricade.kit import Content, Event
from tricade.kit.art import (
    BLACK,
    INK,
    WHITE,
    Canvas,
    Colour,
    Effects,
    Pen,
    Point,
    mix,
    paint_dial,
    theme,
)

APPLE: Colour = (0xFF, 0x45, 0x52)
STALK: Colour = (0xA8, 0x70, 0x4A)
SHIELD_COLOUR: Colour = (0xCF, 0xF3, 0xFF)
PAIR_COLOURS: tuple[Colour, ...] = (theme.AMBER, theme.SKY, theme.PINK, WHITE, theme.VIOLET)
SHADOW = (0, 0, 0, 70)
RING_SIZE = 1.45
RING_DEGREES_STEP = 12
VARIANTS = 6
"""Of each of a world's pictures, so that a row of them does not look stamped."""


@dataclass(frozen=True, kw_only=True)
class World(Content[None]):
    """A board's look and music. Each painter has a pen 1 wide, and a variant's number."""

    squares: tuple[Colour, Colour]
    frame: Colour
    sky: tuple[Colour, Colour]
    """Round the board, from top to bottom."""
    pool: tuple[Colour, Colour]
    """Its rim, and what is in it."""
    afloat: tuple[Colour, Colour]
    """A pad on a pool, and the flower on that."""
    paint_wall: Callable[[Pen, int], None]
    wall_base: Colour
    """What joins one wall to the next."""
    paint_prop: Callable[[Pen, int], None]
    paint_speck: Callable[[Pen, int], None]
    """On the floor, faint enough that nobody steers round it."""
    paint_scenery: Callable[[Pen, int], None]
    """Scattered round the board."""
    mote: Colour
    mote_drift: Point
    """Of the specks in the air round the board, in logical units a second."""

    def paint(self, pen: Pen) -> None:
        unit = pen.zoomed(1)
        unit.rect(-0.5, -0.5, 1, 1, self.squares[0], 0.2)
        self.paint_prop(pen.zoomed(1, share=0.85), 0)


def centre(cell: tuple[float, ...]) -> Point:
    return cell[0] + 0.5, cell[1] + 0.5


def mirrored(right_half: Sequence[Point]) -> list[Point]:
    return [*right_half, *[(-x, y) for x, y in reversed(right_half)]]


def pair_colour(number: int) -> Colour:
    """For things that belong together. They show the number too."""
    return PAIR_COLOURS[(number - 1) % len(PAIR_COLOURS)]


def paint_fruit(pen: Pen, x: float, y: float, radius: float, colour: Colour = APPLE) -> None:
    """An apple, as a part of a larger picture."""
    pen.line([(x, y - 0.8 * radius), (x - 0.1 * radius, y - 1.25 * radius)], 0.18 * radius, STALK)
    pen.ellipse(x + 0.42 * radius, y - 1.12 * radius, 0.75 * radius, 0.4 * radius, theme.MINT)
    pen.circle(x, y, radius, mix(colour, BLACK, 0.22))
    pen.circle(x - 0.05 * radius, y - 0.08 * radius, 0.9 * radius, colour)
    pen.circle(x - 0.42 * radius, y - 0.42 * radius, 0.17 * radius, mix(colour, WHITE, 0.7))


def paint_worm(pen: Pen, points: Sequence[Point], colour: Colour) -> None:
    """A small snake for an icon. Its head is the last point."""
    pen.line(points, 4.2, colour)
    x, y = points[-1]
    pen.circle(x, y, 3.3, colour)
    pen.circle(x, y, 1.6, WHITE)
    pen.circle(x, y, 0.9, theme.INK)


def paint_number(pen: Pen, number: int) -> None:
    pen.text(str(number), 0, 0, pen.width * (0.52 if number < 100 else 0.36), WHITE)


def draw_ring(field: Canvas, x: float, y: float, share: float, colour: Colour) -> None:
    """A timer round a cell, with this share of its time left."""
    degrees = math.ceil(min(share, 1) * 360 / RING_DEGREES_STEP) * RING_DEGREES_STEP
    field.stamp(paint_dial, x, y, RING_SIZE, RING_SIZE, degrees / 360, colour)


def sparkle(effects: Effects, event: Event, colour: Colour) -> None:
    x, y = centre((event.x, event.y))
    effects.flash(x, y, 1.6, colour)
    effects.burst(x, y, colour, count=8, speed=5, size=0.2, look="spark")


def dust(effects: Effects, event: Event, colour: Colour) -> None:
    effects.burst(*centre((event.x, event.y)), colour, count=3, speed=2.5, size=0.2, seconds=0.4)


def splinters(effects: Effects, event: Event, colour: Colour) -> None:
    effects.burst(*centre((event.x, event.y)), colour, count=16, speed=7, size=0.26)


def paint_power_up(pen: Pen, power_up: Content[Any]) -> None:
    """A square badge, so that no power-up is taken for an apple. The icon is dark on it."""
    unit = pen.width
    pen.rect(-0.44 * unit, -0.44 * unit, 0.88 * unit, 0.88 * unit, power_up.colour, 0.2 * unit)
    power_up.paint_icon(pen, INK)
