"""The pictures of the power-ups and of the ball. Each paints to the size of its pen."""

from collections.abc import Callable

from tricade.draw import theme
from tricade.draw.canvas import Canvas
from tricade.draw.pen import Pen
from tricade.draw.theme import Colour


def paint_key(pen: Pen, colour: Colour, share: float = 1.0) -> None:
    unit = pen.width * share / 20
    pen.arc(-5 * unit, 0, 3.6 * unit, 2.2 * unit, colour)
    pen.line([(-1 * unit, 0), (8.6 * unit, 0), (8.6 * unit, 3.8 * unit)], 2.2 * unit, colour)
    pen.line([(4.6 * unit, 0), (4.6 * unit, 3 * unit)], 2.2 * unit, colour)


def _key(pen: Pen, colour: Colour) -> None:
    paint_key(pen, colour, share=0.66)


def _two_balls(pen: Pen, colour: Colour) -> None:
    unit = pen.width / 20
    pen.circle(-2.9 * unit, 2 * unit, 3 * unit, colour)
    pen.circle(2.9 * unit, -2 * unit, 3 * unit, colour)


ICONS: dict[str, tuple[Callable[[Pen, Colour], None], Colour]] = {
    "double_ball": (_two_balls, theme.MINT),
    "key": (_key, theme.AMBER),
}


def power_up_colour(kind: str) -> Colour:
    return ICONS[kind][1] if kind in ICONS else theme.PINK


def draw_power_up(canvas: Canvas, x: float, y: float, radius: float, kind: str) -> None:
    canvas.glow(x, y, 2.2 * radius, power_up_colour(kind), 0.6)
    canvas.stamp(_paint_power_up, x, y, 2 * radius, 2 * radius, kind)


def _paint_power_up(pen: Pen, kind: str) -> None:
    colour = power_up_colour(kind)
    pen.circle(0, 0, pen.width / 2, colour)
    pen.circle(0, 0, pen.width * 0.43, theme.PANEL)
    if kind in ICONS:
        ICONS[kind][0](pen, colour)
    else:
        pen.text(kind[:1].upper(), 0, 0, pen.width * 0.6, colour)


def paint_ball(pen: Pen, core: Colour) -> None:
    """White, with a core of another colour while a capsule changes what it does."""
    pen.circle(0, 0, pen.width / 2, theme.WHITE)
    pen.circle(0, 0, pen.width * 0.3, core)


def paint_trail(pen: Pen, colour: Colour, freshness: float) -> None:
    """One dot of a ball's trail. It shrinks and fades as its freshness falls from 1 to 0."""
    pen.circle(0, 0, pen.width * (0.15 + 0.33 * freshness), (*colour, round(10 + 64 * freshness)))
