"""What stands still: the backdrop, the panel and the bricks, kept in a layer between frames."""

import math
from collections.abc import Callable

from tricade.core.geometry import Box
from tricade.games.breakout.game import Breakout
from tricade.games.breakout.levels.level import Cell
from tricade.games.breakout.things import Effect
from tricade.games.breakout.view import art
from tricade.ui import theme
from tricade.ui.canvas import Canvas
from tricade.ui.layer import Layer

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
        self._painted: dict[Cell, Look] = {}
        self._painted_for: object = None

    def update(self, seconds: float) -> None:
        self.rows_laid += ROWS_A_SECOND * seconds

    def draw(self, canvas: Canvas, field: Box, paint_ground: Callable[[Canvas], None]) -> None:
        """Cover the canvas with a ground, and with the bricks in the box `field`."""

        def paint_all(layer: Canvas) -> None:
            paint_ground(layer)
            for cell, look in self._painted.items():
                _paint_cell(layer, self._place(field, cell), look)

        self._catch_up(field)
        self.layer.draw(canvas, paint_all, key=field)

    def _catch_up(self, field: Box) -> None:
        wall = self.game.bricks
        dark = Effect.DARKNESS in self.game.effects
        rows = 0 if dark else int(min(self.rows_laid, len(wall.grid)))
        if self._painted_for == (wall.version, rows):
            return
        before, self._painted_for = self._painted, (wall.version, rows)
        self._painted = {
            brick.cell: (brick.char, brick.hits, brick.locked)
            for row in wall.grid[:rows]
            for brick in row
            if brick
        }
        for cell in {cell for cell, _ in before.items() ^ self._painted.items()}:
            self._repaint(self._place(field, cell), self._painted.get(cell))

    def _repaint(self, box: Box, look: Look | None) -> None:
        self.layer.paint(box, lambda layer: _paint_cell(layer, box, look))

    def _place(self, field: Box, cell: Cell) -> Box:
        measures = self.game.rules.field
        x, y, width, height = (n * field.width / measures.width for n in measures.brick_box(*cell))
        return Box(field.x + x, field.y + y, width, height)


def _paint_cell(layer: Canvas, box: Box, look: Look | None) -> None:
    cell = layer.clipped(box)
    cell.fill(box, theme.WELL)
    if look:
        art.draw_brick(cell, box, *look)
