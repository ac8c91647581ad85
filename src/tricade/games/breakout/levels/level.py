"""A level: two grids of characters, one for its bricks and one for the capsules inside them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Final

from msgspec import Meta

from tricade.kit import BadInput, printable, quoted

COLUMNS: Final = 14
ROWS: Final = 18
MAX_TEXT = 200
"""The most characters in a level's name or author."""
MAX_LEVELS = 30_000
"""The most levels in a set, which is more than fit in the largest file that can be read."""

EMPTY = "."
PLAIN = "defghijk"
GROWN = "FGHIJK"
"""The characters of plain bricks that a growing brick has left behind. A file may hold them."""
WALL = "E"
METAL = "#@"
EXPLOSIVE = "*"
NEEDED = PLAIN + "abcvxyz*!" + GROWN
"""The characters of the bricks that must all go before a level is won."""
BRICK_CHARS = NEEDED + WALL + METAL
CAPSULE_CHARS = "012345g+lbsm*wp<}j&?!-f>dc~{W"

Cell = tuple[int, int]
"""A place in the grid of bricks: a column and a row, from 0 at the top left."""
Row = Annotated[str, Meta(min_length=COLUMNS, max_length=COLUMNS)]
Grid = Annotated[tuple[Row, ...], Meta(min_length=ROWS, max_length=ROWS)]
Text = Annotated[str, Meta(max_length=MAX_TEXT)]

BLANK_GRID = (EMPTY * COLUMNS,) * ROWS


@dataclass(frozen=True)
class Level:
    name: Text = ""
    author: Text = ""
    bricks: Grid = BLANK_GRID
    capsules: Grid = BLANK_GRID

    def __post_init__(self) -> None:
        if max(len(self.name), len(self.author)) > MAX_TEXT:
            raise BadInput(f"a level's name and author have at most {MAX_TEXT} characters each")
        _validate(self.bricks, "brick", BRICK_CHARS)
        _validate(self.capsules, "capsule", CAPSULE_CHARS)

    @property
    def title(self) -> str:
        """Return the level's name without unprintable characters."""
        return printable(self.name).strip()

    @property
    def display_author(self) -> str:
        """Return the level's author without unprintable characters."""
        return printable(self.author).strip()


def _validate(grid: Grid, noun: str, alphabet: str) -> None:
    if len(grid) != ROWS or set(map(len, grid)) != {COLUMNS}:
        raise BadInput(f"a level's {noun}s are {ROWS} rows of {COLUMNS} characters")
    if unknown := set("".join(grid)).difference(alphabet + EMPTY):
        raise BadInput(f"unknown {noun} {quoted(min(unknown))} in a level")


def cells(grid: Grid) -> Iterator[tuple[Cell, str]]:
    """Yield each cell that is not empty, with its character, in reading order."""
    for row, text in enumerate(grid):
        for column, char in enumerate(text):
            if char != EMPTY:
                yield (column, row), char


def count(grid: Grid, chars: str = BRICK_CHARS + CAPSULE_CHARS) -> int:
    """Return how many cells hold one of the given characters, or by default anything at all."""
    return sum(1 for char in "".join(grid) if char in chars)
