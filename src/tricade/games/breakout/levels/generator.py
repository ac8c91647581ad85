"""Generating endless levels: a shape, its colours and special bricks, on one mirrored half.

A replay stores only its seed, so this file is fixed for ever, as fixed.py is.
"""

from collections.abc import Callable
from dataclasses import dataclass

from tricade.games.breakout.levels.checks import sealed_bricks
from tricade.games.breakout.levels.level import COLUMNS, EMPTY, EXPLOSIVE, ROWS, WALL, Cell, Level
from tricade.kit import Rng

HALF = COLUMNS // 2
HARDEST_LEVEL = 25
"""The level at which generated walls stop getting harder."""
MAX_BRICKS = (48, 84)
"""The most bricks in a generated wall: at the first level, and at the hardest."""
MAX_STRONG_SHARE = 0.35
FIRST_WITH_WALLS = 5

PALETTES = {
    "Rainbow": "dehfgi",
    "Sunset": "idehj",
    "Lagoon": "gfj",
    "Candy": "ijg",
    "Citrus": "fhe",
    "Ember": "deh",
    "Frost": "gj",
    "Orchard": "fdh",
    "Neon": "igfh",
}

# In the tables below, x counts columns outward from the middle and y rows down from the top.
Shape = Callable[[int, int, int], bool]
"""A function that says whether there is a brick at (x, y) in a shape of the given height."""

SHAPES: dict[str, Shape] = {
    "Pyramid": lambda x, y, height: x <= y,
    "Funnel": lambda x, y, height: x < height - y,
    "Diamond": lambda x, y, height: 2 * x + abs(2 * y + 1 - height) <= height + 1,
    "Bow Tie": lambda x, y, height: abs(2 * y + 1 - height) <= x + 1,
    "Hourglass": lambda x, y, height: x <= abs(2 * y + 1 - height) // 2 + 1,
    "Chevrons": lambda x, y, height: (x + y) % 4 < 2,
    "Arrows": lambda x, y, height: (x - y) % 4 < 2,
    "Chessboard": lambda x, y, height: ((x + 1) // 2 + y // 2) % 2 == 0,
    "Columns": lambda x, y, height: x % 3 != 1,
    "Shelves": lambda x, y, height: y % 3 != 2 and x < HALF - 1,
    "Frame": lambda x, y, height: x < 6 and min(5 - x, y, height - 1 - y) != 1,
    "Arch": lambda x, y, height: 1 <= x + max(0, 4 - y) - 1 <= 4,
    "Windows": lambda x, y, height: y % 3 == 0 or x % 3 == 0,
    "Islands": lambda x, y, height: x % 4 != 2 and y % 4 != 3,
    "Wings": lambda x, y, height: 0 <= x + y - height // 2 <= 4,
}

Colouring = Callable[[int, int], int]
"""A function that gives the index of the palette's colour for the brick at (x, y)."""

COLOURINGS: tuple[Colouring, ...] = (
    lambda x, y: y,
    lambda x, y: y // 2,
    lambda x, y: x,
    lambda x, y: (x + y) // 2,
    lambda x, y: (x - y) // 2,
)


@dataclass
class _HalfWall:
    """The right half of a wall that is being made."""

    chars: dict[Cell, str]
    top: int
    height: int

    def mirrored(self, name: str) -> Level:
        rows = []
        for row in range(ROWS):
            right = "".join(self.chars.get((x, row - self.top), EMPTY) for x in range(HALF))
            rows.append(right[::-1] + right)
        return Level(name, "Tricade", tuple(rows))


def generate(rng: Rng, number: int) -> Level:
    """Return a random level for a level number, counted from 1. It can always be cleared."""
    hardness = (min(number, HARDEST_LEVEL) - 1) / (HARDEST_LEVEL - 1)
    palette = rng.choice(list(PALETTES))
    shape, half = _outline(rng, PALETTES[palette], hardness)
    _strengthen(rng, half, hardness)
    _plant_explosives(rng, half)
    name = f"{palette} {shape}"
    without_walls = half.mirrored(name)
    if number < FIRST_WITH_WALLS or rng.chance(0.4):
        return without_walls
    _add_walls(rng, half, hardness)
    level = half.mirrored(name)
    return without_walls if sealed_bricks(level) else level


def _outline(rng: Rng, colours: str, hardness: float) -> tuple[str, _HalfWall]:
    """Try shapes and heights until the number of bricks suits the level."""
    first, last = MAX_BRICKS
    most = first + (last - first) * hardness
    colouring = rng.choice(COLOURINGS)
    while True:
        name, height = rng.choice(list(SHAPES)), rng.between(5, 10)
        chars = {
            (x, y): colours[colouring(x, y) % len(colours)]
            for y in range(height)
            for x in range(HALF)
            if SHAPES[name](x, y, height)
        }
        if most * 2 / 3 <= 2 * len(chars) <= most:
            return name, _HalfWall(chars, rng.between(2, 4), height)


def _strengthen(rng: Rng, half: _HalfWall, hardness: float) -> None:
    """Turn whole rows into strong bricks, so that the pattern stays a pattern."""
    budget = len(half.chars) * MAX_STRONG_SHARE * hardness
    rows = list(range(half.height))
    rng.shuffle(rows)
    for y in rows:
        row = [cell for cell in half.chars if cell[1] == y]
        if len(row) <= budget:
            budget -= len(row)
            half.chars |= dict.fromkeys(row, "c" if rng.chance(hardness / 2) else "b")


def _plant_explosives(rng: Rng, half: _HalfWall) -> None:
    for _ in range(rng.between(1, 2)):
        half.chars[rng.choice(list(half.chars))] = EXPLOSIVE


def _add_walls(rng: Rng, half: _HalfWall, hardness: float) -> None:
    """Add a short unbreakable ledge under the shape, with room to get round it."""
    length = 2 if rng.chance(hardness) else 1
    start = rng.between(0, HALF - length)
    for x in range(start, start + length):
        half.chars[x, half.height + 1] = WALL
