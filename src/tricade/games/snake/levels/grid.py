"""Cells and directions. (0, 0) is the top left cell, and y grows downwards."""

from enum import StrEnum
from typing import NamedTuple

Cell = tuple[int, ...]
"""A cell's x and y. Were it declared a pair, compiled code would rebuild it at each look-up."""

MIN_SIDE = 4
MAX_SIDE = 100


class Direction(StrEnum):
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"


UP, DOWN, LEFT, RIGHT = Direction
OFFSET = {UP: (0, -1), DOWN: (0, 1), LEFT: (-1, 0), RIGHT: (1, 0)}
LEFT_OF = {UP: LEFT, LEFT: DOWN, DOWN: RIGHT, RIGHT: UP}
OPPOSITE = {UP: DOWN, DOWN: UP, LEFT: RIGHT, RIGHT: LEFT}


class SnakeStart(NamedTuple):
    """The cell on which a snake's head begins, and its heading."""

    cell: Cell
    heading: Direction


def beside(cell: Cell, direction: Direction) -> Cell:
    """Return the adjacent cell in a direction, ignoring edges and portals."""
    dx, dy = OFFSET[direction]
    return cell[0] + dx, cell[1] + dy


def adjacent(cell: Cell) -> list[Cell]:
    """Return the four cells that share a side with a cell, ignoring edges and portals."""
    return [beside(cell, direction) for direction in Direction]


def distance(one: Cell, other: Cell) -> int:
    """Return the Manhattan distance between two cells, ignoring edges and portals."""
    return abs(one[0] - other[0]) + abs(one[1] - other[1])
