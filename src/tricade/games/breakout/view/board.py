"""What stands still: the backdrop, the panel and the bricks, kept in a layer between frames."""

import math
from collections.abc import Callable, Sequence

from tricade.core.geometry import Box
from tricade.draw.canvas import Canvas
from tricade.draw.layer import Layer, Patch, Tiles
from tricade.games.breakout.game import Breakout
from tricade.games.breakout.levels.level import Cell
from tricade.games.breakout.things import Effect
from tricade.games.breakout.view import art

ROWS_A_SECOND = 60
"""A new wall is laid row by row, sooner than a ball can reach it."""

Look = tuple[str, int, bool]
"""A brick's character, its hits left, and whether it is locked."""


class Board:
    """Repaints only the cells whose bricks have changed."""

    def __init__(self, game: Breakout) -> None:
        self.game = game
        self.rows_laid = math.inf
        self.layer = Layer()

    def update(self, seconds: float) -> None:
        self.rows_laid += ROWS_A_SECOND * seconds

    def draw(
        self,
        canvas: Canvas,
        field: Box,
        ground: Callable[[Canvas], None],
        patches: Sequence[Patch] = (),
    ) -> None:
        wall, measures = self.game.bricks, self.game.rules.field
        dark = Effect.DARKNESS in self.game.effects
        rows = 0 if dark else int(min(self.rows_laid, len(wall.grid)))
        looks = {b.cell: (b.char, b.hits, b.locked) for row in wall.grid[:rows] for b in row if b}
        first = Box(
            measures.wall_left, measures.wall_top, measures.cell_width, measures.cell_height
        )
        bricks = Tiles(canvas.within(field, measures.width), first, looks, self._paint_cell)
        self.layer.draw(canvas, ground, field, [bricks], patches)

    def _paint_cell(self, field: Canvas, cell: Cell, look: Look) -> None:
        box = self.game.rules.field.brick_box(*cell)
        art.draw_brick(field.clipped(box), box, *look)
