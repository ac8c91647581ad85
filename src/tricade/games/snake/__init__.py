"""Snake's `GameSpec`, which tells the arcade of its modes, bots, content and challenges."""

from dataclasses import replace
from operator import attrgetter
from pathlib import Path

from tricade.games.snake import reports
from tricade.games.snake.arena import rule_set as arena
from tricade.games.snake.bots import BOTS
from tricade.games.snake.challenges import SERIES
from tricade.games.snake.expedition import rule_set as expedition
from tricade.games.snake.expedition.daily import DAILY
from tricade.games.snake.legacy import migrate
from tricade.games.snake.levels.grid import Direction
from tricade.games.snake.levels.maze_file import read_mazes
from tricade.games.snake.levels.other_games import apples_at_once
from tricade.games.snake.modes import MODES
from tricade.games.snake.power_ups import POWER_UPS
from tricade.games.snake.puzzle import rule_set as puzzle
from tricade.games.snake.rules import MAX_FILE_NAME, Command, Rules
from tricade.games.snake.step import Game, new_game
from tricade.games.snake.twists import TWISTS
from tricade.games.snake.worlds import WORLDS
from tricade.kit import Contest, GameSpec, LevelFiles, printable

__all__ = ["SPEC", "Command", "Direction"]


def _with_maze_file(rules: Rules, path: Path) -> Rules:
    name = printable(path.name)[:MAX_FILE_NAME]
    mazes = read_mazes(path, [world.id for world in WORLDS])
    return replace(rules, mazes=mazes, maze_file=name, level=1, apples=apples_at_once(mazes[0]))


SPEC = GameSpec(
    name="snake",
    title="Snake",
    tagline="Coil round anything.",
    package=__name__,
    modes={**MODES, "arena": arena.MODE, "expedition": expedition.MODE, "puzzle": puzzle.MODE},
    new_game=new_game,
    command=Command,
    bots=BOTS,
    facts=reports.facts,
    stats=reports.stats,
    levels=LevelFiles("maze", _with_maze_file, "maze_file", ("mazes", "maze_file", "apples")),
    reached=attrgetter("level"),
    content=(TWISTS, POWER_UPS, WORLDS),
    copy=Game.copy,
    series=SERIES,
    daily=DAILY,
    contest=Contest(options={"snakes": 2, "ends": "first_death", "seconds": 120}),
    snapshot=reports.snapshot,
    alive=reports.alive,
    conceal=reports.conceal,
    why_ignored=reports.why_ignored,
    why_lost=reports.why_lost,
    why_too_costly=reports.why_too_costly,
    migrate=migrate,
)
