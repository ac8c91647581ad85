"""Each maze as a challenge. `tools/prove_stars.py` shows what bots make of them."""

import re
from dataclasses import replace

from tricade.games.snake.modes import MODES
from tricade.games.snake.state import State
from tricade.kit import Challenge, Goal, Series, within

MAZES = MODES["maze"].rules
LIVES = 3


def _lives_lost(game: State) -> int:
    return game.rules.lives - game.snakes[0].lives


def _left_turns(game: State) -> int:
    return game.snakes[0].left_turns


def _right_turns(game: State) -> int:
    return game.snakes[0].right_turns


def _turns(game: State) -> int:
    return _left_turns(game) + _right_turns(game)


def _portals(game: State) -> int:
    return game.snakes[0].portals


def _wraps(game: State) -> int:
    return game.snakes[0].wraps


def turns(most: int) -> Goal:
    return Goal(f"Turn at most {most} times", _turns, at_most=most)


def wraps(least: int) -> Goal:
    return Goal(f"Cross the edge {least} times", _wraps, at_least=least)


def portals(least: int) -> Goal:
    return Goal(f"Take {least} portals", _portals, at_least=least)


UNHURT = Goal("Lose no life", _lives_lost, at_most=0)
ONLY_RIGHT = Goal("Never turn to your left", _left_turns, at_most=0)
ONLY_LEFT = Goal("Never turn to your right", _right_turns, at_most=0)
NO_WRAPS = Goal("Never cross the edge", _wraps, at_most=0)
NO_PORTALS = Goal("Take no portal", _portals, at_most=0)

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


def _challenge(number: int) -> Challenge:
    maze = MAZES.mazes[number - 1]
    rules = replace(MAZES, mazes=MAZES.mazes[:number], level=number, lives=LIVES)
    name = re.sub(r"\W+", "_", maze.name.lower().replace("'", ""))
    return Challenge(
        name, maze.name, "maze", rules, f"Eat {maze.apples} apples", EXTRAS[number - 1]
    )


SERIES = Series(
    "mazes",
    "Trials",
    "Each maze alone, for three stars.",
    tuple(_challenge(number) for number in range(1, len(EXTRAS) + 1)),
    follows="maze",
)
