"""Drawing code that content and the view share. A `field` is a canvas whose unit is a cell."""

import math
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any

from tricade.kit import Content, Event
from tricade.kit.art import Canvas, Colour, Effects, Pen, Point, mix, paint_dial, theme, turned

APPLE: Colour = (0xFF, 0x45, 0x52)
STALK: Colour = (0xA8, 0x70, 0x4A)
DANGER: Colour = (0xFF, 0x3B, 0x4E)
SHIELD_COLOUR: Colour = (0xCF, 0xF3, 0xFF)
PAIR_COLOURS: tuple[Colour, ...] = (theme.AMBER, theme.SKY, theme.PINK, theme.WHITE, theme.VIOLET)
SHADOW = (0, 0, 0, 70)
RING_SIZE = 1.45
RING_DEGREES_STEP = 12
VARIANTS = 6
"""The number of variants of each of a world's pictures, so that a row of them looks varied."""

Painter = Callable[[Pen, int], None]


@dataclass(frozen=True, kw_only=True)
class World(Content[None]):
    """A board's look and music. Each painter is given a pen 1 wide and a variant's number."""

    squares: tuple[Colour, Colour]
    frame: Colour
    sky: tuple[Colour, Colour]
    """The top and bottom colours of the background round the board."""
    pool: tuple[Colour, Colour]
    """The colours of a pool's rim and of its liquid."""
    lily_pad: tuple[Colour, Colour]
    """The colours of a lily pad on a pool and of its flower."""
    paint_wall: Painter
    wall_base: Colour
    """The colour under the walls, which joins each to the next."""
    paint_prop: Painter
    paint_speck: Painter
    """Paints a decoration on the floor, faint enough that nobody steers round it."""
    paint_scenery: Painter
    """Paints one of the decorations that are scattered round the board."""
    particle_colour: Colour
    particle_velocity: Point
    """The velocity of the particles that drift beside the board, in logical units a second."""

    def paint(self, pen: Pen) -> None:
        unit = pen.zoomed(1)
        unit.rect(-0.5, -0.5, 1, 1, self.squares[0], 0.2)
        self.paint_prop(pen.zoomed(1, share=0.85), 0)


def centre(cell: Sequence[float]) -> Point:
    return cell[0] + 0.5, cell[1] + 0.5


def pair_colour(number: int) -> Colour:
    """Return the colour shared by the things that show a number, such as a key and its cage."""
    return PAIR_COLOURS[(number - 1) % len(PAIR_COLOURS)]


def paint_mini_apple(pen: Pen, x: float, y: float, radius: float) -> None:
    """Paint an apple as part of a larger picture."""
    pen.line([(x, y - 0.8 * radius), (x - 0.1 * radius, y - 1.25 * radius)], 0.18 * radius, STALK)
    pen.ellipse(x + 0.42 * radius, y - 1.12 * radius, 0.75 * radius, 0.4 * radius, theme.MINT)
    pen.circle(x, y, radius, mix(APPLE, theme.BLACK, 0.22))
    pen.circle(x - 0.05 * radius, y - 0.08 * radius, 0.9 * radius, APPLE)
    pen.circle(x - 0.42 * radius, y - 0.42 * radius, 0.17 * radius, mix(APPLE, theme.WHITE, 0.7))


def paint_mini_snake(pen: Pen, points: Sequence[Point], colour: Colour) -> None:
    """Paint a small snake for an icon, with its head at the last point."""
    pen.line(points, 4.2, colour)
    x, y = points[-1]
    pen.circle(x, y, 3.3, colour)
    pen.circle(x, y, 1.6, theme.WHITE)
    pen.circle(x, y, 0.9, theme.INK)


def paint_number(pen: Pen, number: int) -> None:
    pen.text(str(number), 0, 0, pen.width * (0.52 if number < 100 else 0.36), theme.WHITE)


def draw_timer_ring(field: Canvas, x: float, y: float, share: float, colour: Colour) -> None:
    """Draw a circular timer round a cell, with `share` (0 to 1) of its time left."""
    degrees = math.ceil(min(share, 1) * 360 / RING_DEGREES_STEP) * RING_DEGREES_STEP
    field.stamp(paint_dial, x, y, RING_SIZE, RING_SIZE, degrees / 360, colour)


def paint_brackets(
    pen: Pen, half: float, gap: float, thickness: float, colour: Colour, dash: float = 0
) -> None:
    """Paint the corners of a square that reaches `half` each way.

    Each side is open for `gap` each way from its middle, but for a dash that reaches `dash`.
    """
    for quarter in range(0, 360, 90):
        pen.line(turned([(-half, -gap), (-half, -half), (-gap, -half)], quarter), thickness, colour)
        if dash:
            pen.line(turned([(-dash, -half), (dash, -half)], quarter), thickness, colour)


def paint_mark(pen: Pen, is_urgent: bool) -> None:
    """Paint the dashed square that marks a cell where something is about to hurt."""
    pen.rect(-0.44, -0.44, 0.88, 0.88, (*DANGER, 150 if is_urgent else 70), 0.14)
    colour = theme.WHITE if is_urgent else mix(DANGER, theme.WHITE, 0.3)
    paint_brackets(pen, 0.43, 0.27, 0.06, colour, dash=0.08)


def middle_point(cells: Collection[Sequence[float]]) -> Point:
    x, y = (math.fsum(cell[axis] for cell in cells) / len(cells) for axis in (0, 1))
    return x + 0.5, y + 0.5


def sparkle(effects: Effects, event: Event, colour: Colour) -> None:
    x, y = centre((event.x, event.y))
    effects.flash(x, y, 1.6, colour)
    effects.burst(x, y, colour, count=8, speed=5, size=0.2, look="spark")


def dust(effects: Effects, event: Event, colour: Colour) -> None:
    effects.burst(*centre((event.x, event.y)), colour, count=3, speed=2.5, size=0.2, seconds=0.4)


def splinters(effects: Effects, event: Event, colour: Colour) -> None:
    effects.burst(*centre((event.x, event.y)), colour, count=16, speed=7, size=0.26)


def paint_power_up(pen: Pen, power_up: Content[Any]) -> None:
    """Paint a power-up's icon on a square badge, so that nobody takes it for an apple."""
    unit = pen.width
    pen.rect(-0.44 * unit, -0.44 * unit, 0.88 * unit, 0.88 * unit, power_up.colour, 0.2 * unit)
    power_up.paint_icon(pen, theme.INK)
