"""Drawing, as calls to `page/drawing.js` and `page/shapes.js`."""

import math
from collections.abc import Sequence
from typing import Any

from tricade.core.errors import BadInput
from tricade.core.geometry import Box
from tricade.core.text import printable
from tricade.draw.graphics import MAX_CHARACTERS, Graphics, RenderTarget, Size, TextLine
from tricade.draw.pen import Point
from tricade.draw.theme import Colour
from tricade.web.bridge import JsBridge, as_json
from tricade.web.images import SCREEN, BrowserSprite, ImageHandle
from tricade.web.pen import BrowserPen

LINE_HEIGHT = 1.37
"""Of our font, as a share of its size."""


class BrowserGraphics(Graphics):
    def __init__(self, bridge: JsBridge) -> None:
        super().__init__()
        self.bridge = bridge
        self.target: BrowserSurface | None = None
        """The one that the page is drawing on."""
        self._backdrop: tuple[object, BrowserSurface] | None = None

    def picture(self, size: Size) -> "BrowserSurface":
        image = ImageHandle(self.bridge)
        self.bridge.call("picture", image.number, size)
        return BrowserSurface(self, image, size)

    def backdrop(self, size: Size, light: Colour, dark: Colour) -> RenderTarget:
        if self._backdrop is None or self._backdrop[0] != (size, light, dark):
            self._backdrop = (size, light, dark), self.picture(size)
            self._backdrop[1].draw("poolOfLight", size, light, dark)
        return self._backdrop[1]

    def pen(self, width: float, height: float, pixels: Size) -> BrowserPen:
        return BrowserPen(self.bridge, width, height, pixels)

    def text(self, lettering: TextLine) -> BrowserSprite:
        image, height = ImageHandle(self.bridge), max(1, math.ceil(lettering.pixels * LINE_HEIGHT))
        lettering = lettering._replace(text=printable(lettering.text[:MAX_CHARACTERS]))
        width = self.bridge.page.letter(image.number, as_json((*lettering, height)))
        return BrowserSprite(image, width, height)

    def can_draw(self, text: str) -> bool:
        return True  # A browser borrows fonts by itself, and does not say when it has none.

    def box(
        self, size: Size, radius: int, fill: Colour | None, border: Colour | None, line: int
    ) -> BrowserSprite:
        return self._shape("box", size, radius, fill, border, line)

    def halo(self, size: Size, radius: int, reach: int, colour: Colour) -> BrowserSprite:
        return self._shape("halo", size, radius, reach, colour)

    def glow(self, diameter: int, colour: Colour) -> BrowserSprite:
        return self._shape("glow", (diameter, diameter), colour)

    def faded(self, sprite: Any, opacity: float) -> BrowserSprite:
        return BrowserSprite(sprite.image, sprite.width, sprite.height, sprite.opacity * opacity)

    def turned(self, sprite: Any, quarter_turns: int) -> BrowserSprite:
        size = (sprite.height, sprite.width) if quarter_turns % 2 else (sprite.width, sprite.height)
        return self._shape("turned", size, sprite.image.number, quarter_turns)

    def _shape(self, name: str, size: Size, *details: object) -> BrowserSprite:
        image = ImageHandle(self.bridge)
        self.bridge.call(name, image.number, size, *details)
        return BrowserSprite(image, *size)


class BrowserSurface(RenderTarget):
    graphics: BrowserGraphics

    def __init__(self, graphics: BrowserGraphics, image: ImageHandle | None, size: Size) -> None:
        """With no image it is the screen."""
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
        part.whole_size, part.corner = (
            self.whole_size,
            (self.corner[0] + left, self.corner[1] + top),
        )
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
        self.draw("blend", sprite.image.number, corner, sprite.opacity)

    def blend_many(self, sprite: Any, corners: Sequence[Point]) -> None:
        self.draw("blendMany", sprite.image.number, corners, sprite.opacity)

    def copy(self, picture: Any, left: int, top: int, opacity: float = 1) -> None:
        self.draw("copy", picture.number, picture.corner, picture.size, (left, top), opacity)

    def circle(
        self, centre: Point, radius: float, colour: Colour, ring: int, smooth: bool = True
    ) -> None:
        self.draw("circle", centre, radius, colour, ring)

    def line(self, start: Point, end: Point, colour: Colour, thickness: int) -> None:
        self.draw("line", start, end, colour, thickness)

    def skyline(self, outline: Sequence[Point], foot: float, colour: Colour) -> None:
        self.draw("polygon", [*outline, (outline[-1][0], foot), (outline[0][0], foot)], colour)

    def ribbon(self, outline: Sequence[Point], depth: float, colour: Colour) -> None:
        self.draw("polygon", [*outline, *((x, y + depth) for x, y in reversed(outline))], colour)

    def dim(self, share: float) -> None:
        self.draw("dim", share)
