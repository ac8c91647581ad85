"""Reading Run's walls. Each is a name, its rows from the ceiling down, and a blank line.

d, e, f and g are the world's four colours, b and c are two and three times as tough, * is a bomb,
and E cannot be broken. A wall has at most 13 rows, since the worlds use the space below.
"""

from importlib import resources

from tricade.games.breakout.levels.level import BLANK_GRID, Level
from tricade.kit.files import text_lines


def read_walls(world: str) -> tuple[Level, ...]:
    data = (resources.files(__package__) / "run" / f"{world}.txt").read_bytes()
    text = "\n".join(line.strip() for line in text_lines(data))
    drawings = [part.strip().split("\n") for part in text.split("\n\n") if part.strip()]
    return tuple(Level(name, bricks=(*rows, *BLANK_GRID[len(rows) :])) for name, *rows in drawings)
