"""The landscape: columns of blocks. A block is never changed, only replaced, so copies share it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tricade.games.artillery.rules import BLOCK_HEIGHT, BLOCK_WIDTH, GROUND_Y, WIDTH
from tricade.kit import Box

COLUMNS = WIDTH // BLOCK_WIDTH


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


@dataclass(slots=True)
class Landscape:
    columns: list[Column]
    """From the left edge of the area to the right."""

    @classmethod
    def of_heights(cls, heights: Sequence[int]) -> "Landscape":
        """Stacks of so many blocks, from the left edge; the columns left over are bare."""
        landscape = cls([()] * COLUMNS)
        for number, height in enumerate(heights):
            for row in range(1, height + 1):
                landscape.add(Block(number * BLOCK_WIDTH, GROUND_Y - row * BLOCK_HEIGHT))
        return landscape

    def __iter__(self) -> Iterator[Block]:
        for column in self.columns:
            yield from column

    def __len__(self) -> int:
        return sum(len(column) for column in self.columns)

    def between(self, left: float, right: float) -> list[Column]:
        """The columns that lie at least partly between two values of x."""
        if right < 0:
            return []
        first = int(left // BLOCK_WIDTH) if left > 0 else 0
        return self.columns[first : int(right // BLOCK_WIDTH) + 1]

    def top(self, left: float, right: float) -> float:
        """The y of the highest surface between two values of x."""
        tops = [column[-1].y for column in self.between(left, right) if column]
        return min(tops, default=GROUND_Y)

    def add(self, block: Block) -> None:
        """It must be above all others in its column."""
        self.columns[int(block.x // BLOCK_WIDTH)] += (block,)

    def remove(self, block: Block) -> None:
        number = int(block.x // BLOCK_WIDTH)
        self.columns[number] = tuple(other for other in self.columns[number] if other is not block)
