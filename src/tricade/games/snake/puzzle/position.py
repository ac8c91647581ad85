"""A puzzle's board, and one moment of it. Positions never change, so a list of them is the undo.

A puzzle is drawn as a maze, in which the letters below have meanings of their own.
"""

from functools import lru_cache
from typing import NamedTuple

from tricade.games.snake.levels.board import Board, shared_board
from tricade.games.snake.levels.grid import OPPOSITE, Cell, Direction, beside
from tricade.games.snake.levels.maze import ICE, Maze
from tricade.kit import BadInput

APPLE, CAGED_APPLE, SWAP_APPLE, MUSHROOM = "a", "i", "s", "m"
BODY, BURROW, CRATE, HOLE, CRACK = "o", "b", "c", "h", "k"
PLATE, GATE, LAVA = "p", "g", "l"

Cells = frozenset[Cell]


class Position(NamedTuple):
    """All that a move can change."""

    body: tuple[Cell, ...]
    """The snake's cells, head first."""
    length: int
    """The snake's full length. It is more than the body's for a move after a coil."""
    apples: Cells
    mushrooms: Cells
    crates: Cells
    holes: Cells
    husks: Cells
    """The cells on which the tip of the tail was left."""


class Puzzle(NamedTuple):
    """The parts of a puzzle that never move, and the position in which it starts."""

    board: Board
    burrow: Cell
    cages: Cells
    swaps: Cells
    """The cells of the apples at which head and tail change places."""
    plates: Cells
    gates: Cells
    cracks: Cells
    lava: Cells
    start: Position


@lru_cache(maxsize=32)
def puzzle_of(maze: Maze) -> Puzzle:
    def cells(marks: str) -> Cells:
        return frozenset(maze.find(marks))

    body, burrows = _body(maze), maze.find(BURROW)
    if len(body) < 2 or len(burrows) != 1 or maze.portals:
        raise BadInput(f"{maze.name}: a puzzle has a snake with a body, one burrow and no portal")
    apples = cells(APPLE + CAGED_APPLE + SWAP_APPLE)
    mushrooms, crates, holes = map(cells, (MUSHROOM, CRATE, HOLE))
    start = Position(body, len(body), apples, mushrooms, crates, holes, husks=frozenset())
    board = shared_board(maze.width, maze.height, False, maze, cells(ICE))
    fixed = (CAGED_APPLE, SWAP_APPLE, PLATE, GATE, CRACK, LAVA)
    cages, swaps, plates, gates, cracks, lava = map(cells, fixed)
    return Puzzle(board, burrows[0], cages, swaps, plates, gates, cracks, lava, start)


def _body(maze: Maze) -> tuple[Cell, ...]:
    """Follow the body's marks back from the head, going straight on wherever there is a choice."""
    (head, heading), left = maze.starts[0], set(maze.find(BODY))
    body, ways = [head], [OPPOSITE[heading]]
    while ways := [way for way in ways if beside(body[-1], way) in left]:
        body.append(beside(body[-1], ways[0]))
        left.remove(body[-1])
        ways = [ways[0], *Direction]
    return tuple(body)
