"""What several icons have in common, some of them with the marks on bricks."""

from collections.abc import Callable

from tricade.kit import maths
from tricade.kit.art import Colour, Pen, Point, theme

STROKE = 1.0


def lettering(text: str) -> Callable[[Pen, Colour], None]:
    """An icon that is only these letters."""
    return lambda pen, colour: pen.text(text, 0, 0, 7.6, theme.TEXT)


def paddle(pen: Pen, y: float, reach: float) -> None:
    pen.line([(-reach, y), (reach, y)], 2.0, theme.SKY)


def plus(pen: Pen, x: float) -> None:
    pen.line([(x - 1.8, 0), (x + 1.8, 0)], STROKE * 1.2, theme.TEXT)
    pen.line([(x, -1.8), (x, 1.8)], STROKE * 1.2, theme.TEXT)


def burst(x: float, y: float, across: float, down: float) -> list[Point]:
    """The outline of a bang, with these radii."""
    corners = [(n * 360 / 16, 0.52 if n % 2 else 1) for n in range(16)]
    return [(x + across * r * maths.sin(a), y - down * r * maths.cos(a)) for a, r in corners]


def bolt(x: float, y: float) -> list[Point]:
    outline = [(1.5, -3.9), (-2.5, 0.7), (-0.3, 0.7), (-1.5, 3.9), (2.5, -0.9), (0.3, -0.9)]
    return [(x + dx, y + dy) for dx, dy in outline]


def scribble(pen: Pen, colour: Colour) -> None:
    """The path of a ball that goes anywhere."""
    pen.line(
        [(-5.8, 1.8), (-3.2, -2.3), (0.2, 2.4), (-4.2, 0.2), (1.4, -2.2), (2.2, 2)], 0.8, colour
    )
    pen.line([(2.2, 2), (5.6, -1.8)], 0.8, colour)
    pen.line([(3.5, -1.9), (5.7, -1.9), (5.7, 0.3)], 0.8, colour)
