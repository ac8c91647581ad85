"""The board that snakes move on: which cells there are, and where each one leads."""

from collections.abc import Container, Iterable, Set
from dataclasses import dataclass, field, replace
from functools import lru_cache

from tricade.games.snake.levels.grid import OFFSET, Cell, Direction, beside
from tricade.games.snake.levels.maze import WALLS, Maze
from tricade.kit import ReadOnlyDict

NO_ICE: frozenset[Cell] = frozenset()


@dataclass(frozen=True)
class Board:
    """A board's edges, walls and portals, as look-up tables that `shared_board` builds once."""

    width: int
    height: int
    wrap: bool
    maze: Maze | None
    ice: frozenset[Cell] = field(repr=False)
    """The floor cells on which a snake cannot turn."""
    walls: frozenset[Cell] = field(compare=False, repr=False)
    portals: dict[Cell, Cell] = field(compare=False, repr=False)
    """The cell that each portal leads to. A snake passes through and never rests on one."""
    floor: frozenset[Cell] = field(compare=False, repr=False)
    """The cells that a snake can be on."""
    ahead: dict[Cell, dict[Direction, Cell]] = field(compare=False, repr=False)
    """The end of each move, as `ahead[cell][direction]`. An end off the floor is a crash."""
    neighbours: dict[Cell, tuple[Cell, ...]] = field(compare=False, repr=False)
    """The floor cells one move or one slide from each cell, leaving out one-way warps."""
    spawn_cells: tuple[Cell, ...] = field(compare=False, repr=False)
    """The cells on which things may appear: those that a snake can reach and leave again."""
    spawn_set: frozenset[Cell] = field(compare=False, repr=False)
    apple_cells: dict[Cell, Cell | None] = field(compare=False, repr=False)
    """The maze's lettered apple cells in order, each with the cell of its capital letter."""

    def wrapped(self, cell: Cell, direction: Direction) -> Cell:
        """Return the adjacent cell in a direction, across the edge if the edges wrap."""
        x, y = beside(cell, direction)
        return (x % self.width, y % self.height) if self.wrap else (x, y)

    def direction_to(self, cell: Cell, end: Cell) -> Direction | None:
        """Return the direction of the move that leads from `cell` to `end`, if one does."""
        for direction, ahead in self.ahead.get(cell, {}).items():  # A double may lie on a wall.
            if ahead == end:
                return direction
        return None

    def ray(self, cell: Cell, direction: Direction, steps: int | None = None) -> list[Cell]:
        """Return the floor in a straight line beyond a cell, up to a wall, an edge or `steps`."""
        cells: list[Cell] = []
        while len(cells) != steps and (cell := beside(cell, direction)) in self.floor:
            cells.append(cell)
        return cells

    def slide(self, cell: Cell, direction: Direction) -> list[Cell]:
        """Return the cells that a head enters until it can turn or crashes: one, without ice."""
        cells = [self.ahead[cell][direction]]
        while cells[-1] in self.ice and len(cells) <= len(self.ice):  # Ice may go round the board.
            cells.append(self.ahead[cells[-1]][direction])
        return cells

    def within(
        self, steps: int, origins: Iterable[Cell], barred: Container[Cell] = ()
    ) -> set[Cell]:
        """Return the cells that are at most `steps` moves from any of the origins."""
        edge = set(origins)
        found = set(edge)
        while edge and steps > 0:
            edge = {it for cell in edge for it in self.neighbours[cell] if it not in barred} - found
            found |= edge
            steps -= 1
        return found

    def dead_ends(self, cells: Set[Cell], suspects: Iterable[Cell]) -> set[Cell]:
        """Return the cells that lie in dead ends, which are traps, since a snake cannot reverse.

        The suspects must include every one of the cells that has fewer than two ways out.
        """
        found, to_check = set[Cell](), list(suspects)
        while to_check:
            cell = to_check.pop()
            exits = [it for it in self.neighbours[cell] if it in cells and it not in found]
            if len(exits) < 2 and cell not in found:
                found.add(cell)
                to_check += exits
        return found

    def __reduce__(self) -> tuple[object, tuple[int, int, bool, Maze | None, frozenset[Cell]]]:
        """Pickle only the arguments from which the tables are built."""
        return shared_board, (self.width, self.height, self.wrap, self.maze, self.ice)


@lru_cache(maxsize=32)
def shared_board(
    width: int, height: int, wrap: bool, maze: Maze | None, ice: frozenset[Cell]
) -> Board:
    if ice:
        return _with_ice(shared_board(width, height, wrap, maze, NO_ICE), ice)
    walls, portals = frozenset(maze.find(WALLS) if maze else ()), maze.portals if maze else {}
    cells: list[Cell] = [(x, y) for y in range(height) for x in range(width)]
    # One object for each cell: a dictionary finds the very same tuple sooner than an equal one.
    floor = {cell: cell for cell in cells if cell not in walls and cell not in portals}
    cell_set, letters = frozenset(floor), maze.apple_cells if maze else {}
    board = Board(
        width, height, wrap, maze, ice, walls, portals, cell_set, {}, {}, (), cell_set, letters
    )
    for cell in floor:
        ends = {way: _end_of_move(board, cell, way) for way in OFFSET}
        board.ahead[cell] = {way: floor.get(end, end) for way, end in ends.items()}
    for cell in floor:
        landings = _landings(board, cell) if portals else board.ahead[cell].values()
        board.neighbours[cell] = tuple([end for end in landings if end in floor])
    return replace(
        _with_spawn_cells(board),
        portals=ReadOnlyDict(portals),
        ahead=ReadOnlyDict({cell: ReadOnlyDict(ways) for cell, ways in board.ahead.items()}),
        neighbours=ReadOnlyDict(board.neighbours),
        apple_cells=ReadOnlyDict(letters),
    )


def _with_ice(plain: Board, ice: frozenset[Cell]) -> Board:
    """Return a board with ice on it. Only the moves that lead on to the ice end elsewhere."""
    board = replace(plain, ice=ice)
    changed = {
        cell: tuple([end for end in _landings(board, cell) if end in board.floor])
        for cell, ways in board.ahead.items()
        if not ice.isdisjoint(ways.values())
    }
    return _with_spawn_cells(
        replace(board, neighbours=ReadOnlyDict({**plain.neighbours, **changed}))
    )


def _with_spawn_cells(board: Board) -> Board:
    cells = [cell for cell in board.ahead if cell not in board.ice]
    if board.maze:
        reached = board.within(len(board.floor), [board.maze.starts[0].cell]).intersection(cells)
        usable = reached - board.dead_ends(reached, reached)
        cells = [cell for cell in cells if cell in usable]
    return replace(board, spawn_cells=tuple(cells), spawn_set=frozenset(cells))


def maze_board(maze: Maze, wrap: bool) -> Board:
    return shared_board(maze.width, maze.height, wrap, maze, NO_ICE)


def _end_of_move(board: Board, cell: Cell, direction: Direction) -> Cell:
    target = board.wrapped(cell, direction)
    if target not in board.portals:
        return target
    twin = board.portals[target]
    if twin in board.floor:
        return twin
    beyond = board.wrapped(twin, direction)
    is_wide = board.maze and board.maze.warps and beyond in board.portals
    return board.wrapped(beyond, direction) if is_wide else beyond


def _landings(board: Board, cell: Cell) -> Iterable[Cell]:
    """Return the ends of a cell's two-way moves, so that a search may run from either end."""
    portals = board.portals
    ways = [way for way in OFFSET if portals.get(board.wrapped(cell, way)) not in board.floor]
    return [board.slide(cell, way)[-1] for way in ways]
