"""The canvas that views draw on: it takes logical units, and draws at the window's resolution."""

import math
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any, Literal

from tricade.core.geometry import Box
from tricade.draw.graphics import RenderTarget, TextLine, Weight, text_middle
from tricade.draw.pen import Pen, Point
from tricade.draw.sprites import Sprite
from tricade.draw.theme import HEIGHT, TEXT, WIDTH, Colour

Align = Literal["left", "centre", "right"]
ALIGNMENT = {"left": 0.0, "centre": 0.5, "right": 1.0}
NEARLY_HALF = 0.499
OPACITY_STEPS = 8


class Canvas:
    """A picture to draw on, with the pixel at which (0, 0) lies and the pixels in one unit."""

    def __init__(self, picture: RenderTarget, scale: float, left: float, top: float) -> None:
        self.picture = picture
        self.graphics = picture.graphics
        self.scale = scale
        self.left = left
        self.top = top
        self.shake = (0, 0)

    @classmethod
    def fit(cls, picture: RenderTarget) -> "Canvas":
        """Return a canvas for the logical screen, as large as fits in the middle of a picture."""
        width, height = picture.size
        scale = max(min(width / WIDTH, height / HEIGHT), 0.01)
        left, top = round(width - WIDTH * scale) // 2, round(height - HEIGHT * scale) // 2
        return cls(picture, scale, left, top)

    @property
    def surface(self) -> Any:
        """The pygame Surface under the canvas. A view that uses it works only on the desktop."""
        return self.picture.native

    @property
    def size(self) -> tuple[int, int]:
        """The width and height of the picture, in pixels."""
        return self.picture.size

    @property
    def bounds(self) -> Box:
        """The whole picture in this canvas's units. Unless it is 16:9, it exceeds the screen."""
        return self.box_of(Box(0, 0, *self.size))

    def within(self, box: Box, width: float) -> "Canvas":
        """Return a canvas in a game's units: (0, 0) is the box's corner, and `width` spans it."""
        return self.placed(self.scale * box.width / width, *self.to_pixels(box.x, box.y))

    def placed(self, scale: float, left: float, top: float) -> "Canvas":
        """Return a canvas on the same picture with another scale and origin, both in pixels."""
        other = Canvas(self.picture, scale, left, top)
        other.shake = self.shake
        return other

    def clipped(self, box: Box) -> "Canvas":
        """Return a canvas in the same units, on which nothing outside the box shows."""
        part = self.picture.part(self.area(box))
        (x, y), (whole_x, whole_y) = part.corner, self.picture.corner
        return Canvas(part, self.scale, self.left - (x - whole_x), self.top - (y - whole_y))

    def shaken(self, dx: float, dy: float) -> "Canvas":
        """Return this canvas moved a little. A CachedLayer on it moves without a repaint."""
        across, down = round(dx * self.scale), round(dy * self.scale)
        moved = self.placed(self.scale, self.left + across, self.top + down)
        moved.shake = (self.shake[0] + across, self.shake[1] + down)
        return moved

    def to_pixels(self, x: float, y: float) -> Point:
        return self.left + x * self.scale, self.top + y * self.scale

    def to_units(self, x: float, y: float) -> Point:
        return (x - self.left) / self.scale, (y - self.top) / self.scale

    def area(self, box: Box) -> Box:
        """Convert a box to pixels. Edges are rounded, not sizes, so neighbours leave no seam."""
        x, y, width, height = box
        left, top = self._pixel_at(x, y)
        right, bottom = self._pixel_at(x + width, y + height)
        return Box(left, top, right - left, bottom - top)

    def box_of(self, area: Box) -> Box:
        """Convert an area of pixels to a box in this canvas's units."""
        x, y, width, height = area
        return Box(*self.to_units(x, y), width / self.scale, height / self.scale)

    def snapshot(self) -> RenderTarget:
        copy = self.graphics.picture(self.size)
        copy.copy(self.picture, 0, 0)
        return copy

    def cover(self, picture: RenderTarget, changed: Iterable[Box]) -> None:
        """Cover the canvas with a picture of its size, which has changed in the given areas."""
        if self.shake == (0, 0):
            self.picture.cover(picture, changed)
            return
        (across, down), (width, height) = self.shake, self.size
        side = Box(0 if across > 0 else width + across, 0, abs(across), height)
        end = Box(0, 0 if down > 0 else height + down, width, abs(down))
        for bare in (side, end):  # Fill the edges that the shaken picture leaves bare.
            self.picture.part(bare).copy(picture, -int(bare.x), -int(bare.y))
        self.picture.copy(picture, across, down)

    def paste(self, picture: RenderTarget, opacity: float = 1) -> None:
        """Copy a picture of the whole window, or as much of it as a clipped canvas shows."""
        x, y = self.picture.corner
        self.picture.copy(picture, -x, -y, opacity)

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
        sprite = self.graphics.cache.get(key) or self.sprite(painter, width, height, *details)
        self.put(sprite if opacity >= 1 else self._faded(key, sprite, opacity), x, y)

    def sprite(
        self,
        painter: Callable[..., None],
        width: float,
        height: float,
        *details: Hashable,
        quarter_turns: int = 0,
        opacity: float = 1.0,
    ) -> Sprite:
        """Return the sprite that `stamp` draws, for `put`. Turning is far quicker than painting."""
        cache, key = self.graphics.cache, (painter, width, height, self.scale, details)
        if opacity < 1:
            return self._faded(key, self.sprite(painter, width, height, *details), opacity)
        if quarter_turns:
            turned = ("turned", key, quarter_turns)
            return cache.get(turned) or cache.put(
                turned,
                self.graphics.turned(self.sprite(painter, width, height, *details), quarter_turns),
            )
        if found := cache.get(key):
            return found
        pixels = max(1, round(width * self.scale)), max(1, round(height * self.scale))
        pen = self.graphics.pen(width or 1, height or 1, pixels)
        painter(pen, *details)
        return cache.put(key, pen.finish())

    def put(self, sprite: Sprite, x: float, y: float) -> None:
        """Draw a finished sprite by its centre."""
        left = self.left + x * self.scale - sprite.width / 2
        top = self.top + y * self.scale - sprite.height / 2
        self.picture.blend(sprite, ((left + 0.5) // 1, (top + 0.5) // 1))

    def put_many(self, sprite: Sprite, places: Sequence[Point]) -> None:
        """Draw one sprite at many places, by its centre, in a single call to the back end."""
        scale = self.scale
        left, top = self.left - sprite.width / 2 + 0.5, self.top - sprite.height / 2 + 0.5
        self.picture.blend_many(sprite, [(left + x * scale, top + y * scale) for x, y in places])

    def square(self, x: float, y: float, side: float, colour: Colour) -> None:
        """Draw a speck by its centre: a pixel at least, and never across the top or left edge."""
        pixels = side * self.scale + 1
        left, top = self.left + x * self.scale - pixels / 2, self.top + y * self.scale - pixels / 2
        if left >= 0 and top >= 0:
            self.picture.fill(Box(left, top, pixels, pixels), colour)

    def live_circle(
        self,
        x: float,
        y: float,
        radius: float,
        colour: Colour,
        ring: float = 0,
        smooth: bool = True,
    ) -> None:
        """Draw a disc or a ring without a sprite, for a size or colour that changes each frame.

        A smooth edge costs ten times as much, and is not seen on what is large and quick.
        """
        centre, pixels = self.to_pixels(x, y), round(radius * self.scale)
        thickness = max(1, round(ring * self.scale)) if ring else 0
        self.picture.circle(centre, pixels, colour, thickness, smooth)

    def circle(self, x: float, y: float, radius: float, colour: Colour, opacity: float = 1) -> None:
        size = max(1, round(2 * radius * self.scale)) / self.scale
        self.stamp(_disc, x, y, size, size, colour, opacity=opacity)

    def glow(self, x: float, y: float, radius: float, colour: Colour, opacity: float = 1) -> None:
        diameter = 2 * max(1, round(radius * self.scale))
        self.put(self._cached(self.graphics.glow, diameter, colour, opacity=opacity), x, y)

    def fill(self, box: Box, colour: Colour) -> None:
        """Draw a plain rectangle, which is the cheapest thing to draw."""
        self.picture.fill(self.area(box), colour)

    def box(
        self,
        box: Box,
        fill: Colour | None,
        radius: float = 0,
        border: Colour | None = None,
        thickness: float = 2,
        opacity: float = 1.0,
    ) -> None:
        """Draw a rounded rectangle, with any border on its inside."""
        x, y, width, height = map(int, self.area(box))
        if width <= 0 or height <= 0:
            return
        line = max(1, round(thickness * self.scale)) if border else 0
        corner = min(max(round(radius * self.scale), line), min(width, height) // 2)
        sprite = self._cached(
            self.graphics.box, (width, height), corner, fill, border, line, opacity=opacity
        )
        self.picture.blend(sprite, (x, y))

    def halo(self, box: Box, colour: Colour, radius: float, reach: float = 22) -> None:
        """Draw a glow around the outside of a rounded box."""
        spill = max(1, round(reach * self.scale))
        x, y, width, height = map(int, self.area(box).grown(spill))
        corner = min(round(radius * self.scale), min(width, height) // 2 - spill)
        sprite = self._cached(self.graphics.halo, (width, height), corner, spill, colour)
        self.picture.blend(sprite, (x, y))

    def line(self, start: Point, end: Point, colour: Colour, thickness: float = 1) -> None:
        width = max(1, round(thickness * self.scale))
        self.picture.line(self.to_pixels(*start), self.to_pixels(*end), colour, width)

    def skyline(self, outline: Sequence[Point], foot: float, colour: Colour) -> None:
        """Fill the area from an outline, which runs from left to right, down to the y `foot`."""
        pixels = [self.to_pixels(x, y) for x, y in outline]
        self.picture.skyline(pixels, self.to_pixels(0, foot)[1], colour)

    def ribbon(self, outline: Sequence[Point], depth: float, colour: Colour) -> None:
        """Draw a band, `depth` high, under an outline that runs from left to right."""
        self.picture.ribbon([self.to_pixels(x, y) for x, y in outline], depth * self.scale, colour)

    def arrow(self, start: Point, end: Point, colour: Colour, thickness: float = 2) -> None:
        angle = math.atan2(end[1] - start[1], end[0] - start[0])
        barb = min(4 * thickness, math.dist(start, end))
        self.line(start, end, colour, thickness)
        for turn in (-0.5, 0.5):
            tip = end[0] - barb * math.cos(angle + turn), end[1] - barb * math.sin(angle + turn)
            self.line(end, tip, colour, thickness)

    def dim(self, share: float) -> None:
        """Darken everything drawn so far."""
        self.picture.dim(share)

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
        spread, limit = round(spacing * scale), int(max_width * scale)
        text_line = TextLine(text, weight, pixels, colour, spread, digits, limit)
        sprite = self._cached(self.graphics.text, text_line, opacity=opacity)
        left, middle = self._pixel_at(x - sprite.width * ALIGNMENT[align] / scale, y)
        self.picture.blend(sprite, (left, middle - text_middle(pixels)))
        return sprite.width / scale

    def text_width(self, text: str, size: float = 18, weight: Weight = "medium") -> float:
        text_line = TextLine(text, weight, round(size * self.scale), TEXT, 0, False, 0)
        return self._cached(self.graphics.text, text_line).width / self.scale

    def _pixel_at(self, x: float, y: float) -> tuple[int, int]:
        """Return a point's pixel. `round` sends halves to even, so clipping would move things."""
        return (
            math.floor(self.left + x * self.scale + NEARLY_HALF),
            math.floor(self.top + y * self.scale + NEARLY_HALF),
        )

    def _cached(
        self, make: Callable[..., Sprite], *details: Hashable, opacity: float = 1
    ) -> Sprite:
        """Return the sprite `make(*details)`, which is made only if the cache lacks it."""
        cache, key = self.graphics.cache, (make, details)
        sprite = cache.get(key) or cache.put(key, make(*details))
        return sprite if opacity >= 1 else self._faded(key, sprite, opacity)

    def _faded(self, key: Hashable, sprite: Sprite, opacity: float) -> Sprite:
        """Return a translucent sprite, at one of a few opacities so that fades reuse them."""
        cache, step = self.graphics.cache, max(0, round(opacity * OPACITY_STEPS))
        return cache.get((key, step)) or cache.put(
            (key, step), self.graphics.faded(sprite, step / OPACITY_STEPS)
        )


def _disc(pen: Pen, colour: Colour) -> None:
    pen.circle(0, 0, pen.width / 2, colour)
