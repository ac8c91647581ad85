"""Drawing with pygame: the desktop's `Graphics` and `RenderTarget`."""

import functools
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import pygame

from tricade.core.geometry import Box
from tricade.desktop import dirty_rects, fonts, sprites
from tricade.desktop.dirty_rects import DirtyRects
from tricade.desktop.pen import PygamePen
from tricade.desktop.sprites import PREMULTIPLIED
from tricade.draw.canvas import Canvas
from tricade.draw.graphics import Graphics, RenderTarget, Size, TextLine, Weight
from tricade.draw.pen import Point
from tricade.draw.screen import WIDE, Screen
from tricade.draw.theme import Colour
from tricade.storage.assets import read_picture


class PygameGraphics(Graphics):
    """Makes pictures and sprites with pygame. A sprite is a plain pygame Surface."""

    def picture(self, size: Size) -> "PygameSurface":
        return PygameSurface(pygame.Surface(size, 0, 32))

    def backdrop(self, size: Size, light: Colour, dark: Colour) -> RenderTarget:
        return PygameSurface(sprites.backdrop(size, light, dark))

    def pen(self, width: float, height: float, pixels: Size) -> PygamePen:
        return PygamePen(width, height, pixels)

    def text(self, text_line: TextLine) -> pygame.Surface:
        return fonts.render(*text_line)

    def measure(self, text: str, weight: Weight, pixels: int) -> int:
        return fonts.measure(text, weight, pixels)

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

    def scaled(self, sprite: Any, size: Size) -> pygame.Surface:
        return pygame.transform.smoothscale(sprite, size)

    def decode(self, path: Path) -> pygame.Surface:
        picture = read_picture(path)
        pixels = picture.tobytes("raw", "BGRA")
        return pygame.image.frombytes(pixels, picture.size, "BGRA").premul_alpha()

    def cut_out(
        self,
        sprite: Any,
        area: Box,
        size: Size,
        flip_x: bool,
        flip_y: bool,
        is_blocky: bool,
        opacity: float,
    ) -> pygame.Surface:
        scale = pygame.transform.scale if is_blocky else pygame.transform.smoothscale
        copy = pygame.transform.flip(scale(sprite.subsurface(area), size), flip_x, flip_y)
        return self.faded(copy, opacity) if opacity < 1 else copy

    def rotated(self, sprite: Any, degrees: float) -> pygame.Surface:
        return sprites.rotated(sprite, degrees)

    def turned(self, sprite: Any, quarter_turns: int) -> pygame.Surface:
        return pygame.transform.rotate(sprite, 90 * quarter_turns)


GRAPHICS = PygameGraphics()


