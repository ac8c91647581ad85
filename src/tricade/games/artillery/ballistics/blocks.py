"""The terrain's blocks, in columns. A block is replaced, never changed, so copies can share it."""

import functools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import floor
from typing import Final

from tricade.games.artillery.ballistics.fixed import BLOCK_HEIGHT, BLOCK_WIDTH, GROUND_Y, WIDTH
from tricade.kit import Box

COLUMNS: Final = WIDTH // BLOCK_WIDTH


@dataclass(frozen=True, slots=True)
class TerrainBlock:
    x: float
    y: float
    vy: float = 0.0
    falling: bool = False
    builder: int | None = None
    """The seat whose shell built the block, or None if the block was there from the start."""

    @property
    def width(self) -> int:
        return BLOCK_WIDTH

    @property
    def height(self) -> int:
        return BLOCK_HEIGHT

    @property
    def box(self) -> Box:
        return Box(self.x, self.y, BLOCK_WIDTH, BLOCK_HEIGHT)


Column = tuple[TerrainBlock, ...]
"""One column of blocks, from the ground up."""


@functools.lru_cache(maxsize=512)
def _stack(number: int, height: int) -> Column:
    x = number * BLOCK_WIDTH
    return tuple([TerrainBlock(x, GROUND_Y - row * BLOCK_HEIGHT) for row in range(1, height + 1)])


@dataclass(slots=True)
class BlockTerrain:
    columns: list[Column]
    """The columns of blocks, from the left edge of the field to the right."""

    @classmethod
    def of_heights(cls, heights: Sequence[int]) -> "BlockTerrain":
        """Build stacks of the given heights from the left edge, and leave other columns empty."""
        stacks = [_stack(number, height) for number, height in enumerate(heights)]
        return cls(stacks + [()] * (COLUMNS - len(stacks)))

    def __iter__(self) -> Iterator[TerrainBlock]:
        for column in self.columns:
            yield from column

    def __len__(self) -> int:
        return sum(len(column) for column in self.columns)

    def span(self, left: float, right: float) -> tuple[int, int]:
        """Return the start and stop indices of the columns that overlap a range of x."""
        return max(floor(left / BLOCK_WIDTH), 0), min(floor(right / BLOCK_WIDTH) + 1, COLUMNS)

    def top(self, left: float, right: float) -> float:
        """Return the y of the highest block between two values of x, or else of the ground."""
        tops = [self.columns[at][-1].y for at in range(*self.span(left, right)) if self.columns[at]]
        return min(tops, default=GROUND_Y)

    def add(self, block: TerrainBlock) -> None:
        """Put a block on top of its column. The block must be above all others there."""
        self.columns[int(block.x // BLOCK_WIDTH)] += (block,)

    def remove(self, block: TerrainBlock) -> None:
        number = int(block.x // BLOCK_WIDTH)
        self.columns[number] = tuple(other for other in self.columns[number] if other is not block)
