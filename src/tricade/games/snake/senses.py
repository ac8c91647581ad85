"""A learning agent's observations and actions. docs/bots.md has the layout, which never changes."""

import functools
import struct
import sys
from dataclasses import replace
from itertools import pairwise
from operator import attrgetter
from typing import Final

import numpy as np
from numpy.typing import NDArray

from tricade.games.snake.legacy.numbers import ORIGINAL_POISON, ORIGINAL_POWER_UPS
from tricade.games.snake.levels.board import Board
from tricade.games.snake.levels.grid import OFFSET, Cell, Direction
from tricade.games.snake.rules import Command, Rules
from tricade.games.snake.state import State
from tricade.games.snake.state.things import PlacedPowerUp, Snake, TwistObject, cell_box
from tricade.kit import Box
from tricade.kit.senses import PICTURE_SIDE, Buttons, Picture, Senses

CHANNELS: Final = 8
FOOD: Final = 4
POWER_UP: Final = 5
WALL: Final = 6
PORTAL: Final = 7
MINUS_ONE: Final = 0xFF

SHADES: Final = {"wall": 40, "portal": 60, "deadly": 80, "food": 190, "power_up": 215}
OWN_SHADES: Final = (105, 255)
RIVALS_SHADES: Final = (130, 155)
"""The grey levels of a snake's body and of its head."""


def _codes(side: int, head: int) -> dict[Direction, int]:
    """Pack the first four channels (owner, head, x and y heading) into one int per direction."""
    packed = {way: struct.pack("4b", side, head, dx, dy) for way, (dx, dy) in OFFSET.items()}
    return {way: int.from_bytes(packed[way], sys.byteorder, signed=True) for way in packed}


OWN_CODES: Final = _codes(1, 0), _codes(1, 1)
RIVALS_CODES: Final = _codes(-1, 0), _codes(-1, -1)


class ObservedSnake:
    """A snake, with its length and next move as of the last observation."""

    def __init__(self, snake: Snake, is_own: bool) -> None:
        self.snake, self.moves_at, self.length = snake, snake.moves_at, len(snake.body)
        self.body_codes, self.head_codes = OWN_CODES if is_own else RIVALS_CODES


class SnakeObserver:
    """The observation of the board for one seat: an array indexed [y, x, channel].

    A move changes a snake only at its ends, so an update costs the same however long the snake is.
    The array is written through plain views of its memory, since numpy is slow to set a few
    numbers.
    """

    def __init__(self) -> None:
        self._game: State | None = None
        self._board: Board | None = None
        # The state at the last observation.
        self._snakes: list[ObservedSnake] = []
        self._overlapped = False
        self._food: list[Cell] = []
        self._things: dict[Cell, TwistObject] = {}
        self._pickup: PlacedPowerUp | None = None
        self._item_places: list[int] = []

    def __call__(self, game: State, seat: int) -> NDArray[np.int8]:
        items_changed = game.food != self._food or game.things != self._things
        if game is not self._game or game.board is not self._board or not self._update_snakes(game):
            self._redraw(game, seat)
        elif items_changed or game.pickup is not self._pickup:
            self._draw_items(game)
        return self._array

    def _update_snakes(self, game: State) -> bool:
        """Update the snakes' ends, and return success. Each must have made one move or none."""
        segments, places, total = self._segments, self._places, 0
        for drawn in self._snakes:
            snake = drawn.snake
            body, vacated, length = snake.body, snake.vacated, len(snake.body)
            total += length
            if snake.moved_at == drawn.moves_at and length == drawn.length + (vacated is None):
                if vacated is not None and vacated not in game.occupied:
                    segments[places[vacated]] = 0
                if length > 1:
                    segments[places[body[1]]] = drawn.body_codes[snake.heading]
                segments[places[body[0]]] = drawn.head_codes[snake.heading]
                drawn.moves_at, drawn.length = snake.moves_at, length
            elif snake.moves_at != drawn.moves_at or length != drawn.length:
                return False
        # Segments share a cell under a shield, or at a wreck's tail.
        return total == len(game.occupied) and not self._overlapped

    def _redraw(self, game: State, seat: int) -> None:
        if game.board is not self._board:
            self._draw_ground(game)
        self._game, self._bytes[:] = game, self._ground
        own, total = game.snakes[seat], 0
        self._snakes = [ObservedSnake(it, is_own=False) for it in game.snakes if it is not own]
        self._snakes.append(ObservedSnake(own, is_own=True))  # Last, so that no rival hides it.
        for drawn in self._snakes:
            self._draw_snake(game.board, drawn)
            total += drawn.length
        self._overlapped = total != len(game.occupied)
        self._draw_items(game)

    def _draw_snake(self, board: Board, drawn: ObservedSnake) -> None:
        snake, way = drawn.snake, drawn.snake.heading
        for front, cell in pairwise(snake.body):
            if board.ahead[cell][way] != front:  # A bend.
                way = board.direction_to(cell, front) or way
            self._segments[self._places[cell]] = drawn.body_codes[way]
        if snake.body:
            self._segments[self._places[snake.body[0]]] = drawn.head_codes[snake.heading]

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
        place = self._places[cell] * self._segments.itemsize + channel
        self._bytes[place] = value
        self._item_places.append(place)

    def _draw_ground(self, game: State) -> None:
        width, height = _size(game.rules)
        self._board = game.board
        self._ground, self._places = _ground(game.board, width, height)
        self._bytes = bytearray(self._ground)
        self._segments = memoryview(self._bytes).cast("i")
        self._array = np.frombuffer(self._bytes, np.int8).reshape(height, width, CHANNELS)
        self._item_places = []

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle as a new observer, since a copied array would not share its views' memory."""
        return SnakeObserver, ()


