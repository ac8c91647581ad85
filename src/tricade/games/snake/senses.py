"""What a learner sees and does. docs/bots.md has the layout, which never changes."""

import functools
import struct
from dataclasses import replace
from itertools import pairwise
from typing import Final

import numpy as np
from numpy.typing import NDArray

from tricade.games.snake import original
from tricade.games.snake.levels.board import Board
from tricade.games.snake.levels.grid import OFFSET, Cell, Direction
from tricade.games.snake.rules import Command, Rules
from tricade.games.snake.state import State
from tricade.games.snake.state.things import Pickup, Snake, Thing, cell_box
from tricade.kit import ABSENT, Box
from tricade.kit.senses import PICTURE_SIDE, Buttons, Picture, Senses

CHANNELS: Final = 8
SEGMENT: Final = struct.Struct("4b")
"""The first four channels: a snake, a head, and the way that the snake goes on, in x and in y."""
FOOD: Final = 4
POWER_UP: Final = 5
WALL: Final = 6
PORTAL: Final = 7
MINUS_ONE: Final = 0xFF

SHADES: Final = {"wall": 45, "portal": 70, "deadly": 95, "power_up": 190, "food": 220}
OWN_SHADES: Final = (165, 255)
RIVALS_SHADES: Final = (115, 140)
"""Of a body, and of its head."""


class Sight:
    """The board as one snake sees it, indexed [y, x, channel].

    A move changes a snake only at its ends, so a look costs the same however long it is. The
    numbers are written as bytes, since numpy takes longer to set a few than a snake to move.
    """

    def __init__(self) -> None:
        self._game: State | None = None
        self._board: Board | None = None
        self._bytes = bytearray()
        self._array = np.zeros((0, 0, CHANNELS), np.int8)
        self._width = 0
        self._ground = b""
        # How things stood at the last look.
        self._moves_at: list[int] = []
        self._lengths: list[int] = []
        self._overlapped = False
        self._food: list[Cell] = []
        self._things: dict[Cell, Thing] = {}
        self._pickup: Pickup | None = None
        self._item_places: list[int] = []

    def __call__(self, game: State, seat: int) -> NDArray[np.int8]:
        if game is not self._game or game.board is not self._board or not self._follow(game, seat):
            self._redraw(game, seat)
        elif game.food != self._food or game.things != self._things or game.pickup != self._pickup:
            self._draw_items(game)
        return self._array

    def _follow(self, game: State, seat: int) -> bool:
        """Catch up, and say whether that worked: every snake must have made one move or none."""
        segments = 0
        for number, snake in enumerate(game.snakes):
            length = len(snake.body)
            segments += length
            if snake.moved_at == self._moves_at[number]:
                if length != self._lengths[number] + (snake.vacated is None):
                    return False
                self._draw_move(game, snake, 1 if number == seat else -1)
                self._moves_at[number], self._lengths[number] = snake.moves_at, length
            elif snake.moves_at != self._moves_at[number] or length != self._lengths[number]:
                return False
        # Segments share a cell under a shield, or at a wreck's tail.
        return not self._overlapped and segments == len(game.occupied)

    def _draw_move(self, game: State, snake: Snake, side: int) -> None:
        body, (dx, dy) = snake.body, OFFSET[snake.heading]
        if snake.vacated and snake.vacated not in game.occupied:
            SEGMENT.pack_into(self._bytes, self._place(snake.vacated), 0, 0, 0, 0)
        if len(body) > 1:
            SEGMENT.pack_into(self._bytes, self._place(body[1]), side, 0, dx, dy)
        SEGMENT.pack_into(self._bytes, self._place(body[0]), side, side, dx, dy)

    def _redraw(self, game: State, seat: int) -> None:
        if game.board is not self._board:
            self._draw_ground(game)
        self._game, self._bytes[:] = game, self._ground
        self._moves_at, self._lengths = [], []
        for number, snake in enumerate(game.snakes):
            self._moves_at.append(snake.moves_at)
            self._lengths.append(len(snake.body))
            if number != seat:
                self._draw_snake(game.board, snake, -1)
        self._draw_snake(game.board, game.snakes[seat], 1)  # Last, so that no rival hides it.
        self._overlapped = len(game.occupied) != sum(self._lengths)
        self._draw_items(game)

    def _draw_snake(self, board: Board, snake: Snake, side: int) -> None:
        way = snake.heading
        for front, cell in pairwise(snake.body):
            ahead = board.ahead[cell]
            if ahead[way] != front:  # A bend.
                way = _way_to(front, ahead, way)
            dx, dy = OFFSET[way]
            SEGMENT.pack_into(self._bytes, self._place(cell), side, 0, dx, dy)
        if snake.body:
            dx, dy = OFFSET[snake.heading]
            SEGMENT.pack_into(self._bytes, self._place(snake.body[0]), side, side, dx, dy)

    def _draw_items(self, game: State) -> None:
        self._food, self._things, self._pickup = game.food.copy(), game.things.copy(), game.pickup
        for place in self._item_places:
            self._bytes[place] = 0
        self._item_places = []
        for cell in game.food:
            self._draw_item(cell, FOOD, 1)
        for cell, thing in game.things.items():
            if thing.deadly:
                self._draw_item(cell, FOOD, MINUS_ONE)
        if self._pickup:
            self._draw_item(self._pickup.cell, POWER_UP, 1)

    def _draw_item(self, cell: Cell, channel: int, value: int) -> None:
        place = self._place(cell) + channel
        self._bytes[place] = value
        self._item_places.append(place)

    def _draw_ground(self, game: State) -> None:
        self._width, height = _size(game.rules)
        self._board, self._item_places = game.board, []
        self._ground = _ground(game.board, self._width, height)
        self._bytes = bytearray(self._ground)
        self._array = np.frombuffer(self._bytes, np.int8).reshape(height, self._width, CHANNELS)

    def _place(self, cell: Cell) -> int:
        return (cell[1] * self._width + cell[0]) * CHANNELS

    def __reduce__(self) -> tuple[object, ...]:
        """A copy starts afresh, or its array would no longer show its bytes."""
        return Sight, ()


