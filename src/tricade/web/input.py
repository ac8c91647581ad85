"""Turns the page's events of keys, pointers and pads (`page/events.js`) into the app's own."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tricade.draw import input_events as events
from tricade.draw.actions import KEYS
from tricade.web.bridge import JsBridge
from tricade.web.window import BrowserWindow


class BrowserInput:
    reserved_keys = frozenset({"F5", "F11", "F12", "Ctrl+N", "Ctrl+W"})

    def __init__(self, bridge: JsBridge, window: BrowserWindow) -> None:
        self.letters: dict[str, str] = {}
        self._bridge = bridge
        self._window = window
        self._waiting: list[events.InputEvent] = []

    def start(self) -> None:
        """Do nothing: the page looks for pads from the start."""

    def add(self, page_event: list[Any]) -> None:
        self._waiting += self._translate(page_event)

    def poll(self) -> list[events.InputEvent]:
        waiting, self._waiting = self._waiting, []
        return waiting

    def rumble(self, pad: int, strength: float, seconds: float) -> None:
        self._bridge.call("rumble", pad, strength, seconds)

    def _translate(self, page_event: list[Any]) -> Iterator[events.InputEvent]:
        match page_event:
            case ["key", name, down, *letter_and_modifiers] if name in KEYS:
                yield events.ButtonEvent(name, down, None, 0, *letter_and_modifiers)
            case ["pointer", kind, x, y, *details]:
                yield events.PointerEvent(kind, *self._window.canvas().to_units(x, y), *details)
            case ["typed", text]:
                yield events.TextEvent(text)
            case ["button", pad, name, down]:
                yield events.ButtonEvent(name, down, pad)
            case ["axis", pad, axis, value]:
                yield events.AxisEvent(pad, axis, value)
            case ["plug", pad, plugged]:
                yield events.PadPlugEvent(pad, plugged)
            case ["touch", by_touch]:
                yield events.TouchModeEvent(by_touch)
            case ["back"]:
                yield events.WindowEvent.BACK
            case ["size", width, height, pixels_per_point]:
                self._window.resize(width, height, pixels_per_point)
                yield events.WindowEvent.NEEDS_REDRAW
            case ["dropped", name]:
                yield events.FileDropEvent(Path(name))
            case ["picked", _]:
                yield events.WindowEvent.NEEDS_REDRAW
            case ["interrupted"]:
                yield events.WindowEvent.INTERRUPTED
            case ["letter", name, letter]:
                self.letters[name] = letter
