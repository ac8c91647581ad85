"""What the page has seen happen (`page/reports.js`), as the app's own reports."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from tricade.draw.actions import KEYS
from tricade.draw.input_events import (
    AxisEvent,
    ButtonEvent,
    FileDropEvent,
    FingerSizeEvent,
    InputEvent,
    PadPlugEvent,
    PointerEvent,
    TextEvent,
    WindowEvent,
)
from tricade.web.bridge import JsBridge
from tricade.web.network import BrowserNetwork
from tricade.web.transfer import BrowserFileTransfer
from tricade.web.window import BrowserWindow

MAX_FINGER_SIZE = 92
"""In logical units. On a still smaller screen the menus would not fit."""


class BrowserInput:
    def __init__(
        self,
        bridge: JsBridge,
        window: BrowserWindow,
        transfer: BrowserFileTransfer,
        network: BrowserNetwork,
    ) -> None:
        self.letters: dict[str, str] = {}
        self.on_notice: Callable[[str], None] = print
        self.on_fullscreen: Callable[[bool], None] = print
        self._bridge = bridge
        self._window = window
        self._transfer = transfer
        self._network = network
        self._waiting: list[InputEvent] = []

    def start(self) -> None:
        """The page looks for pads from the start."""

    def take(self, heard: Sequence[list[Any]]) -> None:
        self._waiting += [report for each in heard for report in self._translate(each)]

    def poll(self) -> list[InputEvent]:
        waiting, self._waiting = self._waiting, []
        return waiting

    def rumble(self, pad: int, strength: float, seconds: float) -> None:
        self._bridge.call("rumble", pad, strength, seconds)

    def _translate(self, heard: list[Any]) -> Iterator[InputEvent]:
        match heard:
            case ["key", name, down, *letter_and_modifiers] if name in KEYS:
                yield ButtonEvent(name, down, None, 0, *letter_and_modifiers)
            case ["pointer", kind, x, y, *details]:
                yield PointerEvent(kind, *self._window.canvas().to_units(x, y), *details)
            case ["typed", text]:
                yield TextEvent(text)
            case ["button", pad, name, down]:
                yield ButtonEvent(name, down, pad)
            case ["lean", pad, axis, value]:
                yield AxisEvent(pad, axis, value)
            case ["plug", pad, plugged]:
                yield PadPlugEvent(pad, plugged)
            case ["size", width, height, finger]:
                self._window.resize(width, height)
                yield FingerSizeEvent(
                    min(MAX_FINGER_SIZE, round(finger / self._window.canvas().scale))
                )
                yield WindowEvent.STIRRED
            case ["dropped", name]:
                yield FileDropEvent(Path(name))
            case ["picked", name]:
                self._transfer.picked(Path(name))
                yield WindowEvent.STIRRED
            case ["wire", number, base64]:
                self._network.hear(number, base64)
            case ["interrupted"]:
                yield WindowEvent.INTERRUPTED
            case ["letter", name, letter]:
                self.letters[name] = letter
            case ["fullscreen", is_on]:
                self._window.fullscreen = is_on
                self.on_fullscreen(is_on)
            case ["notice", text]:
                self.on_notice(text)
