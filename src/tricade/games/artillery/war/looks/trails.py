"""The marks that a shell leaves in the sky. Their shape and colour identify its weapon."""

import math
from collections.abc import Callable
from typing import NamedTuple

from tricade.games.artillery.ballistics.things import Shell
from tricade.kit.art import ERASE, Canvas, Colour, Pen, Point, star

HEADING_STEP = 15
"""The degrees between the pictures of a shell that turns. Each needs a sprite of its own."""


class ShellTrail(NamedTuple):
    paint: Callable[[Pen, Colour], None]
    size: float
    every: int = 1
    """The spacing of the marks: one for every so many recorded points of the shot."""


def dot(pen: Pen, colour: Colour) -> None:
    pen.circle(0, 0, pen.width / 2, colour)


def ring(pen: Pen, colour: Colour) -> None:
    dot(pen, colour)
    pen.circle(0, 0, pen.width * 0.3, ERASE)


def spark(pen: Pen, colour: Colour) -> None:
    pen.polygon(star(4, pen.width / 2, pen.width / 7), colour)


def diamond(pen: Pen, colour: Colour) -> None:
    pen.polygon(star(2, pen.width / 2, pen.width / 3), colour)


def square(pen: Pen, colour: Colour) -> None:
    pen.rect(-pen.width / 2, -pen.width / 2, pen.width, pen.width, colour)


def cross(pen: Pen, colour: Colour) -> None:
    reach = pen.width * 0.36
    for way in (-1, 1):
        pen.line([(-reach, way * reach), (reach, -way * reach)], pen.width / 4.5, colour)


def chevron(pen: Pen, colour: Colour) -> None:
    reach = pen.width * 0.36
    pen.line([(-reach, -reach / 2), (0, reach / 2), (reach, -reach / 2)], pen.width / 4.5, colour)


def drop(pen: Pen, colour: Colour) -> None:
    size = pen.width
    pen.circle(0, size * 0.18, size * 0.32, colour)
    pen.polygon([(-size * 0.29, size * 0.05), (0, -size / 2), (size * 0.29, size * 0.05)], colour)


def puff(pen: Pen, colour: Colour) -> None:
    pen.circle(0, 0, pen.width / 2, (*colour, 110))
    pen.circle(0, 0, pen.width / 4, (*colour, 200))


DOTS = ShellTrail(dot, 4.6)


def stamp_along(
    canvas: Canvas, paint: Callable[..., None], shell: Shell, place: Point, size: float, *more: int
) -> None:
    """Draw `paint(pen, degrees, *more)`, a picture that points down, along a shell's flight."""
    degrees = HEADING_STEP * round(math.degrees(math.atan2(-shell.vx, shell.vy)) / HEADING_STEP)
    canvas.stamp(paint, *place, size, size, degrees, *more)
