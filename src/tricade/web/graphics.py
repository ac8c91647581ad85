"""Drawing in a browser, as calls to `page/drawing.js` and `page/shapes.js`."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tricade.core.errors import BadInput
from tricade.core.geometry import Box
from tricade.core.text import printable
from tricade.draw.graphics import MAX_CHARACTERS, Graphics, RenderTarget, Size, TextLine, Weight
from tricade.draw.pen import Point
from tricade.draw.theme import Colour
from tricade.storage.assets import damaged
from tricade.web.bridge import JsBridge, as_json
from tricade.web.images import SCREEN, BrowserSprite, ImageHandle, new_sprite
from tricade.web.pen import BrowserPen

LINE_HEIGHT = 1.37
"""The height of a line in our font, as a share of the font's size."""


class BrowserGraphics(Graphics):
    def __init__(self, bridge: JsBridge) -> None:
        super().__init__()
        self.bridge = bridge
        self.target: BrowserSurface | None = None
        """The surface that the page is drawing on."""

    def picture(self, size: Size) -> "BrowserSurface":
        image = ImageHandle(self.bridge)
        self.bridge.call("picture", image.number, size)
        return BrowserSurface(self, image, size)

    def backdrop(self, size: Size, light: Colour, dark: Colour) -> RenderTarget:
        picture = self.picture(size)
        picture.draw("backdrop", size, light, dark)
        return picture

    def pen(self, width: float, height: float, pixels: Size) -> BrowserPen:
        return BrowserPen(self.bridge, width, height, pixels)

    def text(self, text_line: TextLine) -> BrowserSprite:
        image, height = ImageHandle(self.bridge), max(1, math.ceil(text_line.pixels * LINE_HEIGHT))
        text_line = text_line._replace(text=printable(text_line.text[:MAX_CHARACTERS]))
        width = self.bridge.page.make_text(image.number, as_json((*text_line, height)))
        return BrowserSprite(image, width, height)

    def measure(self, text: str, weight: Weight, pixels: int) -> int:
        return self.bridge.page.measure_text(printable(text[:MAX_CHARACTERS]), weight, pixels)

    def can_draw(self, text: str) -> bool:
        return True  # A browser finds fallback fonts itself, and does not say if it has none.

    def box(
        self, size: Size, radius: int, fill: Colour | None, border: Colour | None, line: int
    ) -> BrowserSprite:
        return new_sprite(self.bridge, "box", size, radius, fill, border, line)

    def halo(self, size: Size, radius: int, reach: int, colour: Colour) -> BrowserSprite:
        return new_sprite(self.bridge, "halo", size, radius, reach, colour)

    def glow(self, diameter: int, colour: Colour) -> BrowserSprite:
        return new_sprite(self.bridge, "glow", (diameter, diameter), colour)

    def faded(self, sprite: Any, opacity: float) -> BrowserSprite:
        return BrowserSprite(sprite.image, sprite.width, sprite.height, sprite.opacity * opacity)

    def scaled(self, sprite: Any, size: Size) -> BrowserSprite:
        return BrowserSprite(sprite.image, *size, sprite.opacity)

    def decode(self, path: Path) -> BrowserSprite:
        image = ImageHandle(self.bridge)
        width, height = self.bridge.page.use_picture(image.number, str(path))
        if not width:
            raise damaged(path, "picture")
        return BrowserSprite(image, width, height)

    def cut_out(
        self,
        sprite: Any,
        area: Box,
        size: Size,
        flip_x: bool,
        flip_y: bool,
        is_blocky: bool,
        opacity: float,
    ) -> BrowserSprite:
        details = area, (flip_x, flip_y), is_blocky, opacity
        return new_sprite(self.bridge, "cutOut", size, sprite.image.number, *details)

    def rotated(self, sprite: Any, degrees: float) -> BrowserSprite:
        sin, cos = abs(math.sin(math.radians(degrees))), abs(math.cos(math.radians(degrees)))
        width, height = sprite.width, sprite.height
        size = math.ceil(width * cos + height * sin), math.ceil(width * sin + height * cos)
        return new_sprite(self.bridge, "turned", size, sprite.image.number, -degrees / 90)

    def turned(self, sprite: Any, quarter_turns: int) -> BrowserSprite:
        size = (sprite.height, sprite.width) if quarter_turns % 2 else (sprite.width, sprite.height)
        return new_sprite(self.bridge, "turned", size, sprite.image.number, quarter_turns)


class BrowserSurface(RenderTarget):
    """An image in the page to draw on, or a part of one. With no image, it is the screen."""

    graphics: BrowserGraphics

    def __init__(self, graphics: BrowserGraphics, image: ImageHandle | None, size: Size) -> None:
        self.graphics = graphics
        self.size = self.whole_size = size
        self.corner = (0, 0)
        self.number = image.number if image else SCREEN
        self._image = image

    @property
    def native(self) -> Any:
        raise BadInput("this game draws with pygame itself, which a browser does not have")

    def part(self, area: Box) -> "BrowserSurface":
        x, y, width, height = map(int, area)
        left, top = max(x, 0), max(y, 0)
        across, down = min(x + width, self.size[0]) - left, min(y + height, self.size[1]) - top
        if across <= 0 or down <= 0:
            left = top = across = down = 0
        part = BrowserSurface(self.graphics, self._image, (across, down))
        part.whole_size = self.whole_size
        part.corner = self.corner[0] + left, self.corner[1] + top
        return part

    def draw(self, *call: object) -> None:
        graphics = self.graphics
        if graphics.target is not self:
            graphics.target = self
            graphics.bridge.calls.append(("drawOn", self.number, self.corner, self.size))
        graphics.bridge.calls.append(call)

    def fill(self, area: Box, colour: Colour) -> None:
        self.draw("fill", area, colour)

    def blend(self, sprite: Any, corner: Point) -> None:
        self.draw("blend", sprite.image.number, *corner, *sprite[1:])

    def blend_all(self, sprites: Sequence[Any], is_light: bool = False) -> None:
        if sprites:
            numbers = [(it[0].number, int(x), int(y), *it[1:]) for it, (x, y) in sprites]
            self.draw("blendAll", numbers, is_light)

    def multiply(self, picture: Any) -> None:
        self.draw("multiply", picture.number, picture.corner)

    def magnify(self, area: Box) -> None:
        self.draw("magnify", area, self.corner, self.size)

    def copy(self, picture: Any, left: int, top: int, opacity: float = 1) -> None:
        self.draw("copy", picture.number, picture.corner, picture.size, (left, top), opacity)

    def circle(
        self, centre: Point, radius: float, colour: Colour, ring: int, smooth: bool = True
    ) -> None:
        self.draw("circle", centre, radius, colour, ring)

    def line(self, start: Point, end: Point, colour: Colour, thickness: int) -> None:
        self.polyline((start, end), colour, thickness)

    def polyline(self, points: Sequence[Point], colour: Colour, thickness: int) -> None:
        self.draw("line", points, colour, thickness)

    def polygon(self, corners: Sequence[Point], colour: Colour) -> None:
        self.draw("polygon", corners, colour)

    def skyline(self, outline: Sequence[Point], foot: float, colour: Colour) -> None:
        self.draw("polygon", [*outline, (outline[-1][0], foot), (outline[0][0], foot)], colour)

    def ribbon(self, outline: Sequence[Point], depth: float, colour: Colour) -> None:
        self.draw("polygon", [*outline, *((x, y + depth) for x, y in reversed(outline))], colour)

    def dim(self, share: float) -> None:
        self.draw("dim", share)