def _way_to(cell: Cell, ahead: dict[Direction, Cell], otherwise: Direction) -> Direction:
    for way, end in ahead.items():
        if end == cell:
            return way
    return otherwise


def _size(rules: Rules) -> tuple[int, int]:
    """A maze that is smaller than the largest of its set is walled in to that size."""
    width = max((maze.width for maze in rules.mazes), default=rules.width)
    return width, max((maze.height for maze in rules.mazes), default=rules.height)


@functools.lru_cache(maxsize=16)
def _ground(board: Board, width: int, height: int) -> bytes:
    ground = np.zeros((height, width, CHANNELS), np.int8)
    ground[:, :, WALL] = 1
    for x, y in [*board.floor, *board.portals]:
        ground[y, x, WALL], ground[y, x, PORTAL] = 0, (x, y) in board.portals
    return ground.tobytes()


def paint(picture: Picture, game: State, seat: int) -> None:
    """The board lies at the top left, in whole pixels. What is left of the picture is wall."""
    side = PICTURE_SIDE / (PICTURE_SIDE // max(game.board.width, game.board.height))
    picture.begin(side, side)
    picture.scenery(game.level, _paint_board, game)
    cells = dict.fromkeys(game.food, SHADES["food"])
    cells |= {cell: SHADES["deadly"] for cell, thing in game.things.items() if thing.deadly}
    if game.pickup:
        cells[game.pickup.cell] = SHADES["power_up"]
    own = game.snakes[seat]
    for snake in [*game.snakes, own]:  # Its own last, so that no rival hides it.
        body, head = OWN_SHADES if snake is own else RIVALS_SHADES
        cells |= dict.fromkeys(snake.body, body)
        if snake.body:
            cells[snake.body[0]] = head
    for cell, shade in cells.items():
        picture.box(cell_box(cell), shade)


def _paint_board(picture: Picture, game: State) -> None:
    picture.box(Box(0, 0, PICTURE_SIDE, PICTURE_SIDE), SHADES["wall"])
    picture.box(Box(0, 0, game.board.width, game.board.height), 0)
    for cell in [*game.board.walls, *game.board.portals]:
        picture.box(cell_box(cell), SHADES["wall" if cell in game.board.walls else "portal"])


def merit(game: State, seat: int) -> int:
    """One for a point, a life or the win."""
    snake = game.snakes[seat]
    won = game.outcome is not None and seat in game.outcome.winners
    return snake.score + snake.lives + won


def lives(game: State, seat: int) -> int:
    return game.snakes[seat].lives


def fixed_rules(rules: Rules) -> Rules:
    poison = None if rules.poison is None else original.POISON_NUMBERS
    return replace(rules, twists=(), poison=poison, power_up_kinds=ABSENT)


def moves_per_second(rules: Rules) -> int:
    return rules.speed


SENSES = Senses(
    actions=Buttons(
        [Command(way) for way in Direction],
        keys={"up": 0, "w": 0, "down": 1, "s": 1, "left": 2, "a": 2, "right": 3, "d": 3},
    ),
    observe=Sight,
    merit=merit,
    paint=paint,
    lives=lives,
    opponent="normal",
    max_steps=50_000,  # Room for `best` to fill the usual board.
    modes=("arcade", "classic", "party", "maze"),
    fixed_rules=fixed_rules,
    render_fps=moves_per_second,
)
