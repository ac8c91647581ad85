"""Bricks that cannot be seen. It changes no rule, only the picture."""

from tricade.games.breakout.rules import Timed
from tricade.games.breakout.state import Look, Nature, Prize
from tricade.games.breakout.state.frames import INSIDE
from tricade.kit.art import Colour, Pen, theme


def moon(pen: Pen, colour: Colour) -> None:
    pen.circle(-1.6, 0, 3.6, theme.TEXT)
    pen.circle(0.2, -1, 3, INSIDE)
    pen.circle(2.6, -1.6, 0.7, theme.AMBER)
    pen.circle(4.8, 1.2, 0.6, theme.AMBER)


DARKNESS = Prize(
    "darkness",
    "Darkness",
    "The bricks cannot be seen.",
    char="d",
    nature=Nature.BAD,
    numbers=Timed(seconds=20),
    icon=moon,
    look=Look(hides_bricks=True),
)
