"""The smooth line through a snake's cells. This is geometry only: body.py draws along it."""

import itertools
import math
from typing import NamedTuple

from tricade.games.snake.levels.board import Board
from tricade.games.snake.levels.grid import OFFSET, Cell, Direction
from tricade.games.snake.state.things import Snake

WAY_OF_OFFSET = {offset: way for way, offset in OFFSET.items()}


class Pose(NamedTuple):
    x: float
    y: float
    angle: float
    """In radians, clockwise from pointing right."""


class Bend(NamedTuple):
    """How a snake crosses one cell: straight, or round a quarter circle."""

    way_in: Direction
    way_out: Direction

    def pose(self, share: float) -> Pose:
        """A place from the edge of entry (0) to that of exit (1), seen from the cell's centre."""
        (in_x, in_y), (out_x, out_y) = OFFSET[self.way_in], OFFSET[self.way_out]
        if self.way_in is self.way_out:
            return Pose(in_x * (share - 0.5), in_y * (share - 0.5), math.atan2(in_y, in_x))
        sine, cosine = math.sin(share * math.pi / 2), math.cos(share * math.pi / 2)
        along, aside = (sine - 1) / 2, (1 - cosine) / 2
        angle = math.atan2(in_y * cosine + out_y * sine, in_x * cosine + out_x * sine)
        return Pose(in_x * along + out_x * aside, in_y * along + out_y * aside, angle)


BENDS = {(way_in, way_out): Bend(way_in, way_out) for way_in in Direction for way_out in Direction}


class Track:
    """A snake's cells, head first, and the one that its tail is just leaving.

    A place on the track is a distance back from the far edge of the head's cell, so cell number
    `n` runs from `n` to `n + 1`.
    """

    def __init__(self, board: Board, snake: Snake) -> None:
        self.cells = [*snake.body, snake.vacated] if snake.vacated else list(snake.body)
        known = [
            WAY_OF_OFFSET.get((cell[0] - behind[0], cell[1] - behind[1]))
            or _way_across(board, behind, cell)
            for cell, behind in itertools.pairwise(self.cells)
        ]
        jumps = [number for number, way in enumerate(known) if way is None]
        self.holes = [self.cells[n] for jump in jumps for n in (jump, jump + 1)]
        """Where it comes out of a twist's jump, and where it goes in."""
        ways = [snake.heading]
        for way in known:  # A jump goes the way of the move after it, for want of better.
            ways.append(way or ways[-1])
        ways.append(ways[-1])
        self.bends = [BENDS[way_in, way_out] for way_out, way_in in itertools.pairwise(ways)]

    def pose(self, place: float, number: int | None = None) -> Pose:
        """Where a place is on the board; or where it would be if that cell's line went on."""
        if number is None:
            number = min(int(place), len(self.cells) - 1)
        share = number + 1 - place
        within = 0.0 if share < 0 else 1.0 if share > 1 else share
        x, y, angle = self.bends[number].pose(within)
        column, row = self.cells[number]
        if beyond := share - within:
            x, y = x + beyond * math.cos(angle), y + beyond * math.sin(angle)
        return Pose(column + 0.5 + x, row + 0.5 + y, angle)


def _way_across(board: Board, start: Cell, end: Cell) -> Direction | None:
    """Over an edge, or through a portal. None for a twist's jump."""
    return next((way for way, cell in board.ahead.get(start, {}).items() if cell == end), None)
