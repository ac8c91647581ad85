"""The capsule that puts a floor under the paddle."""

from dataclasses import dataclass, replace
from typing import Annotated

from tricade.games.breakout.rules import TimedPrizeNumbers
from tricade.games.breakout.state import Prize, State
from tricade.kit import Box, bounds
from tricade.kit.art import Canvas, Colour, Pen, theme


@dataclass(frozen=True)
class FloorCapsuleNumbers(TimedPrizeNumbers):
    height: Annotated[float, bounds(1, 16)]
    """The floor's height above the bottom of the field, in field units."""


def draw(field: Canvas, game: State) -> None:
    """Draw the floor. It fades through its last second, so that its end is no surprise."""
    measures, seconds_left = game.rules.field, game.effects[FLOOR.kind] / game.tick_rate
    box = Box(0, measures.height - game.modifiers.floor_height, measures.width, 3)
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
    numbers=FloorCapsuleNumbers(seconds=10, height=12),
    icon=icon,
    draw_ground=draw,
    on_modifiers=lambda modifiers, numbers: replace(modifiers, floor_height=numbers.height),
)
