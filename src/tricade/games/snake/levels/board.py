"""The ground that snakes move on: which cells there are, and where each one leads."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from tricade.games.snake.levels.grid import OFFSET, Cell, Direction, beside
from tricade.games.snake.levels.maze import WALL, Maze


@dataclass(frozen=True)
class Board:
    """Edges, walls and portals, worked out once into tables. Copies of a game share it."""

    width: int
    height: int
    wrap: bool
    maze: Maze | None

    @cached_property
    def walls(self) -> frozenset[Cell]:
        return frozenset(self.maze.find(WALL) if self.maze else ())

    @cached_property
    def portals(self) -> dict[Cell, Cell]:
        """Each portal's twin. A snake passes through a portal and never rests on one."""
        return self.maze.portals if self.maze else {}

    @cached_property
    def ahead(self) -> dict[Cell, dict[Direction, Cell]]:
        """`ahead[cell][direction]` is where a move ends. If that is not floor, it is a crash."""
        cells: list[Cell] = [(x, y) for y in range(self.height) for x in range(self.width)]
        # One object for each cell: a dictionary finds the very same tuple sooner than an equal one.
        own = {cell: cell for cell in cells if cell not in self.walls and cell not in self.portals}
        return {
            cell: {way: own.get(end := self._ahead(cell, way), end) for way in OFFSET}
            for cell in own
        }

    @cached_property
    def floor(self) -> frozenset[Cell]:
        """The cells that a snake can be on."""
        return frozenset(list(self.ahead))

    @cached_property
    def neighbours(self) -> dict[Cell, tuple[Cell, ...]]:
        """The floor that is one move from each cell."""
        return {
            cell: tuple(other for other in ways.values() if other in self.floor)
            for cell, ways in self.ahead.items()
        }

    @cached_property
    def spots(self) -> tuple[Cell, ...]:
        """Where things may appear: the cells that a snake can reach, and leave again."""
        if not self.maze:
            return tuple(self.ahead)
        reached = self.within(len(self.floor), [self.maze.starts[0].cell])
        return tuple(self._without_dead_ends([cell for cell in self.ahead if cell in reached]))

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
        """A pickle carries only what the tables are made from."""
        return shared_board, (self.width, self.height, self.wrap, self.maze)


@lru_cache(maxsize=16)
def shared_board(width: int, height: int, wrap: bool, maze: Maze | None) -> Board:
    return Board(width, height, wrap, maze)


def maze_board(maze: Maze, wrap: bool) -> Board:
    return shared_board(maze.width, maze.height, wrap, maze)
