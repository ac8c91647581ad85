"""The geometry of a canvas: which pixels of a picture its logical units fall on."""

import math
from typing import Self, TypeVar

from tricade.core.geometry import Box
from tricade.draw.graphics import RenderTarget
from tricade.draw.pen import Point
from tricade.draw.screen import WIDE
from tricade.storage.assets import Assets

NEARLY_HALF = 0.499

ViewportT = TypeVar("ViewportT", bound="Viewport")


class Viewport:
    """A picture, with the pixel at which (0, 0) lies and the pixels in one unit.

    `Canvas` adds the drawing.
    """

    quarter_turns = 0
    """How far anticlockwise the canvas's own directions are turned on the picture."""
    assets: Assets | None = None
    """The files of the game that is being drawn, in which `image` finds its pictures."""

    def __init__(self, picture: RenderTarget, scale: float, left: float, top: float) -> None:
        self.picture = picture
        self.graphics = picture.graphics
        self.scale = scale
        self.left = left
        self.top = top
        self.screen = WIDE
        self.min_text_pixels = 0

    @property
    def size(self) -> tuple[int, int]:
        """The width and height of the picture, in pixels."""
        return self.picture.size

    @property
    def bounds(self) -> Box:
        """The whole picture in this canvas's units. It may exceed the screen."""
        return self.box_of(Box(0, 0, *self.size))

    def within(self, box: Box, width: float) -> Self:
        """Return a canvas in a game's units: (0, 0) is the box's corner, and `width` spans it."""
        return self.placed(self.scale * box.width / width, *self.to_pixels(box.x, box.y))

    def placed(self, scale: float, left: float, top: float) -> Self:
        """Return a canvas on the same picture with another scale and origin, both in pixels."""
        return self._like(type(self)(self.picture, scale, left, top))

    def moved_to(self, picture: RenderTarget, dx: float, dy: float) -> Self:
        """Return a canvas in the same units on another picture, with its origin moved in pixels."""
        return self._like(type(self)(picture, self.scale, self.left + dx, self.top + dy))

    def clipped(self, box: Box) -> Self:
        """Return a canvas in the same units, on which nothing outside the box shows."""
        part = self.picture.part(self.area(box))
        (x, y), (whole_x, whole_y) = part.corner, self.picture.corner
        return self.moved_to(part, whole_x - x, whole_y - y)

    def shaken(self, dx: float, dy: float) -> Self:
        """Return this canvas moved a little, by whole pixels."""
        return self.moved_to(self.picture, round(dx * self.scale), round(dy * self.scale))

    def to_pixels(self, x: float, y: float) -> Point:
        return self.left + x * self.scale, self.top + y * self.scale

    def to_units(self, x: float, y: float) -> Point:
        return (x - self.left) / self.scale, (y - self.top) / self.scale

    def area(self, box: Box) -> Box:
        """Convert a box to pixels. Edges are rounded, not sizes, so neighbours leave no seam."""
        x, y, width, height = box
        left, top = whole_pixels(*self.to_pixels(x, y))
        right, bottom = whole_pixels(*self.to_pixels(x + width, y + height))
        return Box(left, top, right - left, bottom - top)

    def box_of(self, area: Box) -> Box:
        """Convert an area of pixels to a box in this canvas's units."""
        x, y, width, height = area
        return Box(*self.to_units(x, y), width / self.scale, height / self.scale)

    def point_from(self, other: "Viewport", point: Point) -> Point:
        """Convert a point from another canvas's units to this one's."""
        return self.to_units(*other.to_pixels(*point))

    def box_from(self, other: "Viewport", box: Box) -> Box:
        """Convert a box from another canvas's units to this one's, with edges on whole pixels."""
        return self.box_of(other.area(box))

    def _like(self, other: ViewportT) -> ViewportT:
        other.screen, other.min_text_pixels = self.screen, self.min_text_pixels
        other.assets = self.assets
        return other


def whole_pixels(x: float, y: float) -> tuple[int, int]:
    """Round a point. `round` sends halves to even, so clipping would move things."""
    return math.floor(x + NEARLY_HALF), math.floor(y + NEARLY_HALF)
