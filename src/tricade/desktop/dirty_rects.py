"""Dirty rectangles. Copying a whole background costs more than the rest of a frame together."""

import pygame

MAX_SHARE = 0.4
"""Past this much of the window, one large copy is quicker than the small ones."""
PIXELS_AN_AREA_COSTS = 2000


class DirtyRects:
    """Where a surface has been drawn on since a picture covered it."""

    def __init__(self) -> None:
        self._picture: pygame.Surface | None = None
        self._areas: list[pygame.Rect] = []
        self._pixels = 0
        self._most_pixels = 0.0

    def add(self, area: pygame.Rect) -> None:
        if self._picture is not None:
            self._areas.append(area)
            self._pixels += area.width * area.height + PIXELS_AN_AREA_COSTS
            if self._pixels > self._most_pixels:
                self.everywhere()

    @property
    def is_total(self) -> bool:
        """Then there is no point in saying where else."""
        return self._picture is None

    def everywhere(self) -> None:
        self._picture = None

    def mend(self, surface: pygame.Surface, picture: pygame.Surface) -> None:
        """Make the surface the same as the picture, copying as little as will do."""
        if picture is self._picture:
            # Never from a multiple of 4: `copy` says why.
            areas = [area if area.x % 4 else area.inflate(2, 0) for area in self._areas]
            surface.blits([(picture, area, area) for area in areas], doreturn=False)
        else:
            surface.blit(picture)
        self._picture, self._areas, self._pixels = picture, [], 0
        self._most_pixels = MAX_SHARE * picture.width * picture.height


def copy(surface: pygame.Surface, picture: pygame.Surface, left: int, top: int) -> pygame.Rect:
    """A plain blit, with its first column apart.

    When rows start at a multiple of 4 pixels, SDL writes around the processor's cache. That suits
    a whole window, but makes any other copy up to ten times slower.
    """
    if left % 4 or (left == 0 and surface.size == picture.size):
        return surface.blit(picture, (left, top))
    x = max(left, 0)
    column = surface.blit(picture, (x, top), (x - left, 0, 1, picture.height))
    return column.union(surface.blit(picture, (x + 1, top), (x - left + 1, 0, *picture.size)))
