"""Turns presses of the mouse and of fingers into clicks and scrolling that cannot misfire.

A target acts only when the press lifts on it, so sliding off cancels. A new screen ignores taps
for a moment, and so does the place that a finger has just tapped.
"""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

from tricade.arcade.scene import Scene
from tricade.draw.input_events import PointerEvent
from tricade.draw.parts import Target
from tricade.draw.pen import Point

NEW_SCREEN_SECONDS = 0.3
DOUBLE_TAP_SECONDS, DOUBLE_TAP_REACH = 0.4, 40
DRUMMING_SECONDS = 0.6
"""The longest gap in a run of taps, such as for a serve. A button that comes under it is safe."""
MAX_GUARD_STEP = 0.1
"""The most seconds that a frame counts for, since a slow screen keeps a second tap waiting."""
DRAG_THRESHOLD = 12
"""How far a finger moves before it is no longer a tap, in units of the screen."""
COAST_KEPT_PER_SECOND, MIN_COAST_SPEED = 0.03, 60
SPEED_MEMORY_SECONDS = 0.05


@dataclass
class PointerPress:
    scene: Scene
    down: PointerEvent
    target: Target | None
    """The target that is held down, until the press slides off it or starts to scroll."""
    began_on_target: bool
    is_ignored: bool = False
    """Whether the press came too soon. It still counts from the moment that it is a drag."""
    scrolled_to: float | None = None

    @property
    def start(self) -> Point:
        return self.down.x, self.down.y

    def has_dragged(self, pointer: PointerEvent) -> bool:
        return math.dist(self.start, (pointer.x, pointer.y)) > DRAG_THRESHOLD


class FingerTap(NamedTuple):
    place: Point = (0, 0)
    label: str = ""
    """The label of the target that it pressed, or "" if it was a part of some drumming."""


class ClickTracker:
    def __init__(self) -> None:
        self._presses: dict[int | None, PointerPress] = {}
        """The press of each finger, and of the mouse."""
        self.screen_guard = self.tap_guard = 0.0
        """The seconds for which the screen, and the place of the last tap, still ignore a tap."""
        self._last_tap = FingerTap()
        self._coasting: PointerPress | None = None
        self._speed = 0.0

    @property
    def held(self) -> list[Target]:
        return [press.target for press in self._presses.values() if press.target]

    def on_new_screen(self) -> None:
        self.screen_guard, self._coasting, self._presses = NEW_SCREEN_SECONDS, None, {}

    def update(self, seconds: float) -> bool:
        """Let time pass. Return whether a list that was flicked is still coasting."""
        self.screen_guard -= min(seconds, MAX_GUARD_STEP)
        self.tap_guard -= min(seconds, MAX_GUARD_STEP)
        if (press := self._coasting) is None:
            self._speed *= math.exp(-seconds / SPEED_MEMORY_SECONDS)
            return False
        press.scene.scroll(*press.start, self._speed * seconds)
        self._speed *= COAST_KEPT_PER_SECOND**seconds
        self._coasting = press if abs(self._speed) > MIN_COAST_SPEED else None
        return True

    def handle(self, pointer: PointerEvent, scene: Scene) -> None:
        press = self._presses.get(pointer.finger)
        if pointer.kind == "down" and not pointer.right:
            self._start(pointer, scene)
        elif press and pointer.kind in ("up", "cancel"):
            # A browser reports only the last button of a chord, so either one ends the press.
            del self._presses[pointer.finger]
            self._end(
                replace(pointer, kind="cancel", right=False) if pointer.right else pointer, press
            )
        elif press and pointer.kind == "move":
            self._move(pointer, press)
        if pointer.finger is None and (pointer.right or pointer.kind == "wheel"):
            scene.on_pointer(pointer)
        elif pointer.finger is None and pointer.kind == "move" and (not press or press.is_ignored):
            scene.on_pointer(pointer)  # It hovers.

    def _start(self, pointer: PointerEvent, scene: Scene) -> None:
        targets = scene.targets()
        target = next((each for each in targets if each.contains(pointer.x, pointer.y)), None)
        press = self._presses[pointer.finger] = PointerPress(scene, pointer, target, bool(target))
        press.is_ignored = self.screen_guard > 0 or self._is_second_tap(press)
        if press.is_ignored or self._coasting:  # A tap on a coasting list only stops it.
            press.target = None
        self._coasting, self._speed = None, 0.0
        if press.target:
            scene.on_press(press.target, pointer, down=True)
        elif not (target or press.is_ignored):
            scene.on_pointer(pointer)

    def _is_second_tap(self, press: PointerPress) -> bool:
        (place, label), target = self._last_tap, press.target
        is_near = math.dist(press.start, place) < DOUBLE_TAP_REACH
        if press.down.finger is None or self.tap_guard <= 0 or not is_near:
            return False
        if not label:
            self.tap_guard = DRUMMING_SECONDS
            return bool(target and not target.repeats)
        is_still_there = any(
            it.label == label and it.contains(*place) for it in press.scene.targets()
        )
        return not (is_still_there and target and target.label != label)  # A neighbour was meant.

    def _move(self, pointer: PointerEvent, press: PointerPress) -> None:
        scene, is_drag = press.scene, pointer.finger is not None and press.has_dragged(pointer)
        if press.is_ignored and not is_drag:
            return
        if not press.began_on_target:
            if press.is_ignored:
                scene.on_pointer(press.down)
            scene.on_pointer(pointer)
        press.is_ignored = False
        if is_drag or press.scrolled_to is not None:
            last_y = press.down.y if press.scrolled_to is None else press.scrolled_to
            if scene.scroll(*press.start, last_y - pointer.y):
                press.scrolled_to = pointer.y
                self._speed += (last_y - pointer.y) / SPEED_MEMORY_SECONDS
        if press.target is None:
            return
        if press.scrolled_to is None and press.target.contains(pointer.x, pointer.y):
            scene.on_drag(press.target, pointer)
        else:
            scene.on_press(press.target, pointer, down=False)
            press.target = None

    def _end(self, pointer: PointerEvent, press: PointerPress) -> None:
        scene, target = press.scene, press.target
        if press.is_ignored:
            return
        if not press.began_on_target:
            scene.on_pointer(pointer)
        if press.scrolled_to is not None and abs(self._speed) > MIN_COAST_SPEED:
            self._coasting = press
        is_drumming = target.repeats if target else not press.began_on_target
        if is_drumming and not press.has_dragged(pointer):
            self._note_tap(press, "", DRUMMING_SECONDS)
        if target is None:
            return
        scene.on_press(target, pointer, down=False)
        # The screen may have changed under the press, so the target must still be there.
        now = next((it for it in scene.targets() if it.contains(pointer.x, pointer.y)), None)
        is_same = now and (now.label, now.action) == (target.label, target.action)
        if pointer.kind == "up" and now and is_same:
            if not now.repeats:
                self._note_tap(press, now.label, DOUBLE_TAP_SECONDS)
            scene.on_click(now, pointer)

    def _note_tap(self, press: PointerPress, label: str, seconds: float) -> None:
        if press.down.finger is not None:
            self._last_tap, self.tap_guard = FingerTap(press.start, label), seconds
