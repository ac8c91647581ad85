"""The board as a cached picture, with the middle of every snake painted into it.

A move changes a snake only at its ends. So a frame costs the same however long the snakes are.
"""

from collections.abc import Callable, Sequence
from typing import Any

from tricade.core.geometry import Box
from tricade.draw.canvas import Canvas
from tricade.draw.layer import Layer, Patch, Tiles
from tricade.draw.theme import Colour
from tricade.games.snake.board import Board
from tricade.games.snake.grid import Cell, Direction, beside
from tricade.games.snake.view import art
from tricade.games.snake.view.body import Body, cell_sprite
from tricade.games.snake.view.scenery import centre, fitted

SQUARES: tuple[Colour, Colour] = ((0x16, 0x1B, 0x39), (0x11, 0x15, 0x2D))


class Ground:
    def __init__(self, bodies: Sequence[Body]) -> None:
        self.layer = Layer()
        self._bodies = bodies

    def draw(
        self,
        canvas: Canvas,
        board: Board,
        space: Box,
        surround: Callable[[Canvas], None],
        key: object = None,
        patches: Sequence[Patch] = (),
    ) -> None:
        """Cover the canvas. `surround` paints what is round the board, again if the key changes."""

        def paint_all(layer: Canvas) -> None:
            surround(layer)
            field = fitted(layer, board, space)[0]
            for y in range(board.height):
                for x in range(board.width):
                    field.fill(Box(x, y, 1, 1), SQUARES[(x + y) % 2])
                    if (x, y) in board.walls:
                        joins = (beside((x, y), way) in board.walls for way in Direction)
                        field.stamp(art.paint_wall, *centre((x, y)), 1, 1, *joins)

        field = fitted(canvas, board, space)[0]
        tiles = [Tiles(field, Box(0, 0, 1, 1), body.middle, _paint_cell) for body in self._bodies]
        self.layer.draw(canvas, paint_all, (board, space, key), tiles, patches)


def _paint_cell(field: Canvas, cell: Cell, looks: Any) -> None:
    for bend, skin in looks:
        field.put(cell_sprite(field, art.paint_body, 1, bend, skin), *centre(cell))
