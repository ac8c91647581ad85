"""The three kinds of stop on the Journey: an errand against the clock, a puzzle, and a lair."""

import math
from dataclasses import replace
from typing import Any, NamedTuple

from tricade.games.snake.challenges import goals
from tricade.games.snake.challenges.trials import id_of
from tricade.games.snake.expedition.bosses import BOSSES
from tricade.games.snake.expedition.gifts import GIFTS
from tricade.games.snake.expedition.modes import EXPEDITION
from tricade.games.snake.expedition.rules import WOUNDS, RoomPlan
from tricade.games.snake.levels.maze import Maze
from tricade.games.snake.levels.maze_file import built_in_mazes
from tricade.games.snake.modes import MODES
from tricade.games.snake.puzzle import rule_set as puzzles
from tricade.games.snake.worlds import WORLDS
from tricade.kit import Challenge, ContentRecord, Goal, within

SPEEDS = {"garden": 6, "dunes": 7, "tundra": 7, "cavern": 8, "forge": 9}
"""The snake's speed on each world's errands, in moves a second."""
MAX_LAIR_SPEED = 7
SPARE_MOVES_SHARE = 0.3
"""The moves that a puzzle's second star allows beyond the fewest, as a share of those."""
PUZZLES = puzzles.MODE.rules
BOARDS = {maze.name: maze for maze in (*built_in_mazes("journey"), *PUZZLES.mazes)}


class JourneyStop(NamedTuple):
    board: Maze
    challenge: Challenge
    secret: str = ""
    """The idea that solves a puzzle. It is told afterwards, or to a player who asks."""


def errand(
    title: str,
    tip: str,
    twists: list[ContentRecord],
    extras: tuple[Goal, Goal],
    rivals: tuple[str, ...] = (),
    **changes: Any,
) -> JourneyStop:
    """Return a stop at which apples must be eaten. `changes` are fields of `Rules`."""
    board = BOARDS[title]
    rules = replace(MODES["journey"].rules, mazes=(board,), speed=SPEEDS[board.world])
    rules = replace(rules, snakes=1 + len(rivals), endless_lives=bool(rivals))
    rules = replace(rules, twists=tuple(twists), **changes)
    finish = f"Be the first to {board.apples}" if rivals else f"Eat {board.apples} apples"
    if any(record.id == "hunter" for record in twists):
        finish = f"Hold {board.apples} points"
    made = Challenge(id_of(board), title, "journey", rules, finish, extras, rivals, tip)
    return _in_world(board, made)


def puzzle(key: str, title: str, fewest_moves: int, rule: str, secret: str) -> JourneyStop:
    """Return a puzzle's stop. A test checks `fewest_moves` with the solver."""
    board = BOARDS[title]
    rules = replace(PUZZLES, level=PUZZLES.mazes.index(board) + 1)
    spare = math.ceil(SPARE_MOVES_SHARE * fewest_moves)
    extras = goals.moves(fewest_moves + spare), goals.moves(fewest_moves)
    finish = "Eat all, then reach the burrow"
    made = Challenge(key, title, "puzzle", rules, finish, extras, about=rule, is_timed=False)
    return _in_world(board, made)._replace(secret=secret)


def lair(
    key: str,
    title: str,
    tip: str,
    boss_id: str,
    length: int,
    seconds: int,
    twists: tuple[ContentRecord, ...] = (),
    cast: tuple[str, ...] = (),
    gifts: tuple[str, ...] = (),
    **numbers: float,
) -> JourneyStop:
    """Return a stop that is an expedition of one room. `numbers` replace some of the boss's."""
    board, boss = BOARDS[title], BOSSES[boss_id]
    rules = replace(
        EXPEDITION,
        rooms=(RoomPlan(board, 0, WOUNDS, cast, twists=twists),),
        rooms_per_world=0,
        bosses=(ContentRecord(boss_id, boss.record.numbers | numbers),),
        world=WORLDS.records(board.world),
        start_with=GIFTS.records(*gifts),
        start_length=length,
        length_per_tier=0,
        short_length=EXPEDITION.health.max_length + 1,  # So an apple is always there.
        speed=min(SPEEDS[board.world], MAX_LAIR_SPEED),
    )
    finish, extras = f"Beat the {boss.title}", (within(seconds), goals.UNTOUCHED)
    made = Challenge(key, title, "expedition", rules, finish, extras, about=tip, emblem=boss)
    return _in_world(board, made)


def _in_world(board: Maze, challenge: Challenge) -> JourneyStop:
    return JourneyStop(board, replace(challenge, chapter=WORLDS[board.world].title))
