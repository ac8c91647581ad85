"""The ground that snakes move on: which cells there are, and where each one leads."""

import functools
from collections.abc import Iterable
from dataclasses import dataclass, field

from tricade.games.snake.grid import OFFSET, Cell, Direction, beside
from tricade.games.snake.maze import WALL, Maze


@dataclass(unsafe_hash=True)
class Board:
    """Edges, walls and portals, worked out once into tables. It never changes."""

    width: int
    height: int
    wrap: bool
    maze: Maze | None
    walls: frozenset[Cell] = field(init=False, repr=False, compare=False)
    portals: dict[Cell, Cell] = field(init=False, repr=False, compare=False)
    """Each portal's twin. A snake passes through a portal and never rests on one."""
    floor: frozenset[Cell] = field(init=False, repr=False, compare=False)
    """The cells that a snake can be on."""
    ahead: dict[Cell, dict[Direction, Cell]] = field(init=False, repr=False, compare=False)
    """`ahead[cell][direction]` is where a move ends. If that is not floor, it is a crash."""
    neighbours: dict[Cell, tuple[Cell, ...]] = field(init=False, repr=False, compare=False)
    """The floor that is one move from each cell."""
    spots: tuple[Cell, ...] = field(init=False, repr=False, compare=False)
    """Where things may appear: the cells that a snake can reach, and leave again."""

    def __post_init__(self) -> None:
        maze = self.maze
        self.walls = frozenset(maze.find(WALL) if maze else ())
        self.portals = maze.portals if maze else {}
        cells = [(x, y) for y in range(self.height) for x in range(self.width)]
        cells = [cell for cell in cells if cell not in self.walls and cell not in self.portals]
        self.floor = frozenset(cells)
        # One object for each cell: a dictionary finds the very same tuple sooner than an equal one.
        own = {cell: cell for cell in cells}
        self.ahead = {
            cell: {way: own.get(end := self._ahead(cell, way), end) for way in OFFSET}
            for cell in cells
        }
        self.neighbours = {
            cell: tuple(other for other in ways.values() if other in self.floor)
            for cell, ways in self.ahead.items()
        }
        if maze:
            reached = self.within(len(cells), [maze.starts[0].cell])
            cells = self._without_dead_ends([cell for cell in cells if cell in reached])
        self.spots = tuple(cells)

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

    def __reduce__(self) -> tuple[object, tuple[int, int, bool, Maze | None]]:
        """Copies and pickles carry only what the tables are made from, and share those."""
        return shared_board, (self.width, self.height, self.wrap, self.maze)


@functools.lru_cache(maxsize=16)
def shared_board(width: int, height: int, wrap: bool, maze: Maze | None) -> Board:
    return Board(width, height, wrap, maze)


def maze_board(maze: Maze, wrap: bool) -> Board:
    return shared_board(maze.width, maze.height, wrap, maze)
