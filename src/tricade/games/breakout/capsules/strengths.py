"""The capsules that make balls do more or less damage. Only one is active at a time."""

from dataclasses import dataclass, replace
from typing import Annotated

from tricade.games.breakout import looks
from tricade.games.breakout.rules import TimedPrizeNumbers
from tricade.games.breakout.state import Prize, PrizeNature
from tricade.kit import bounds
from tricade.kit.art import Colour, Pen, theme


@dataclass(frozen=True)
class WeakCapsuleNumbers(TimedPrizeNumbers):
    miss_chance: Annotated[float, bounds(0, 1)]


def energy_icon(pen: Pen, colour: Colour) -> None:
    pen.polygon(looks.bolt(-3.2, 0), theme.AMBER)
    pen.circle(3.4, 0, 2.5, theme.TEXT)


def exploding_icon(pen: Pen, colour: Colour) -> None:
    pen.polygon(looks.burst(0, 7.4, 4.4), theme.AMBER)
    pen.circle(0, 0, 2.2, looks.INSIDE)
    pen.circle(0, 0, 1.6, theme.TEXT)


def weak_icon(pen: Pen, colour: Colour) -> None:
    """Paint a dashed ball beside an arrow that points down."""
    for start in range(0, 360, 60):
        pen.arc(-2.8, 0, 2.7, 0.8, theme.TEXT, start, start + 25)
    pen.line([(4, -2.6), (4, 2.6)], looks.STROKE, theme.TEXT)
    pen.line([(2.2, 0.8), (4, 2.6), (5.8, 0.8)], looks.STROKE, theme.TEXT)


ENERGY = Prize(
    "energy",
    "Energy",
    "Balls cut through breakable bricks.",
    char="m",
    group="strength",
    numbers=TimedPrizeNumbers(seconds=5),
    icon=energy_icon,
    ball_colour=theme.AMBER,
    on_modifiers=lambda modifiers, _: replace(modifiers, piercing=True),
)
EXPLOSIVE = Prize(
    "explosive",
    "Explosive",
    "Every brick that is hit blows up.",
    char="*",
    group="strength",
    numbers=TimedPrizeNumbers(seconds=10),
    icon=exploding_icon,
    ball_colour=theme.CORAL,
    on_modifiers=lambda modifiers, _: replace(modifiers, explosive=True),
)
WEAK = Prize(
    "weak",
    "Weak",
    "Two hits in five do no damage.",
    char="W",
    nature=PrizeNature.BAD,
    group="strength",
    numbers=WeakCapsuleNumbers(seconds=10, miss_chance=0.4),
    icon=weak_icon,
    ball_colour=theme.LINE,
    on_modifiers=lambda modifiers, numbers: replace(modifiers, miss_chance=numbers.miss_chance),
)
