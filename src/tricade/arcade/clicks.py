"""Turns presses of the mouse and of fingers into clicks and scrolling that cannot misfire.

A target acts only when the press lifts on it, so sliding off cancels. A new screen ignores taps
for a moment, and so does the place that a finger has just tapped.
"""

import math
from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import NamedTuple

from tricade.arcade.scene import Scene
from tricade.core.geometry import Box
from tricade.draw.input_events import PointerEvent
from tricade.draw.parts import Target
from tricade.draw.pen import Point

NEW_SCREEN_SECONDS = 0.3
DOUBLE_TAP_SECONDS, DOUBLE_TAP_REACH = 0.4, 40
DRUMMING_SECONDS = 0.6
"""The longest gap in a run of taps, such as for a serve. A button that comes under it is safe."""
MAX_GUARD_STEP = 0.1
"""The most seconds that a frame counts for, since a slow screen keeps a second tap waiting."""
DRAG_THRESHOLD, SWIPE_THRESHOLD = 12, 30
"""How far a finger moves before it drags, and before it no longer presses even a large target."""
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

    def distance(self, pointer: PointerEvent) -> float:
        return math.dist(self.start, (pointer.x, pointer.y))


class FingerTap(NamedTuple):
    place: Point = (0, 0)
    pressed: str = ""
    """The label of the target that it pressed, or "" if it was a part of some drumming."""
    seen: Collection[tuple[str, Box]] = ()
    """The label and the box of each target that the screen had at the time."""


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
        has_moved = press.scene.scroll(*press.start, self._speed * seconds) or not seconds
        self._speed *= COAST_KEPT_PER_SECOND**seconds
        self._coasting = press if has_moved and abs(self._speed) > MIN_COAST_SPEED else None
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
        elif (
            pointer.kind == "move" and pointer.finger is not None
        ):  # It was down on another screen.
            down = replace(pointer, kind="down")
            self._presses[pointer.finger] = PointerPress(scene, down, None, False, is_ignored=True)
        if pointer.finger is None and (pointer.right or pointer.kind == "wheel"):
            scene.on_pointer(pointer)
        elif pointer.finger is None and pointer.kind == "move" and (not press or press.is_ignored):
            scene.on_pointer(pointer)  # It hovers.

    def keep_drumming(self, pointer: PointerEvent) -> None:
        """Let a press count as one more of a run of taps, even if it does nothing else."""
        if pointer.kind == "down" and self._follows_tap(pointer) and not self._last_tap.pressed:
            self.tap_guard = DRUMMING_SECONDS

    def _follows_tap(self, pointer: PointerEvent) -> bool:
        is_near = math.dist((pointer.x, pointer.y), self._last_tap.place) < DOUBLE_TAP_REACH
        return pointer.finger is not None and self.tap_guard > 0 and is_near

    def _start(self, pointer: PointerEvent, scene: Scene) -> None:
        self.keep_drumming(pointer)
        target = _target_under(pointer, scene)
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
        tap, target = self._last_tap, press.target
        if not self._follows_tap(press.down):
            return False
        if target is None or (target.repeats and not tap.pressed):
            return bool(tap.pressed)
        # A neighbour that was there all along was meant. A button that has just come was not.
        return target.label == tap.pressed or (target.label, target.box) not in tap.seen

    def _move(self, pointer: PointerEvent, press: PointerPress) -> None:
        scene, is_drag = (
            press.scene,
            pointer.finger is not None and press.distance(pointer) > DRAG_THRESHOLD,
        )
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
        if press.target:
            self._move_on_target(pointer, press, press.target)

    def _move_on_target(self, pointer: PointerEvent, press: PointerPress, target: Target) -> None:
        is_swipe = pointer.finger is not None and press.distance(pointer) > SWIPE_THRESHOLD
        is_on = target.contains(pointer.x, pointer.y) and (target.repeats or not is_swipe)
        if target.on_leave == "keep" or (is_on and press.scrolled_to is None):
            press.scene.on_drag(target, pointer)
            return
        other = _target_under(pointer, press.scene)
        if target.on_leave == "hand over" and not (other and other.on_leave == "hand over"):
            return  # The thumb is in a gap between two buttons, or has strayed.
        press.scene.on_press(target, pointer, down=False)
        press.target = other if target.on_leave == "hand over" else None
        if press.target:
            press.scene.on_press(press.target, pointer, down=True)

    def _end(self, pointer: PointerEvent, press: PointerPress) -> None:
        scene, target = press.scene, press.target
        if press.is_ignored:
            return
        if not press.began_on_target:
            scene.on_pointer(pointer)
        if press.scrolled_to is not None and abs(self._speed) > MIN_COAST_SPEED:
            self._coasting = press
        is_drumming = target.repeats if target else not press.began_on_target
        if is_drumming and press.distance(pointer) <= DRAG_THRESHOLD:
            self._note_tap(press, "", DRUMMING_SECONDS)
        if target is None:
            return
        scene.on_press(target, pointer, down=False)
        # The screen may have changed under the press, so the target must still be there.
        now = _target_under(pointer, scene)
        is_same = now and (now.label, now.action) == (target.label, target.action)
        if pointer.kind == "up" and now and is_same:
            if not now.repeats:
                self._note_tap(press, now.label, DOUBLE_TAP_SECONDS)
            scene.on_click(now, pointer)

    def _note_tap(self, press: PointerPress, label: str, seconds: float) -> None:
        if press.down.finger is not None:
            seen = [(target.label, target.box) for target in press.scene.targets()]
            self._last_tap, self.tap_guard = FingerTap(press.start, label, seen), seconds


def _target_under(pointer: PointerEvent, scene: Scene) -> Target | None:
    return next((each for each in scene.targets() if each.contains(pointer.x, pointer.y)), None)
