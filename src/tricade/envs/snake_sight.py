"""Snake's board as an array of seven numbers for each cell, as one snake sees it.

A move changes three cells, however long a snake is, so only those are written again.
"""

import struct
from collections.abc import Sequence

import numpy as np
from gymnasium import spaces

from tricade.core.game import Event
from tricade.envs.base import Observation
from tricade.games.snake.board import Board
from tricade.games.snake.events import Kind
from tricade.games.snake.game import SnakeGame
from tricade.games.snake.grid import OFFSET, Cell, Direction
from tricade.games.snake.rules import Rules

SNAKE, HEAD, ACROSS, DOWN, APPLE, GROUND, POWER_UP = range(7)
CHANNELS = 7
SEGMENT = APPLE - SNAKE
"""The first four channels, which say all about the part of a snake that is on a cell."""
NO_SEGMENT = bytes(SEGMENT)
PLUS, MINUS = 1, 255
"""1 and -1 as bytes."""
BYTE = np.dtype(np.int8)

UPSETS = {Kind.WALL, Kind.BODY, Kind.POISON, Kind.VANISH, Kind.RESPAWN, Kind.MAZE_CLEARED}
"""Events after which the snakes are not simply one move further on."""


def _segments(side: int, head: bool) -> dict[Direction, bytes]:
    return {way: struct.pack("4b", side, side * head, *OFFSET[way]) for way in Direction}


HEADS = {True: _segments(1, head=True), False: _segments(-1, head=True)}
BODIES = {True: _segments(1, head=False), False: _segments(-1, head=False)}
"""By whether the snake is the observer's own, and then by the way that it leaves the cell."""


class Sight:
    def __init__(self, rules: Rules, seat: int) -> None:
        self._seat = seat
        self._width = max((maze.width for maze in rules.mazes), default=rules.width)
        height = max((maze.height for maze in rules.mazes), default=rules.height)
        self._shape = (height, self._width, CHANNELS)
        self._has_shields = rules.lives > 1 or rules.powerups is not None
        self._board: Board | None = None
        self._overlapping = False

    def space(self) -> spaces.Box:
        return spaces.Box(-1, 1, self._shape, np.int8)

    def observe(self, game: SnakeGame) -> Observation:
        seen, width = bytearray(self._cells), self._width
        for x, y in game.food:
            seen[(y * width + x) * CHANNELS + APPLE] = PLUS
        if game.poison:
            seen[self._at(game.poison) + APPLE] = MINUS
        if game.pickup:
            seen[self._at(game.pickup.cell) + POWER_UP] = PLUS
        return np.ndarray(self._shape, BYTE, seen)

    def follow(self, game: SnakeGame, events: Sequence[Event]) -> None:
        """Catch up with one tick."""
        upset = events and any(event.kind in UPSETS for event in events)
        if upset or (self._has_shields and (self._overlapping or _overlap(game))):
            self.redraw(game)
        else:
            self._move(game)

    def redraw(self, game: SnakeGame) -> None:
        board = game.board
        if board is not self._board:
            self._board, self._ground = board, self._ground_of(board)
        self._cells = cells = bytearray(self._ground)
        self._overlapping = self._has_shields and _overlap(game)
        for seat, snake in enumerate(game.snakes):
            own, ahead = seat == self._seat, None
            for cell in snake.body:
                at = self._at(cell)
                if ahead is not None and not cells[at + HEAD]:
                    for way, reached in board.ahead[cell].items():
                        if reached == ahead:
                            cells[at : at + SEGMENT] = BODIES[own][way]
                elif ahead is None and cells[at + HEAD] != PLUS:  # One's own head is never hidden.
                    cells[at : at + SEGMENT] = HEADS[own][snake.heading]
                ahead = cell

    def _move(self, game: SnakeGame) -> None:
        cells, at = self._cells, self._at
        for seat, snake in enumerate(game.snakes):
            if snake.moved_at != game.tick:
                continue
            own, body = seat == self._seat, snake.body
            if snake.vacated and snake.vacated not in game.occupied:
                tail = at(snake.vacated)
                cells[tail : tail + SEGMENT] = NO_SEGMENT
            if len(body) > 1:
                neck = at(body[1])
                cells[neck : neck + SEGMENT] = BODIES[own][snake.heading]
            head = at(body[0])
            cells[head : head + SEGMENT] = HEADS[own][snake.heading]

    def _ground_of(self, board: Board) -> bytes:
        """A maze that is smaller than the largest of its set is walled in to that size."""
        ground = np.zeros(self._shape, BYTE)
        ground[:, :, GROUND] = 1
        for x, y in board.floor:
            ground[y, x, GROUND] = 0
        for x, y in board.portals:
            ground[y, x, GROUND] = -1
        return ground.tobytes()

    def _at(self, cell: Cell) -> int:
        return (cell[1] * self._width + cell[0]) * CHANNELS


def _overlap(game: SnakeGame) -> bool:
    """Whether any cell holds two segments, as it can when a snake is shielded."""
    return len(game.occupied) != sum(len(snake.body) for snake in game.snakes)
