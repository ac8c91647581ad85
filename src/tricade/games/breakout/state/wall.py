"""The bricks, in a grid, so that finding those near a ball is quick."""

import dataclasses
from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import floor

from tricade.games.breakout.levels.level import COLUMNS, Cell
from tricade.games.breakout.rules import GRID_ROWS
from tricade.games.breakout.state.things import Measures
from tricade.kit import Box, shallow_copy


@dataclass(frozen=True, slots=True)
class Brick:
    """A brick that changes is replaced by another, so copies of a game can share them."""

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

    measures: Measures = dataclasses.field(repr=False)
    grid: list[list[Brick | None]] = dataclasses.field(default_factory=_empty_grid)
    name: str = ""
    version: int = 0
    """Goes up whenever a brick comes, goes or changes, so that others can cache what they see."""
    needed: int = 0
    locked: int = 0
    bottom: float = 0
    """No brick reaches below this."""
    broken_tick: int = 0
    """When a brick was last destroyed."""
    capsules: dict[Cell, str] = dataclasses.field(default_factory=dict)
    """The character of each capsule that has yet to drop."""
    fuses: list[tuple[int, Cell]] = dataclasses.field(default_factory=list)
    """The tick and the place of each explosion to come."""
    healing: dict[Cell, int] = dataclasses.field(default_factory=dict)
    """The tick at which each regenerating brick next gains a hit."""

    def copy(self) -> "Wall":
        twin = shallow_copy(self)
        twin.grid = list(map(list.copy, self.grid))
        twin.capsules, twin.healing = self.capsules.copy(), self.healing.copy()
        twin.fuses = self.fuses.copy()
        return twin

    def __iter__(self) -> Iterator[Brick]:
        return iter([brick for row in self.grid for brick in row if brick])

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def clear(self) -> None:
        self.grid, self.capsules, self.fuses, self.healing = _empty_grid(), {}, [], {}
        self.needed, self.locked, self.bottom = 0, 0, 0.0
        self.version += 1

    def add(self, brick: Brick) -> None:
        self.needed += brick.needed
        self.bottom = max(self.bottom, brick.y + brick.height)
        self._put(brick)

    def remove(self, brick: Brick) -> None:
        column, row = brick.cell
        self.grid[row][column] = None
        self.healing.pop(brick.cell, None)
        self.needed -= brick.needed
        self.locked -= brick.locked
        self.version += 1

    def lock(self, brick: Brick) -> None:
        self.locked += 1
        self._put(replace(brick, locked=True))

    def set_hits(self, brick: Brick, hits: int) -> Brick:
        return self._put(replace(brick, hits=hits))

    def _put(self, brick: Brick) -> Brick:
        column, row = brick.cell
        self.grid[row][column] = brick
        self.version += 1
        return brick

    def at(self, cell: Cell) -> Brick | None:
        return self.grid[cell[1]][cell[0]]

    def near(self, left: float, top: float, right: float, bottom: float) -> list[Brick]:
        """The bricks whose cells reach into a rectangle."""
        field = self.measures
        first_column = floor((left - field.wall_left) / field.cell_width)
        end_column = floor((right - field.wall_left) / field.cell_width) + 1
        first_row = floor((top - field.wall_top) / field.cell_height)
        end_row = floor((bottom - field.wall_top) / field.cell_height) + 1
        found = []
        for row in range(first_row, end_row):
            for column in range(first_column, end_column):
                is_inside = 0 <= row < GRID_ROWS and 0 <= column < COLUMNS
                if is_inside and (brick := self.grid[row][column]):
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
