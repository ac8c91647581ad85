"""The speed power-up, which leaves fewer ticks between a snake's moves."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.snake.levels.grid import Cell
from tricade.games.snake.looks import centre
from tricade.games.snake.rules import TimedPowerUpNumbers
from tricade.games.snake.state import PowerUp, State
from tricade.games.snake.systems import bodies
from tricade.kit import bounds
from tricade.kit.art import Colour, Effects, Pen, theme, turned


@dataclass(frozen=True)
class SpeedPowerUpNumbers(TimedPowerUpNumbers):
    move_ticks: Annotated[int, bounds(1, 6)]
    """Ticks in a fast snake's move. An ordinary move takes the power-ups' `ticks_per_move`."""


def speed_up(game: State, seat: int, numbers: SpeedPowerUpNumbers) -> None:
    assert game.spawner
    ordinary_ticks = game.spawner.rules.ticks_per_move
    bodies.shorten_wait(game, game.snakes[seat], numbers.move_ticks, ordinary_ticks)


def icon(pen: Pen, colour: Colour) -> None:
    half_bolt = [(2.4, -8.4), (-5.28, 1.44), (-0.72, 1.44)]
    pen.polygon([*half_bolt, *turned(half_bolt, 180)], colour)


def trail(effects: Effects, cell: Cell, colour: Colour) -> None:
    effects.burst(*centre(cell), colour, count=3, speed=4, size=0.22, seconds=0.4)


SPEED = PowerUp(
    "speed",
    "Speed",
    "You move faster for {seconds:g} seconds.",
    numbers=SpeedPowerUpNumbers(seconds=6, move_ticks=2),
    colour=theme.AMBER,
    icon=icon,
    sound="speed",
    on_move=speed_up,
    bot_wants=False,  # It is more risk than gain.
    label="Speed!",
    trail=trail,
)
