"""The trials: each maze of the maze mode as a challenge."""

import re
from dataclasses import replace

from tricade.games.snake.challenges import goals
from tricade.games.snake.levels.maze import Maze
from tricade.games.snake.modes import MODES
from tricade.kit import Challenge, Series, within

MAZES = MODES["maze"].rules
LIVES = 3

EXTRAS = [
    (goals.UNHURT, within(15)),  # Garden
    (goals.wraps(4), goals.ONLY_RIGHT),  # Four gates
    (goals.portals(6), within(17)),  # Looking glass
    (within(20), goals.ONLY_RIGHT),  # Orchard
    (within(20), goals.ONLY_LEFT),  # Pinwheel
    (goals.NO_PORTALS, within(21)),  # Four rooms
    (goals.UNHURT, within(39)),  # Switchback
    (goals.NO_WRAPS, within(26)),  # The keep
    (goals.portals(6), within(19)),  # Diamond
    (within(34), goals.wraps(4)),  # Islands
    (goals.UNHURT, goals.ONLY_RIGHT),  # Whirlpool
    (goals.NO_PORTALS, within(40)),  # Serpent's den
]


def id_of(maze: Maze) -> str:
    return re.sub(r"\W+", "_", maze.name.lower().replace("'", ""))


def _challenge(number: int) -> Challenge:
    maze = MAZES.mazes[number - 1]
    rules = replace(MAZES, mazes=MAZES.mazes[:number], level=number, lives=LIVES)
    finish = f"Eat {maze.apples} apples"
    return Challenge(id_of(maze), maze.name, "maze", rules, finish, EXTRAS[number - 1])


TRIALS = Series(
    "mazes",
    "Trials",
    "Each maze alone, for three stars.",
    tuple(_challenge(number) for number in range(1, len(EXTRAS) + 1)),
    follows="maze",
)
