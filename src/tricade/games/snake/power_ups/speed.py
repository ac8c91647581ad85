"""Speed: fewer ticks from one move to the next."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.snake.levels.grid import Cell
from tricade.games.snake.rules import Seconds
from tricade.games.snake.state import PowerUp, State
from tricade.games.snake.state.looks import centre, paint_shape, turned
from tricade.kit import bounds
from tricade.kit.art import Colour, Effects, Pen, theme


@dataclass(frozen=True)
class Numbers:
    seconds: Seconds = 6
    move_ticks: Annotated[int, bounds(1, 6)] = 2
    """The ticks that a move takes. The others take the game's `ticks_per_move`."""


def hurry(game: State, seat: int, numbers: Numbers) -> None:
    game.snakes[seat].moves_at = game.tick + numbers.move_ticks


def icon(pen: Pen, ink: Colour) -> None:
    half_bolt = [(0.1, -0.35), (-0.22, 0.06), (-0.03, 0.06)]
    paint_shape(pen, [*half_bolt, *turned(half_bolt, 180)], ink)


def trail(effects: Effects, cell: Cell, colour: Colour) -> None:
    effects.burst(*centre(cell), colour, count=3, speed=4, size=0.22, seconds=0.4)


SPEED = PowerUp(
    "speed",
    "Speed",
    "You move faster for {seconds:g} seconds.",
    numbers=Numbers(),
    colour=theme.AMBER,
    icon=icon,
    sound="speed",
    on_move=hurry,
    lures_bots=False,  # It is more risk than gain.
    label="Speed!",
    trail=trail,
)
