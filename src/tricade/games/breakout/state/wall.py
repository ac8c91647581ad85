"""The bricks, kept in a grid so that finding those near a ball is quick.

In Run the grid comes down from above the field, a row can be shifted sideways, and a few moving
bricks ("movers") stand outside the grid.
"""

import dataclasses
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from math import floor

from tricade.games.breakout.fixed import GRID_ROWS, MOVER_ROW
from tricade.games.breakout.levels.level import COLUMNS, Cell
from tricade.games.breakout.state.things import BreakoutMeasures
from tricade.kit import Box, shallow_copy


class BrickRole(StrEnum):
    BRICK = "brick"
    BODY = "body"
    WEAK_POINT = "weak_point"
    GUARD = "guard"
    LIMB = "limb"
    MENDER = "mender"
    WARDEN = "warden"


@dataclass(frozen=True, slots=True)
class Brick:
    """One brick. It is replaced and never changed, so that copies of a game can share it."""

    box: Box
    cell: Cell
    char: str
    """The character that the brick had in its level, which is a key of `fixed.BRICKS`."""
    hits: int
    """The number of hits that the brick still takes to break."""
    needed: bool
    """Whether the brick must go before the level is won."""
    locked: bool = False
    role: BrickRole = BrickRole.BRICK
    whole: int = 0
    """The number of hits that the brick began with. Only Run sets it."""

    def at(self, box: Box) -> "Brick":
        return Brick(
            box, self.cell, self.char, self.hits, self.needed, self.locked, self.role, self.whole
        )

    @property
    def is_boss(self) -> bool:
        return self.role is BrickRole.BODY or self.role is BrickRole.WEAK_POINT

    @property
    def is_boss_or_limb(self) -> bool:
        return self.is_boss or self.role is BrickRole.LIMB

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


def _empty_grid(rows: int = GRID_ROWS) -> list[list[Brick | None]]:
    return [[None] * COLUMNS for _ in range(rows)]


@dataclass(slots=True)
class BrickWall:
    """The bricks that still stand. Iterate over it, or look one up as `grid[row][column]`."""

    measures: BreakoutMeasures = dataclasses.field(repr=False)
    grid: list[list[Brick | None]] = dataclasses.field(default_factory=_empty_grid)
    name: str = ""
    version: int = 0
    """A counter that rises whenever a brick comes, goes or changes, for use as a cache key."""
    needed: int = 0
    locked: int = 0
    bottom: float = 0
    """A y that no brick reaches below."""
    broken_tick: int = 0
    """The tick at which a brick was last destroyed."""
    capsules: dict[Cell, str] = dataclasses.field(default_factory=dict)
    """The character of each capsule that has yet to drop."""
    fuses: list[tuple[int, Cell]] = dataclasses.field(default_factory=list)
    """The tick and the cell of each explosion to come."""
    healing: dict[Cell, int] = dataclasses.field(default_factory=dict)
    """The tick at which each healing brick next gains a hit."""
    shifts: dict[int, float] = dataclasses.field(default_factory=dict)
    """How far to the right each shifted row stands. Its bricks move only as they are looked up."""
    drop: float = 0.0
    """How far down all rows stand. It is negative while some are above the field."""
    rows_above: int = 0
    """The number of rows that have yet to enter the field. No lookup finds their bricks."""
    movers: dict[Cell, Brick] = dataclasses.field(default_factory=dict)

    def copy(self) -> "BrickWall":
        twin = shallow_copy(self)
        twin.grid = list(map(list.copy, self.grid))
        twin.capsules, twin.healing = self.capsules.copy(), self.healing.copy()
        twin.fuses = self.fuses.copy()
        twin.shifts, twin.movers = self.shifts.copy(), self.movers.copy()
        return twin

    def __iter__(self) -> Iterator[Brick]:
        found = [brick for row in self.grid[self.rows_above :] for brick in row if brick]
        if self.shifts:
            found = [self.placed(brick) for brick in found]
        return iter(found + list(self.movers.values()) if self.movers else found)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def clear(self) -> None:
        self.grid, self.capsules, self.fuses, self.healing = _empty_grid(), {}, [], {}
        self.needed, self.locked, self.bottom = 0, 0, 0.0
        self.shifts, self.movers, self.drop, self.rows_above = {}, {}, 0.0, 0
        self.version += 1

    def make_movable(self, rows: int) -> None:
        """Replace the grid with an empty one of any height, whose rows all follow `drop`."""
        self.grid, self.shifts = _empty_grid(rows), dict.fromkeys(range(rows), 0.0)

    def row_top(self, row: int) -> float:
        return self.measures.wall_top + row * self.measures.cell_height + self.drop

    def add(self, brick: Brick) -> None:
        self.needed += brick.needed
        self.bottom = max(self.bottom, brick.y + brick.height)
        self._put(brick)

    def remove(self, brick: Brick) -> None:
        column, row = brick.cell
        if row == MOVER_ROW:
            del self.movers[brick.cell]
        else:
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

    def move(self, cell: Cell, box: Box) -> None:
        """Move a brick outside the grid. `version` stays, or nothing could ever be cached."""
        self.movers[cell] = self.movers[cell].at(box)
        self.bottom = max(self.bottom, box.y + box.height)

    def _put(self, brick: Brick) -> Brick:
        column, row = brick.cell
        if row == MOVER_ROW:
            self.movers[brick.cell] = brick
        else:
            self.grid[row][column] = brick
        self.version += 1
        return brick

    def at(self, cell: Cell) -> Brick | None:
        if cell[1] == MOVER_ROW:
            return self.movers.get(cell)
        brick = self.grid[cell[1]][cell[0]]
        return self.placed(brick) if brick and self.shifts else brick

    def placed(self, brick: Brick) -> Brick:
        """Return a brick of the grid, in the place to which its row has moved."""
        (column, row), (_, _, width, height) = brick.cell, brick.box
        if row not in self.shifts:
            return brick
        x = self.measures.wall_left + column * self.measures.cell_width + self.shifts[row]
        return brick.at(Box(x, self.row_top(row), width, height))

    def near(self, left: float, top: float, right: float, bottom: float) -> list[Brick]:
        """Return the bricks whose cells reach into a rectangle."""
        field = self.measures
        wall_top = field.wall_top + self.drop
        first_row = floor((top - wall_top) / field.cell_height)
        end_row = floor((bottom - wall_top) / field.cell_height) + 1
        found = []
        for row in range(max(first_row, self.rows_above), min(end_row, len(self.grid))):
            start = field.wall_left + self.shifts.get(row, 0.0) if self.shifts else field.wall_left
            first_column = floor((left - start) / field.cell_width)
            end_column = floor((right - start) / field.cell_width) + 1
            for column in range(first_column, end_column):
                if 0 <= column < COLUMNS and (brick := self.grid[row][column]):
                    found.append(self.placed(brick) if self.shifts else brick)
        for mover in self.movers.values():
            x, y, width, height = mover.box
            if y <= bottom and top <= y + height and x <= right and left <= x + width:
                found.append(mover)
        return found


def neighbours(cell: Cell) -> list[Cell]:
    """Return the cells around a cell, diagonals included."""
    column, row = cell
    return [
        (across, down)
        for down in range(max(row - 1, 0), min(row + 2, GRID_ROWS))
        for across in range(max(column - 1, 0), min(column + 2, COLUMNS))
        if (across, down) != cell
    ]
