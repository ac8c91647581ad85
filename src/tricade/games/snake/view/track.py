"""The smooth line through a snake's cells. This is geometry only: body.py draws along it."""

import itertools
import math
from typing import NamedTuple

from tricade.games.snake.levels.board import Board
from tricade.games.snake.levels.grid import OFFSET, Direction
from tricade.games.snake.state.things import Snake

WAY_OF_OFFSET = {offset: way for way, offset in OFFSET.items()}


class TrackPose(NamedTuple):
    """A point on a snake's track, in cells, and the direction of travel there."""

    x: float
    y: float
    angle: float
    """The direction of travel in radians, clockwise from pointing right."""


class BodyBend(NamedTuple):
    """The path of a snake across one cell: straight, or round a quarter circle."""

    way_in: Direction
    way_out: Direction

    def pose(self, share: float) -> TrackPose:
        """Return the pose between entry (0) and exit (1), relative to the cell's centre."""
        (in_x, in_y), (out_x, out_y) = OFFSET[self.way_in], OFFSET[self.way_out]
        if self.way_in is self.way_out:
            return TrackPose(in_x * (share - 0.5), in_y * (share - 0.5), math.atan2(in_y, in_x))
        sine, cosine = math.sin(share * math.pi / 2), math.cos(share * math.pi / 2)
        along, aside = (sine - 1) / 2, (1 - cosine) / 2
        angle = math.atan2(in_y * cosine + out_y * sine, in_x * cosine + out_x * sine)
        return TrackPose(in_x * along + out_x * aside, in_y * along + out_y * aside, angle)


BENDS = {ways: BodyBend(*ways) for ways in itertools.product(Direction, Direction)}


class SnakeTrack:
    """A snake's cells, head first, and the one that its tail is just leaving.

    A place on the track is a distance back from the far edge of the head's cell, so cell number
    `n` runs from `n` to `n + 1`.
    """

    def __init__(self, board: Board, snake: Snake) -> None:
        self.cells = [*snake.body, snake.vacated] if snake.vacated else list(snake.body)
        known = [
            WAY_OF_OFFSET.get((cell[0] - behind[0], cell[1] - behind[1]))
            or board.direction_to(behind, cell)  # Across an edge or a portal. None for a jump.
            for cell, behind in itertools.pairwise(self.cells)
        ]
        jumps = [number for number, way in enumerate(known) if way is None]
        self.holes = [self.cells[n] for jump in jumps for n in (jump, jump + 1)]
        """The cells at both ends of each jump that a twist made the snake take."""
        ways = [snake.heading]
        for way in known:  # A jump has no direction, so it borrows that of the move after it.
            ways.append(way or ways[-1])
        ways.append(ways[-1])
        self.bends = [BENDS[way_in, way_out] for way_out, way_in in itertools.pairwise(ways)]

    def pose(self, place: float, number: int | None = None) -> TrackPose:
        """Return the pose at a place on the track, or on the extended line of cell `number`."""
        if number is None:
            number = min(int(place), len(self.cells) - 1)
        share = number + 1 - place
        within = min(max(share, 0.0), 1.0)
        x, y, angle = self.bends[number].pose(within)
        column, row = self.cells[number]
        if beyond := share - within:
            x, y = x + beyond * math.cos(angle), y + beyond * math.sin(angle)
        return TrackPose(column + 0.5 + x, row + 0.5 + y, angle)
