"""Python's handles for images. The pixels stay in the page, which knows each image by a number."""

import itertools
from typing import NamedTuple

from tricade.draw.graphics import Size
from tricade.web.bridge import JsBridge

SCREEN = 0
_numbers = itertools.count(SCREEN + 1)


class ImageHandle:
    """The number of an image in the page. The page deletes the image when Python frees this."""

    def __init__(self, bridge: JsBridge) -> None:
        self.number = next(_numbers)
        self._bridge = bridge

    def __del__(self) -> None:
        self._bridge.call("deleteImage", self.number)


class BrowserSprite(NamedTuple):
    """A sprite whose pixels are in the page. A faded or scaled one shares its original's image."""

    image: ImageHandle
    width: int
    height: int
    opacity: float = 1


def new_sprite(bridge: JsBridge, painter: str, size: Size, *details: object) -> BrowserSprite:
    """Make a sprite, which the page's function of the name `painter` paints."""
    image = ImageHandle(bridge)
    bridge.call(painter, image.number, size, *details)
    return BrowserSprite(image, *size)
