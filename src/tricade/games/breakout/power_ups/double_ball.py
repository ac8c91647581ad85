"""The power-up that launches one more ball."""

from tricade.games.breakout.state import Prize
from tricade.games.breakout.systems import balls
from tricade.kit.art import Colour, Pen


def icon(pen: Pen, colour: Colour) -> None:
    pen.circle(-3.48, 2.4, 3.6, colour)
    pen.circle(3.48, -2.4, 3.6, colour)


DOUBLE_BALL: Prize[None] = Prize(
    "double_ball",
    "Double ball",
    "One more ball leaves the paddle.",
    icon=icon,
    on_take=lambda game, _: balls.add_ball(game),
)
