"""Where Snake's board and the parts of its HUD stand, on a screen of any shape."""

import functools
from typing import NamedTuple

from tricade.kit import Box
from tricade.kit.window import MIN_TARGET, Screen, boxes

FRAME = 10
"""The room round the board for its frame."""
GOAL_HEIGHT = 17
UPRIGHT_FOOT = 50


class SnakeLayout(NamedTuple):
    board: Box
    """The space in which the board is centred."""
    is_turned: bool
    title: Box
    pause: Box
    seats: Box
    goals: Box | None
    """The place of the goals, if they do not stand with the twists."""
    about: Box
    """The place of the twists and the keys, whose lower part the arcade's notes may cover."""


@functools.lru_cache(maxsize=8)
def layout_for(
    screen: Screen, across: int, down: int, is_crowded: bool, goal_lines: int
) -> SnakeLayout:
    """Return the layout round a board of so many cells."""
    room, gap = screen.box.grown(-screen.pick(14, 6)), screen.pick(10, 4)
    if screen.is_upright:
        title, pause, room = cut_title(room, gap)
        seats, room = boxes.cut_top(room, 54 if is_crowded else 42, gap)
        goals, room = boxes.cut_top(room, goal_lines and goal_lines * GOAL_HEIGHT + 8, gap)
        about, room = boxes.cut_bottom(room, UPRIGHT_FOOT)
        return SnakeLayout(room.grown(-6), across > down, title, pause, seats, goals, about)
    side = screen.pick(0.12 * screen.width + 70, 0.1 * screen.width + 104)
    seats_height = 0 if is_crowded else screen.pick(60, 40)
    board_width = (room.height - seats_height - gap - 2 * FRAME) * across / down + 2 * FRAME
    whole_width = room.width
    middle = max(board_width, screen.pick(620, 300))
    # The board keeps to the middle of the screen, as far as the column beside it allows.
    left = max(room.x, screen.width / 2 - middle / 2 - gap - side)
    used = room._replace(x=left, width=min(room.right - left, side + gap + middle))
    column, room = boxes.cut_left(used, side, gap)
    title, column = boxes.cut_top(column, screen.pick(60, MIN_TARGET), gap)
    pause, title = boxes.cut_left(title, screen.pick(0, MIN_TARGET), gap)
    if is_crowded:
        seats, column = boxes.cut_top(column, screen.pick(344, 108), gap)
    else:
        seats, room = boxes.cut_top(room, seats_height, gap)
    if not screen.is_phone:
        pause, column = boxes.cut_bottom(column, MIN_TARGET, gap)
    if not screen.is_phone and 2 * (side + gap) + middle <= whole_width:
        # There is room on both sides, so the HUD stands evenly round the board.
        column = Box(used.right + gap, used.y, side, used.height)
    return SnakeLayout(room.grown(-screen.pick(FRAME, 6)), False, title, pause, seats, None, column)


def cut_title(room: Box, gap: float) -> tuple[Box, Box, Box]:
    """Cut a phone's top row from a box. Return its title, its pause button, and the rest."""
    title, room = boxes.cut_top(room, MIN_TARGET, gap)
    pause, title = boxes.cut_right(title, MIN_TARGET, gap)
    return title, pause, room
