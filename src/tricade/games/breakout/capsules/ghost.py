"""A paddle that is there only while it moves."""

from dataclasses import dataclass, replace

from tricade.games.breakout.rules import Seconds, Timed
from tricade.games.breakout.state import Look, Nature, Prize, State
from tricade.games.breakout.state.frames import INSIDE
from tricade.kit import Box
from tricade.kit.art import Canvas, Colour, Pen, theme


@dataclass(frozen=True)
class Numbers(Timed):
    rest_seconds: Seconds
    """The paddle fades after resting for so long."""


def draw_paddle(field: Canvas, box: Box, colour: Colour, game: State) -> None:
    field.box(box, colour if game.paddle.solid else None, box.height / 2, theme.TEXT, 0.7, 0.6)


def icon(pen: Pen, colour: Colour) -> None:
    pen.circle(0, -0.7, 3.2, theme.TEXT)
    hem = [(3.2, 3.8), (1.6, 2.4), (0, 3.8), (-1.6, 2.4), (-3.2, 3.8)]
    pen.polygon([(-3.2, -0.7), (3.2, -0.7), *hem], theme.TEXT)
    for x in (-1.2, 1.2):
        pen.ellipse(x, -0.7, 1.2, 1.8, INSIDE)


GHOST = Prize(
    "ghost",
    "Ghost",
    "A paddle at rest catches nothing.",
    char="~",
    nature=Nature.BAD,
    numbers=Numbers(seconds=20, rest_seconds=0.2),
    icon=icon,
    look=Look(paddle=draw_paddle, notice="Ghost paddle: keep moving"),
    on_traits=lambda traits, numbers: replace(traits, fade_seconds=numbers.rest_seconds),
)
