"""The capsules that give an extra life or an extra ball."""

from tricade.games.breakout import looks
from tricade.games.breakout.state import Prize
from tricade.games.breakout.systems import balls, score
from tricade.kit.art import Colour, Pen, theme


def extra_life_icon(pen: Pen, colour: Colour) -> None:
    looks.plus(pen, -4)
    pen.circle(1.3, -1.2, 1.9, theme.CORAL)
    pen.circle(4.5, -1.2, 1.9, theme.CORAL)
    pen.polygon([(-0.2, 0), (2.9, -1), (6.0, 0), (2.9, 3.4)], theme.CORAL)


def extra_ball_icon(pen: Pen, colour: Colour) -> None:
    looks.plus(pen, -3.6)
    pen.circle(3, 0, 2.7, theme.TEXT)


EXTRA_LIFE: Prize[None] = Prize(
    "extra_life",
    "Extra life",
    "One more life.",
    char="l",
    icon=extra_life_icon,
    label="",
    on_take=lambda game, _: score.gain_life(game),
)
EXTRA_BALL: Prize[None] = Prize(
    "extra_ball",
    "Extra ball",
    "One more ball leaves the paddle.",
    char="b",
    icon=extra_ball_icon,
    on_take=lambda game, _: balls.add_ball(game),
)
