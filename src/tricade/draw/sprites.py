"""Sprites, which are small pictures that are made once for a window size, and their cache."""

from collections.abc import Hashable
from typing import Protocol

from cachetools import LRUCache

CACHE_WINDOWS = 6
"""The cache's capacity, in windows' worth of pixels: a larger window has larger sprites."""
MIN_CACHE_BYTES = 15_000_000
SPRITE_OVERHEAD_BYTES = 600


class Sprite(Protocol):
    """A finished picture, which may be translucent. Only its back end knows more than its size."""

    @property
    def width(self) -> int: ...

    @property
    def height(self) -> int: ...


class SpriteCache:
    """Keeps the sprites that were used most recently, up to a capacity that suits the window."""

    def __init__(self, capacity: int = MIN_CACHE_BYTES) -> None:
        self._sprites = LRUCache[Hashable, Sprite](capacity, getsizeof=size_in_bytes)

    def fit_window(self, width: int, height: int) -> None:
        capacity = max(MIN_CACHE_BYTES, CACHE_WINDOWS * 4 * width * height)
        if capacity != self._sprites.maxsize:
            self._sprites = LRUCache(capacity, getsizeof=size_in_bytes)

    def get(self, key: Hashable) -> Sprite | None:
        return self._sprites.get(key)

    def put(self, key: Hashable, sprite: Sprite) -> Sprite:
        if size_in_bytes(sprite) <= self._sprites.maxsize:
            self._sprites[key] = sprite
        return sprite


def size_in_bytes(sprite: Sprite) -> int:
    return 4 * sprite.width * sprite.height + SPRITE_OVERHEAD_BYTES
