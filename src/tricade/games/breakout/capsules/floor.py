"""A floor under the paddle."""

from dataclasses import dataclass, replace
from typing import Annotated

from tricade.games.breakout.rules import Timed
from tricade.games.breakout.state import Prize, State
from tricade.kit import Box, bounds
from tricade.kit.art import Canvas, Colour, Pen, theme


@dataclass(frozen=True)
class Numbers(Timed):
    height: Annotated[float, bounds(1, 16)]
    """Above the bottom of the field."""


def draw(field: Canvas, game: State) -> None:
    """It fades through its last second, so that its end is no surprise."""
    measures, seconds_left = game.rules.field, game.effects[FLOOR.kind] / game.tick_rate
    box = Box(0, measures.height - game.traits.floor_height, measures.width, 3)
    field.box(box, theme.MINT, 1.5, opacity=0.25 + seconds_left)


def icon(pen: Pen, colour: Colour) -> None:
    pen.line([(-7, 2.9), (7, 2.9)], 1.3, theme.MINT)
    pen.line([(-4.6, -2.8), (-0.6, 1.3), (1.4, -0.4)], 0.7, theme.TEXT)
    pen.circle(3.4, -2, 1.6, theme.TEXT)


FLOOR = Prize(
    "floor",
    "Floor",
    "No ball can fall out.",
    char="w",
    numbers=Numbers(seconds=10, height=12),
    icon=icon,
    draw_ground=draw,
    on_traits=lambda traits, numbers: replace(traits, floor_height=numbers.height),
)
