"""Snake's board as an array of eight numbers for each cell, as one snake sees it.

A move changes three cells, however long a snake is, so only those are written again. To save
more time, a cell's first four bytes are written as one word, and so are its other four.
"""

import struct
from array import array
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np
from gymnasium import spaces

from tricade.core.game import Event
from tricade.envs.base import Observation
from tricade.games.snake.board import Board
from tricade.games.snake.events import Kind
from tricade.games.snake.game import SnakeGame
from tricade.games.snake.grid import OFFSET, Cell, Direction
from tricade.games.snake.rules import Rules
from tricade.games.snake.snake import Snake

Looks = dict[Direction, tuple[int, int]]
"""The words for a head and for the rest of a body, by the way that the snake goes on."""

CHANNELS = 8
UPSETS = {Kind.VANISH, Kind.RESPAWN, Kind.MAZE_CLEARED}
"""Events after which the snakes are not simply one move further on."""


def _word(*channels: int) -> int:
    word: int = struct.unpack("I", struct.pack("4b", *channels))[0]
    return word


def _looks(side: int) -> Looks:
    return {
        way: (_word(side, side, *OFFSET[way]), _word(side, 0, *OFFSET[way])) for way in Direction
    }


NOTHING = 0
OWN, RIVAL = _looks(1), _looks(-1)
APPLE, POISON = _word(1, 0, 0, 0), _word(-1, 0, 0, 0)
POWER_UP, WALL, PORTAL = _word(0, 1, 0, 0), _word(0, 0, 1, 0), _word(0, 0, 0, 1)


class Sight:
    def __init__(self, rules: Rules, seat: int) -> None:
        width = max((maze.width for maze in rules.mazes), default=rules.width)
        height = max((maze.height for maze in rules.mazes), default=rules.height)
        self.array: Observation = np.zeros((height, width, CHANNELS), np.int8)
        """Kept up to date, so an agent must be given a copy."""
        self._words = self.array.data.cast("B").cast("I")
        self._places = {(x, y): 2 * (y * width + x) for y in range(height) for x in range(width)}
        """The word for the snake on each cell. The next one is for what else is there."""
        self._seats = [(other, RIVAL) for other in range(rules.snakes) if other != seat]
        self._seats.append((seat, OWN))  # Drawn last, so that no rival hides it.
        self._may_overlap = rules.snakes > 1 or rules.lives > 1 or rules.powerups is not None
        self._overlapping = False
        self._board: Board | None = None
        self._ground = self._opening = array("I")
        self._head = 0
        """The place of the head, in a simple game."""
        self._shown: object = None
        self._items: list[Cell] = []

    def space(self) -> spaces.Box:
        return spaces.Box(-1, 1, self.array.shape, np.int8)

    def follow(self, game: SnakeGame, events: Sequence[Event]) -> None:
        """Catch up with one tick."""
        if not game.is_simple and self._is_upset(game, events):
            self.redraw(game)
            return
        if (game.food, game.poison, game.pickup) != self._shown:
            self._draw_items(game)
        words, places = self._words, self._places
        for seat, looks in self._seats:
            snake = game.snakes[seat]
            if snake.moved_at == game.tick:
                if snake.vacated and snake.vacated not in game.occupied:
                    words[places[snake.vacated]] = NOTHING
                if snake.length > 1:
                    words[places[snake.body[1]]] = looks[snake.heading][1]
            if snake.body:  # Even a fatal move turns the head.
                self._head = places[snake.body[0]]
                words[self._head] = looks[snake.heading][0]

    def after_glide(self, snake: Snake) -> Observation:
        """A quicker `follow`, for a simple game's move with no event. Gives a copy to keep."""
        words, places = self._words, self._places
        head, words[self._head] = OWN[snake.heading]
        if snake.vacated:
            words[places[snake.vacated]] = NOTHING
        self._head = places[snake.body[0]]
        words[self._head] = head
        return self.array.copy()

    def begin(self, game: SnakeGame) -> None:
        """Show a new game. Whatever the seed, only its apples differ from those before it."""
        if not self._opening or game.board is not self._board:
            self._draw_snakes(game)
            self._opening = array("I", self._words)
        self._words[:] = self._opening
        self._head = self._places[game.snakes[0].start.cell]
        self._overlapping = self._may_overlap and _overlap(game)
        self._items = []
        self._draw_items(game)

    def redraw(self, game: SnakeGame) -> None:
        self._draw_snakes(game)
        self._items = []
        self._draw_items(game)

    def _draw_snakes(self, game: SnakeGame) -> None:
        if game.board is not self._board:
            self._draw_ground(game.board)
        self._words[:] = self._ground
        self._overlapping = self._may_overlap and _overlap(game)
        words, places, ahead = self._words, self._places, game.board.ahead
        for seat, looks in self._seats:
            snake = game.snakes[seat]
            way = snake.heading
            for front, cell in pairwise(snake.body):
                if ahead[cell][way] != front:  # A bend.
                    way = next(way for way in Direction if ahead[cell][way] == front)
                words[places[cell]] = looks[way][1]
            if snake.body:
                words[places[snake.body[0]]] = looks[snake.heading][0]

    def _is_upset(self, game: SnakeGame, events: Sequence[Event]) -> bool:
        for event in events:
            if event.kind in UPSETS:
                return True
        return self._may_overlap and (self._overlapping or _overlap(game))

    def _draw_items(self, game: SnakeGame) -> None:
        words, places = self._words, self._places
        for cell in self._items:
            words[places[cell] + 1] = NOTHING
        self._items = game.food[:]
        self._shown = game.food[:], game.poison, game.pickup
        for cell in game.food:
            words[places[cell] + 1] = APPLE
        if game.poison:
            words[places[game.poison] + 1] = POISON
            self._items.append(game.poison)
        if game.pickup:
            words[places[game.pickup.cell] + 1] = POWER_UP
            self._items.append(game.pickup.cell)

    def _draw_ground(self, board: Board) -> None:
        """A maze that is smaller than the largest of its set is walled in to that size."""
        self.array.fill(0)
        for cell, place in self._places.items():
            if cell not in board.floor:
                self._words[place + 1] = PORTAL if cell in board.portals else WALL
        self._board, self._ground = board, array("I", self._words)
        # Keyed by the board's own tuples, which are found sooner.
        self._places = dict.fromkeys(board.floor, 0) | self._places

    # The words are a view of the array, which a copy must make anew.

    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "_words": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        self.array = self.array.copy()  # Ray hands arrays over read-only.
        self._words = self.array.data.cast("B").cast("I")


def _overlap(game: SnakeGame) -> bool:
    """Whether any cell holds two segments, as with a shield, or a wreck's tail."""
    return len(game.occupied) != sum(len(snake.body) for snake in game.snakes)
