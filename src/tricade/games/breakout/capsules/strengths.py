"""Three kinds of ball, which do more to a brick or less. Only one runs at a time."""

from dataclasses import dataclass, replace
from typing import Annotated

from tricade.games.breakout import looks
from tricade.games.breakout.rules import Timed
from tricade.games.breakout.state import Nature, Prize
from tricade.kit import bounds
from tricade.kit.art import Colour, Pen, theme


@dataclass(frozen=True)
class Numbers(Timed):
    miss_chance: Annotated[float, bounds(0, 1)]


def energy(pen: Pen, colour: Colour) -> None:
    pen.polygon(looks.bolt(-3.2, 0), theme.AMBER)
    pen.circle(3.4, 0, 2.5, theme.TEXT)


def exploding(pen: Pen, colour: Colour) -> None:
    pen.polygon(looks.burst(0, 7.4, 4.4), theme.AMBER)
    pen.circle(0, 0, 2.2, looks.INSIDE)
    pen.circle(0, 0, 1.6, theme.TEXT)


def weak(pen: Pen, colour: Colour) -> None:
    """A ball that is hardly there, and an arrow down."""
    for start in range(0, 360, 60):
        pen.arc(-2.8, 0, 2.7, 0.8, theme.TEXT, start, start + 25)
    pen.line([(4, -2.6), (4, 2.6)], looks.STROKE, theme.TEXT)
    pen.line([(2.2, 0.8), (4, 2.6), (5.8, 0.8)], looks.STROKE, theme.TEXT)


ENERGY = Prize(
    "energy",
    "Energy",
    "Balls cut through all but walls.",
    char="m",
    group="strength",
    numbers=Timed(seconds=5),
    icon=energy,
    ball_colour=theme.AMBER,
    on_traits=lambda traits, _: replace(traits, piercing=True),
)
EXPLOSIVE = Prize(
    "explosive",
    "Explosive",
    "Every brick that is hit blows up.",
    char="*",
    group="strength",
    numbers=Timed(seconds=10),
    icon=exploding,
    ball_colour=theme.CORAL,
    on_traits=lambda traits, _: replace(traits, explosive=True),
)
WEAK = Prize(
    "weak",
    "Weak",
    "Two hits in five do no damage.",
    char="W",
    nature=Nature.BAD,
    group="strength",
    numbers=Numbers(seconds=10, miss_chance=0.4),
    icon=weak,
    ball_colour=theme.LINE,
    on_traits=lambda traits, numbers: replace(traits, miss_chance=numbers.miss_chance),
)
