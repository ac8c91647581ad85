"""The invincibility power-up: the same shield that a respawned snake has, but for longer."""

from tricade.games.snake.looks import SHIELD_COLOUR
from tricade.games.snake.rules import TimedPowerUpNumbers
from tricade.games.snake.state import PowerUp, State
from tricade.kit.art import Colour, Pen, mirrored


def raise_shield(game: State, seat: int, numbers: TimedPowerUpNumbers) -> None:
    game.snakes[seat].shield_until = game.tick + game.ticks(numbers.seconds)


def icon(pen: Pen, colour: Colour) -> None:
    right_half = [(0, -7.68), (6.24, -5.28), (6, 1.2), (3.6, 5.28), (0, 7.92)]
    pen.polygon(mirrored(right_half), colour)


SHIELD = PowerUp(
    "shield",
    "Invincibility",
    "Cross bodies and poison, wait at walls: {seconds:g} seconds.",
    numbers=TimedPowerUpNumbers(seconds=7),
    colour=SHIELD_COLOUR,
    icon=icon,
    sound="shield",
    on_take=raise_shield,
    until=lambda snake: snake.shield_until,
    label="Invincible!",
)
