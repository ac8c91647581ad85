"""Drawing in logical units, at the window's own resolution."""

import math
from collections.abc import Callable, Hashable
from typing import Literal

import pygame

from tricade.core.geometry import Box
from tricade.ui import fonts, sprites
from tricade.ui.fonts import Weight
from tricade.ui.pen import Pen, Point
from tricade.ui.sprites import PREMULTIPLIED, cache
from tricade.ui.theme import HEIGHT, TEXT, WIDTH, Colour

Align = Literal["left", "centre", "right"]
ALIGNMENT = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Canvas:
    """A surface, and where logical (0, 0) and one unit of length fall on it, in pixels."""

    def __init__(self, surface: pygame.Surface, scale: float, left: float, top: float) -> None:
        self.surface = surface
        self.scale = scale
        self.left = left
        self.top = top
        self.shake = (0, 0)

    @classmethod
    def fit(cls, surface: pygame.Surface) -> "Canvas":
        """The logical screen, as large as fits in the middle of a surface of any shape."""
        width, height = surface.size
        scale = max(min(width / WIDTH, height / HEIGHT), 0.01)
        return cls(
            surface, scale, round(width - WIDTH * scale) // 2, round(height - HEIGHT * scale) // 2
        )

    @property
    def bounds(self) -> Box:
        """The whole surface in this canvas's units. On an odd window it exceeds the screen."""
        width, height = self.surface.size
        return Box(*self.to_units(0, 0), width / self.scale, height / self.scale)

    def within(self, box: Box, width: float) -> "Canvas":
        """A canvas in a game's own units: (0, 0) is the box's corner, and `width` spans it."""
        inner = Canvas(self.surface, self.scale * box.width / width, *self.to_pixels(box.x, box.y))
        inner.shake = self.shake
        return inner

    def clipped(self, box: Box) -> "Canvas":
        """The same canvas, on which nothing outside the box shows."""
        area = self.area(box).clip(self.surface.get_rect())
        if not area:
            area = pygame.Rect(0, 0, 0, 0)
        return Canvas(
            self.surface.subsurface(area), self.scale, self.left - area.x, self.top - area.y
        )

    def shaken(self, dx: float, dy: float) -> "Canvas":
        """The same canvas moved a little. A Layer drawn on it moves without being repainted."""
        across, down = round(dx * self.scale), round(dy * self.scale)
        moved = Canvas(self.surface, self.scale, self.left + across, self.top + down)
        moved.shake = (self.shake[0] + across, self.shake[1] + down)
        return moved

    def to_pixels(self, x: float, y: float) -> Point:
        return self.left + x * self.scale, self.top + y * self.scale

    def to_units(self, x: float, y: float) -> Point:
        return (x - self.left) / self.scale, (y - self.top) / self.scale

    def area(self, box: Box) -> pygame.Rect:
        """A box in pixels. Edges are rounded, not sizes, so that neighbours leave no seam."""
        x, y, width, height = box
        left, top = round(self.left + x * self.scale), round(self.top + y * self.scale)
        right = round(self.left + (x + width) * self.scale)
        return pygame.Rect(
            left, top, right - left, round(self.top + (y + height) * self.scale) - top
        )

    def stamp(
        self,
        painter: Callable[..., None],
        x: float,
        y: float,
        width: float,
        height: float,
        *details: Hashable,
        opacity: float = 1.0,
    ) -> None:
        """Draw a sprite by its centre. `painter(pen, *details)` runs only the first time.

        So the painter must be a top-level function, and size and details take few distinct values.
        """
        key = (painter, width, height, self.scale, details)
        sprite = cache.get(key) or self.sprite(painter, width, height, *details)
        self.put(sprite if opacity >= 1 else sprites.faded(key, sprite, opacity), x, y)

    def sprite(
        self, painter: Callable[..., None], width: float, height: float, *details: Hashable
    ) -> pygame.Surface:
        """The picture that `stamp` draws, for those who `put` it many times."""
        key = (painter, width, height, self.scale, details)
        if found := cache.get(key):
            return found
        pixels = max(1, round(width * self.scale)), max(1, round(height * self.scale))
        pen = Pen(width or 1, height or 1, pixels)
        painter(pen, *details)
        return cache.put(key, pen.finish())

    def put(self, sprite: pygame.Surface, x: float, y: float) -> None:
        """Draw a finished sprite by its centre."""
        width, height = sprite.size
        left = self.left + x * self.scale - width / 2
        top = self.top + y * self.scale - height / 2
        self.surface.blit(sprite, ((left + 0.5) // 1, (top + 0.5) // 1), None, PREMULTIPLIED)

    def circle(self, x: float, y: float, radius: float, colour: Colour, opacity: float = 1) -> None:
        size = max(1, round(2 * radius * self.scale)) / self.scale
        self.stamp(_disc, x, y, size, size, colour, opacity=opacity)

    def glow(self, x: float, y: float, radius: float, colour: Colour, opacity: float = 1) -> None:
        diameter = 2 * max(1, round(radius * self.scale))
        key = ("glow", diameter, colour)
        sprite = cache.get(key) or cache.put(key, sprites.glow(diameter, colour))
        self.put(sprite if opacity >= 1 else sprites.faded(key, sprite, opacity), x, y)

    def fill(self, box: Box, colour: Colour) -> None:
        """A plain rectangle: the cheapest thing to draw."""
        # Clipped here because `fill` slides a rectangle that starts off the surface onto it.
        self.surface.fill(colour, self.area(box).clip(self.surface.get_rect()))

    def box(
        self,
        box: Box,
        fill: Colour | None,
        radius: float = 0,
        border: Colour | None = None,
        thickness: float = 2,
        opacity: float = 1.0,
    ) -> None:
        """A rounded rectangle, with a border on its inside."""
        area = self.area(box)
        if area.width <= 0 or area.height <= 0:
            return
        line = max(1, round(thickness * self.scale)) if border else 0
        corner = min(max(round(radius * self.scale), line), min(area.size) // 2)
        key = ("box", area.size, fill, corner, border, line)
        sprite = cache.get(key) or cache.put(
            key, sprites.stretched(sprites.rounded(corner, fill, border, line), *area.size)
        )
        sprite = sprite if opacity >= 1 else sprites.faded(key, sprite, opacity)
        self.surface.blit(sprite, area, None, PREMULTIPLIED)

    def halo(self, box: Box, colour: Colour, radius: float, reach: float = 22) -> None:
        """Light around the outside of a rounded box."""
        spill = max(1, round(reach * self.scale))
        area = self.area(box).inflate(2 * spill, 2 * spill)
        corner = min(round(radius * self.scale), min(area.size) // 2 - spill)
        key = ("halo", area.size, colour, corner, spill)
        sprite = cache.get(key) or cache.put(
            key, sprites.stretched(sprites.halo(corner, spill, colour), *area.size)
        )
        self.surface.blit(sprite, area, None, PREMULTIPLIED)

    def line(self, start: Point, end: Point, colour: Colour, thickness: float = 1) -> None:
        width = max(1, round(thickness * self.scale))
        ends = self.to_pixels(*start), self.to_pixels(*end)
        pygame.draw.aaline(self.surface, colour, *ends, width)

    def arrow(self, start: Point, end: Point, colour: Colour, thickness: float = 2) -> None:
        angle = math.atan2(end[1] - start[1], end[0] - start[0])
        barb = min(4 * thickness, math.dist(start, end))
        self.line(start, end, colour, thickness)
        for turn in (-0.5, 0.5):
            tip = end[0] - barb * math.cos(angle + turn), end[1] - barb * math.sin(angle + turn)
            self.line(end, tip, colour, thickness)

    def dim(self, share: float) -> None:
        """Darken everything drawn so far."""
        level = round(255 * (1 - share))
        self.surface.fill((level, level, level), special_flags=pygame.BLEND_RGB_MULT)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float = 18,
        colour: Colour = TEXT,
        align: Align = "left",
        weight: Weight = "medium",
        *,
        spacing: float = 0,
        digits: bool = False,
        max_width: float = 0,
        opacity: float = 1.0,
    ) -> float:
        """Draw one line, whose capitals are centred on y, and return its width.

        Any text is safe here. With `digits`, a changing number does not wobble. On the logical
        screen, sizes under 13 are too small to read.
        """
        scale = self.scale
        pixels = round(size * scale)
        key = (text, weight, pixels, colour, round(spacing * scale), digits, int(max_width * scale))
        sprite = cache.get(key) or cache.put(key, fonts.render(*key))
        if opacity < 1:
            sprite = sprites.faded(key, sprite, opacity)
        left = round(self.left + x * scale - sprite.width * ALIGNMENT[align])
        top = round(self.top + y * scale) - fonts.middle(pixels)
        self.surface.blit(sprite, (left, top), None, PREMULTIPLIED)
        return sprite.width / scale

    def text_width(self, text: str, size: float = 18, weight: Weight = "medium") -> float:
        pixels = round(size * self.scale)
        key = (text, weight, pixels, TEXT, 0, False, 0)
        return (cache.get(key) or cache.put(key, fonts.render(*key))).width / self.scale


def _disc(pen: Pen, colour: Colour) -> None:
    pen.circle(0, 0, pen.width / 2, colour)


class Layer:
    """Whatever stands still, painted once and then copied to the screen in one quick blit."""

    def __init__(self, transparent: bool = False) -> None:
        self._transparent = transparent
        self._canvas: Canvas | None = None
        self._painted_for: object = None

    def draw(self, canvas: Canvas, paint: Callable[[Canvas], None], key: object = None) -> None:
        """Cover the canvas, repainting first if the key or the window has changed."""
        across, down = canvas.shake
        place = (canvas.scale, round(canvas.left - across, 3), round(canvas.top - down, 3))
        size = canvas.surface.size
        if self._canvas is None or self._painted_for != (key, place, size):
            self._canvas = Canvas(self._cleared(size), *place)
            self._painted_for = (key, place, size)
            paint(self._canvas)
        blend = PREMULTIPLIED if self._transparent else 0
        canvas.surface.blit(self._canvas.surface, canvas.shake, None, blend)

    def repaint(self, box: Box, paint: Callable[[Canvas], None]) -> None:
        """Paint one part again: much cheaper than a new key when little has changed."""
        if self._canvas is not None:
            part = self._canvas.clipped(box)
            if self._transparent:
                part.surface.fill((0, 0, 0, 0))
            paint(part)

    def _cleared(self, size: tuple[int, int]) -> pygame.Surface:
        if self._transparent:
            return sprites.blank(*size)
        if self._canvas is not None and self._canvas.surface.size == size:
            return self._canvas.surface  # An opaque layer's painter covers all of it anyway.
        return pygame.Surface(size, 0, 32)
