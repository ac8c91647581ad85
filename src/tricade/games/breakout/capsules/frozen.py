"""A paddle that cannot move."""

from dataclasses import replace

from tricade.games.breakout.rules import Timed
from tricade.games.breakout.state import Look, Nature, Prize
from tricade.kit import maths
from tricade.kit.art import Colour, Pen, Point, mix, theme


def snowflake(pen: Pen, colour: Colour) -> None:
    ice = mix(theme.SKY, theme.TEXT, 0.6)
    for degrees in range(0, 360, 60):
        pen.line([(0, 0), _polar(3.9, degrees)], 0.6, ice)
        twig = [_polar(3.5, degrees - 17), _polar(2.3, degrees), _polar(3.5, degrees + 17)]
        pen.line(twig, 0.45, ice)


def _polar(radius: float, degrees: float) -> Point:
    return radius * maths.sin(degrees), radius * maths.cos(degrees)


FROZEN = Prize(
    "frozen",
    "Frozen",
    "The paddle cannot move for a second.",
    char="f",
    nature=Nature.BAD,
    restarts=True,
    numbers=Timed(seconds=1),
    icon=snowflake,
    look=Look(paddle_colour=(0xDD, 0xF1, 0xFF)),
    on_traits=lambda traits, _: replace(traits, frozen=True),
)
