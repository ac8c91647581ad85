"""Drawing, done by pygame."""

import functools
from collections.abc import Iterable, Sequence
from typing import Any

import pygame

from tricade.core.geometry import Box
from tricade.desktop import dirty_rects, fonts, sprites
from tricade.desktop.dirty_rects import DirtyRects
from tricade.desktop.pen import PygamePen
from tricade.desktop.sprites import PREMULTIPLIED
from tricade.draw.canvas import Canvas
from tricade.draw.graphics import Graphics, RenderTarget, Size, TextLine
from tricade.draw.pen import Point
from tricade.draw.theme import Colour


class PygameGraphics(Graphics):
    """Its sprites are pygame's own surfaces."""

    def picture(self, size: Size) -> "PygameSurface":
        return PygameSurface(pygame.Surface(size, 0, 32))

    def backdrop(self, size: Size, light: Colour, dark: Colour) -> RenderTarget:
        return _backdrop(size, light, dark)

    def pen(self, width: float, height: float, pixels: Size) -> PygamePen:
        return PygamePen(width, height, pixels)

    def text(self, lettering: TextLine) -> pygame.Surface:
        return fonts.render(*lettering)

    def can_draw(self, text: str) -> bool:
        return fonts.can_draw(text)

    def box(
        self, size: Size, radius: int, fill: Colour | None, border: Colour | None, line: int
    ) -> pygame.Surface:
        return sprites.stretched(sprites.rounded(radius, fill, border, line), *size)

    def halo(self, size: Size, radius: int, reach: int, colour: Colour) -> pygame.Surface:
        return sprites.stretched(sprites.halo(radius, reach, colour), *size)

    def glow(self, diameter: int, colour: Colour) -> pygame.Surface:
        return sprites.glow(diameter, colour)

    def faded(self, sprite: Any, opacity: float) -> pygame.Surface:
        copy: pygame.Surface = sprite.copy()
        copy.fill([int(255 * opacity)] * 4, special_flags=pygame.BLEND_RGBA_MULT)
        return copy

    def turned(self, sprite: Any, quarter_turns: int) -> pygame.Surface:
        return pygame.transform.rotate(sprite, 90 * quarter_turns)


GRAPHICS = PygameGraphics()


class PygameSurface(RenderTarget):
    """A window's picture notes in `damage` where it is drawn on."""

    graphics = GRAPHICS

    def __init__(self, surface: pygame.Surface, damage: DirtyRects | None = None) -> None:
        self.size = surface.size
        self.whole_size = surface.get_abs_parent().size
        self.corner = surface.get_abs_offset()
        self._surface = surface
        self._bounds = surface.get_rect()
        self._damage = damage

    @property
    def native(self) -> pygame.Surface:
        """Who knows where it will be drawn on, so the next frame is drawn afresh."""
        if self._damage:
            self._damage.everywhere()
        return self._surface

    def part(self, area: Box) -> "PygameSurface":
        inside = self._bounds.clip(area) or pygame.Rect(0, 0, 0, 0)
        return PygameSurface(self._surface.subsurface(inside), self._damage)

    def fill(self, area: Box, colour: Colour) -> None:
        # Clipped here because `fill` slides a rectangle that starts off the surface onto it.
        self._drew(self._surface.fill(colour, self._bounds.clip(area)))

    def blend(self, sprite: Any, corner: Point) -> None:
        self._drew(self._surface.blit(sprite, corner, None, PREMULTIPLIED))

    def blend_many(self, sprite: Any, corners: Sequence[Point]) -> None:
        whole = sprite.get_rect()
        blits = [(sprite, corner, whole, PREMULTIPLIED) for corner in corners]
        tracked = self._damage is not None and not self._damage.is_total
        for area in self._surface.blits(blits, doreturn=tracked) or ():
            self._drew(area)

    def copy(self, picture: RenderTarget, left: int, top: int, opacity: float = 1) -> None:
        source = picture.native
        if opacity < 1:
            source.set_alpha(round(255 * opacity))
        self._drew(dirty_rects.copy(self._surface, source, left, top))
        if opacity < 1:
            source.set_alpha(None)

    def cover(self, picture: RenderTarget, changed: Iterable[Box]) -> None:
        if self._damage is None or self._surface.get_parent():
            super().cover(picture, changed)
            return
        for area in changed:
            self._damage.add(pygame.Rect(area))
        self._damage.mend(self._surface, picture.native)

    def circle(
        self, centre: Point, radius: float, colour: Colour, ring: int, smooth: bool = True
    ) -> None:
        draw = pygame.draw.aacircle if smooth else pygame.draw.circle
        self._drew(draw(self._surface, colour, centre, radius, ring))

    def line(self, start: Point, end: Point, colour: Colour, thickness: int) -> None:
        self._drew(pygame.draw.aaline(self._surface, colour, start, end, thickness))

    def skyline(self, outline: Sequence[Point], foot: float, colour: Colour) -> None:
        below = [(x, y + 1) for x, y in outline]
        corners = [*below, (outline[-1][0], foot), (outline[0][0], foot)]
        self._polygon(corners, colour)
        for edge in (below, outline):
            self._drew(pygame.draw.aalines(self._surface, colour, False, edge))

    def ribbon(self, outline: Sequence[Point], depth: float, colour: Colour) -> None:
        upper, lower = ([(x, y + down) for x, y in outline] for down in (0.5, depth))
        self._polygon(upper + lower[::-1], colour)
        for edge in (outline, lower):
            self._drew(pygame.draw.aalines(self._surface, colour, False, edge))

    def dim(self, share: float) -> None:
        level = round(255 * (1 - share))
        self._drew(self._surface.fill((level, level, level), special_flags=pygame.BLEND_RGB_MULT))

    def _polygon(self, corners: Sequence[Point], colour: Colour) -> None:
        """pygame rounds towards 0, so on a part of a picture a corner would lie elsewhere."""
        self._drew(
            pygame.draw.polygon(self._surface, colour, [(x // 1, y // 1) for x, y in corners])
        )

    def _drew(self, area: pygame.Rect) -> None:
        if self._damage:
            self._damage.add(area.move(self.corner))


def new_canvas(size: Size) -> Canvas:
    """A screen that nobody sees, for clips and arrays. It needs no window."""
    return Canvas.fit(GRAPHICS.picture(size))


def rgb_bytes(canvas: Canvas) -> bytes:
    return pygame.image.tobytes(canvas.surface, "RGB")


@functools.lru_cache(maxsize=1)
def _backdrop(size: Size, light: Colour, dark: Colour) -> RenderTarget:
    return PygameSurface(sprites.pool_of_light(size, light, dark))
