"""What stands still: the board, and the middle of every snake.

A move changes a snake only at its ends. So a frame costs the same however long the snakes are.
"""

import math
from collections.abc import Sequence
from typing import Any

from tricade.games.snake.levels.board import Board
from tricade.games.snake.levels.grid import Cell, Direction, beside
from tricade.games.snake.state import State
from tricade.games.snake.state.looks import centre
from tricade.games.snake.view import art
from tricade.games.snake.view.body import Body, cell_sprite
from tricade.kit import Box
from tricade.kit.window import Canvas, Colour, Tiles, backdrop, theme

SQUARES: tuple[Colour, Colour] = ((0x16, 0x1B, 0x39), (0x11, 0x15, 0x2D))


def fitted(canvas: Canvas, board: Board, space: Box) -> tuple[Canvas, Box]:
    """The largest field in the middle of a space, and its box. Its cells are whole pixels."""
    side = max(1, int(min(space.width / board.width, space.height / board.height) * canvas.scale))
    x, y = canvas.to_pixels(*space.centre)
    left = math.floor(x - side * board.width / 2 + 0.3)  # Not 0.5, where floats waver.
    top = math.floor(y - side * board.height / 2 + 0.3)
    cell = side / canvas.scale
    box = Box(*canvas.to_units(left, top), cell * board.width, cell * board.height)
    return canvas.placed(side, left, top), box


def paint_ground(canvas: Canvas, board: Board, space: Box) -> None:
    field, box = fitted(canvas, board, space)
    backdrop(canvas)
    _paint_frame(canvas, board, box)
    _paint_board(field, board)


def paint_card(canvas: Canvas, board: Board, space: Box) -> None:
    canvas.fill(canvas.bounds, theme.WELL)
    _paint_board(fitted(canvas, board, space)[0], board)


def tiles(field: Canvas, game: State, bodies: Sequence[Body]) -> list[Tiles]:
    for body in bodies:
        body.prepare(game)
    return [Tiles(field, Box(0, 0, 1, 1), body.middle, _paint_segment) for body in bodies]


def _paint_frame(canvas: Canvas, board: Board, box: Box) -> None:
    """An edge that kills is a solid line, and one that wraps is dotted."""
    frame, cell = box.grown(4), box.width / board.width
    if not board.wrap:
        canvas.box(frame, art.STONE, 6)
        return
    for column in range(board.width):
        if (column, 0) in board.floor:
            for y in (frame.y, frame.bottom):
                canvas.circle(box.x + (column + 0.5) * cell, y, 2, art.STONE)
    for row in range(board.height):
        if (0, row) in board.floor:
            for x in (frame.x, frame.right):
                canvas.circle(x, box.y + (row + 0.5) * cell, 2, art.STONE)


def _paint_board(field: Canvas, board: Board) -> None:
    for y in range(board.height):
        for x in range(board.width):
            field.fill(Box(x, y, 1, 1), SQUARES[(x + y) % 2])
            if (x, y) in board.walls:
                joins = (beside((x, y), way) in board.walls for way in Direction)
                field.stamp(art.paint_wall, *centre((x, y)), 1, 1, *joins)


def _paint_segment(field: Canvas, cell: Cell, looks: Any) -> None:
    for bend, skin in looks:
        field.put(cell_sprite(field, art.paint_body, 1, bend, skin), *centre(cell))
