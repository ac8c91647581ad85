"""The icons of the arcade's screens: stars, a flame, a lock, a gear and a cross."""

from tricade.draw import theme
from tricade.draw.canvas import Canvas
from tricade.draw.pen import ERASE, Pen, turned
from tricade.draw.theme import Colour
from tricade.draw.widgets import paint_star

UNEARNED: Colour = (0x56, 0x60, 0x96)


def draw_star(canvas: Canvas, x: float, y: float, size: float, earned: bool) -> None:
    """Draw a star. One that is not earned is hollow, so that it differs by more than colour."""
    canvas.stamp(paint_star, x, y, size, size, theme.AMBER if earned else UNEARNED, earned)


def draw_stars(canvas: Canvas, x: float, y: float, size: float, earned: list[bool]) -> None:
    """Draw a row of stars, centred on (x, y)."""
    for place, is_earned in enumerate(earned):
        draw_star(canvas, x + (place - (len(earned) - 1) / 2) * size * 1.04, y, size, is_earned)


def paint_flame(pen: Pen, lit: bool) -> None:
    pen = pen.zoomed(24)
    outer, inner = ((0xFF, 0x8A, 0x3D), (0xFF, 0xE8, 0xB0)) if lit else (UNEARNED, theme.PANEL)
    pen.circle(0, 3.5, 8, outer)
    pen.polygon([(-7.8, 2), (-4.6, -5.5), (-2.4, -2), (1, -11.5), (7.7, 1.2)], outer)
    pen.ellipse(0, 5.5, 7, 9, inner)


def paint_lock(pen: Pen) -> None:
    pen = pen.zoomed(24)
    pen.arc(0, -3, 5.4, 2.8, theme.DIM, -110, 110)
    pen.rect(-8.5, -2, 17, 13, theme.DIM, 2.5)
    pen.circle(0, 4.2, 2, ERASE)


def paint_gear(pen: Pen, colour: Colour) -> None:
    pen = pen.zoomed(24)
    for degrees in range(0, 180, 45):
        pen.polygon(turned([(-2.2, -11), (2.2, -11), (2.2, 11), (-2.2, 11)], degrees), colour)
    pen.circle(0, 0, 8, colour)
    pen.circle(0, 0, 3.6, ERASE)


def paint_cross(pen: Pen, colour: Colour) -> None:
    reach = pen.width * 0.28
    for side in (-1, 1):
        pen.line([(-reach, side * reach), (reach, -side * reach)], pen.width * 0.14, colour)
