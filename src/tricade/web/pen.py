"""The browser's pen, which records a sprite's strokes for `page/pen.js` to paint."""

from collections.abc import Sequence

from tricade.core.text import printable
from tricade.draw.graphics import Size
from tricade.draw.pen import Paint, Pen, Point
from tricade.draw.theme import Colour
from tricade.web.bridge import JsBridge
from tricade.web.images import BrowserSprite, new_sprite


class BrowserPen(Pen):
    def __init__(self, bridge: JsBridge, width: float, height: float, pixels: Size) -> None:
        super().__init__(width, height)
        self._bridge = bridge
        self._pixels = pixels
        self._strokes: list[tuple[object, ...]] = []

    def rect(
        self, x: float, y: float, width: float, height: float, paint: Paint, radius: float = 0
    ) -> None:
        self._strokes.append(("rect", x, y, width, height, radius, paint))

    def ellipse(self, x: float, y: float, width: float, height: float, paint: Paint) -> None:
        self._strokes.append(("ellipse", x, y, width, height, paint))

    def polygon(self, points: Sequence[Point], paint: Paint) -> None:
        self._strokes.append(("polygon", list(points), paint))

    def line(self, points: Sequence[Point], thickness: float, paint: Paint) -> None:
        """Paint a line in one stroke: a canvas smooths each edge, so pieces would show seams."""
        if any(point != points[0] for point in points):
            self._strokes.append(("line", list(points), thickness, paint))
        else:  # A canvas would leave out a line of no length, and it is meant as a dot.
            super().line(points, thickness, paint)

    def gradient(self, top: Colour, bottom: Colour) -> None:
        self._strokes.append(("gradient", self.width, self.height, top, bottom))

    def text(self, text: str, x: float, y: float, size: float, colour: Colour) -> None:
        self._strokes.append(("text", printable(text), x, y, size, colour))

    def finish(self) -> BrowserSprite:
        units = self.width, self.height
        return new_sprite(self._bridge, "paint", self._pixels, units, self._strokes)
