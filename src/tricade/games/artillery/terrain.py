"""The landscape: columns of blocks, how they are piled up, and how they fall."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar

from tricade.core.game import Event
from tricade.core.geometry import Box
from tricade.core.rng import Rng
from tricade.games.artillery.events import Kind
from tricade.games.artillery.rules import (
    BLOCK_HEIGHT,
    BLOCK_WIDTH,
    GROUND_Y,
    TICK_SECONDS,
    WIDTH,
    Rules,
)

COLUMNS = WIDTH // BLOCK_WIDTH
HILL_COLUMNS = 18
BARE_COLUMNS = (COLUMNS - HILL_COLUMNS) // 2
STEEPEST_RISE = 2
"""Blocks from one column to the next. A tank can always shoot over such a slope."""
WALL_DROP = 2 * BLOCK_HEIGHT
"""How far above its resting place a new wall appears."""


@dataclass(slots=True)
class Block:
    x: float
    y: float
    vy: float = 0.0
    falling: bool = False
    builder: int | None = None
    """The seat whose wall shell made it."""

    width: ClassVar[int] = BLOCK_WIDTH
    height: ClassVar[int] = BLOCK_HEIGHT

    @property
    def box(self) -> Box:
        return Box(self.x, self.y, BLOCK_WIDTH, BLOCK_HEIGHT)


@dataclass(slots=True)
class Landscape:
    columns: list[list[Block]]
    """From the left edge of the area to the right; each from the ground up."""

    @classmethod
    def of_heights(cls, heights: Sequence[int]) -> "Landscape":
        """Stacks of so many blocks, from the left edge; the columns left over are bare."""
        columns: list[list[Block]] = [[] for _ in range(COLUMNS)]
        for number, height in enumerate(heights):
            for row in range(1, height + 1):
                columns[number].append(Block(number * BLOCK_WIDTH, GROUND_Y - row * BLOCK_HEIGHT))
        return cls(columns)

    def __iter__(self) -> Iterator[Block]:
        for column in self.columns:
            yield from column

    def __len__(self) -> int:
        return sum(len(column) for column in self.columns)

    def copy(self) -> "Landscape":
        """A landscape that can lose and gain blocks apart from this one. It shares the blocks."""
        return Landscape([column[:] for column in self.columns])

    def between(self, left: float, right: float) -> list[list[Block]]:
        """The columns that lie at least partly between two values of x."""
        if right < 0:
            return []
        first = int(left // BLOCK_WIDTH) if left > 0 else 0
        return self.columns[first : int(right // BLOCK_WIDTH) + 1]

    def top(self, left: float, right: float) -> float:
        """The y of the highest surface between two values of x."""
        return min(
            (column[-1].y for column in self.between(left, right) if column), default=GROUND_Y
        )

    def remove(self, block: Block) -> None:
        self.columns[int(block.x // BLOCK_WIDTH)].remove(block)

    def drop_wall(self, x: float, blocks: int, top_row: int, builder: int) -> None:
        """Let new blocks fall on the column at x, as far as they fit up to the top row."""
        if not 0 <= x < WIDTH:
            return
        number = int(x // BLOCK_WIDTH)
        y = self.top(x, x)
        for _ in range(blocks):
            y -= BLOCK_HEIGHT
            if y >= GROUND_Y - top_row * BLOCK_HEIGHT:
                block = Block(number * BLOCK_WIDTH, y - WALL_DROP, falling=True, builder=builder)
                self.columns[number].append(block)

    def loosen(self) -> None:
        """Set falling every block that has a gap anywhere below it."""
        for column in self.columns:
            for row, block in enumerate(column, start=1):
                block.falling = block.y < GROUND_Y - row * BLOCK_HEIGHT

    def fall(self, gravity: float, tanks: Sequence[Box], events: list[Event]) -> bool:
        """Move the falling blocks for one tick, and say whether any are still on their way."""
        moving = False
        for column in self.columns:
            if column and column[-1].falling:
                _fall(column, gravity, tanks, events)
                moving = moving or any(block.falling for block in column)
        return moving


def _fall(column: list[Block], gravity: float, tanks: Sequence[Box], events: list[Event]) -> None:
    floor: float = GROUND_Y
    floor_is_firm = True
    landings = []
    for block in column[:]:
        if block.falling:
            block.vy += gravity * TICK_SECONDS
            block.y = min(block.y + block.vy * TICK_SECONDS, floor - BLOCK_HEIGHT)
            if any(block.box.overlaps(tank) for tank in tanks):
                column.remove(block)
                events.append(Event(Kind.BLOCK_SHATTER, *block.box.centre))
                continue
            if floor_is_firm and block.y == floor - BLOCK_HEIGHT:
                block.falling, block.vy = False, 0.0
                landings.append(Event(Kind.BLOCK_LAND, block.x + BLOCK_WIDTH / 2, floor))
        floor, floor_is_firm = block.y, not block.falling
    events += landings[:1]  # A stack lands with one thud.


def new_landscape(rules: Rules, rng: Rng) -> Landscape:
    """A hill that is the same from both sides, so that neither player is favoured."""
    if not rules.blocks:
        return Landscape.of_heights([])
    half = _half_hill(rng.between(rules.lowest_peak, rules.highest_peak), rng)
    return Landscape.of_heights([0] * BARE_COLUMNS + half + half[::-1])


def _half_hill(peak: int, rng: Rng) -> list[int]:
    """A random walk from the foot of the hill to its middle, which touches the peak on the way."""
    count = HILL_COLUMNS // 2
    summit = rng.between((peak - 1) // STEEPEST_RISE + 1, count - 1)
    heights = []
    height = 0
    for number in range(count):
        # Never so low that the peak is out of reach in the columns that are left before it.
        needed = peak - STEEPEST_RISE * (summit - number) if number <= summit else 1
        step = rng.between(0, STEEPEST_RISE) if number <= summit else rng.between(-2, 1)
        height = min(max(height + step, needed, 1), peak)
        heights.append(height)
    return heights
