"""The bridge by which Python calls the page's JavaScript.

Crossing it is slow, so a frame's calls wait in one list and go together, as JSON.
"""

from collections.abc import Sequence
from typing import Protocol

import msgspec


class JsPage(Protocol):
    """The JavaScript functions that `page/main.js` gives to Python."""

    def run_calls(self, calls: str) -> None:
        """Run a JSON list of calls, each a list of a function's name and then its arguments."""

    def make_text(self, number: int, line: str) -> int:
        """Make an image of a line of text, and return its width, which is needed at once."""

    def measure_text(self, text: str, weight: str, pixels: int) -> int: ...

    def use_picture(self, number: int, path: str) -> Sequence[int]:
        """Give one of the game's pictures a number. Return its size, or zeros if it is damaged."""

    def download(self, name: str, path: str) -> None: ...


class JsBridge:
    def __init__(self, page: JsPage) -> None:
        self.page = page
        self.calls: list[tuple[object, ...]] = []
        self._last: dict[str, tuple[object, ...]] = {}

    def call(self, name: str, *arguments: object) -> None:
        self.calls.append((name, *arguments))

    def call_if_changed(self, name: str, *arguments: object) -> None:
        """Queue a call, unless it only repeats the last one of that name."""
        if self._last.get(name) != arguments:
            self._last[name] = arguments
            self.call(name, *arguments)

    def send(self) -> None:
        if self.calls:
            calls, self.calls = self.calls, []
            self.page.run_calls(as_json(calls))


def as_json(value: object) -> str:
    return msgspec.json.encode(value, enc_hook=float).decode()
