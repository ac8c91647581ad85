"""The desktop's pen. For smooth edges, it paints a sprite much too large and then shrinks it."""

from collections.abc import Sequence

import pygame

from tricade.desktop import fonts, sprites
from tricade.draw.graphics import text_middle
from tricade.draw.pen import Paint, Pen, Point
from tricade.draw.theme import Colour, mix

LARGE_SPRITE_PIXELS = 40_000


class PygamePen(Pen):
    def __init__(self, width: float, height: float, pixels: tuple[int, int]) -> None:
        super().__init__(width, height)
        self._pixels = pixels
        oversample = 4 if pixels[0] * pixels[1] < LARGE_SPRITE_PIXELS else 2
        self._surface = sprites.blank(pixels[0] * oversample, pixels[1] * oversample)
        self._opaque = True
        """Whether every pixel is still solid or blank, so that there is nothing to premultiply."""
        self._x_scale = self._surface.width / width
        self._y_scale = self._surface.height / height
        self._centre = width / 2, height / 2

    def rect(
        self, x: float, y: float, width: float, height: float, paint: Paint, radius: float = 0
    ) -> None:
        area = self._area(x, y, width, height)
        corner = round(radius * self._x_scale)
        pygame.draw.rect(self._surface_for(paint), paint, area, border_radius=corner)

    def ellipse(self, x: float, y: float, width: float, height: float, paint: Paint) -> None:
        area = self._area(x - width / 2, y - height / 2, width, height)
        pygame.draw.ellipse(self._surface_for(paint), paint, area)

    def polygon(self, points: Sequence[Point], paint: Paint) -> None:
        pygame.draw.polygon(self._surface_for(paint), paint, [self._point(x, y) for x, y in points])

    def gradient(self, top: Colour, bottom: Colour) -> None:
        width, height = self._surface.size
        self._opaque = False
        self._surface.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
        for row in range(height):
            colour = (*mix(top, bottom, row / height), 255)
            self._surface.fill(colour, (0, row, width, 1), pygame.BLEND_RGBA_MULT)

    def text(self, text: str, x: float, y: float, size: float, colour: Colour) -> None:
        pixels = round(size * self._y_scale)
        letters = fonts.font("extrabold", pixels).render(text, True, colour)
        left, top = self._point(x, y)
        self._opaque = False
        self._surface.blit(letters, (left - letters.width / 2, top - text_middle(pixels)))

    def finish(self) -> pygame.Surface:
        surface = self._surface if self._opaque else self._surface.premul_alpha()
        return pygame.transform.smoothscale(surface, self._pixels)

    def _surface_for(self, paint: Paint) -> pygame.Surface:
        self._opaque &= len(paint) == 3
        return self._surface

    def _point(self, x: float, y: float) -> Point:
        return (x + self._centre[0]) * self._x_scale, (y + self._centre[1]) * self._y_scale

    def _area(self, x: float, y: float, width: float, height: float) -> pygame.Rect:
        left, top = map(round, self._point(x, y))
        right, bottom = map(round, self._point(x + width, y + height))
        return pygame.Rect(left, top, right - left, bottom - top)
