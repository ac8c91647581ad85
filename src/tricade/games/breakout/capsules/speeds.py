"""Slow balls, and fast ones."""

import math
from dataclasses import replace

from tricade.games.breakout.rules import Timed
from tricade.games.breakout.state import Nature, Prize
from tricade.kit.art import Colour, Pen, theme


def snail(pen: Pen, colour: Colour) -> None:
    pen.line([(-5.4, 3), (3.6, 3), (4.6, -0.2)], 1.5, theme.TEXT)
    pen.line([(3.6, -2.6), (4.6, -0.2), (6.2, -2.4)], 0.6, theme.TEXT)
    turns = [n / 4 for n in range(46)]
    spiral = [(0.27 * a * math.sin(a) - 1, 0.27 * a * math.cos(a) - 0.2) for a in turns]
    pen.line(spiral, 0.9, theme.AMBER)


def speeding(pen: Pen, colour: Colour) -> None:
    for y, length in ((-2, 4), (0, 6), (2, 4)):
        pen.line([(-0.4 - length, y), (-0.4, y)], 0.8, theme.AMBER)
    pen.circle(3.6, 0, 2.6, theme.TEXT)


SLOW = Prize(
    "slow",
    "Slow",
    "Balls go at their starting speed.",
    char="<",
    group="speed",
    numbers=Timed(seconds=20),
    icon=snail,
    on_traits=lambda traits, _: replace(traits, speed="start"),
)
FAST = Prize(
    "fast",
    "Fast",
    "Balls go at their top speed.",
    char=">",
    nature=Nature.BAD,
    group="speed",
    numbers=Timed(seconds=20),
    icon=speeding,
    on_traits=lambda traits, _: replace(traits, speed="top"),
)
