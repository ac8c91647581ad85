"""The pen that paints one sprite, with smooth edges. A back end supplies the five basic strokes."""

import itertools
import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from tricade.core import maths
from tricade.draw.sprites import Sprite
from tricade.draw.theme import Colour

Point = tuple[float, float]
Paint = Colour | tuple[int, int, int, int]
"""A colour, perhaps with an alpha. Paint replaces what is under it, so ERASE cuts holes."""
ERASE: Paint = (0, 0, 0, 0)
HEADING_STEP = 15


class Pen(ABC):
    """Paints a sprite in its own units: (0, 0) is its centre, and `width` × `height` its size."""

    def __init__(self, width: float, height: float) -> None:
        self.width = width
        self.height = height

    @abstractmethod
    def rect(
        self, x: float, y: float, width: float, height: float, paint: Paint, radius: float = 0
    ) -> None:
        """Paint a rectangle by its top left corner, with rounded corners if it has a radius."""

    @abstractmethod
    def ellipse(self, x: float, y: float, width: float, height: float, paint: Paint) -> None:
        """Paint an ellipse by its centre."""

    @abstractmethod
    def polygon(self, points: Sequence[Point], paint: Paint) -> None: ...

    @abstractmethod
    def gradient(self, top: Colour, bottom: Colour) -> None:
        """Recolour all that is drawn so far, from the top of the sprite to its bottom."""

    @abstractmethod
    def text(self, text: str, x: float, y: float, size: float, colour: Colour) -> None:
        """Paint bold text by its centre."""

    @abstractmethod
    def finish(self) -> Sprite: ...

    def zoomed(self, width: float, height: float = 0, share: float = 1) -> "Pen":
        """Return a pen in other units, whose `width` spans this one, or a central share of it."""
        height = height or width * self.height / self.width
        return _ScaledPen(self, width, height, share * self.width / width)

    def circle(self, x: float, y: float, radius: float, paint: Paint) -> None:
        self.ellipse(x, y, 2 * radius, 2 * radius, paint)

    def line(self, points: Sequence[Point], thickness: float, paint: Paint) -> None:
        """Paint a line through some points, with round ends and joints."""
        for (x1, y1), (x2, y2) in itertools.pairwise(points):
            if distance := math.hypot(x2 - x1, y2 - y1):
                dx, dy = (y2 - y1) * thickness / 2 / distance, (x1 - x2) * thickness / 2 / distance
                sides = [(x1 + dx, y1 + dy), (x2 + dx, y2 + dy)]
                self.polygon([*sides, (x2 - dx, y2 - dy), (x1 - dx, y1 - dy)], paint)
        for x, y in points:
            self.circle(x, y, thickness / 2, paint)

    def arc(
        self,
        x: float,
        y: float,
        radius: float,
        thickness: float,
        paint: Paint,
        start: float = 0,
        end: float = 360,
    ) -> None:
        """Paint a ring, or part of one. Degrees run clockwise from the top."""
        steps = max(2, round(abs(end - start) / 8))
        angles = [math.radians(start + (end - start) * n / steps) for n in range(steps + 1)]
        edges = [
            [(x + reach * math.sin(a), y - reach * math.cos(a)) for a in angles]
            for reach in (radius + thickness / 2, radius - thickness / 2)
        ]
        self.polygon(edges[0] + edges[1][::-1], paint)
        for a in (angles[0], angles[-1]):
            self.circle(x + radius * math.sin(a), y - radius * math.cos(a), thickness / 2, paint)


class _ScaledPen(Pen):
    def __init__(self, pen: Pen, width: float, height: float, scale: float) -> None:
        super().__init__(width, height)
        self._pen, self._scale = pen, scale

    def rect(
        self, x: float, y: float, width: float, height: float, paint: Paint, radius: float = 0
    ) -> None:
        by = self._scale
        self._pen.rect(x * by, y * by, width * by, height * by, paint, radius * by)

    def ellipse(self, x: float, y: float, width: float, height: float, paint: Paint) -> None:
        by = self._scale
        self._pen.ellipse(x * by, y * by, width * by, height * by, paint)

    def polygon(self, points: Sequence[Point], paint: Paint) -> None:
        self._pen.polygon([(x * self._scale, y * self._scale) for x, y in points], paint)

    def line(self, points: Sequence[Point], thickness: float, paint: Paint) -> None:
        by = self._scale
        self._pen.line([(x * by, y * by) for x, y in points], thickness * by, paint)

    def gradient(self, top: Colour, bottom: Colour) -> None:
        self._pen.gradient(top, bottom)

    def text(self, text: str, x: float, y: float, size: float, colour: Colour) -> None:
        self._pen.text(text, x * self._scale, y * self._scale, size * self._scale, colour)

    def finish(self) -> Sprite:
        return self._pen.finish()


def paint_disc(pen: Pen, paint: Paint) -> None:
    pen.circle(0, 0, pen.width / 2, paint)


def paint_zoomed(pen: Pen, width: float, painter: Callable[..., None], *details: object) -> None:
    """Run a painter that expects a pen of some width, on a sprite of any size."""
    painter(pen.zoomed(width), *details)


def mirrored(half: Sequence[Point]) -> list[Point]:
    """Return a whole outline, given its right half from the top down."""
    return [*half, *((-x, y) for x, y in reversed(half))]


def turned(points: Sequence[Point], degrees: float) -> list[Point]:
    """Return the points, rotated clockwise round (0, 0)."""
    sine, cosine = maths.sin(degrees), maths.cos(degrees)
    return [(x * cosine - y * sine, x * sine + y * cosine) for x, y in points]


def star(points: int, outer: float, inner: float) -> list[Point]:
    """Return the outline of a star round (0, 0), with a point at the top."""
    return [
        turned([(0, -inner if corner % 2 else -outer)], 180 * corner / points)[0]
        for corner in range(2 * points)
    ]


def heading(dx: float, dy: float) -> int:
    """Return a direction's degrees from straight up, rounded so that few sprites are needed."""
    degrees = math.degrees(math.atan2(dx, -dy)) if dx or dy else 0
    return round(degrees / HEADING_STEP) * HEADING_STEP % 360
