"""Speed: fewer ticks from one move to the next."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.snake.levels.grid import Cell
from tricade.games.snake.looks import centre
from tricade.games.snake.rules import Timed
from tricade.games.snake.state import PowerUp, State
from tricade.games.snake.systems import bodies
from tricade.kit import bounds
from tricade.kit.art import Colour, Effects, Pen, theme, turned


@dataclass(frozen=True)
class Numbers(Timed):
    move_ticks: Annotated[int, bounds(1, 6)]
    """The ticks that a move takes. The others take the power-ups' `ticks_per_move`."""


def hurry(game: State, seat: int, numbers: Numbers) -> None:
    assert game.supply
    bodies.hurry(game, game.snakes[seat], numbers.move_ticks, game.supply.rules.ticks_per_move)


def icon(pen: Pen, colour: Colour) -> None:
    half_bolt = [(2.4, -8.4), (-5.28, 1.44), (-0.72, 1.44)]
    pen.polygon([*half_bolt, *turned(half_bolt, 180)], colour)


def trail(effects: Effects, cell: Cell, colour: Colour) -> None:
    effects.burst(*centre(cell), colour, count=3, speed=4, size=0.22, seconds=0.4)


SPEED = PowerUp(
    "speed",
    "Speed",
    "You move faster for {seconds:g} seconds.",
    numbers=Numbers(seconds=6, move_ticks=2),
    colour=theme.AMBER,
    icon=icon,
    sound="speed",
    on_move=hurry,
    bot_wants=False,  # It is more risk than gain.
    label="Speed!",
    trail=trail,
)
