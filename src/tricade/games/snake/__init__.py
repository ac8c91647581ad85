"""Snake: a journey through twists that combine, a showdown, an arena, and the plain game."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from tricade.games.snake.bots import BOTS
from tricade.games.snake.challenges import SERIES
from tricade.games.snake.daily import DAILY
from tricade.games.snake.levels.grid import Direction
from tricade.games.snake.levels.maze_file import read_mazes
from tricade.games.snake.levels.other_games import apples_at_once
from tricade.games.snake.modes import MODES
from tricade.games.snake.power_ups import POWER_UPS
from tricade.games.snake.rules import MAX_FILE_NAME, Command, Rules
from tricade.games.snake.snapshot import snapshot
from tricade.games.snake.step import Game, new_game
from tricade.games.snake.twists import TWISTS
from tricade.games.snake.worlds import WORLDS
from tricade.kit import Contest, GameSpec, LevelFiles, printable

__all__ = ["SPEC", "Command", "Direction"]


def _facts(game: Game) -> object:
    snakes = [(snake.head, snake.length, snake.score, snake.lives) for snake in game.snakes]
    return snakes, game.food, game.poison, game.level


def _stats(game: Game) -> dict[str, Any]:
    snakes, results = game.snakes, game.rounds.results if game.rounds else ()
    return {
        "lengths": [snake.length for snake in snakes],
        "level": game.level,
        "apples": [snake.apples for snake in snakes],
        "kills": [snake.kills for snake in snakes],
        "rounds_won": [snake.rounds_won for snake in snakes],
        "round_seconds": [round(result.seconds, 2) for result in results],
    }


def _reached(game: Game) -> int:
    return game.level


def _alive(game: Game) -> list[bool]:
    return [snake.alive for snake in game.snakes]


def _with_maze_file(rules: Rules, path: Path) -> Rules:
    name = printable(path.name)[:MAX_FILE_NAME]
    mazes = read_mazes(path, [world.id for world in WORLDS])
    return replace(rules, mazes=mazes, maze_file=name, level=1, apples=apples_at_once(mazes[0]))


def _maze_file(rules: Rules) -> str:
    return rules.maze_file


def _renamed(rules: Rules, name: str) -> Rules:
    return replace(rules, maze_file=name)


SPEC = GameSpec(
    name="snake",
    title="Snake",
    tagline="Twists, duels and mazes.",
    package=__name__,
    modes=MODES,
    new_game=new_game,
    command=Command,
    bots=BOTS,
    facts=_facts,
    stats=_stats,
    levels=LevelFiles("maze", _with_maze_file, _maze_file, _renamed),
    reached=_reached,
    content=(TWISTS, POWER_UPS, WORLDS),
    copy=Game.copy,
    series=SERIES,
    daily=DAILY,
    contest=Contest(options={"snakes": 2, "ends": "first_death", "seconds": 120}),
    snapshot=snapshot,
    alive=_alive,
)
