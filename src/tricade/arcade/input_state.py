"""What the arcade remembers of keys, pads and fingers: which is held, and which was used last."""

import math
from dataclasses import replace

from tricade.draw.actions import Keymap
from tricade.draw.input_events import (
    AxisEvent,
    ButtonEvent,
    FingerSizeEvent,
    InputEvent,
    PadPlugEvent,
    PointerEvent,
    SceneEvent,
    TextEvent,
)
from tricade.draw.pads import GamepadState, Pads
from tricade.draw.pen import Point

REPEAT_AFTER_SECONDS = 0.35
REPEAT_EVERY_SECONDS = 0.06
PAD_PUT_DOWN_SECONDS = 300
DEAF_SECONDS = 0.5
POINTER_SLACK = 12
"""Logical units by which a knock on the desk may move it."""


class InputState:
    def __init__(self) -> None:
        self.pads: Pads = {}
        self.pad_was_last = False
        self.finger_size = 0.0
        self._held: ButtonEvent | None = None
        self._repeat_in = 0.0
        self._seconds_untouched = 0.0
        self._pointer: Point | None = None
        self._resting_at: Point | None = None
        self._deaf_to: Keymap | None = None
        self._deaf_seconds = 0.0

    @property
    def pad_in_hand(self) -> bool:
        return self.pad_was_last and self._seconds_untouched < PAD_PUT_DOWN_SECONDS

    def translate(self, report: InputEvent, dead_zone: float) -> list[SceneEvent]:
        """What a scene is to hear of a back end's report."""
        match report:
            case ButtonEvent():
                return [self._track(report)]
            case PointerEvent(kind="down" | "up"):
                self.pad_was_last = False
            case AxisEvent(pad=pad) if pad in self.pads:
                changes = self.pads[pad].lean(report.axis, report.value, dead_zone)
                return [self._track(ButtonEvent(name, down, pad)) for name, down in changes]
            case FingerSizeEvent():
                self.finger_size = report.size
            case PadPlugEvent(pad=pad, plugged=True):
                self.pads[pad] = GamepadState()
            case PadPlugEvent(pad=pad):
                self.pads.pop(pad, None)
        return [report] if isinstance(report, PointerEvent | TextEvent) else []

    def repeated(self, seconds: float) -> list[SceneEvent]:
        """The button that is held, again, when that is due. Keys and pads repeat alike."""
        self._repeat_in -= seconds
        self._seconds_untouched += seconds
        self._deaf_seconds -= seconds
        if self._held is None or self._repeat_in > 0:
            return []
        self._repeat_in = REPEAT_EVERY_SECONDS
        self._held = replace(self._held, repeats=self._held.repeats + 1)
        return [self._held]

    def is_accident(self, signal: SceneEvent, hovers: bool) -> bool:
        """A press that was still meant for a game, or a pointer that has barely left its rest."""
        deaf_to = self._deaf_to if self._deaf_seconds > 0 else None
        if isinstance(signal, ButtonEvent) and signal.down:
            self.lay_pointer_down()
            if deaf_to and deaf_to.find(signal.name, signal.pad is not None):
                self.stop_repeating()
                return True
            self.hear_again()  # The hand has left the game's keys.
        if not isinstance(signal, PointerEvent):
            return False
        self._pointer = signal.x, signal.y
        if self._resting_at and math.dist(self._pointer, self._resting_at) > POINTER_SLACK:
            self._resting_at = None
        if deaf_to and signal.kind in ("move", "down"):
            self.lay_pointer_down()
            return True
        return hovers and signal.kind == "move" and self._resting_at is not None

    def lay_pointer_down(self) -> None:
        self._resting_at = self._pointer

    def turn_deaf(self, keymap: Keymap) -> None:
        """For a moment a game's own keys and the mouse do nothing: a hand may still be at them."""
        self._deaf_to, self._deaf_seconds = keymap, DEAF_SECONDS

    def hear_again(self) -> None:
        self._deaf_seconds = 0.0

    def stop_repeating(self) -> None:
        self._held = None

    def _track(self, button: ButtonEvent) -> ButtonEvent:
        if button.down:
            self._held, self._repeat_in = button, REPEAT_AFTER_SECONDS
            self.pad_was_last, self._seconds_untouched = button.pad is not None, 0.0
        elif self._held and (self._held.name, self._held.pad) == (button.name, button.pad):
            self._held = None
        return button
