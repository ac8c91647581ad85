"""Painting one sprite with smooth edges: draw it several times too large, then shrink it."""

import itertools
import math
from collections.abc import Sequence

import pygame

from tricade.ui import fonts, sprites
from tricade.ui.theme import Colour, mix

Point = tuple[float, float]
Paint = Colour | tuple[int, int, int, int]
"""A colour, perhaps with an alpha. Paint replaces what is under it, so ERASE cuts holes."""
ERASE: Paint = (0, 0, 0, 0)

LARGE_SPRITE_PIXELS = 40_000


class Pen:
    """Draws in the sprite's own units: (0, 0) is its centre, and `width` × `height` its size."""

    def __init__(self, width: float, height: float, pixels: tuple[int, int]) -> None:
        self.width = width
        self.height = height
        self._pixels = pixels
        oversample = 4 if pixels[0] * pixels[1] < LARGE_SPRITE_PIXELS else 2
        self._surface = sprites.blank(pixels[0] * oversample, pixels[1] * oversample)
        self._opaque = True
        """While every pixel is solid or blank, there is nothing to premultiply."""
        self._across = self._surface.width / width
        self._down = self._surface.height / height

    def rect(
        self, x: float, y: float, width: float, height: float, paint: Paint, radius: float = 0
    ) -> None:
        """A rectangle by its top left corner, with rounded corners if it has a radius."""
        area = self._area(x, y, width, height)
        pygame.draw.rect(
            self._using(paint), paint, area, border_radius=round(radius * self._across)
        )

    def ellipse(self, x: float, y: float, width: float, height: float, paint: Paint) -> None:
        """An ellipse by its centre."""
        area = self._area(x - width / 2, y - height / 2, width, height)
        pygame.draw.ellipse(self._using(paint), paint, area)

    def circle(self, x: float, y: float, radius: float, paint: Paint) -> None:
        self.ellipse(x, y, 2 * radius, 2 * radius, paint)

    def polygon(self, points: Sequence[Point], paint: Paint) -> None:
        pygame.draw.polygon(self._using(paint), paint, [self._point(x, y) for x, y in points])

    def line(self, points: Sequence[Point], thickness: float, paint: Paint) -> None:
        """A line through some points, with round ends and joints."""
        for (x1, y1), (x2, y2) in itertools.pairwise(points):
            if distance := math.hypot(x2 - x1, y2 - y1):
                dx, dy = (y2 - y1) * thickness / 2 / distance, (x1 - x2) * thickness / 2 / distance
                sides = [(x1 + dx, y1 + dy), (x2 + dx, y2 + dy)]
                self.polygon([*sides, (x2 - dx, y2 - dy), (x1 - dx, y1 - dy)], paint)
        for x, y in points:
            self.circle(x, y, thickness / 2, paint)

    def arc(
        self,
        x: float,
        y: float,
        radius: float,
        thickness: float,
        paint: Paint,
        start: float = 0,
        end: float = 360,
    ) -> None:
        """A ring, or part of one. Degrees run clockwise from the top."""
        steps = max(2, round(abs(end - start) / 8))
        angles = [math.radians(start + (end - start) * n / steps) for n in range(steps + 1)]
        edges = [
            [(x + reach * math.sin(a), y - reach * math.cos(a)) for a in angles]
            for reach in (radius + thickness / 2, radius - thickness / 2)
        ]
        self.polygon(edges[0] + edges[1][::-1], paint)
        for a in (angles[0], angles[-1]):
            self.circle(x + radius * math.sin(a), y - radius * math.cos(a), thickness / 2, paint)

    def gradient(self, top: Colour, bottom: Colour) -> None:
        """Recolour all that is drawn so far, from the top of the sprite to its bottom."""
        width, height = self._surface.size
        self._opaque = False
        self._surface.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
        for row in range(height):
            colour = (*mix(top, bottom, row / height), 255)
            self._surface.fill(colour, (0, row, width, 1), pygame.BLEND_RGBA_MULT)

    def text(self, text: str, x: float, y: float, size: float, colour: Colour) -> None:
        """Bold letters by their centre."""
        pixels = round(size * self._down)
        letters = fonts.font("extrabold", pixels).render(text, True, colour)
        left, top = self._point(x, y)
        self._opaque = False
        self._surface.blit(letters, (left - letters.width / 2, top - fonts.middle(pixels)))

    def finish(self) -> pygame.Surface:
        surface = self._surface if self._opaque else self._surface.premul_alpha()
        return pygame.transform.smoothscale(surface, self._pixels)

    def _using(self, paint: Paint) -> pygame.Surface:
        self._opaque &= len(paint) == 3
        return self._surface

    def _point(self, x: float, y: float) -> Point:
        return (x + self.width / 2) * self._across, (y + self.height / 2) * self._down

    def _area(self, x: float, y: float, width: float, height: float) -> pygame.Rect:
        left, top = map(round, self._point(x, y))
        right, bottom = map(round, self._point(x + width, y + height))
        return pygame.Rect(left, top, right - left, bottom - top)