class PygameSurface(RenderTarget):
    """A pygame Surface to draw on. A window's one notes in `dirty` where it is drawn on."""

    graphics = GRAPHICS

    def __init__(self, surface: pygame.Surface, dirty: DirtyRects | None = None) -> None:
        self.size = surface.size
        self.whole_size = surface.get_abs_parent().size
        self.corner = surface.get_abs_offset()
        self._surface = surface
        self._bounds = surface.get_rect()
        self._dirty = dirty

    @property
    def native(self) -> pygame.Surface:
        """The pygame Surface. It may be drawn on anywhere, so all of it is marked as dirty."""
        if self._dirty:
            self._dirty.add_all()
        return self._surface

    def part(self, area: Box) -> "PygameSurface":
        inside = self._bounds.clip(area) or pygame.Rect(0, 0, 0, 0)
        return PygameSurface(self._surface.subsurface(inside), self._dirty)

    def fill(self, area: Box, colour: Colour) -> None:
        # Clipped here because `fill` slides a rectangle that starts off the surface onto it.
        self._mark_dirty(self._surface.fill(colour, self._bounds.clip(area)))

    def blend(self, sprite: Any, corner: Point) -> None:
        self._mark_dirty(self._surface.blit(sprite, corner, None, PREMULTIPLIED))

    def blend_all(self, sprites: Sequence[Any], is_light: bool = False) -> None:
        self._surface.fblits(sprites, pygame.BLEND_RGB_ADD if is_light else PREMULTIPLIED)
        if self._dirty:
            self._dirty.add_sprites(sprites, self.corner)

    def multiply(self, picture: RenderTarget) -> None:
        self._mark_dirty(self._surface.blit(picture.native, special_flags=pygame.BLEND_RGB_MULT))

    def magnify(self, area: Box) -> None:
        if area[2:] == self.size:
            self._surface.scroll(-int(area.x), -int(area.y))
        else:
            copy = _scratch(self.whole_size).subsurface(0, 0, area.width, area.height)
            dirty_rects.copy(copy, self._surface, -int(area.x), -int(area.y))
            pygame.transform.scale(copy, self.size, self._surface)  # Smoothing would cost treble.
        self._mark_dirty(self._bounds)

    def copy(self, picture: RenderTarget, left: int, top: int, opacity: float = 1) -> None:
        source = picture.native
        if opacity < 1:
            source.set_alpha(round(255 * opacity))
        self._mark_dirty(dirty_rects.copy(self._surface, source, left, top))
        if opacity < 1:
            source.set_alpha(None)

    def cover(self, picture: RenderTarget, changed: Iterable[Box]) -> None:
        if self._dirty is None or self._surface.get_parent():
            super().cover(picture, changed)
            return
        for area in changed:
            self._dirty.add(pygame.Rect(area))
        self._dirty.restore(self._surface, picture.native)

    def circle(
        self, centre: Point, radius: float, colour: Colour, ring: int, smooth: bool = True
    ) -> None:
        draw = pygame.draw.aacircle if smooth else pygame.draw.circle
        self._mark_dirty(draw(self._surface, colour, centre, radius, ring))

    def line(self, start: Point, end: Point, colour: Colour, thickness: int) -> None:
        self._mark_dirty(pygame.draw.aaline(self._surface, colour, start, end, thickness))

    def polyline(self, points: Sequence[Point], colour: Colour, thickness: int) -> None:
        self._mark_dirty(pygame.draw.lines(self._surface, colour, False, points, thickness))

    def polygon(self, corners: Sequence[Point], colour: Colour) -> None:
        centres = [(x - 0.5, y - 0.5) for x, y in corners]  # pygame's lines go through pixels.
        self._polygon(corners, colour)
        self._mark_dirty(pygame.draw.aalines(self._surface, colour, True, centres))

    def skyline(self, outline: Sequence[Point], foot: float, colour: Colour) -> None:
        below = [(x, y + 1) for x, y in outline]
        corners = [*below, (outline[-1][0], foot), (outline[0][0], foot)]
        self._polygon(corners, colour)
        for edge in (below, outline):
            self._mark_dirty(pygame.draw.aalines(self._surface, colour, False, edge))

    def ribbon(self, outline: Sequence[Point], depth: float, colour: Colour) -> None:
        upper, lower = ([(x, y + down) for x, y in outline] for down in (0.5, depth))
        self._polygon(upper + lower[::-1], colour)
        for edge in (outline, lower):
            self._mark_dirty(pygame.draw.aalines(self._surface, colour, False, edge))

    def dim(self, share: float) -> None:
        grey = [round(255 * (1 - share))] * 3
        self._mark_dirty(self._surface.fill(grey, special_flags=pygame.BLEND_RGB_MULT))

    def _polygon(self, corners: Sequence[Point], colour: Colour) -> None:
        """Fill a polygon. pygame rounds towards 0, which would move corners on a clipped part."""
        floored = [(x // 1, y // 1) for x, y in corners]
        self._mark_dirty(pygame.draw.polygon(self._surface, colour, floored))

    def _mark_dirty(self, area: pygame.Rect) -> None:
        if self._dirty:
            self._dirty.add(area.move(self.corner))


@functools.lru_cache(maxsize=1)
def _scratch(size: Size) -> pygame.Surface:
    """Return a surface for passing copies. Making one anew would take longer than the copy."""
    return pygame.Surface(size, 0, 32)


def new_canvas(size: Size, screen: Screen = WIDE) -> Canvas:
    """Make an off-screen canvas, for clips and arrays. It needs no window."""
    return Canvas.fit(GRAPHICS.picture(size), screen)


def rgb_bytes(canvas: Canvas) -> bytes:
    return pygame.image.tobytes(canvas.surface, "RGB")
