"""Dirty rectangles, since copying a whole background costs more than all the rest of a frame."""

from collections.abc import Sequence

import pygame

from tricade.draw.pen import Point

MAX_SHARE = 0.4
"""The share of the window past which one large copy is quicker than the small ones."""
AREA_COST_PIXELS = 2000
MAX_SPRITES = 160
"""The size of a batch past which noting its areas takes longer than one large copy."""


class DirtyRects:
    """The areas of a surface that have been drawn on since a picture covered it."""

    def __init__(self) -> None:
        self._picture: pygame.Surface | None = None
        self._areas: list[pygame.Rect] = []
        self._pixels = 0
        self._max_pixels = 0.0

    def add(self, area: pygame.Rect) -> None:
        if self._picture is not None:
            self._areas.append(area)
            self._pixels += area.width * area.height + AREA_COST_PIXELS
            if self._pixels > self._max_pixels:
                self.add_all()

    def add_sprites(self, sprites: Sequence[tuple[pygame.Surface, Point]], origin: Point) -> None:
        if len(sprites) > MAX_SPRITES:
            self.add_all()
        last = pygame.Rect(0, 0, 0, 0)
        for sprite, (x, y) in sprites if self._picture else ():
            if not last.contains(
                origin[0] + x, origin[1] + y, *sprite.size
            ):  # As text on a plate is.
                last = pygame.Rect(
                    origin[0] + x - 1, origin[1] + y - 1, sprite.width + 2, sprite.height + 2
                )
                self.add(last)

    def add_all(self) -> None:
        self._picture = None

    def restore(self, surface: pygame.Surface, picture: pygame.Surface) -> None:
        """Make the surface the same as the picture, copying as little as will do."""
        if picture is self._picture:
            # Never start a row at a multiple of 4 pixels: `copy` says why.
            areas = [area if area.x % 4 else area.inflate(2, 0) for area in self._areas]
            surface.blits([(picture, area, area) for area in areas], doreturn=False)
        else:
            surface.blit(picture)
        self._picture, self._areas, self._pixels = picture, [], 0
        self._max_pixels = MAX_SHARE * picture.width * picture.height


def copy(surface: pygame.Surface, picture: pygame.Surface, left: int, top: int) -> pygame.Rect:
    """Blit a picture, with its first column apart from the rest if that is quicker.

    When rows start at a multiple of 4 pixels, SDL writes around the processor's cache. That suits
    a whole window, but makes any other copy up to ten times slower.
    """
    if left % 4 or (left == 0 and surface.size == picture.size):
        return surface.blit(picture, (left, top))
    x = max(left, 0)
    column = surface.blit(picture, (x, top), (x - left, 0, 1, picture.height))
    return column.union(surface.blit(picture, (x + 1, top), (x - left + 1, 0, *picture.size)))
