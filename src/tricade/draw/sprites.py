"""Small pictures, made once for a window size and then kept."""

from collections.abc import Hashable
from typing import Protocol

from cachetools import LRUCache

WINDOWS_OF_ROOM = 4
"""The cache's room, in windows' worth of pixels: a larger window has larger sprites."""
MIN_ROOM_BYTES = 15_000_000
BYTES_BESIDE_PIXELS = 600


class Sprite(Protocol):
    """A finished picture, which may be translucent. Only its back end knows more of it."""

    @property
    def width(self) -> int: ...

    @property
    def height(self) -> int: ...


class Cache:
    """Keeps the sprites that were used most recently, in a room that suits the window."""

    def __init__(self) -> None:
        self._sprites = LRUCache[Hashable, Sprite](MIN_ROOM_BYTES, getsizeof=_size)

    def suit(self, width: int, height: int) -> None:
        room = max(MIN_ROOM_BYTES, WINDOWS_OF_ROOM * 4 * width * height)
        if room != self._sprites.maxsize:
            self._sprites = LRUCache(room, getsizeof=_size)

    def get(self, key: Hashable) -> Sprite | None:
        return self._sprites.get(key)

    def put(self, key: Hashable, sprite: Sprite) -> Sprite:
        if _size(sprite) <= self._sprites.maxsize:
            self._sprites[key] = sprite
        return sprite


def _size(sprite: Sprite) -> int:
    return 4 * sprite.width * sprite.height + BYTES_BESIDE_PIXELS
