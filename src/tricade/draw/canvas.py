"""The canvas that views draw on: it takes logical units, and draws at the window's resolution."""

import math
from collections.abc import Callable, Hashable, Sequence
from typing import Any, Literal

from tricade.core.errors import BadInput
from tricade.core.geometry import Box
from tricade.draw.colours import AnyColour, rgb
from tricade.draw.graphics import RenderTarget, TextLine, Weight, text_middle
from tricade.draw.pen import Point, paint_disc
from tricade.draw.pictures import PictureSet
from tricade.draw.screen import MIN_PHONE_TEXT, WIDE, Screen
from tricade.draw.sprites import Sprite
from tricade.draw.theme import TEXT, Colour
from tricade.draw.viewport import Viewport, whole_pixels

Align = Literal["left", "centre", "right"]
ALIGNMENT = {"left": 0.0, "centre": 0.5, "right": 1.0}
OPACITY_STEPS = 8


class Canvas(Viewport):
    """Draws sprites, shapes and text on a picture. `Viewport` has its units and clipping."""

    @classmethod
    def fit(cls, picture: RenderTarget, screen: Screen = WIDE) -> "Canvas":
        """Return a canvas for a screen, as large as fits in the middle of a picture."""
        width, height = picture.size
        scale = max(round(min(width / screen.width, height / screen.height), 4), 0.01)
        left = round(width - screen.width * scale) // 2
        canvas = cls(picture, scale, left, round(height - screen.height * scale) // 2)
        canvas.screen = screen
        canvas.min_text_pixels = screen.pick(0, round(MIN_PHONE_TEXT * scale))
        return canvas

    @property
    def surface(self) -> Any:
        """The pygame Surface under the canvas. A view that uses it works only on the desktop."""
        return self.picture.native

    def wide_screen_in(self, box: Box) -> "Canvas":
        """Return a canvas on which a wide screen fills a box, with its text shrunk to match."""
        wide = Canvas(self.picture, self.scale * box.width / WIDE.width, *self.to_pixels(*box[:2]))
        wide.assets = self.assets
        return wide

    def in_pixels(self) -> "Canvas":
        """Return a canvas on the same picture whose units are its pixels."""
        return self._like(Canvas(self.picture, 1, 0, 0))

    def turned(self, height: float) -> "Canvas":
        """Return this canvas turned a quarter clockwise, for a field of some height.

        The field's box keeps its top left corner. Sprites and text on it stay upright.
        """
        return self._like(TurnedCanvas(self.picture, self.scale, *self.to_pixels(height, 0)))

    def snapshot(self) -> RenderTarget:
        copy = self.graphics.picture(self.size)
        copy.copy(self.picture, 0, 0)
        return copy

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

    def tile(
        self, painter: Callable[..., None], x: float, y: float, size: float, *details: Hashable
    ) -> None:
        """Stamp a square sprite that points some way on the field, and so turns with the canvas."""
        self.put(self.sprite(painter, size, size, *details, quarter_turns=self.quarter_turns), x, y)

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
        x, y = self.to_pixels(x, y)
        left, top = x - sprite.width / 2, y - sprite.height / 2
        self.picture.blend(sprite, ((left + 0.5) // 1, (top + 0.5) // 1))

    def put_many(self, sprite: Sprite, places: Sequence[Point], is_light: bool = False) -> None:
        """Draw one sprite at many places, by its centre, in a single call to the back end."""
        corner = self.moved_to(self.picture, 0.5 - sprite.width / 2, 0.5 - sprite.height / 2)
        self.picture.blend_all([(sprite, corner.to_pixels(x, y)) for x, y in places], is_light)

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

    def image(
        self,
        name: str,
        x: float,
        y: float,
        angle: float = 0,
        scale: float = 1,
        *,
        flip_x: bool = False,
        flip_y: bool = False,
        frame: int | None = None,
        frames: int = 0,
        opacity: float = 1,
    ) -> None:
        """Draw the game's picture NAME.png by its centre, turned `angle` degrees clockwise.

        At scale 1, a pixel of the file is one unit. A file may hold `frames` pictures side by
        side, of which `frame` counts from 0, and starts again after the last.
        """
        picture = self.pictures()[name, scale, flip_x, flip_y, frame, frames, opacity]
        self.picture.blend(*picture.placed(angle - 90 * self.quarter_turns, *self.to_pixels(x, y)))

    def pictures(self) -> PictureSet:
        if self.assets is None:
            raise BadInput("pictures can be drawn only on the canvas that a view is given")
        return self.graphics.pictures.of(self.assets, self.scale)

    def clear(self, colour: AnyColour) -> None:
        """Cover everything with one colour."""
        self.fill(self.bounds, colour)

    def rect(self, x: float, y: float, width: float, height: float, colour: AnyColour) -> None:
        """Draw a rectangle from its top left corner."""
        self.fill(Box(min(x, x + width), min(y, y + height), abs(width), abs(height)), colour)

    def polygon(self, points: Sequence[Point], colour: AnyColour, outline: float = 0) -> None:
        """Fill the shape with these corners or, if `outline` gives a thickness, draw its sides."""
        if outline or len(points) < 3:
            for start, end in zip(points, [*points[1:], *points[:1]], strict=True):
                self.line(start, end, colour, outline)
        else:
            self.picture.polygon([self.to_pixels(x, y) for x, y in points], rgb(colour))

    def circle(
        self, x: float, y: float, radius: float, colour: AnyColour, opacity: float = 1
    ) -> None:
        size = max(1, round(2 * radius * self.scale)) / self.scale
        self.stamp(paint_disc, x, y, size, size, rgb(colour), opacity=opacity)

    def glow(
        self, x: float, y: float, radius: float, colour: AnyColour, opacity: float = 1
    ) -> None:
        diameter = 2 * max(1, round(radius * self.scale))
        self.put(self._cached(self.graphics.glow, diameter, rgb(colour), opacity=opacity), x, y)

    def fill(self, box: Box, colour: AnyColour) -> None:
        """Draw a plain rectangle, which is the cheapest thing to draw."""
        x, y, width, height = self.area(box)  # A thin line must not vanish on a small screen.
        thinnest = box[2] > 0 and box[3] > 0
        self.picture.fill(Box(x, y, max(width, thinnest), max(height, thinnest)), rgb(colour))

    def box(
        self,
        box: Box,
        fill: AnyColour | None,
        radius: float = 0,
        border: AnyColour | None = None,
        thickness: float = 2,
        opacity: float = 1.0,
    ) -> None:
        """Draw a rounded rectangle, with any border on its inside."""
        x, y, width, height = map(int, self.area(box))
        if width <= 0 or height <= 0:
            return
        line = max(1, round(thickness * self.scale)) if border else 0
        corner = min(max(round(radius * self.scale), line), min(width, height) // 2)
        inside, edge = rgb(fill) if fill else None, rgb(border) if border else None
        sprite = self._cached(
            self.graphics.box, (width, height), corner, inside, edge, line, opacity=opacity
        )
        self.picture.blend(sprite, (x, y))

    def halo(self, box: Box, colour: Colour, radius: float, reach: float = 22) -> None:
        """Draw a glow around the outside of a rounded box."""
        spill = max(1, round(reach * self.scale))
        x, y, width, height = map(int, self.area(box).grown(spill))
        corner = min(round(radius * self.scale), min(width, height) // 2 - spill)
        sprite = self._cached(self.graphics.halo, (width, height), corner, spill, colour)
        self.picture.blend(sprite, (x, y))

    def line(self, start: Point, end: Point, colour: AnyColour, thickness: float = 1) -> None:
        width = max(1, round(thickness * self.scale))
        self.picture.line(self.to_pixels(*start), self.to_pixels(*end), rgb(colour), width)

    def skyline(self, outline: Sequence[Point], foot: float, colour: AnyColour) -> None:
        """Fill the area from an outline, which runs from left to right, down to the y `foot`."""
        pixels = [self.to_pixels(x, y) for x, y in outline]
        self.picture.skyline(pixels, self.to_pixels(0, foot)[1], rgb(colour))

    def ribbon(self, outline: Sequence[Point], depth: float, colour: Colour) -> None:
        """Draw a band, `depth` high, under an outline that runs from left to right."""
        self.picture.ribbon([self.to_pixels(x, y) for x, y in outline], depth * self.scale, colour)

    def arrow(self, start: Point, end: Point, colour: AnyColour, thickness: float = 2) -> None:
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
        text: object,
        x: float,
        y: float,
        size: float = 18,
        colour: AnyColour = TEXT,
        align: Align = "left",
        weight: Weight = "medium",
        *,
        spacing: float = 0,
        digits: bool = False,
        max_width: float = 0,
        opacity: float = 1.0,
    ) -> float:
        """Draw one line, whose capitals are centred on y, and return its width.

        Any text or number is safe here. With `digits`, a changing number does not wobble. On a
        wide screen, sizes under 13 are too small to read. On a phone, small text is enlarged.
        """
        scale = self.scale
        pixels = max(round(size * scale), self.min_text_pixels)
        spread, limit = round(spacing * scale), int(max_width * scale)
        text_line = TextLine(str(text), weight, pixels, rgb(colour), spread, digits, limit)
        sprite = self._cached(self.graphics.text, text_line, opacity=opacity)
        x, y = self.to_pixels(x, y)
        left, middle = whole_pixels(x - sprite.width * ALIGNMENT[align], y)
        self.picture.blend(sprite, (left, middle - text_middle(pixels)))
        return sprite.width / scale

    def text_width(self, text: str, size: float = 18, weight: Weight = "medium") -> float:
        pixels = max(round(size * self.scale), self.min_text_pixels)
        return self.graphics.text_width(text, weight, pixels) / self.scale

    def readable(self, size: float) -> float:
        """Return the size at which text of some size is really drawn."""
        return max(size, self.min_text_pixels / self.scale)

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


class TurnedCanvas(Canvas):
    """A canvas whose x runs down the picture, and whose y runs from right to left."""

    quarter_turns = 3

    def to_pixels(self, x: float, y: float) -> Point:
        return self.left - y * self.scale, self.top + x * self.scale

    def to_units(self, x: float, y: float) -> Point:
        return (y - self.top) / self.scale, (self.left - x) / self.scale

    def area(self, box: Box) -> Box:
        right, top, width, height = super().area(box)
        return Box(right + width, top, -width, height)

    def box_of(self, area: Box) -> Box:
        corner = self.to_units(area.right, area.y)
        return Box(*corner, area.height / self.scale, area.width / self.scale)
