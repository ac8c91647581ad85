"""The way from Python to the page.

Crossing over is slow, so a frame's calls wait in one list and go together, as JSON.
"""

from typing import Protocol

import msgspec


class JsPage(Protocol):
    """What `page/main.js` gives us."""

    def perform(self, calls: str) -> None:
        """Each call is a list: the name of a function in the page, and then its arguments."""

    def letter(self, number: int, lettering: str) -> int:
        """Make an image of a line of text. It cannot wait, since we need its width."""

    def download(self, name: str, path: str) -> None: ...


class JsBridge:
    def __init__(self, page: JsPage) -> None:
        self.page = page
        self.calls: list[tuple[object, ...]] = []
        self._last: dict[str, tuple[object, ...]] = {}

    def call(self, name: str, *arguments: object) -> None:
        self.calls.append((name, *arguments))

    def set(self, name: str, *arguments: object) -> None:
        """A call that is left out if it only repeats the last one of that name."""
        if self._last.get(name) != arguments:
            self._last[name] = arguments
            self.call(name, *arguments)

    def send(self) -> None:
        if self.calls:
            calls, self.calls = self.calls, []
            self.page.perform(as_json(calls))


def as_json(value: object) -> str:
    return msgspec.json.encode(value, enc_hook=float).decode()
