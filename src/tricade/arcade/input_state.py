"""The state of the input devices: which button is held, and which device was used last."""

import math
from dataclasses import replace

from tricade.draw import input_events as events
from tricade.draw.actions import Keymap
from tricade.draw.pads import GamepadState, Pads
from tricade.draw.pen import Point

REPEAT_AFTER_SECONDS = 0.35
REPEAT_EVERY_SECONDS = 0.06
PAD_IDLE_SECONDS = 300
IGNORE_SECONDS = 0.5
"""How long after a game's end its keys and the mouse are ignored, as the player lets go."""
POINTER_JITTER = 12
"""How far a knock on the desk may move the mouse pointer, in logical units."""


class InputState:
    def __init__(self) -> None:
        self.pads: Pads = {}
        self.pad_was_last = False
        self.by_touch = False
        self.seconds_since_input = 0.0
        self._held: events.ButtonEvent | None = None
        self._repeat_in = 0.0
        self._is_new_press = False
        self._idle_seconds = 0.0
        self._pointer: Point | None = None
        self._resting_at: Point | None = None
        self._ignored_keys: Keymap | None = None
        self._ignore_seconds = 0.0

    @property
    def pad_in_use(self) -> bool:
        return self.pad_was_last and self._idle_seconds < PAD_IDLE_SECONDS

    def translate(self, event: events.InputEvent, dead_zone: float) -> list[events.SceneEvent]:
        """Take note of a back end's event, and return the events that a scene should get."""
        match event:
            case events.ButtonEvent():
                return [self._track(event)]
            case events.PointerEvent(kind="down" | "up"):
                self.pad_was_last = False
            case events.AxisEvent(pad=pad) if pad in self.pads:
                changes = self.pads[pad].move_axis(event.axis, event.value, dead_zone)
                return [self._track(events.ButtonEvent(name, down, pad)) for name, down in changes]
            case events.TouchModeEvent():
                self.by_touch = event.by_touch
            case events.PadPlugEvent(pad=pad, plugged=True):
                self.pads[pad] = GamepadState()
            case events.PadPlugEvent(pad=pad):
                self.pads.pop(pad, None)
        return [event] if isinstance(event, events.PointerEvent | events.TextEvent) else []

    def repeated(self, seconds: float) -> list[events.SceneEvent]:
        """Advance the timers, and return a repeat of the held key or pad button if one is due."""
        # The seconds before a press say nothing of how long the key has been held.
        self._repeat_in -= 0 if self._is_new_press else seconds
        self._is_new_press = False
        self._idle_seconds += seconds
        self.seconds_since_input += seconds
        self._ignore_seconds -= seconds
        if self._held is None or self._repeat_in > 0:
            return []
        self._repeat_in = REPEAT_EVERY_SECONDS
        self._held = replace(self._held, repeats=self._held.repeats + 1)
        return [self._held]

    def is_accidental(self, event: events.SceneEvent, focus_follows_pointer: bool) -> bool:
        """Say whether input was meant for a game that has ended, or is only pointer jitter."""
        ignored = self._ignored_keys if self._ignore_seconds > 0 else None
        if isinstance(event, events.ButtonEvent) and event.down:
            self.rest_pointer()
            if ignored and ignored.find(event.name, event.pad is not None):
                self.stop_repeating()
                return True
            self.accept_game_input()  # The player has let go of the game's keys.
        if not isinstance(event, events.PointerEvent):
            return False
        self._pointer = event.x, event.y
        if self._resting_at and math.dist(self._pointer, self._resting_at) > POINTER_JITTER:
            self._resting_at = None
        if ignored and event.kind in ("move", "down"):
            self.rest_pointer()
            return True
        return focus_follows_pointer and event.kind == "move" and self._resting_at is not None

    def rest_pointer(self) -> None:
        self._resting_at = self._pointer

    def ignore_game_input(self, keymap: Keymap) -> None:
        self._ignored_keys, self._ignore_seconds = keymap, IGNORE_SECONDS

    def accept_game_input(self) -> None:
        self._ignore_seconds = 0.0

    def stop_repeating(self) -> None:
        self._held = None

    def _track(self, button: events.ButtonEvent) -> events.ButtonEvent:
        if button.down:
            self._held, self._repeat_in, self._is_new_press = button, REPEAT_AFTER_SECONDS, True
            self.pad_was_last, self._idle_seconds = button.pad is not None, 0.0
        elif self._held and (self._held.name, self._held.pad) == (button.name, button.pad):
            self._held = None
        return button
