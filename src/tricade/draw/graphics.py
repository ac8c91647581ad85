"""What a back end must be able to draw, all in pixels. Views use it through `Canvas`."""

import functools
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, Literal, NamedTuple

from tricade.core.geometry import Box
from tricade.draw.pen import Pen, Point
from tricade.draw.pictures import PictureCache, PictureMaker
from tricade.draw.sprites import Sprite, SpriteCache
from tricade.draw.theme import Colour

Size = tuple[int, int]
Weight = Literal["medium", "bold", "extrabold"]
PlacedSprite = tuple[Sprite, Point]
"""A sprite, and the pixel at which its top left corner goes."""

MAX_CHARACTERS = 300
"""The most characters that are drawn of one line of text."""
MAX_WIDTHS_KEPT = 8192
CAPITALS_MIDDLE = 0.706
"""The distance from a line's top to the middle of its capitals, as a share of the font's size."""


def text_middle(pixels: int) -> int:
    """Return the pixels from the top of a line of this size to the middle of its capitals."""
    return round(pixels * CAPITALS_MIDDLE)


class TextLine(NamedTuple):
    """One line of text, with any characters. Past `limit` pixels it ends in an ellipsis."""

    text: str
    weight: Weight
    pixels: int
    colour: Colour
    spacing: int
    digits: bool
    """Whether each digit gets a cell of the same width."""
    limit: int


class RenderTarget(ABC):
    """Opaque pixels to draw on: a window, an off-screen picture, or a part of either."""

    graphics: "Graphics"
    size: Size
    whole_size: Size
    corner: tuple[int, int]
    """The position of this part's top left corner on the whole picture."""

    @property
    @abstractmethod
    def native(self) -> Any:
        """The back end's own object, such as a pygame Surface."""

    @abstractmethod
    def part(self, area: Box) -> "RenderTarget":
        """Return the part that lies in an area. It shares these pixels, and has its own origin."""

    @abstractmethod
    def fill(self, area: Box, colour: Colour) -> None: ...

    @abstractmethod
    def blend(self, sprite: Sprite, corner: Point) -> None: ...

    @abstractmethod
    def blend_all(self, sprites: Sequence[PlacedSprite], is_light: bool = False) -> None:
        """Draw many sprites in one go. Light is added to the picture, not painted over it."""

    @abstractmethod
    def copy(self, picture: "RenderTarget", left: int, top: int, opacity: float = 1) -> None: ...

    @abstractmethod
    def multiply(self, picture: "RenderTarget") -> None:
        """Darken each pixel by another picture's: white leaves it alone, and black hides it."""

    @abstractmethod
    def magnify(self, area: Box) -> None:
        """Stretch an area of this picture over all of it. One of the same size only moves it."""

    def cover(self, picture: "RenderTarget", changed: Iterable[Box]) -> None:
        """Copy a picture to (0, 0). A back end may copy only what has changed since last time."""
        self.copy(picture, 0, 0)

    @abstractmethod
    def circle(
        self, centre: Point, radius: float, colour: Colour, ring: int, smooth: bool = True
    ) -> None:
        """Draw a disc, or a ring if `ring` gives a thickness."""

    @abstractmethod
    def line(self, start: Point, end: Point, colour: Colour, thickness: int) -> None: ...

    @abstractmethod
    def polyline(self, points: Sequence[Point], colour: Colour, thickness: int) -> None:
        """Draw a line through some points. Its edges may be rough, so it suits what is brief."""

    @abstractmethod
    def polygon(self, corners: Sequence[Point], colour: Colour) -> None:
        """Fill a polygon, with smooth edges. Where it crosses itself, every other part is empty."""

    @abstractmethod
    def skyline(self, outline: Sequence[Point], foot: float, colour: Colour) -> None:
        """Fill from a smooth outline, which runs from left to right, down to the y `foot`."""

    @abstractmethod
    def ribbon(self, outline: Sequence[Point], depth: float, colour: Colour) -> None:
        """Fill from a smooth outline down to the same outline, `depth` pixels lower."""

    @abstractmethod
    def dim(self, share: float) -> None: ...


class Graphics(PictureMaker):
    """Makes pictures and sprites. That may be slow, since canvases keep the sprites in `cache`."""

    def __init__(self) -> None:
        self.cache = SpriteCache()
        self.detail = 1.0
        """The share of particles to draw. The app lowers it while frames come late."""
        self.text_width = functools.lru_cache(maxsize=MAX_WIDTHS_KEPT)(self.measure)
        """`measure` with a cache, since a layout asks for the same widths again and again."""
        self.pictures = PictureCache(self)

    @abstractmethod
    def picture(self, size: Size) -> RenderTarget: ...

    @abstractmethod
    def backdrop(self, size: Size, light: Colour, dark: Colour) -> RenderTarget:
        """Make a picture that is light at the middle of its top, and darkens away from there."""

    @abstractmethod
    def pen(self, width: float, height: float, pixels: Size) -> Pen: ...

    @abstractmethod
    def text(self, text_line: TextLine) -> Sprite: ...

    @abstractmethod
    def measure(self, text: str, weight: Weight, pixels: int) -> int:
        """Return the width of a line of text, without making its sprite."""

    @abstractmethod
    def can_draw(self, text: str) -> bool:
        """Return whether there is a font for each character of the text."""

    @abstractmethod
    def box(
        self, size: Size, radius: int, fill: Colour | None, border: Colour | None, line: int
    ) -> Sprite: ...

    @abstractmethod
    def halo(self, size: Size, radius: int, reach: int, colour: Colour) -> Sprite:
        """Make a glow round a rounded box, which lies `reach` inside the sprite's edges."""

    @abstractmethod
    def glow(self, diameter: int, colour: Colour) -> Sprite: ...

    @abstractmethod
    def faded(self, sprite: Sprite, opacity: float) -> Sprite: ...

    @abstractmethod
    def scaled(self, sprite: Sprite, size: Size) -> Sprite: ...