def _size(rules: Rules) -> tuple[int, int]:
    """Return the observation's width and height. A smaller maze is padded with walls."""
    width = max((maze.width for maze in rules.mazes), default=rules.width)
    return width, max((maze.height for maze in rules.mazes), default=rules.height)


@functools.lru_cache(maxsize=16)
def _ground(board: Board, width: int, height: int) -> tuple[bytes, dict[Cell, int]]:
    """Return the empty board's observation, and each cell's offset in it in units of 4 bytes."""
    ground = np.zeros((height, width, CHANNELS), np.int8)
    ground[:, :, WALL] = 1
    for x, y in [*board.floor, *board.portals]:
        ground[y, x, WALL], ground[y, x, PORTAL] = 0, (x, y) in board.portals
    places = {cell: (cell[1] * width + cell[0]) * CHANNELS // 4 for cell in board.floor}
    return ground.tobytes(), places


def paint(picture: Picture, game: State, seat: int) -> None:
    """Paint the pixel observation: the board at the top left in whole pixels, and wall beyond."""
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
    """Return a seat's score, plus its lives, plus 1 for a win. A reward is the change in this."""
    snake = game.snakes[seat]
    won = game.outcome is not None and seat in game.outcome.winners
    return snake.score + snake.lives + won


def lives(game: State, seat: int) -> int:
    return game.snakes[seat].lives


def cannot_show(rules: Rules) -> str:
    records = (*rules.all_twists, *(rules.round_twists if rules.rounds else ()))
    twists = [f"the twist {it.id!r}" for it in records if it.id != "poison"]
    known = [it.id for it in ORIGINAL_POWER_UPS]
    kinds = [it.id for it in rules.power_up_kinds if rules.powerups and it.id not in known]
    return next(iter(twists + [f"the power-up {name!r}" for name in kinds]), "")


def fixed_rules(rules: Rules) -> Rules:
    poison = None if rules.poison is None else ORIGINAL_POISON
    return replace(rules, twists=(), poison=poison, power_up_kinds=ORIGINAL_POWER_UPS)


SENSES = Senses(
    actions=Buttons(
        [Command(way) for way in Direction],
        keys={"up": 0, "w": 0, "down": 1, "s": 1, "left": 2, "a": 2, "right": 3, "d": 3},
    ),
    observe=SnakeObserver,
    merit=merit,
    paint=paint,
    lives=lives,
    opponent="normal",
    max_steps=50_000,  # Room for `best` to fill the usual board.
    modes=("arcade", "classic", "party", "maze"),
    cannot_show=cannot_show,
    fixed_rules=fixed_rules,
    render_fps=attrgetter("speed"),  # One frame for each move.
)
