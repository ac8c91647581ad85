"""Small pictures, made once for a window size and then kept.

Every sprite has premultiplied alpha: it shrinks without dark fringes, and blits faster.
"""

import math
from collections.abc import Hashable

import pygame

from tricade.ui.theme import Colour

PREMULTIPLIED = pygame.BLEND_PREMULTIPLIED
WINDOWS_OF_ROOM = 4
"""The cache's room, in windows' worth of pixels: a larger window has larger sprites."""
LEAST_ROOM_BYTES = 15_000_000
BYTES_BESIDE_PIXELS = 600
OPACITY_STEPS = 8
CORNER_OVERSAMPLE = 4


class Cache:
    """Keeps what was used lately, in a room of fixed size.

    A sprite that is used is young. Old ones make way, and when none is left the young grow old.
    """

    def __init__(self) -> None:
        self._young: dict[Hashable, pygame.Surface] = {}
        self._old: dict[Hashable, pygame.Surface] = {}
        self._bytes = 0
        self._room = LEAST_ROOM_BYTES

    def suit(self, width: int, height: int) -> None:
        self._room = max(LEAST_ROOM_BYTES, WINDOWS_OF_ROOM * 4 * width * height)

    def get(self, key: Hashable) -> pygame.Surface | None:
        sprite = self._young.get(key)
        if sprite is None and key in self._old:
            sprite = self._young[key] = self._old.pop(key)
        return sprite

    def put(self, key: Hashable, sprite: pygame.Surface) -> pygame.Surface:
        """For a key that `get` has not found."""
        self._bytes += _size(sprite)
        while self._bytes > self._room and (self._old or self._young):
            if not self._old:
                self._old, self._young = self._young, {}
            self._bytes -= _size(self._old.popitem()[1])  # The last: steady ones come first.
        self._young[key] = sprite
        return sprite


def _size(sprite: pygame.Surface) -> int:
    return 4 * sprite.width * sprite.height + BYTES_BESIDE_PIXELS


cache = Cache()


def blank(width: int, height: int) -> pygame.Surface:
    return pygame.Surface((max(1, width), max(1, height)), pygame.SRCALPHA, 32)


def faded(key: Hashable, sprite: pygame.Surface, opacity: float) -> pygame.Surface:
    """A cached sprite at one of a few opacities, so that a fade reuses its steps."""
    step = max(0, round(opacity * OPACITY_STEPS))
    if found := cache.get((key, step)):
        return found
    copy = sprite.copy()
    level = min(255, 255 * step // OPACITY_STEPS)
    copy.fill((level, level, level, level), special_flags=pygame.BLEND_RGBA_MULT)
    return cache.put((key, step), copy)


def glow(diameter: int, colour: Colour) -> pygame.Surface:
    """A soft light. It is drawn small and enlarged, which is far cheaper than a blur."""
    rings = 32
    small = blank(2 * rings, 2 * rings)
    for radius in range(rings, 0, -1):
        nearness = 1 - radius / rings
        pygame.draw.circle(small, (*colour, round(255 * nearness**2)), (rings, rings), radius)
    return pygame.transform.smoothscale(small.premul_alpha(), (diameter, diameter))


def rounded(radius: int, fill: Colour | None, border: Colour | None, line: int) -> pygame.Surface:
    """The four corners of a rounded box, with one row and column between them to stretch."""
    size, factor = 2 * radius + 1, CORNER_OVERSAMPLE
    large = blank(size * factor, size * factor)
    area = large.get_rect()
    if border:
        pygame.draw.rect(large, border, area, border_radius=radius * factor)
        area.inflate_ip(-2 * line * factor, -2 * line * factor)
        radius -= line
    pygame.draw.rect(large, fill or (0, 0, 0, 0), area, border_radius=max(0, radius) * factor)
    return pygame.transform.smoothscale(large, (size, size))


def halo(radius: int, reach: int, colour: Colour) -> pygame.Surface:
    """Like `rounded`, for the light that spills around a box."""
    edge = radius + reach
    picture = blank(2 * edge + 1, 2 * edge + 1)
    for inset in range(reach):
        strength = round(110 * math.pow((inset + 1) / reach, 2.5))
        area = picture.get_rect().inflate(-2 * inset, -2 * inset)
        pygame.draw.rect(picture, (*colour, strength), area, border_radius=edge - inset)
    area = picture.get_rect().inflate(-2 * reach - 4, -2 * reach - 4)
    pygame.draw.rect(picture, (0, 0, 0, 0), area, border_radius=radius)
    return picture.premul_alpha()


def stretched(corners: pygame.Surface, width: int, height: int) -> pygame.Surface:
    """A box of any size from its corners, so that only the corners were ever oversampled."""
    edge = corners.width // 2
    picture = blank(width, height)

    def thirds(length: int) -> list[tuple[int, int, int, int]]:
        middle = max(0, length - 2 * edge)
        return [(0, edge, 0, edge), (edge, 1, edge, middle), (edge + 1, edge, edge + middle, edge)]

    for from_x, from_width, x, to_width in thirds(width):
        for from_y, from_height, y, to_height in thirds(height):
            if to_width and to_height:
                piece = corners.subsurface(from_x, from_y, from_width, from_height)
                piece = pygame.transform.scale(piece, (to_width, to_height))
                picture.blit(piece, (x, y), special_flags=PREMULTIPLIED)
    return picture
