"""Snake: alone, in a duel, at a party of four, or through twelve mazes."""

from typing import Any

from tricade.core.game import GameSpec, LevelFiles
from tricade.games.snake.bots import BOTS
from tricade.games.snake.game import SnakeGame
from tricade.games.snake.grid import Direction
from tricade.games.snake.maze_file import with_maze_file
from tricade.games.snake.modes import MODES
from tricade.games.snake.rules import Command, Rules

__all__ = ["SPEC", "Command", "Direction"]


def _facts(game: SnakeGame) -> object:
    snakes = [
        (snake.body[0] if snake.body else None, snake.length, snake.score, snake.lives)
        for snake in game.snakes
    ]
    return snakes, game.food, game.poison, game.level


def _stats(game: SnakeGame) -> dict[str, Any]:
    return {"lengths": [snake.length for snake in game.snakes], "level": game.level}


def _reached(game: SnakeGame) -> int:
    return game.level


def _maze_file(rules: Rules) -> str:
    return rules.maze_file


SPEC = GameSpec(
    name="snake",
    title="Snake",
    tagline="Solo, duel, party and mazes.",
    package=__name__,
    modes=MODES,
    new_game=SnakeGame.new,
    command=Command,
    bots=BOTS,
    facts=_facts,
    stats=_stats,
    levels=LevelFiles("maze", with_maze_file, _maze_file),
    reached=_reached,
)
