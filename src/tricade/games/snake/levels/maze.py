"""A maze: a designed board, drawn as rows of text."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from tricade.games.snake.levels.grid import MAX_SIDE, MIN_SIDE, Cell, Direction, SnakeStart
from tricade.kit import BadInput, bounds, quoted

WALL, POOL, PROP = "#", "%", "&"
WALLS = WALL + POOL + PROP
"""The marks that block a snake. They differ only in looks."""
FLOOR = "."
ICE, STONE = "~", "+"
"""The marks of ice and of a stone. Each is plain floor unless its twist is on."""
LETTERS = "abcdefghijklmnopqrstu"
"""The marks on which apples appear in turn. A capital marks that apple's key, crate or twin."""
PORTALS = "123456789"
ARROWS = {">": Direction.RIGHT, "<": Direction.LEFT, "^": Direction.UP, "v": Direction.DOWN}
MARKS = frozenset([*WALLS, FLOOR, ICE, STONE, *LETTERS, *LETTERS.upper(), *PORTALS, *ARROWS])

MAX_SNAKES = 8
MAX_NAME = 40
MAX_APPLES = 999
MAX_MAZES = 50
MAX_WARPS = 32

Row = Annotated[str, Meta(max_length=MAX_SIDE)]
Coordinate = Annotated[int, bounds(0, MAX_SIDE - 1)]


class BadMaze(BadInput):
    """An error in a maze's drawing, with its row, so that a file's reader can name the line."""

    def __init__(self, message: str, row: int = 0) -> None:
        super().__init__(message)
        self.row = row


@dataclass(frozen=True)
class NibblesWarp:
    """A GNOME Nibbles portal of 2 × 2 cells, which leads to another or one way to a cell."""

    number: Annotated[int, bounds(1, 9)]
    corner: tuple[Coordinate, Coordinate]
    leads_to: tuple[Coordinate, Coordinate]
    one_way: bool

    @property
    def exits(self) -> dict[Cell, Cell]:
        (x, y), (to_x, to_y) = self.corner, self.leads_to
        return {
            (x + dx, y + dy): self.leads_to if self.one_way else (to_x + dx, to_y + dy)
            for dx in (0, 1)
            for dy in (0, 1)
        }


@dataclass(frozen=True)
class Maze:
    name: Annotated[str, Meta(max_length=MAX_NAME)]
    apples: Annotated[int, bounds(1, MAX_APPLES)]
    """The number of apples that must be eaten to open the next maze."""
    rows: Annotated[tuple[Row, ...], Meta(max_length=MAX_SIDE)]
    world: Annotated[str, Meta(max_length=MAX_NAME)] = ""
    """The id of the maze's world. Empty for a plain board."""
    warps: Annotated[tuple[NibblesWarp, ...], Meta(max_length=MAX_WARPS)] = ()

    def __post_init__(self) -> None:
        self._check_rows()
        self._check_marks()
        self._check_warps()

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def starts(self) -> list[SnakeStart]:
        return [SnakeStart((x, y), ARROWS[self.rows[y][x]]) for x, y in self.find("".join(ARROWS))]

    @property
    def portals(self) -> dict[Cell, Cell]:
        """Return where each portal leads: to its twin, or from a one-way warp to a floor cell."""
        twins = {}
        for digit in PORTALS:
            if pair := self.find(digit):
                twins[pair[0]], twins[pair[1]] = pair[1], pair[0]
        for warp in self.warps:
            twins |= warp.exits
        return twins

    @property
    def apple_cells(self) -> dict[Cell, Cell | None]:
        """Return the lettered apple cells in order, each with the cell of its capital letter."""
        cells = sorted(self.find(LETTERS), key=self.mark)
        return {cell: next(iter(self.find(self.mark(cell).upper())), None) for cell in cells}

    def mark(self, cell: Cell) -> str:
        """Return the character drawn on a cell, or an empty string off the board."""
        x, y = cell
        return self.rows[y][x] if 0 <= x < self.width and 0 <= y < self.height else ""

    def find(self, marks: str) -> list[Cell]:
        """Return the cells that hold any of the marks, in reading order."""
        return [
            (x, y)
            for y, row in enumerate(self.rows)
            if any(map(row.__contains__, marks))
            for x, mark in enumerate(row)
            if mark in marks
        ]

    def _check_rows(self) -> None:
        allowed = f"a maze has {MIN_SIDE} to {MAX_SIDE}"
        for y, row in enumerate(self.rows[:MAX_SIDE]):
            if not MARKS.issuperset(row):
                x = next(x for x, mark in enumerate(row) if mark not in MARKS)
                known = "# for a wall, . for floor, 1 to 9 for portals and > < ^ v for a start"
                raise BadMaze(f"unknown mark {quoted(row[x])} in column {x + 1}; use {known}", y)
            if not MIN_SIDE <= len(row) <= MAX_SIDE:
                raise BadMaze(f"this row's width is {len(row)}; {allowed} columns", y)
            if len(row) != self.width:
                raise BadMaze(f"this row is {len(row)} cells wide, but the first {self.width}", y)
        if not MIN_SIDE <= self.height <= MAX_SIDE:
            row_at_fault = MAX_SIDE if self.height > MAX_SIDE else 0
            raise BadMaze(f"this maze's height is {self.height}; {allowed} rows", row_at_fault)

    def _check_marks(self) -> None:
        drawing = "".join(self.rows)
        for digit in PORTALS:
            if (count := drawing.count(digit)) not in (0, 2):
                fault = "has no twin" if count == 1 else f"is there {count} times, not twice"
                raise BadMaze(f"portal {digit} {fault}", self.find(digit)[-1][1])
        starts = sum(drawing.count(arrow) for arrow in ARROWS)  # whole numbers
        if starts == 0:
            raise BadMaze("this maze has no start; mark one with > < ^ or v")
        if starts > MAX_SNAKES:
            row = self.starts[MAX_SNAKES].cell[1]
            raise BadMaze(f"a maze has at most {MAX_SNAKES} starts", row)

    def _check_warps(self) -> None:
        for warp in self.warps:
            if any(self.mark(cell) != FLOOR for pair in warp.exits.items() for cell in pair):
                fault = "a warp needs 2 × 2 cells of floor, above and left of its letter"
                raise BadMaze(fault, min(warp.corner[1] + 1, self.height - 1))
