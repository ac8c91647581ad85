"""Touch input for menus: a tap becomes a click, and a drag turns the mouse wheel."""

import math
from dataclasses import dataclass, replace

from tricade.arcade.scene import Scene
from tricade.core.geometry import Box
from tricade.draw.input_events import PointerEvent
from tricade.draw.pen import Point

MAX_TAP_DISTANCE = 0.3
"""How far a finger may move and still count as a tap, in finger widths."""
SIDEWAYS_NOTCH = 2.5
"""The sideways drag for one notch of the wheel, in finger widths. Downward it is 1: one row."""


def touch_target(box: Box, size: float) -> Box:
    """Return a box grown about its centre to at least the size of a finger."""
    across, down = max(box.width, size), max(box.height, size)
    return Box(box.centre[0] - across / 2, box.centre[1] - down / 2, across, down)


@dataclass
class MenuTouch:
    scene: Scene
    start: Point
    is_raw: bool
    is_tap: bool = True
    notches: int = 0


class TouchTranslator:
    def __init__(self) -> None:
        self._touches: dict[int | None, MenuTouch] = {}

    def translate(self, pointer: PointerEvent, scene: Scene, size: float) -> list[PointerEvent]:
        """Return the mouse events for a touch. One that began in an earlier scene gives none."""
        if pointer.kind == "down":
            place = pointer.x, pointer.y
            self._touches[pointer.finger] = MenuTouch(scene, place, scene.follows_finger(*place))
        touch = self._touches.get(pointer.finger)
        if pointer.kind == "up":
            self._touches.pop(pointer.finger, None)
        if touch is None or touch.scene is not scene:
            return []
        if touch.is_raw:
            return [pointer]
        (x, y), size = touch.start, max(size, 1)
        across, down, at_start = pointer.x - x, pointer.y - y, replace(pointer, x=x, y=y)
        touch.is_tap &= math.hypot(across, down) <= MAX_TAP_DISTANCE * size
        if pointer.kind == "up":
            return [replace(at_start, kind="down"), at_start] if touch.is_tap else []
        notches = round(max(down, across / SIDEWAYS_NOTCH, key=abs) / size)
        turned, touch.notches = notches - touch.notches, notches
        return [replace(at_start, kind="wheel", wheel=1 if turned > 0 else -1)] * abs(turned)
