"""Where the arena's board and the parts of its HUD stand, on a screen of any shape."""

import functools

from tricade.games.snake.view.layout import SnakeLayout, cut_title
from tricade.kit import Box
from tricade.kit.window import MIN_TARGET, Screen, boxes


@functools.lru_cache(maxsize=8)
def layout_for(screen: Screen, may_turn: bool) -> SnakeLayout:
    """Return the layout. `goals` is the place of the small map, and `about` that of the feed."""
    room, gap = screen.box.grown(-screen.pick(14, 6)), screen.pick(8, 4)
    if screen.is_upright:
        title, pause, room = cut_title(room, gap)
        seats, room = boxes.cut_top(room, 46, gap)
        feed, room = boxes.cut_bottom(room, 76, gap)
        small_map, feed = boxes.cut_left(feed, 130, gap)
        return SnakeLayout(room.grown(-4), may_turn, title, pause, seats, small_map, feed)
    column, room = boxes.cut_left(room, screen.pick(216, 190), gap)
    title, column = boxes.cut_top(column, screen.pick(60, MIN_TARGET), gap)
    if screen.is_phone:
        pause, title = boxes.cut_right(title, MIN_TARGET, gap)
    else:
        pause, column = boxes.cut_bottom(column, 36, gap)
    seats, column = boxes.cut_top(column, screen.pick(268, 92), gap)
    small_map, feed = boxes.cut_top(column, column.width * 32 / 56, gap)
    return SnakeLayout(room.grown(-screen.pick(10, 4)), False, title, pause, seats, small_map, feed)


def map_box(layout: SnakeLayout) -> Box:
    return layout.goals or layout.about
