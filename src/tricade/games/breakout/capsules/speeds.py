"""The capsules that make the balls slow or fast."""

import math
from dataclasses import replace

from tricade.games.breakout.rules import TimedPrizeNumbers
from tricade.games.breakout.state import Prize, PrizeNature
from tricade.kit.art import Colour, Pen, theme


def snail_icon(pen: Pen, colour: Colour) -> None:
    pen.line([(-5.4, 3), (3.6, 3), (4.6, -0.2)], 1.5, theme.TEXT)
    pen.line([(3.6, -2.6), (4.6, -0.2), (6.2, -2.4)], 0.6, theme.TEXT)
    turns = [n / 4 for n in range(46)]
    spiral = [(0.27 * a * math.sin(a) - 1, 0.27 * a * math.cos(a) - 0.2) for a in turns]
    pen.line(spiral, 0.9, theme.AMBER)


def speeding_icon(pen: Pen, colour: Colour) -> None:
    for y, length in ((-2, 4), (0, 6), (2, 4)):
        pen.line([(-0.4 - length, y), (-0.4, y)], 0.8, theme.AMBER)
    pen.circle(3.6, 0, 2.6, theme.TEXT)


SLOW = Prize(
    "slow",
    "Slow",
    "Balls go at their starting speed.",
    char="<",
    group="speed",
    numbers=TimedPrizeNumbers(seconds=20),
    icon=snail_icon,
    on_modifiers=lambda modifiers, _: replace(modifiers, speed="start"),
)
FAST = Prize(
    "fast",
    "Fast",
    "Balls go at their top speed.",
    char=">",
    nature=PrizeNature.BAD,
    group="speed",
    numbers=TimedPrizeNumbers(seconds=20),
    icon=speeding_icon,
    on_modifiers=lambda modifiers, _: replace(modifiers, speed="top"),
)
