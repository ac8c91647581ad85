"""Where Breakout's field and the parts of its HUD stand, on a screen of any shape."""

import functools
from typing import NamedTuple

from tricade.kit import Box
from tricade.kit.window import MIN_TARGET, Screen, boxes

MARGIN = 8
FRAME = 5
FACTS_HEIGHT, ACTIONS_HEIGHT = 44, 50


class BreakoutLayout(NamedTuple):
    field: Box
    score: Box
    facts: Box
    """The level, the combo and the like."""
    lives: Box
    pause: Box
    status: Box
    """The timers, goals and upgrades."""
    actions: Box
    notes: Box
    pad: Box | None = None
    """The place for a thumb to slide, under the field of an upright screen."""


@functools.lru_cache(maxsize=8)
def layout_for(screen: Screen, width: float, height: float) -> BreakoutLayout:
    """Return the layout round a field of some proportions."""
    room = screen.box.grown(-screen.pick(24, MARGIN))
    if screen.is_upright:
        top, room = boxes.cut_top(room, 46, 2)
        facts, room = boxes.cut_top(room, FACTS_HEIGHT, MARGIN)
        pause, top = boxes.cut_right(top, MIN_TARGET, MARGIN)
        lives, score = boxes.cut_right(top, 0.45 * top.width)
        field, room = boxes.cut_top(room, min(room.width * height / width, 0.62 * room.height), 12)
        actions, pad = boxes.cut_bottom(room, ACTIONS_HEIGHT, MARGIN)
        inside, field = pad.grown(-MARGIN), boxes.fitted(field, width, height)
        return BreakoutLayout(field, score, facts, lives, pause, inside, actions, inside, pad)
    side = screen.pick(0.145 * screen.width + 14, 126)
    field = boxes.fitted(
        Box(side + room.x, room.y, room.width - 2 * side, room.height), width, height
    )
    side = min(200, field.x - room.x - FRAME - screen.gap)
    left = Box(field.x - FRAME - screen.gap - side, room.y, side, room.height)
    right = left._replace(x=field.right + FRAME + screen.gap)
    score, facts = boxes.cut_top(left, screen.pick(84, 50))
    lives, status = boxes.cut_top(right, screen.pick(84, 52))
    pause, lives = boxes.cut_right(lives, MIN_TARGET)
    actions, status = boxes.cut_bottom(status, screen.pick(130, MIN_TARGET), 4)
    return BreakoutLayout(field, score, facts, lives, pause, status, actions, facts)
