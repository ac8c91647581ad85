"""What the page has seen happen (`page/reports.js`), as the app's own reports."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from tricade.draw.actions import KEYS
from tricade.draw.signals import (
    Button,
    Dropped,
    FingerSize,
    Happening,
    Lean,
    Plug,
    Pointer,
    Report,
    Typed,
)
from tricade.web.bridge import Bridge
from tricade.web.network import PageNetwork
from tricade.web.transfer import PageTransfer
from tricade.web.window import PageWindow

MAX_FINGER_SIZE = 92
"""In logical units. On a still smaller screen the menus would not fit."""


class PageInput:
    def __init__(
        self, bridge: Bridge, window: PageWindow, transfer: PageTransfer, network: PageNetwork
    ) -> None:
        self.letters: dict[str, str] = {}
        self.on_notice: Callable[[str], None] = print
        self.on_fullscreen: Callable[[bool], None] = print
        self._bridge = bridge
        self._window = window
        self._transfer = transfer
        self._network = network
        self._waiting: list[Report] = []

    def start(self) -> None:
        """The page looks for pads from the start."""

    def take(self, heard: Sequence[list[Any]]) -> None:
        self._waiting += [report for each in heard for report in self._translate(each)]

    def reports(self) -> list[Report]:
        waiting, self._waiting = self._waiting, []
        return waiting

    def rumble(self, pad: int, strength: float, seconds: float) -> None:
        self._bridge.call("rumble", pad, strength, seconds)

    def _translate(self, heard: list[Any]) -> Iterator[Report]:
        match heard:
            case ["key", name, down, *letter_and_modifiers] if name in KEYS:
                yield Button(name, down, None, 0, *letter_and_modifiers)
            case ["pointer", kind, x, y, *details]:
                yield Pointer(kind, *self._window.canvas().to_units(x, y), *details)
            case ["typed", text]:
                yield Typed(text)
            case ["button", pad, name, down]:
                yield Button(name, down, pad)
            case ["lean", pad, axis, value]:
                yield Lean(pad, axis, value)
            case ["plug", pad, plugged]:
                yield Plug(pad, plugged)
            case ["size", width, height, finger]:
                self._window.resize(width, height)
                yield FingerSize(min(MAX_FINGER_SIZE, round(finger / self._window.canvas().scale)))
                yield Happening.STIRRED
            case ["dropped", name]:
                yield Dropped(Path(name))
            case ["picked", name]:
                self._transfer.picked(Path(name))
                yield Happening.STIRRED
            case ["wire", number, base64]:
                self._network.hear(number, base64)
            case ["interrupted"]:
                yield Happening.INTERRUPTED
            case ["letter", name, letter]:
                self.letters[name] = letter
            case ["fullscreen", is_on]:
                self._window.fullscreen = is_on
                self.on_fullscreen(is_on)
            case ["notice", text]:
                self.on_notice(text)
