"""Invincibility: the shield that a snake also has when it comes back, but for longer."""

from dataclasses import dataclass

from tricade.games.snake.rules import Seconds
from tricade.games.snake.state import PowerUp, State
from tricade.games.snake.state.looks import SHIELD_COLOUR, mirrored, paint_shape
from tricade.kit.art import Colour, Pen


@dataclass(frozen=True)
class Numbers:
    seconds: Seconds = 7


def raise_shield(game: State, seat: int, numbers: Numbers) -> None:
    game.snakes[seat].shield_until = game.tick + game.ticks(numbers.seconds)


def icon(pen: Pen, ink: Colour) -> None:
    right_half = [(0, -0.32), (0.26, -0.22), (0.25, 0.05), (0.15, 0.22), (0, 0.33)]
    paint_shape(pen, mirrored(right_half), ink)


SHIELD = PowerUp(
    "shield",
    "Invincibility",
    "Cross bodies and poison, wait at walls: {seconds:g} seconds.",
    numbers=Numbers(),
    colour=SHIELD_COLOUR,
    icon=icon,
    sound="shield",
    on_take=raise_shield,
    until=lambda snake: snake.shield_until,
    label="Invincible!",
)
