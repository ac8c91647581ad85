"""The generator of the daily board: a few spaced obstacles, each repeated half a turn round."""

from tricade.games.snake.levels.grid import Cell
from tricade.games.snake.levels.maze import FLOOR, Maze
from tricade.kit import Rng

WIDTH, HEIGHT = 20, 14
START = (5, 6)
PIECES = ("####", "#/#/#", "###/#", "#/###", "###/..#/..#", "%%/%%", "%%%/%%%", "&", "&")
"""The shapes of the obstacles, in maze marks. A slash begins the next row."""
PAIRS, TRIES = (3, 5), 60
MARGIN = 2
"""Cells of floor between any two pieces, and along the edges: room for a U-turn."""


def generate_maze(rng: Rng, world: str) -> Maze:
    marks: dict[Cell, str] = {}
    free_ahead = [(x, START[1]) for x in range(START[0] + 6)]
    wanted = rng.between(*PAIRS)
    for _ in range(TRIES):
        piece = _placed(rng, rng.choice(PIECES).split("/"))
        turned = {(WIDTH - 1 - x, HEIGHT - 1 - y): mark for (x, y), mark in piece.items()}
        is_apart = all(_gap(one, other) > MARGIN for one in piece for other in [*marks, *turned])
        if wanted and is_apart and not any(cell in piece or cell in turned for cell in free_ahead):
            marks, wanted = marks | piece | turned, wanted - 1
    marks[START] = ">"
    rows = ("".join(marks.get((x, y), FLOOR) for x in range(WIDTH)) for y in range(HEIGHT))
    return Maze("Daily", 1, tuple(rows), world)


def _placed(rng: Rng, rows: list[str]) -> dict[Cell, str]:
    left = rng.between(MARGIN, WIDTH - MARGIN - max(map(len, rows)))
    top = rng.between(MARGIN, HEIGHT - MARGIN - len(rows))
    cells = ((x, y, mark) for y, row in enumerate(rows) for x, mark in enumerate(row))
    return {(left + x, top + y): mark for x, y, mark in cells if mark != FLOOR}


def _gap(one: Cell, other: Cell) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))
