"""What stands still: the ground, and the bricks on it."""

import math
from collections.abc import Sequence
from functools import partial

from tricade.games.breakout.events import Kind
from tricade.games.breakout.levels.level import Cell
from tricade.games.breakout.rules import GRID_ROWS, Field
from tricade.games.breakout.state import State
from tricade.games.breakout.view import art
from tricade.kit import Box, Event
from tricade.kit.window import Canvas, Tiles, backdrop, theme

FRAME = 5
ROWS_A_SECOND = 60
"""A new wall is laid row by row, sooner than a ball can reach it."""


class Scenery:
    def __init__(self) -> None:
        self.rows_laid = math.inf

    def answer(self, events: Sequence[Event]) -> None:
        if any(event.kind == Kind.LEVEL_STARTED for event in events):
            self.rows_laid = 0

    def update(self, seconds: float) -> None:
        self.rows_laid += ROWS_A_SECOND * seconds

    def tiles(self, field: Canvas, game: State) -> Tiles:
        sizes = game.rules.field
        rows = [] if is_dark(game) else game.bricks.grid[: int(min(self.rows_laid, GRID_ROWS))]
        looks = {b.cell: (b.char, b.hits, b.locked) for row in rows for b in row if b}
        first = Box(sizes.wall_left, sizes.wall_top, sizes.cell_width, sizes.cell_height)
        return Tiles(field, first, looks, partial(_paint_brick, sizes))


def is_dark(game: State) -> bool:
    return any(prize.hides_bricks for prize in game.running)


def paint_ground(canvas: Canvas, field: Box) -> None:
    backdrop(canvas)
    canvas.box(field.grown(FRAME), theme.WELL, 12, theme.LINE)


def _paint_brick(sizes: Field, field: Canvas, cell: Cell, look: tuple[str, int, bool]) -> None:
    box = sizes.brick_box(*cell)
    art.draw_brick(field.clipped(box), box, *look)
