"""The landscape: columns of blocks. A block is never changed, only replaced, so copies share it."""

import functools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import floor
from typing import Final

from tricade.games.artillery.ballistics.fixed import BLOCK_HEIGHT, BLOCK_WIDTH, GROUND_Y, WIDTH
from tricade.kit import Box

COLUMNS: Final = WIDTH // BLOCK_WIDTH


@dataclass(frozen=True, slots=True)
class Block:
    x: float
    y: float
    vy: float = 0.0
    falling: bool = False
    builder: int | None = None
    """The seat whose shell made it."""

    @property
    def width(self) -> int:
        return BLOCK_WIDTH

    @property
    def height(self) -> int:
        return BLOCK_HEIGHT

    @property
    def box(self) -> Box:
        return Box(self.x, self.y, BLOCK_WIDTH, BLOCK_HEIGHT)


Column = tuple[Block, ...]
"""From the ground up."""


@functools.lru_cache(maxsize=512)
def _stack(number: int, height: int) -> Column:
    x = number * BLOCK_WIDTH
    return tuple([Block(x, GROUND_Y - row * BLOCK_HEIGHT) for row in range(1, height + 1)])


@dataclass(slots=True)
class Landscape:
    columns: list[Column]
    """From the left edge of the area to the right."""

    @classmethod
    def of_heights(cls, heights: Sequence[int]) -> "Landscape":
        """Stacks of so many blocks, from the left edge; the columns left over are bare."""
        stacks = [_stack(number, height) for number, height in enumerate(heights)]
        return cls(stacks + [()] * (COLUMNS - len(stacks)))

    def __iter__(self) -> Iterator[Block]:
        for column in self.columns:
            yield from column

    def __len__(self) -> int:
        return sum(len(column) for column in self.columns)

    def span(self, left: float, right: float) -> tuple[int, int]:
        """The ends of the range of columns that lie at least partly between two values of x."""
        return max(floor(left / BLOCK_WIDTH), 0), min(floor(right / BLOCK_WIDTH) + 1, COLUMNS)

    def top(self, left: float, right: float) -> float:
        """The y of the highest surface between two values of x."""
        tops = [self.columns[at][-1].y for at in range(*self.span(left, right)) if self.columns[at]]
        return min(tops, default=GROUND_Y)

    def add(self, block: Block) -> None:
        """It must be above all others in its column."""
        self.columns[int(block.x // BLOCK_WIDTH)] += (block,)

    def remove(self, block: Block) -> None:
        number = int(block.x // BLOCK_WIDTH)
        self.columns[number] = tuple(other for other in self.columns[number] if other is not block)
