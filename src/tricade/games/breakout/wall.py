"""The field's measures, and the bricks in a grid, so that finding those near a ball is quick."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import floor
from typing import Annotated

from tricade.core.errors import BadInput
from tricade.core.geometry import Box
from tricade.core.options import bounds
from tricade.games.breakout.levels import COLUMNS, ROWS
from tricade.games.breakout.levels.level import Cell

GRID_ROWS = ROWS + 1
"""Bricks can grow one row below those of a level file."""

Length = Annotated[float, bounds(8, 1000)]
Offset = Annotated[float, bounds(0, 1000)]


@dataclass(frozen=True)
class Field:
    """Lengths are floats, since Python is quickest when it need not mix them with integers."""

    width: Annotated[float, bounds(100, 1000)] = 336.0
    height: Annotated[float, bounds(100, 1000)] = 276.0
    tick_rate: Annotated[int, bounds(50, 240)] = 120
    wall_left: Offset = 0.0
    wall_top: Offset = 0.0
    cell_width: Length = 24.0
    cell_height: Length = 12.0
    brick_width: Length = 24.0
    brick_height: Length = 12.0
    paddle_x: Offset = 168.0
    """Where the paddle's centre starts."""
    paddle_y: Offset = 252.0
    paddle_height: Annotated[float, bounds(4, 40)] = 8.0
    paddle_speed: Annotated[float, bounds(10, 2000)] = 320.0
    ball_radius: Annotated[float, bounds(1, 12)] = 4.0
    serve_offset: Annotated[float, bounds(-100, 100)] = 0.0
    """How far to the right of the paddle's centre a ball waits to be served."""

    def __post_init__(self) -> None:
        if self.brick_width > self.cell_width or self.brick_height > self.cell_height:
            raise BadInput("a brick is larger than its cell")
        lowest = self.wall_top + GRID_ROWS * self.cell_height + 2 * self.ball_radius
        if not lowest <= self.paddle_y <= self.height - self.paddle_height:
            raise BadInput("the paddle is not between the bricks and the bottom of the field")

    def brick_box(self, column: int, row: int) -> Box:
        x, y = self.wall_left + column * self.cell_width, self.wall_top + row * self.cell_height
        return Box(x, y, self.brick_width, self.brick_height)


@dataclass(slots=True)
class Brick:
    box: Box
    cell: Cell
    char: str
    """What it started as: a key of `bricks.BRICKS`."""
    hits: int
    """How many more it takes."""
    needed: bool
    """Whether it must go before the level is won."""
    locked: bool = False

    @property
    def x(self) -> float:
        return self.box.x

    @property
    def y(self) -> float:
        return self.box.y

    @property
    def width(self) -> float:
        return self.box.width

    @property
    def height(self) -> float:
        return self.box.height


def _empty_grid() -> list[list[Brick | None]]:
    return [[None] * COLUMNS for _ in range(GRID_ROWS)]


@dataclass(slots=True)
class Wall:
    """The bricks that still stand. Iterate over it, or look one up as `grid[row][column]`."""

    field: Field
    grid: list[list[Brick | None]]
    version: int = 0
    """Goes up whenever a brick comes, goes or changes, so that others can cache what they see."""
    needed: int = 0
    locked: int = 0
    bottom: float = 0
    """No brick reaches below this."""

    @classmethod
    def empty(cls, field: Field) -> "Wall":
        return cls(field, _empty_grid())

    def __iter__(self) -> Iterator[Brick]:
        return (brick for row in self.grid for brick in row if brick)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def clear(self) -> None:
        self.grid = _empty_grid()
        self.needed = self.locked = self.bottom = 0
        self.version += 1

    def add(self, brick: Brick) -> None:
        column, row = brick.cell
        self.grid[row][column] = brick
        self.needed += brick.needed
        self.bottom = max(self.bottom, brick.box.y + brick.box.height)
        self.version += 1

    def remove(self, brick: Brick) -> None:
        column, row = brick.cell
        self.grid[row][column] = None
        self.needed -= brick.needed
        self.locked -= brick.locked
        self.version += 1

    def lock(self, brick: Brick) -> None:
        brick.locked = True
        self.locked += 1
        self.version += 1

    def set_hits(self, brick: Brick, hits: int) -> None:
        brick.hits = hits
        self.version += 1

    def at(self, cell: Cell) -> Brick | None:
        return self.grid[cell[1]][cell[0]]

    def near(self, left: float, top: float, right: float, bottom: float) -> list[Brick]:
        """The bricks whose cells reach into a rectangle."""
        field = self.field
        first_column = floor((left - field.wall_left) / field.cell_width)
        end_column = floor((right - field.wall_left) / field.cell_width) + 1
        first_row = floor((top - field.wall_top) / field.cell_height)
        end_row = floor((bottom - field.wall_top) / field.cell_height) + 1
        if end_column < 0 or end_row < 0:  # A negative index would count from the other end.
            return []
        found = []
        for row in self.grid[first_row if first_row > 0 else 0 : end_row]:
            for brick in row[first_column if first_column > 0 else 0 : end_column]:
                if brick:
                    found.append(brick)
        return found


def neighbours(cell: Cell) -> list[Cell]:
    """The cells around one, diagonals included."""
    column, row = cell
    return [
        (across, down)
        for down in range(max(row - 1, 0), min(row + 2, GRID_ROWS))
        for across in range(max(column - 1, 0), min(column + 2, COLUMNS))
        if (across, down) != cell
    ]
