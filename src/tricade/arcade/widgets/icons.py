"""The icons of the arcade's screens: stars, a flame, a lock and a gear."""

from tricade.draw import theme
from tricade.draw.canvas import Canvas
from tricade.draw.goals import UNEARNED, star
from tricade.draw.parts import Part, Row, Text
from tricade.draw.pen import ERASE, Pen, turned
from tricade.draw.screen import Screen
from tricade.draw.theme import Colour
from tricade.draw.widgets import paint_star


def draw_star(canvas: Canvas, x: float, y: float, size: float, earned: bool) -> None:
    """Draw a star. One that is not earned is hollow, so that it differs by more than colour."""
    canvas.stamp(paint_star, x, y, size, size, theme.AMBER if earned else UNEARNED, earned)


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


def star_count(screen: Screen, text: str) -> Part:
    return Row(
        star(screen.pick(26, 18), True), Text(text, screen.pick(20, 14), weight="bold"), gap=6
    )
