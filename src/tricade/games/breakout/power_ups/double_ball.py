"""One more ball."""

from tricade.games.breakout.state import Prize
from tricade.games.breakout.systems import balls
from tricade.kit.art import Colour, Pen


def icon(pen: Pen, colour: Colour) -> None:
    unit = pen.width / 20
    pen.circle(-2.9 * unit, 2 * unit, 3 * unit, colour)
    pen.circle(2.9 * unit, -2 * unit, 3 * unit, colour)


DOUBLE_BALL: Prize[None] = Prize(
    "double_ball",
    "Double ball",
    "One more ball leaves the paddle.",
    icon=icon,
    on_catch=lambda game, _: balls.add_ball(game),
)
