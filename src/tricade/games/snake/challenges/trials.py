"""Each of the twelve mazes as a challenge."""

import re
from dataclasses import replace

from tricade.games.snake.challenges.goals import (
    NO_PORTALS,
    NO_WRAPS,
    ONLY_LEFT,
    ONLY_RIGHT,
    UNHURT,
    portals,
    turns,
    wraps,
)
from tricade.games.snake.levels.maze import Maze
from tricade.games.snake.modes import MODES
from tricade.kit import Challenge, Series, within

MAZES = MODES["maze"].rules
LIVES = 3

EXTRAS = [
    (UNHURT, within(15)),  # Garden
    (wraps(4), turns(22)),  # Four gates
    (portals(6), within(17)),  # Looking glass
    (turns(28), ONLY_RIGHT),  # Orchard
    (within(20), ONLY_LEFT),  # Pinwheel
    (NO_PORTALS, within(21)),  # Four rooms
    (UNHURT, turns(38)),  # Switchback
    (NO_WRAPS, within(26)),  # The keep
    (portals(6), turns(36)),  # Diamond
    (within(34), wraps(4)),  # Islands
    (UNHURT, ONLY_RIGHT),  # Whirlpool
    (NO_PORTALS, within(40)),  # Serpent's den
]


def id_of(maze: Maze) -> str:
    return re.sub(r"\W+", "_", maze.name.lower().replace("'", ""))


def _challenge(number: int) -> Challenge:
    maze = MAZES.mazes[number - 1]
    rules = replace(MAZES, mazes=MAZES.mazes[:number], level=number, lives=LIVES)
    return Challenge(
        id_of(maze), maze.name, "maze", rules, f"Eat {maze.apples} apples", EXTRAS[number - 1]
    )


TRIALS = Series(
    "mazes",
    "Trials",
    "Each maze alone, for three stars.",
    tuple(_challenge(number) for number in range(1, len(EXTRAS) + 1)),
    follows="maze",
)
