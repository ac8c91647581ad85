"""Small pictures, made once for a window size and then kept."""

from collections.abc import Hashable
from typing import Protocol

WINDOWS_OF_ROOM = 4
"""The cache's room, in windows' worth of pixels: a larger window has larger sprites."""
LEAST_ROOM_BYTES = 15_000_000
BYTES_BESIDE_PIXELS = 600


class Sprite(Protocol):
    """A finished picture, which may be translucent. Only its back end knows more of it."""

    @property
    def width(self) -> int: ...

    @property
    def height(self) -> int: ...


class Cache:
    """Keeps what was used lately, in a room of fixed size.

    A sprite that is used is young. Old ones make way, and when none is left the young grow old.
    """

    def __init__(self) -> None:
        self._young: dict[Hashable, Sprite] = {}
        self._old: dict[Hashable, Sprite] = {}
        self._bytes = 0
        self._room = LEAST_ROOM_BYTES

    def suit(self, width: int, height: int) -> None:
        self._room = max(LEAST_ROOM_BYTES, WINDOWS_OF_ROOM * 4 * width * height)

    def get(self, key: Hashable) -> Sprite | None:
        sprite = self._young.get(key)
        if sprite is None and key in self._old:
            sprite = self._young[key] = self._old.pop(key)
        return sprite

    def put(self, key: Hashable, sprite: Sprite) -> Sprite:
        """For a key that `get` has not found."""
        self._bytes += _size(sprite)
        while self._bytes > self._room and (self._old or self._young):
            if not self._old:
                self._old, self._young = self._young, {}
            self._bytes -= _size(self._old.popitem()[1])  # The last: steady ones come first.
        self._young[key] = sprite
        return sprite


def _size(sprite: Sprite) -> int:
    return 4 * sprite.width * sprite.height + BYTES_BESIDE_PIXELS
