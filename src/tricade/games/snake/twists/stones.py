"""The stones twist: eating leaves stones. A random one touches no obstacle, so blocks no way."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.snake.levels import maze
from tricade.games.snake.levels.grid import Cell
from tricade.games.snake.looks import SHADOW, sparkle
from tricade.games.snake.rules import Command, Seconds
from tricade.games.snake.state import State, Twist
from tricade.games.snake.state.planes import Plane
from tricade.games.snake.state.things import Meal, TwistObject
from tricade.games.snake.systems import hazards
from tricade.games.snake.systems.enclosure import around
from tricade.games.snake.systems.places import near_heads, random_free_cell
from tricade.kit import Cue, bounds
from tricade.kit.art import INK, WHITE, Colour, Pen, mix

GREY: Colour = (0xB4, 0xB8, 0xD4)
STONE = TwistObject("stones", deadly=True, brittle=True)


@dataclass(frozen=True)
class StonesNumbers:
    every: Annotated[int, bounds(1, 999)]
    """The number of apples eaten for each stone."""
    where_eaten: Annotated[int, bounds(0, 1)]
    """The place of a new stone: 1 for where the apple was, and 0 for a random cell."""
    seconds: Seconds
    """Seconds for which a new stone is only a warning."""
    clear_steps: Annotated[int, bounds(0, 10)]
    """Moves from a head within which no random stone appears."""
    tries: Annotated[int, bounds(1, 50)]


def lay_maze_stones(game: State, numbers: StonesNumbers) -> None:
    for cell in game.board.maze.find(maze.STONE) if game.board.maze else ():
        game.things[cell] = STONE


def drop_stone(game: State, meal: Meal, numbers: StonesNumbers) -> None:
    eaten = game.kept[STONES.id] = (game.kept[STONES.id] or 0) + 1  # None at first.
    if eaten % numbers.every:
        return
    if cell := meal.cell if numbers.where_eaten else _isolated_cell(game, numbers):
        hazards.warn(game, cell, STONE, numbers.seconds)


def count_crossing(game: State, seat: int, command: Command, numbers: StonesNumbers) -> None:
    snake = game.snakes[seat]
    threat = game.warnings.get(snake.body[0])
    if threat and threat.thing == STONE:
        game.count("dared", snake.body[0], seat)


def _isolated_cell(game: State, numbers: StonesNumbers) -> Cell | None:
    near = near_heads(game, numbers.clear_steps)
    for _ in range(numbers.tries):
        cell = random_free_cell(game, near)
        touching = around(cell) if cell else []
        is_taken = any(it in game.things or it in game.warnings for it in touching)
        if not is_taken and game.board.spawn_set.issuperset(touching):
            return cell
    return None


def icon(pen: Pen, colour: Colour) -> None:
    pen.ellipse(0, 8.5, 23, 6.5, SHADOW)
    pen.polygon([(-11, 9), (-9.5, -4), (-1, -10.5), (8, -6), (11, 9)], mix(colour, INK, 0.7))
    pen.polygon([(-9.6, 7.8), (-8.4, -3.4), (-1, -9.2), (7, -5.2), (9.6, 7.8)], colour)
    pen.polygon([(-1, -9.2), (7, -5.2), (9.6, 7.8), (2.5, 7.8), (1.5, -2)], mix(colour, INK, 0.3))
    pen.polygon([(-8.4, -3.4), (-1, -9.2), (1.5, -2)], mix(colour, WHITE, 0.5))


STONES: Twist[StonesNumbers] = Twist(
    "stones",
    "Stones",
    "Do not hit them. Eating leaves more.",
    numbers=StonesNumbers(every=2, where_eaten=0, seconds=1, clear_steps=3, tries=12),
    colour=GREY,
    icon=icon,
    sound="wall",
    sound_hardening="stone",
    blocks_paths=True,
    on_start=lay_maze_stones,
    on_eat=drop_stone,
    on_move=count_crossing,
    planes=(Plane("stones"),),
    death_text="hit a stone",
    cues=(Cue("dared", sparkle),),
)
