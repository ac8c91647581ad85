"""What fingers on a game's field mean: pointing as a mouse does, sliding, or swiping."""

import math
from dataclasses import dataclass
from enum import Enum, auto

from tricade.draw import theme
from tricade.draw.input_events import PointerEvent
from tricade.draw.seat_input import CLICK, InputRouter, SeatInput

TAP_SLACK, SWIPE_LENGTH = 0.25, 0.35
"""In widths of a finger."""
CLEARLY = 1.4
"""A swipe must go this much more one way than the other, or a slanting one would turn twice."""


class Gesture(Enum):
    POINT = auto()
    SLIDE = auto()
    """Anywhere, so that the hand hides nothing. A tap, or a second finger, is a click."""
    SWIPE = auto()
    """It holds the action "up", "down", "left" or "right" until the next, or until it lifts."""


@dataclass
class TrackedFinger:
    gesture: Gesture
    pressed: SeatInput
    """Of the person on whose part of the screen it came down."""
    start: tuple[float, float]
    x: float
    is_tap: bool = True
    way: str = ""


class GestureTracker:
    def __init__(self, people: InputRouter) -> None:
        self._people = people
        self._fingers: dict[int | None, TrackedFinger] = {}

    def forget(self) -> None:
        self._fingers = {}

    def on_finger(self, pointer: PointerEvent, gesture: Gesture, finger_size: float) -> None:
        """A finger keeps the gesture that it came down with."""
        if pointer.kind == "down":
            self._come_down(pointer, gesture)
        if (finger := self._fingers.get(pointer.finger)) is None:
            return
        if finger.gesture is Gesture.POINT:
            self._people.on_pointer(pointer)
        elif finger.gesture is Gesture.SLIDE:
            _slide(finger, pointer, TAP_SLACK * finger_size)
        else:
            _swipe(finger, pointer, SWIPE_LENGTH * finger_size)
        if pointer.kind == "up":
            del self._fingers[pointer.finger]

    def _come_down(self, pointer: PointerEvent, gesture: Gesture) -> None:
        if not (inputs := list(self._people.inputs.values())):
            return
        part = int(pointer.x * len(inputs) // theme.WIDTH)
        pressed = inputs[max(0, min(part, len(inputs) - 1))]
        others = [finger for finger in self._fingers.values() if finger.gesture is gesture]
        if gesture is Gesture.SLIDE and any(finger.pressed is pressed for finger in others):
            _click(pressed)
        elif not (gesture is Gesture.POINT and others):
            place = pointer.x, pointer.y
            self._fingers[pointer.finger] = TrackedFinger(gesture, pressed, place, pointer.x)


def _slide(finger: TrackedFinger, pointer: PointerEvent, slack: float) -> None:
    finger.pressed.slide += pointer.x - finger.x
    finger.pressed.is_touching = pointer.kind != "up"
    finger.x = pointer.x
    finger.is_tap &= math.dist(finger.start, (pointer.x, pointer.y)) <= slack
    if pointer.kind == "up" and finger.is_tap:
        _click(finger.pressed)


def _click(pressed: SeatInput) -> None:
    pressed.pointer = None  # It is on nothing.
    pressed.change(CLICK, CLICK, down=True)
    pressed.change(CLICK, CLICK, down=False)


def _swipe(finger: TrackedFinger, pointer: PointerEvent, length: float) -> None:
    across, down = pointer.x - finger.start[0], pointer.y - finger.start[1]
    lesser, greater = sorted((abs(across), abs(down)))
    if greater >= length and (
        greater >= CLEARLY * lesser or (pointer.kind, finger.way) == ("up", "")
    ):
        if abs(across) > abs(down):
            way = "right" if across > 0 else "left"
        else:
            way = "down" if down > 0 else "up"
        if way != finger.way:
            finger.pressed.change(way, pointer.finger, down=True)
        finger.start, finger.way = (pointer.x, pointer.y), way
    if pointer.kind == "up":
        finger.pressed.change(finger.way, pointer.finger, down=False)
