"""What a learner sees and does. docs/bots.md has the layout, which never changes."""

from dataclasses import replace
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tricade.games.snake import original
from tricade.games.snake.levels.board import Board
from tricade.games.snake.levels.grid import OFFSET, Cell, Direction
from tricade.games.snake.rules import Command, Rules
from tricade.games.snake.state import State
from tricade.games.snake.state.things import Snake
from tricade.kit import ABSENT

V0_MODES = ("arcade", "classic", "party", "maze")
ACTIONS = [Command(way) for way in Direction]
"""Up, down, left and right."""

CHANNELS = 8
SNAKE = slice(0, 4)
"""A snake, a head, and the way that the snake goes on, in x and in y."""
FOOD, POWER_UP, WALL, PORTAL = 4, 5, 6, 7


def v0_rules(rules: Rules) -> Rules:
    """The rules with 1.0's content, so that no new or retuned piece changes an environment."""
    poison = None if rules.poison is None else original.POISON_NUMBERS
    return replace(rules, twists=(), poison=poison, power_up_kinds=ABSENT)


def merit(game: State, seat: int) -> int:
    """A reward is the change in this: one for a point, a life or the win."""
    snake = game.snakes[seat]
    won = game.outcome is not None and seat in game.outcome.winners
    return snake.score + snake.lives + won


def is_out(game: State, seat: int) -> bool:
    return game.outcome is not None or not game.snakes[seat].lives


class Sight:
    """The board as one snake sees it, indexed [y, x, channel].

    A move changes a snake only at its ends, so `follow` costs the same however long it is.
    """

    def __init__(self, rules: Rules, seat: int) -> None:
        width = max((maze.width for maze in rules.mazes), default=rules.width)
        height = max((maze.height for maze in rules.mazes), default=rules.height)
        self.array: NDArray[np.int8] = np.zeros((height, width, CHANNELS), np.int8)
        """Kept up to date, so an agent must be given a copy."""
        self._sides = {other: -1 for other in range(rules.snakes) if other != seat}
        self._sides[seat] = 1  # Drawn last, so that no rival hides it.
        self._board: Board | None = None
        self._items: dict[tuple[Cell, int], int] = {}
        self._heads: list[tuple[Cell | None, int]] = []
        """For each snake as last seen: its head, and how many cells it had."""
        self._overlapped = False

    def redraw(self, game: State) -> None:
        if game.board is not self._board:
            self._draw_ground(game.board)
        self.array[:, :, SNAKE] = 0
        for seat, side in self._sides.items():
            snake = game.snakes[seat]
            way = snake.heading
            for front, cell in pairwise(snake.body):
                ahead = game.board.ahead[cell]
                if ahead[way] != front:  # A bend.
                    way = next((other for other in Direction if ahead[other] == front), way)
                self._draw_segment(cell, side, 0, way)
            if snake.body:
                self._draw_segment(snake.body[0], side, side, snake.heading)
        self._heads = [(snake.head, len(snake.body)) for snake in game.snakes]
        self._overlapped = _overlap(game)
        self._draw_items(game)

    def follow(self, game: State) -> None:
        """Catch up with one tick. If the snakes are not simply a move further on, start afresh."""
        slid = self._heads == [_before_move(snake, game.tick) for snake in game.snakes]
        if not slid or self._overlapped or _overlap(game) or game.board is not self._board:
            self.redraw(game)
            return
        for seat, side in self._sides.items():
            snake = game.snakes[seat]
            if snake.moved_at == game.tick:
                if snake.vacated and snake.vacated not in game.occupied:
                    self.array[snake.vacated[1], snake.vacated[0], SNAKE] = 0
                if len(snake.body) > 1:
                    self._draw_segment(snake.body[1], side, 0, snake.heading)
            if snake.body:  # Even a fatal move turns the head.
                self._draw_segment(snake.body[0], side, side, snake.heading)
            self._heads[seat] = snake.head, len(snake.body)
        self._draw_items(game)

    def _draw_segment(self, cell: Cell, side: int, head: int, way: Direction) -> None:
        self.array[cell[1], cell[0], SNAKE] = side, head, *OFFSET[way]

    def _draw_items(self, game: State) -> None:
        items = {(cell, FOOD): 1 for cell in game.food}
        items |= {(cell, FOOD): -1 for cell, thing in game.things.items() if thing.deadly}
        if game.pickup:
            items[game.pickup.cell, POWER_UP] = 1
        if items != self._items:
            for ((x, y), channel), value in (dict.fromkeys(self._items, 0) | items).items():
                self.array[y, x, channel] = value
            self._items = items

    def _draw_ground(self, board: Board) -> None:
        """A maze that is smaller than the largest of its set is walled in to that size."""
        self._board = board
        self.array[:, :, WALL], self.array[:, :, PORTAL] = 1, 0
        for x, y in [*board.floor, *board.portals]:
            self.array[y, x, WALL], self.array[y, x, PORTAL] = 0, (x, y) in board.portals

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state, array=state["array"].copy())  # Ray hands it over read-only.


def _before_move(snake: Snake, tick: int) -> tuple[Cell | None, int]:
    """A snake's head and its count of cells a tick ago, if all that it did since was move."""
    if snake.moved_at != tick:
        return snake.head, len(snake.body)
    neck = snake.body[1] if len(snake.body) > 1 else snake.vacated
    return neck, len(snake.body) - (snake.vacated is None)


def _overlap(game: State) -> bool:
    """Whether any cell holds two segments, as with a shield, or a wreck's tail."""
    return len(game.occupied) != sum([len(snake.body) for snake in game.snakes])
