"""The board as a cached picture, with the middle of every snake painted into it.

A move changes a snake only at its ends. So a frame costs the same however long the snakes are.
"""

from collections.abc import Callable, Sequence
from functools import partial

from tricade.core.geometry import Box
from tricade.games.snake.board import Board
from tricade.games.snake.grid import Cell, Direction, beside
from tricade.games.snake.view import art
from tricade.games.snake.view.body import Body, Middle, cell_sprite
from tricade.games.snake.view.scenery import centre, fitted
from tricade.ui.canvas import Canvas
from tricade.ui.layer import Layer
from tricade.ui.theme import Colour

SQUARES: tuple[Colour, Colour] = ((0x16, 0x1B, 0x39), (0x11, 0x15, 0x2D))


class Ground:
    def __init__(self, bodies: Sequence[Body]) -> None:
        self.layer = Layer()
        self._bodies = bodies
        self._painted: list[Middle] = [{} for _ in bodies]

    def draw(
        self,
        canvas: Canvas,
        board: Board,
        space: Box,
        surround: Callable[[Canvas], None],
        key: object = None,
    ) -> None:
        """Cover the canvas. `surround` paints what is round the board, again if the key changes."""
        changed: set[Cell] = set()
        for body, painted in zip(self._bodies, self._painted, strict=True):
            if body.middle is not painted:
                changed.update(painted.keys() - body.middle.keys())
                changed.update(c for c, look in body.middle.items() if look != painted.get(c))
        self._painted = [body.middle for body in self._bodies]

        fit, box = fitted(canvas, board, space)
        side = box.width / board.width

        def paint_cell(cell: Cell, layer: Canvas) -> None:
            """The canvas has been clipped to this cell."""
            field = layer.placed(fit.scale, -cell[0] * fit.scale, -cell[1] * fit.scale)
            self._paint_cell(field, board, cell)

        def paint_all(layer: Canvas) -> None:
            surround(layer)
            field = fitted(layer, board, space)[0]
            for y in range(board.height):
                for x in range(board.width):
                    self._paint_cell(field, board, (x, y))

        for x, y in changed:
            place = Box(box.x + x * side, box.y + y * side, side, side)
            self.layer.paint(place, partial(paint_cell, (x, y)))
        self.layer.draw(canvas, paint_all, (board, space, key))

    def _paint_cell(self, field: Canvas, board: Board, cell: Cell) -> None:
        field.fill(Box(*cell, 1, 1), SQUARES[(cell[0] + cell[1]) % 2])
        if cell in board.walls:
            joins = (beside(cell, way) in board.walls for way in Direction)
            field.stamp(art.paint_wall, *centre(cell), 1, 1, *joins)
        for middle in self._painted:
            for bend, skin in middle.get(cell, ()):
                field.put(cell_sprite(field, art.paint_body, 1, bend, skin), *centre(cell))
