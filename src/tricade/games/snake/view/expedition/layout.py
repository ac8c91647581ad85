"""Where an expedition's board and the parts of its HUD stand, on a screen of any shape."""

import functools

from tricade.games.snake.view.layout import FRAME, UPRIGHT_FOOT, SnakeLayout, cut_title
from tricade.kit.window import MIN_TARGET, Screen, boxes

BOARD_SHAPE = 24 / 14


@functools.lru_cache(maxsize=8)
def layout_for(screen: Screen) -> SnakeLayout:
    """Return the layout. `seats` has the snake's length, and `about` its gifts and the twists."""
    room, gap = screen.box.grown(-screen.pick(14, 6)), screen.pick(10, 4)
    if screen.is_upright:
        title, pause, room = cut_title(room, gap)
        length, title = boxes.cut_right(title, 128, gap)
        goal, room = boxes.cut_top(room, 40, gap)
        about, room = boxes.cut_bottom(room, UPRIGHT_FOOT)
        return SnakeLayout(room.grown(-6), True, title, pause, length, goal, about)
    side, bar = screen.pick(196, 140), screen.pick(60, 0)
    width = (room.height - bar - screen.pick(gap + 2 * FRAME, 12)) * BOARD_SHAPE + 2 * FRAME
    room = boxes.centred(room, min(room.width, width + gap + side), room.height)
    column, room = boxes.cut_right(room, side, gap)
    if screen.is_phone:
        title, pause, column = cut_title(column, gap)
        length, column = boxes.cut_top(column, 44, gap)
        goal, column = boxes.cut_top(column, 72, gap)
        return SnakeLayout(room.grown(-6), False, title, pause, length, goal, column)
    goal, room = boxes.cut_top(room, bar, gap)
    title, goal = boxes.cut_left(goal, 0.26 * goal.width, gap)
    length, goal = boxes.cut_right(goal, 0.3 * goal.width, gap)
    pause, column = boxes.cut_bottom(column, MIN_TARGET, gap)
    return SnakeLayout(room.grown(-FRAME), False, title, pause, length, goal, column)
