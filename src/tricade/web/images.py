"""Pixels stay in the page. Python holds only a number for each image."""

import itertools

from tricade.web.bridge import JsBridge

SCREEN = 0
_numbers = itertools.count(SCREEN + 1)


class ImageHandle:
    """The page forgets it when Python does."""

    def __init__(self, bridge: JsBridge) -> None:
        self.number = next(_numbers)
        self._bridge = bridge

    def __del__(self) -> None:
        self._bridge.call("forget", self.number)


class BrowserSprite:
    """A faded sprite shares its image with the solid one."""

    def __init__(self, image: ImageHandle, width: int, height: int, opacity: float = 1) -> None:
        self.image = image
        self.width = width
        self.height = height
        self.opacity = opacity
