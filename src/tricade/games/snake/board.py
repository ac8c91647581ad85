"""The ground that snakes move on: which cells there are, and where each one leads."""

import functools
from collections.abc import Iterable

from tricade.games.snake.grid import Cell, Direction, beside
from tricade.games.snake.maze import WALL, Maze


class Board:
    """Edges, walls and portals, worked out once into tables. It never changes."""

    def __init__(self, width: int, height: int, wrap: bool, maze: Maze | None) -> None:
        self.width = width
        self.height = height
        self.wrap = wrap
        self.maze = maze
        self.walls = frozenset(maze.find(WALL) if maze else ())
        self.portals = maze.portals if maze else {}
        """Each portal's twin. A snake passes through a portal and never rests on one."""

        cells = [(x, y) for y in range(height) for x in range(width)]
        cells = [cell for cell in cells if cell not in self.walls and cell not in self.portals]
        self.floor = frozenset(cells)
        """The cells that a snake can be on."""
        self.ahead = {cell: {way: self._ahead(cell, way) for way in Direction} for cell in cells}
        """`ahead[cell][direction]` is where a move ends. If that is not floor, it is a crash."""
        self.neighbours = {
            cell: tuple(filter(self.floor.__contains__, ways.values()))
            for cell, ways in self.ahead.items()
        }
        """The floor that is one move from each cell."""

        if maze:
            reached = self.within(len(cells), [start.cell for start in maze.starts])
            cells = self._without_dead_ends([cell for cell in cells if cell in reached])
        self.spots = tuple(cells)
        """Where things may appear: the cells that a snake can reach, and leave again."""

    def wrapped(self, cell: Cell, direction: Direction) -> Cell:
        """The cell next to this one, across the edge if the edges wrap."""
        x, y = beside(cell, direction)
        return (x % self.width, y % self.height) if self.wrap else (x, y)

    def within(self, steps: int, origins: Iterable[Cell]) -> set[Cell]:
        """The cells that are at most so many moves from any of the origins."""
        edge = set(origins)
        found = set(edge)
        while edge and steps > 0:
            edge = {other for cell in edge for other in self.neighbours[cell]} - found
            found |= edge
            steps -= 1
        return found

    def _ahead(self, cell: Cell, direction: Direction) -> Cell:
        target = self.wrapped(cell, direction)
        return self.wrapped(self.portals[target], direction) if target in self.portals else target

    def _without_dead_ends(self, cells: list[Cell]) -> list[Cell]:
        """A snake cannot turn round, so an apple in a dead end would be a trap."""
        exits = {cell: len(self.neighbours[cell]) for cell in cells}
        dead_ends = [cell for cell in cells if exits[cell] < 2]
        while dead_ends:
            for other in self.neighbours[dead_ends.pop()]:
                exits[other] -= 1
                if exits[other] == 1:
                    dead_ends.append(other)
        return [cell for cell in cells if exits[cell] >= 2]

    # A board is told by its four arguments. Copies and pickles carry those and share the tables.

    def __reduce__(self) -> tuple[object, tuple[int, int, bool, Maze | None]]:
        return shared_board, (self.width, self.height, self.wrap, self.maze)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self.__reduce__() == other.__reduce__()

    def __hash__(self) -> int:
        return hash(self.__reduce__())

    def __repr__(self) -> str:
        return f"Board({self.width} × {self.height})"


@functools.lru_cache(maxsize=16)
def shared_board(width: int, height: int, wrap: bool, maze: Maze | None) -> Board:
    return Board(width, height, wrap, maze)


def maze_board(maze: Maze, wrap: bool) -> Board:
    return shared_board(maze.width, maze.height, wrap, maze)
