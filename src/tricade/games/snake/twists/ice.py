"""The ice twist: patches on which no snake can turn. The board holds them, so searches slide."""

import itertools
from dataclasses import dataclass
from typing import Annotated

from tricade.games.snake.levels import maze
from tricade.games.snake.levels.board import shared_board
from tricade.games.snake.levels.grid import OPPOSITE, Cell, beside
from tricade.games.snake.looks import dust
from tricade.games.snake.rules import Command
from tricade.games.snake.state import State, Twist
from tricade.games.snake.state.planes import FULL, Marks, Plane
from tricade.games.snake.systems.places import near_heads
from tricade.kit import Cue, bounds
from tricade.kit.art import Colour, Pen, turned

FROST: Colour = (0xA8, 0xE8, 0xFF)


@dataclass(frozen=True)
class IceNumbers:
    cells_each: Annotated[int, bounds(20, 9999)]
    """Floor cells for each random patch, on a board that has no ice drawn."""
    min_side: Annotated[int, bounds(1, 10)]
    max_side: Annotated[int, bounds(1, 10)]
    bank: Annotated[int, bounds(0, 10)]
    """The width in cells of the plain floor round a random patch, which leaves room to turn."""
    clear_steps: Annotated[int, bounds(0, 10)]
    """Moves from a head within which no random patch is laid."""
    tries_each: Annotated[int, bounds(1, 20)]


def lay_ice(game: State, numbers: IceNumbers) -> None:
    board = game.board
    ice = board.maze.find(maze.ICE) if board.maze else []
    frozen = frozenset(ice or random_patches(game, numbers))
    game.board = shared_board(board.width, board.height, board.wrap, board.maze, frozen)


def random_patches(game: State, numbers: IceNumbers) -> set[Cell]:
    """Return the cells of some rectangles of open floor, each with room to steer round it."""
    count, bank = len(game.board.floor) // numbers.cells_each, numbers.bank
    sides = numbers.min_side, numbers.max_side
    ice, made, taken = set[Cell](), 0, near_heads(game, numbers.clear_steps) | game.occupied.keys()
    for _ in range(numbers.tries_each * count if game.board.spawn_cells else 0):
        x, y = game.rng.choice(game.board.spawn_cells)
        width, height = game.rng.between(*sides), game.rng.between(*sides)
        patch = _block(x, y, width, height) if made < count else None
        if patch is None or patch & taken or patch & game.things.keys():
            continue
        banked = _block(x - bank, y, width + 2 * bank, height)
        banked |= _block(x, y - bank, width, height + 2 * bank)
        if not banked & ice and banked <= game.board.spawn_set:
            ice, made = ice | patch, made + 1
    return ice


def _block(left: int, top: int, width: int, height: int) -> set[Cell]:
    return set(itertools.product(range(left, left + width), range(top, top + height)))


def count_slide(game: State, seat: int, command: Command, numbers: IceNumbers) -> None:
    snake, ice = game.snakes[seat], game.board.ice
    if snake.body[0] in ice and beside(snake.body[0], OPPOSITE[snake.heading]) not in ice:
        game.count("slid", snake.body[0], seat)


def icon(pen: Pen, colour: Colour) -> None:
    for arm in range(0, 360, 60):
        pen.line(turned([(0, 0), (0, -10.5)], arm), 1.8, colour)
        pen.line(turned([(-3, -9), (0, -6), (3, -9)], arm), 1.5, colour)


def ice_marks(game: State, numbers: IceNumbers) -> Marks:
    return dict.fromkeys(game.board.ice, FULL)


ICE: Twist[IceNumbers] = Twist(
    "ice",
    "Ice",
    "You cannot turn on it.",
    numbers=IceNumbers(cells_each=55, min_side=2, max_side=4, bank=2, clear_steps=2, tries_each=8),
    colour=FROST,
    icon=icon,
    on_start=lay_ice,
    on_move=count_slide,
    planes=(Plane("ice", ice_marks, is_still=True),),
    cues=(Cue("slid", dust, sound="slide"),),
)
