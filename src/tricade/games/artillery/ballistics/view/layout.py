"""Where the battlefield and the parts of its HUD stand, on a screen of any shape."""

import functools
from typing import NamedTuple

from tricade.games.artillery.ballistics.fixed import WIDTH
from tricade.kit import Box
from tricade.kit.window import MIN_TARGET, Screen, boxes

MIN_VIEW_HEIGHT = 400
SEATS_IN_A_ROW = 3
"""The most tanks' plates that fit side by side on an upright screen."""
ROW_GAP = 6


class BattleLayout(NamedTuple):
    window: Box
    """The part of the screen in which the camera keeps the field."""
    scale: float
    sky: Box
    """The part of the screen in which a press aims. No bar or plate is in it."""
    seats: Box
    wind: Box
    pause: Box
    strip: Box | None
    """The place of the small map of the whole field, if the camera shows only a part."""
    goals: Box
    message: Box
    notes: Box
    bar: Box


@functools.lru_cache(maxsize=8)
def layout_for(
    screen: Screen, seats: int, has_weapons: bool, has_goals: bool, upright_width: float
) -> BattleLayout:
    room, gap = screen.box.grown(-screen.pick(16, 6)), screen.pick(10, 4)
    if screen.is_upright:
        top, room = boxes.cut_top(room, 66 if seats > SEATS_IN_A_ROW else 46, gap)
        pause, top = boxes.cut_right(top, MIN_TARGET, gap)
        strip, room = boxes.cut_top(room, 52, gap)
        wind, strip = boxes.cut_right(strip, 62, gap)
        bar, sky = boxes.cut_bottom(room, 124 + has_weapons * (MIN_TARGET + ROW_GAP), gap)
        notes, window = boxes.cut_bottom(screen.box._replace(height=bar.y - gap), 50)
        goals, message = boxes.cut_top(sky, 60 * has_goals, gap)
        notes, scale = notes._replace(x=room.x, width=room.width), screen.width / upright_width
        return BattleLayout(window, scale, sky, top, wind, pause, strip, goals, message, notes, bar)
    top, room = boxes.cut_top(room, screen.pick(54, MIN_TARGET), gap)
    pause, top = boxes.cut_right(top, MIN_TARGET, gap)
    wind, top = boxes.cut_right(top, screen.pick(130, 62), gap)
    bar, sky = boxes.cut_bottom(
        room._replace(height=room.height + screen.pick(8, 3)), screen.pick(100, 52)
    )
    window = screen.box._replace(height=bar.y)
    scale = min(screen.width / WIDTH, window.height / MIN_VIEW_HEIGHT)
    goals, message = boxes.cut_left(sky, screen.pick(0.24, 0.3) * sky.width, gap)
    notes, message = boxes.cut_right(message, screen.pick(0.24, 0.3) * sky.width, gap)
    notes = notes._replace(height=screen.pick(130, 84))
    return BattleLayout(window, scale, sky, top, wind, pause, None, goals, message, notes, bar)
