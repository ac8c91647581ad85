"""The pixels of `SnakeTwists-v0`, which are painted from its planes."""

import functools
import zlib
from typing import Final

import numpy as np
from numpy.typing import NDArray

from tricade.games.snake.state.planes import FULL
from tricade.games.snake.twist_senses.observer import (
    APPLES,
    BODY,
    FIRST_PLANES,
    HEAD,
    HEADING_X,
    HEADING_Y,
    PLANES,
    SIDE,
    SNAKE_PLANES,
)

CELL_PIXELS: Final = 6
BODY_SHADE: Final = 60
"""The shade of the tail. Each segment nearer to the head is one brighter."""
APPLE_SHADE: Final = 200
HEAD_SHADE: Final = 255
MIN_MARK_SHADE: Final = 55


def paint_planes(pixels: NDArray[np.uint8], planes: NDArray[np.int8]) -> None:
    """Paint each cell as a square: the snake or an apple in the middle, and marks round the edge.

    Under the board is a lamp for each twist, which is lit while that is in play.
    """
    values = planes.astype(np.int16)
    squares = np.zeros((SIDE + 2, SIDE, CELL_PIXELS, CELL_PIXELS), np.uint8)
    board, middles = squares[:SIDE], squares[:SIDE, :, 1:-1, 1:-1]
    for place in np.flatnonzero((planes > 0).any(axis=(0, 1))):
        if place >= len(SNAKE_PLANES):
            plane = values[:, :, place, None, None]
            shades = np.where(plane > 0, MIN_MARK_SHADE + 2 * plane, 0) * _pattern(PLANES[place])
            np.maximum(board, shades.astype(np.uint8), out=board)
    is_body = planes[:, :, BODY] > 0
    middles[is_body] = (BODY_SHADE + values[:, :, BODY][is_body])[:, None, None]
    middles[planes[:, :, APPLES] > 0] = APPLE_SHADE
    for y, x in np.argwhere(planes[:, :, HEAD]):
        across, down = values[y, x, HEADING_X] // FULL, values[y, x, HEADING_Y] // FULL
        middles[y, x, 1 + down : 3 + down, 1 + across : 3 + across] = HEAD_SHADE
    lamps = planes[:, :, FIRST_PLANES].any(axis=(0, 1)).reshape(2, SIDE)
    squares[SIDE:, :, 1:-1, 1:-1][lamps] = HEAD_SHADE
    pixels[:, : SIDE * CELL_PIXELS] = squares.swapaxes(1, 2).reshape(-1, SIDE * CELL_PIXELS)
    pixels[:, SIDE * CELL_PIXELS :] = BODY_SHADE // 2


@functools.cache
def _pattern(name: str) -> NDArray[np.bool_]:
    """Return the pixels on a square's edge that stand for a plane. They follow from its name."""
    edge = np.ones((CELL_PIXELS, CELL_PIXELS), bool)
    edge[1:-1, 1:-1] = False
    bits = zlib.crc32(name.encode()) >> np.arange(edge.sum()) & 1
    edge[edge] = bits
    return edge
