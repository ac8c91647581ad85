"""Turns touches on a game's field into input: pointing as a mouse does, sliding, or swiping."""

import math
from dataclasses import dataclass, replace
from enum import Enum, auto

from tricade.draw.input_events import PointerEvent
from tricade.draw.seat_input import CLICK, InputRouter, SeatInput

MAX_TAP_TRAVEL, MIN_SWIPE_LENGTH = 11, 16
"""The farthest that a tap may move, and the shortest swipe, in units of the screen."""
MIN_SWIPE_RATIO = 1.4
"""A swipe must go this many times further one way than the other, or a slant would turn twice."""


class Gesture(Enum):
    POINT = auto()
    SLIDE = auto()
    """Sliding sideways anywhere, so the hand hides nothing. A tap or a second finger is a click."""
    SWIPE = auto()
    """Swiping, which holds "up", "down", "left" or "right" until the next swipe or the release."""


@dataclass
class TrackedFinger:
    gesture: Gesture
    pressed: SeatInput
    """The input of the person on whose part of the screen the finger came down."""
    start: tuple[float, float]
    x: float
    is_tap: bool = True
    direction: str = ""


class GestureTracker:
    def __init__(self, router: InputRouter) -> None:
        self._router = router
        self._fingers: dict[int | None, TrackedFinger] = {}

    def forget(self) -> None:
        self._fingers = {}

    def on_finger(self, pointer: PointerEvent, gesture: Gesture, screen_width: float) -> None:
        """Handle a finger's event. A finger keeps the gesture that it came down with."""
        if pointer.kind == "down":
            self._start_tracking(pointer, gesture, screen_width)
        if (finger := self._fingers.get(pointer.finger)) is None:
            return
        if pointer.kind == "cancel":  # The touch ends, but makes no tap or swipe.
            finger.is_tap, finger.start = False, (pointer.x, pointer.y)
            pointer = replace(pointer, kind="up")
        if finger.gesture is Gesture.POINT:
            self._router.on_pointer(pointer)
        elif finger.gesture is Gesture.SLIDE:
            _slide(finger, pointer)
        else:
            _swipe(finger, pointer)
        if pointer.kind == "up":
            del self._fingers[pointer.finger]

    def _start_tracking(self, pointer: PointerEvent, gesture: Gesture, width: float) -> None:
        if not (inputs := list(self._router.inputs.values())):
            return
        part = int(pointer.x * len(inputs) // width)
        pressed = inputs[max(0, min(part, len(inputs) - 1))]
        others = [finger for finger in self._fingers.values() if finger.gesture is gesture]
        if gesture is Gesture.SLIDE and any(finger.pressed is pressed for finger in others):
            _click(pressed)
        elif not (gesture is Gesture.POINT and others):
            place = pointer.x, pointer.y
            self._fingers[pointer.finger] = TrackedFinger(gesture, pressed, place, pointer.x)


def _slide(finger: TrackedFinger, pointer: PointerEvent) -> None:
    finger.pressed.slide += pointer.x - finger.x
    finger.pressed.is_touching = pointer.kind != "up"
    finger.x = pointer.x
    finger.is_tap &= math.dist(finger.start, (pointer.x, pointer.y)) <= MAX_TAP_TRAVEL
    if pointer.kind == "up" and finger.is_tap:
        _click(finger.pressed)


def _click(pressed: SeatInput) -> None:
    pressed.pointer = None  # The click is at no particular place.
    pressed.change(CLICK, CLICK, down=True)
    pressed.change(CLICK, CLICK, down=False)


def _swipe(finger: TrackedFinger, pointer: PointerEvent) -> None:
    across, down = pointer.x - finger.start[0], pointer.y - finger.start[1]
    lesser, greater = sorted((abs(across), abs(down)))
    is_last_chance = pointer.kind == "up" and not finger.direction
    if greater >= MIN_SWIPE_LENGTH and (greater >= MIN_SWIPE_RATIO * lesser or is_last_chance):
        if abs(across) > abs(down):
            direction = "right" if across > 0 else "left"
        else:
            direction = "down" if down > 0 else "up"
        if direction != finger.direction:
            finger.pressed.change(direction, pointer.finger, down=True)
        finger.start, finger.direction = (pointer.x, pointer.y), direction
    if pointer.kind == "up":
        finger.pressed.change(finger.direction, pointer.finger, down=False)
