"""Checks for what would spoil a level: nothing to break, or bricks that no ball can reach."""

import functools
from pathlib import Path
from typing import Any

from tricade.games.breakout.levels import level as chars
from tricade.games.breakout.levels.level import COLUMNS, ROWS, Cell, Level, cells, count
from tricade.games.breakout.levels.reader import LevelSet, read_set
from tricade.kit import BadInput

ENERGY_CAPSULE = "m"
"""The character of the energy capsule. With one in reach metal breaks, and seals nothing in."""
SIDES = ((0, -1), (-1, 0), (1, 0), (0, 1))
CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))


def report_on(file: str) -> dict[str, Any]:
    """Check a level file, and return its line of `tricade levels check --json`."""
    try:
        level_set = read_set(Path(file))
    except BadInput as error:
        return {"file": file, "error": str(error)}
    levels = [
        {
            "name": level.name,
            "author": level.author,
            "bricks": count(level.bricks),
            "capsules": count(level.capsules),
        }
        for level in level_set.levels
    ]
    return {"file": file, "levels": levels, "warnings": check_set(level_set)}


def check_set(level_set: LevelSet) -> list[str]:
    """Return every warning about a set: first those about its lines, then about its levels."""
    warnings = list(level_set.warnings)
    for number, level in enumerate(level_set.levels, start=1):
        if problem := level_problem(level):
            name = f" ({level.title})" if level.title else ""
            warnings.append(f"level {number}{name}: {problem}")
    return warnings


def level_problem(level: Level) -> str | None:
    if not count(level.bricks, chars.NEEDED):
        return "nothing to break"
    if sealed := sealed_bricks(level):
        column, row = sealed[0]
        many = f"{len(sealed)} bricks are sealed in, from"
        which = "1 brick is sealed in, at" if len(sealed) == 1 else many
        return f"{which} row {row + 1}, column {column + 1}"
    return None


def sealed_bricks(level: Level) -> list[Cell]:
    """Return the cells of needed bricks that neither a ball nor a chain of explosions can reach."""
    if not count(level.bricks, chars.WALL + chars.METAL):
        return []
    reached = _within_reach(level, barriers=chars.WALL + chars.METAL)
    if any(
        level.capsules[row][column] == ENERGY_CAPSULE and level.bricks[row][column] != chars.EMPTY
        for column, row in reached
    ):
        reached = _within_reach(level, barriers=chars.WALL)
    needed = [cell for cell, char in cells(level.bricks) if char in chars.NEEDED]
    return [cell for cell in needed if cell not in reached]


def _within_reach(level: Level, barriers: str) -> set[Cell]:
    """Flood-fill the reachable cells from below. A ball needs an open side; a blast, a corner."""
    bricks = dict(cells(level.bricks))
    reached: set[Cell] = set()

    frontier = [(column, ROWS) for column in range(COLUMNS)]
    while frontier:
        for cell in _neighbours(frontier.pop(), SIDES):
            if cell not in reached and bricks.get(cell, chars.EMPTY) not in barriers:
                reached.add(cell)
                frontier.append(cell)

    blasts = [cell for cell, char in bricks.items() if char == chars.EXPLOSIVE and cell in reached]
    while blasts:
        for cell in _neighbours(blasts.pop(), SIDES + CORNERS):
            if cell not in reached and bricks.get(cell, chars.EMPTY) in chars.NEEDED:
                reached.add(cell)
                if bricks[cell] == chars.EXPLOSIVE:
                    blasts.append(cell)
    return reached


@functools.cache
def _neighbours(cell: Cell, steps: tuple[Cell, ...]) -> list[Cell]:
    around = [(cell[0] + across, cell[1] + down) for across, down in steps]
    return [(column, row) for column, row in around if 0 <= column < COLUMNS and 0 <= row < ROWS]
