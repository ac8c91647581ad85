"""The ground that snakes move on: which cells there are, and where each one leads."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache

from tricade.games.snake.levels.grid import OFFSET, Cell, Direction, beside
from tricade.games.snake.levels.maze import WALL, Maze


@dataclass(frozen=True)
class Board:
    """Edges, walls and portals, worked out once into tables by `shared_board`."""

    width: int
    height: int
    wrap: bool
    maze: Maze | None
    walls: frozenset[Cell] = field(compare=False, repr=False)
    portals: dict[Cell, Cell] = field(compare=False, repr=False)
    """Each portal's twin. A snake passes through a portal and never rests on one."""
    floor: frozenset[Cell] = field(compare=False, repr=False)
    """The cells that a snake can be on."""
    ahead: dict[Cell, dict[Direction, Cell]] = field(compare=False, repr=False)
    """`ahead[cell][direction]` is where a move ends. If that is not floor, it is a crash."""
    neighbours: dict[Cell, tuple[Cell, ...]] = field(compare=False, repr=False)
    """The floor that is one move from each cell."""
    spots: tuple[Cell, ...] = field(compare=False, repr=False)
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

    def __reduce__(self) -> tuple[object, tuple[int, int, bool, Maze | None]]:
        """A pickle carries only what the tables are made from."""
        return shared_board, (self.width, self.height, self.wrap, self.maze)


@lru_cache(maxsize=16)
def shared_board(width: int, height: int, wrap: bool, maze: Maze | None) -> Board:
    walls, portals = frozenset(maze.find(WALL) if maze else ()), maze.portals if maze else {}
    cells: list[Cell] = [(x, y) for y in range(height) for x in range(width)]
    # One object for each cell: a dictionary finds the very same tuple sooner than an equal one.
    floor = {cell: cell for cell in cells if cell not in walls and cell not in portals}
    board = Board(width, height, wrap, maze, walls, portals, frozenset(floor), {}, {}, tuple(floor))
    for cell in floor:
        ends = {way: _end_of_move(board, cell, way) for way in OFFSET}
        board.ahead[cell] = {way: floor.get(end, end) for way, end in ends.items()}
        board.neighbours[cell] = tuple([floor[end] for end in ends.values() if end in floor])
    if not maze:
        return board
    reached = board.within(len(floor), [maze.starts[0].cell])
    return replace(board, spots=_without_dead_ends(board, [it for it in floor if it in reached]))


def maze_board(maze: Maze, wrap: bool) -> Board:
    return shared_board(maze.width, maze.height, wrap, maze)


def _end_of_move(board: Board, cell: Cell, direction: Direction) -> Cell:
    target = board.wrapped(cell, direction)
    return board.wrapped(board.portals[target], direction) if target in board.portals else target


def _without_dead_ends(board: Board, cells: list[Cell]) -> tuple[Cell, ...]:
    """A snake cannot turn round, so an apple in a dead end would be a trap."""
    exits = {cell: len(board.neighbours[cell]) for cell in cells}
    dead_ends = [cell for cell in cells if exits[cell] < 2]
    while dead_ends:
        for other in board.neighbours[dead_ends.pop()]:
            exits[other] -= 1
            if exits[other] == 1:
                dead_ends.append(other)
    return tuple([cell for cell in cells if exits[cell] >= 2])
