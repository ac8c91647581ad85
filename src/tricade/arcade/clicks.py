"""Turns presses of the mouse and of fingers into clicks and scrolling that cannot misfire.

A target acts only when the press lifts on it, so sliding off cancels. A new screen ignores presses
for a moment, and so does the place that a finger has just tapped.
"""

import math
from dataclasses import dataclass

from tricade.arcade.scene import Scene
from tricade.draw.input_events import PointerEvent
from tricade.draw.parts import Target
from tricade.draw.pen import Point

NEW_SCREEN_SECONDS = 0.3
DOUBLE_TAP_SECONDS, DOUBLE_TAP_REACH = 0.4, 40
MAX_GUARD_STEP = 0.1
"""The most seconds that a frame counts for, since a slow screen keeps a second tap waiting."""
SCROLL_THRESHOLD = 10
"""How far a finger moves up or down before it scrolls, in units of the screen."""
COAST_KEPT_PER_SECOND, MIN_COAST_SPEED = 0.03, 60
SPEED_MEMORY_SECONDS = 0.05


@dataclass
class PointerPress:
    scene: Scene
    start: Point
    target: Target | None
    """The target that is held down, until the press slides off it or starts to scroll."""
    began_on_target: bool
    scrolled_to: float | None = None


class ClickTracker:
    def __init__(self) -> None:
        self._presses: dict[int | None, PointerPress | None] = {}
        """The press of each finger, and of the mouse. It is None for one that is ignored."""
        self._screen_age = self._tap_age = math.inf
        self._tapped_at: Point = (0, 0)
        self._coasting: PointerPress | None = None
        self._speed = 0.0

    @property
    def is_guarding(self) -> bool:
        """Whether a press might be ignored now."""
        return self._screen_age < NEW_SCREEN_SECONDS or self._tap_age < DOUBLE_TAP_SECONDS

    @property
    def held(self) -> list[Target]:
        return [press.target for press in self._presses.values() if press and press.target]

    def on_new_screen(self) -> None:
        self._screen_age, self._coasting = 0.0, None
        self._presses = dict.fromkeys(self._presses)

    def update(self, seconds: float) -> bool:
        """Let time pass. Return whether a list that was flicked is still coasting."""
        self._screen_age += min(seconds, MAX_GUARD_STEP)
        self._tap_age += min(seconds, MAX_GUARD_STEP)
        if (press := self._coasting) is None:
            self._speed *= math.exp(-seconds / SPEED_MEMORY_SECONDS)
            return False
        press.scene.scroll(*press.start, self._speed * seconds)
        self._speed *= COAST_KEPT_PER_SECOND**seconds
        self._coasting = press if abs(self._speed) > MIN_COAST_SPEED else None
        return True

    def handle(self, pointer: PointerEvent, scene: Scene) -> None:
        if pointer.kind == "down" and not pointer.right:
            self._start(pointer, scene)
        elif pointer.right or pointer.kind == "wheel" or pointer.finger not in self._presses:
            if pointer.finger is None:
                scene.on_pointer(pointer)
        elif pointer.kind == "move":
            self._move(pointer, self._presses[pointer.finger])
        elif press := self._presses.pop(pointer.finger):
            self._end(pointer, press)

    def _start(self, pointer: PointerEvent, scene: Scene) -> None:
        place = pointer.x, pointer.y
        is_near = (
            pointer.finger is not None and math.dist(place, self._tapped_at) < DOUBLE_TAP_REACH
        )
        is_second_tap = is_near and self._tap_age < DOUBLE_TAP_SECONDS
        was_coasting, self._coasting, self._speed = self._coasting, None, 0.0
        if is_second_tap or self._screen_age < NEW_SCREEN_SECONDS:
            self._presses[pointer.finger] = None
            return
        target = next((each for each in scene.targets() if each.contains(*place)), None)
        press = PointerPress(scene, place, None if was_coasting else target, bool(target))
        self._presses[pointer.finger] = press
        if press.target:
            scene.on_press(press.target, pointer, down=True)
        elif not target:
            scene.on_pointer(pointer)

    def _move(self, pointer: PointerEvent, press: PointerPress | None) -> None:
        if press is None:
            return
        if not press.began_on_target:
            press.scene.on_pointer(pointer)
        is_dragged = (
            pointer.finger is not None and abs(pointer.y - press.start[1]) > SCROLL_THRESHOLD
        )
        if is_dragged or press.scrolled_to is not None:
            distance = (
                press.start[1] if press.scrolled_to is None else press.scrolled_to
            ) - pointer.y
            if press.scene.scroll(*press.start, distance):
                press.scrolled_to = pointer.y
                self._speed += distance / SPEED_MEMORY_SECONDS
        if press.target and not (
            press.scrolled_to is None and press.target.contains(pointer.x, pointer.y)
        ):
            press.scene.on_press(press.target, pointer, down=False)
            press.target = None

    def _end(self, pointer: PointerEvent, press: PointerPress) -> None:
        scene, target = press.scene, press.target
        if not press.began_on_target:
            scene.on_pointer(pointer)
        if press.scrolled_to is not None and abs(self._speed) > MIN_COAST_SPEED:
            self._coasting = press
        if target is None:
            return
        scene.on_press(target, pointer, down=False)
        # The screen may have changed under the press, so the target must still be there.
        now = next((it for it in scene.targets() if it.contains(pointer.x, pointer.y)), None)
        if (
            pointer.kind == "up"
            and now
            and (now.label, now.action) == (target.label, target.action)
        ):
            if pointer.finger is not None and not now.repeats:
                self._tap_age, self._tapped_at = 0.0, press.start
            scene.on_click(now, pointer)
