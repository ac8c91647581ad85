"""The capsule that makes the paddle hold the ball."""

from dataclasses import replace

from tricade.games.breakout import looks
from tricade.games.breakout.rules import TimedPrizeNumbers
from tricade.games.breakout.state import Prize
from tricade.kit import Box
from tricade.kit.art import Canvas, Colour, Pen, theme


def icon(pen: Pen, colour: Colour) -> None:
    looks.paddle(pen, 1.2, 6)
    pen.line([(-4, 0.4), (4, 0.4)], 1.3, theme.MINT)
    for x, drop in ((-3.4, 2.8), (0.2, 3.6), (3.4, 2.4)):
        pen.line([(x, 0.4), (x, drop)], 1.2, theme.MINT)
    pen.circle(0, -2, 1.9, theme.TEXT)


def draw_glue(field: Canvas, box: Box) -> None:
    field.box(Box(box.x + 1, box.y - 0.6, box.width - 2, 3.2), theme.MINT, 1.6)


STICKY = Prize(
    "sticky",
    "Sticky",
    "Balls stay on the paddle until fired.",
    char="s",
    numbers=TimedPrizeNumbers(seconds=20),
    icon=icon,
    draw_shine=draw_glue,
    on_modifiers=lambda modifiers, _: replace(modifiers, sticky=True),
)
