"""Drawing in logical units, at the window's own resolution."""

import math
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Literal

import pygame

from tricade.core.geometry import Box
from tricade.ui import fonts, sprites
from tricade.ui.damage import Damage, copy
from tricade.ui.fonts import Weight
from tricade.ui.pen import Pen, Point
from tricade.ui.sprites import PREMULTIPLIED, cache
from tricade.ui.theme import HEIGHT, TEXT, WIDTH, Colour

Align = Literal["left", "centre", "right"]
ALIGNMENT = {"left": 0.0, "centre": 0.5, "right": 1.0}
NEARLY_HALF = 0.499


class Canvas:
    """A surface, and where logical (0, 0) and one unit of length fall on it, in pixels."""

    def __init__(self, surface: pygame.Surface, scale: float, left: float, top: float) -> None:
        self.scale = scale
        self.left = left
        self.top = top
        self.shake = (0, 0)
        self._surface = surface
        self._corner = (0, 0)
        """Of a clipped canvas, on the whole surface."""
        self._damage: Damage | None = None

    @classmethod
    def fit(cls, surface: pygame.Surface, damage: Damage | None = None) -> "Canvas":
        """The logical screen, as large as fits in the middle of a surface of any shape."""
        width, height = surface.size
        scale = max(min(width / WIDTH, height / HEIGHT), 0.01)
        left, top = round(width - WIDTH * scale) // 2, round(height - HEIGHT * scale) // 2
        canvas = cls(surface, scale, left, top)
        canvas._damage = damage
        return canvas

    @property
    def surface(self) -> pygame.Surface:
        """For drawing with pygame itself. Who knows where, so the next frame is drawn afresh."""
        if self._damage:
            self._damage.everywhere()
        return self._surface

    @property
    def size(self) -> tuple[int, int]:
        """In pixels."""
        return self._surface.size

    @property
    def bounds(self) -> Box:
        """The whole surface in this canvas's units. On an odd window it exceeds the screen."""
        width, height = self._surface.size
        return Box(*self.to_units(0, 0), width / self.scale, height / self.scale)

    def within(self, box: Box, width: float) -> "Canvas":
        """A canvas in a game's own units: (0, 0) is the box's corner, and `width` spans it."""
        return self.placed(self.scale * box.width / width, *self.to_pixels(box.x, box.y))

    def placed(self, scale: float, left: float, top: float) -> "Canvas":
        """A canvas with other units, which are given in pixels."""
        other = Canvas(self._surface, scale, left, top)
        other.shake, other._corner, other._damage = self.shake, self._corner, self._damage
        return other

    def clipped(self, box: Box) -> "Canvas":
        """The same canvas, on which nothing outside the box shows."""
        area = self.area(box).clip(self._surface.get_rect())
        if not area:
            area = pygame.Rect(0, 0, 0, 0)
        part = Canvas(
            self._surface.subsurface(area), self.scale, self.left - area.x, self.top - area.y
        )
        part._corner, part._damage = part._surface.get_abs_offset(), self._damage
        return part

    def shaken(self, dx: float, dy: float) -> "Canvas":
        """The same canvas moved a little. A Layer drawn on it moves without being repainted."""
        across, down = round(dx * self.scale), round(dy * self.scale)
        moved = self.placed(self.scale, self.left + across, self.top + down)
        moved.shake = (self.shake[0] + across, self.shake[1] + down)
        return moved

    def to_pixels(self, x: float, y: float) -> Point:
        return self.left + x * self.scale, self.top + y * self.scale

    def to_units(self, x: float, y: float) -> Point:
        return (x - self.left) / self.scale, (y - self.top) / self.scale

    def area(self, box: Box) -> pygame.Rect:
        """A box in pixels. Edges are rounded, not sizes, so that neighbours leave no seam."""
        x, y, width, height = box
        left, top = self._pixel_at(x, y)
        right, bottom = self._pixel_at(x + width, y + height)
        return pygame.Rect(left, top, right - left, bottom - top)

    def cover(self, picture: pygame.Surface, changed: Iterable[pygame.Rect]) -> None:
        """Cover the canvas with a picture of its size. `changed` is since the last time."""
        if self._damage and self.shake == (0, 0) and self._surface.get_parent() is None:
            for area in changed:
                self._damage.add(area)
            self._damage.mend(self._surface, picture)
        elif self.shake == (0, 0):
            self._drew(copy(self._surface, picture, 0, 0))
        else:
            copy(self.surface, picture, *self.shake)

    def paste(self, picture: pygame.Surface) -> None:
        """Copy a picture of the whole window, or as much of it as a clipped canvas shows."""
        self._drew(copy(self._surface, picture, -self._corner[0], -self._corner[1]))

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
        self._blend(sprite, ((left + 0.5) // 1, (top + 0.5) // 1))

    def put_many(self, sprite: pygame.Surface, places: Sequence[Point]) -> None:
        """`put` for hundreds of one sprite, in a single call to pygame."""
        scale = self.scale
        left, top = self.left - sprite.width / 2 + 0.5, self.top - sprite.height / 2 + 0.5
        whole = sprite.get_rect()
        blits = [
            (sprite, (left + x * scale, top + y * scale), whole, PREMULTIPLIED) for x, y in places
        ]
        tracked = self._damage is not None and not self._damage.is_total
        for area in self._surface.blits(blits, doreturn=tracked) or ():
            self._drew(area)

    def square(self, x: float, y: float, side: float, colour: Colour) -> None:
        """A speck by its centre: a pixel at least, and not drawn across the top or left edge."""
        pixels = side * self.scale + 1
        left, top = self.left + x * self.scale - pixels / 2, self.top + y * self.scale - pixels / 2
        if left >= 0 and top >= 0:
            self._drew(self._surface.fill(colour, (left, top, pixels, pixels)))

    def rough_circle(
        self, x: float, y: float, radius: float, colour: Colour, ring: float = 0
    ) -> None:
        """For a size that changes in every frame. Smoothing would cost 25 times as much."""
        centre, pixels = self.to_pixels(x, y), round(radius * self.scale)
        thickness = max(1, round(ring * self.scale)) if ring else 0
        self._drew(pygame.draw.circle(self._surface, colour, centre, pixels, thickness))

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
        self._drew(self._surface.fill(colour, self.area(box).clip(self._surface.get_rect())))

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
        self._blend(sprite, area.topleft)

    def halo(self, box: Box, colour: Colour, radius: float, reach: float = 22) -> None:
        """Light around the outside of a rounded box."""
        spill = max(1, round(reach * self.scale))
        area = self.area(box).inflate(2 * spill, 2 * spill)
        corner = min(round(radius * self.scale), min(area.size) // 2 - spill)
        key = ("halo", area.size, colour, corner, spill)
        sprite = cache.get(key) or cache.put(
            key, sprites.stretched(sprites.halo(corner, spill, colour), *area.size)
        )
        self._blend(sprite, area.topleft)

    def line(self, start: Point, end: Point, colour: Colour, thickness: float = 1) -> None:
        width = max(1, round(thickness * self.scale))
        ends = self.to_pixels(*start), self.to_pixels(*end)
        self._drew(pygame.draw.aaline(self._surface, colour, *ends, width))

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
        left, middle = self._pixel_at(x - sprite.width * ALIGNMENT[align] / scale, y)
        self._blend(sprite, (left, middle - fonts.middle(pixels)))
        return sprite.width / scale

    def text_width(self, text: str, size: float = 18, weight: Weight = "medium") -> float:
        pixels = round(size * self.scale)
        key = (text, weight, pixels, TEXT, 0, False, 0)
        return (cache.get(key) or cache.put(key, fonts.render(*key))).width / self.scale

    def _pixel_at(self, x: float, y: float) -> tuple[int, int]:
        """Not `round`, which sends halves to the even side: a clipped canvas would disagree."""
        return (
            math.floor(self.left + x * self.scale + NEARLY_HALF),
            math.floor(self.top + y * self.scale + NEARLY_HALF),
        )

    def _blend(self, sprite: pygame.Surface, corner: Point) -> None:
        self._drew(self._surface.blit(sprite, corner, None, PREMULTIPLIED))

    def _drew(self, area: pygame.Rect) -> None:
        if self._damage:
            self._damage.add(area.move(self._corner))


def _disc(pen: Pen, colour: Colour) -> None:
    pen.circle(0, 0, pen.width / 2, colour)
