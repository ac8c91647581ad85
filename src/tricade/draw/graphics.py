"""What a back end must be able to draw. Everything here is in pixels; `Canvas` is the way in."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, Literal, NamedTuple

from tricade.core.geometry import Box
from tricade.draw.pen import Pen, Point
from tricade.draw.sprites import Cache, Sprite
from tricade.draw.theme import Colour

Size = tuple[int, int]
Weight = Literal["medium", "bold", "extrabold"]
MAX_CHARACTERS = 300
"""Of one line. The rest is not drawn."""
CAPITALS_MIDDLE = 0.706
"""As a share of the font's size."""


def text_middle(pixels: int) -> int:
    """From the top of a line of this size to the middle of its capitals."""
    return round(pixels * CAPITALS_MIDDLE)


class TextLine(NamedTuple):
    """One line of text, which may be anyone's. Past `limit` pixels it ends in an ellipsis."""

    text: str
    weight: Weight
    pixels: int
    colour: Colour
    spacing: int
    digits: bool
    """Whether each digit gets a cell of the same width."""
    limit: int


class RenderTarget(ABC):
    """Opaque pixels to draw on: a window, a picture out of sight, or a part of either."""

    graphics: "Graphics"
    size: Size
    whole_size: Size
    corner: tuple[int, int]
    """Of a part, on the whole picture."""

    @property
    @abstractmethod
    def native(self) -> Any:
        """The back end's own object, such as a pygame Surface."""

    @abstractmethod
    def part(self, area: Box) -> "RenderTarget":
        """The same pixels, as far as they lie in the area, counted from its corner."""

    @abstractmethod
    def fill(self, area: Box, colour: Colour) -> None: ...

    @abstractmethod
    def blend(self, sprite: Sprite, corner: Point) -> None: ...

    @abstractmethod
    def blend_many(self, sprite: Sprite, corners: Sequence[Point]) -> None: ...

    @abstractmethod
    def copy(self, picture: "RenderTarget", left: int, top: int, opacity: float = 1) -> None: ...

    def cover(self, picture: "RenderTarget", changed: Iterable[Box]) -> None:
        """As `copy`. Knowing where it has changed since last time, a back end may copy less."""
        self.copy(picture, 0, 0)

    @abstractmethod
    def circle(
        self, centre: Point, radius: float, colour: Colour, ring: int, smooth: bool = True
    ) -> None:
        """A disc, or a ring of that thickness."""

    @abstractmethod
    def line(self, start: Point, end: Point, colour: Colour, thickness: int) -> None: ...

    @abstractmethod
    def skyline(self, outline: Sequence[Point], foot: float, colour: Colour) -> None:
        """Fill from a smooth line, which runs from left to right, down to a level."""

    @abstractmethod
    def ribbon(self, outline: Sequence[Point], depth: float, colour: Colour) -> None:
        """Fill from such a line down to the same line, so much lower."""

    @abstractmethod
    def dim(self, share: float) -> None: ...


class Graphics(ABC):
    """Makes pictures and sprites. Canvases keep the sprites in `cache`, so making may be slow."""

    def __init__(self) -> None:
        self.cache = Cache()

    @abstractmethod
    def picture(self, size: Size) -> RenderTarget: ...

    @abstractmethod
    def backdrop(self, size: Size, light: Colour, dark: Colour) -> RenderTarget:
        """A wide pool of light from the top. It is asked for in every frame, so keep the last."""

    @abstractmethod
    def pen(self, width: float, height: float, pixels: Size) -> Pen: ...

    @abstractmethod
    def text(self, lettering: TextLine) -> Sprite: ...

    @abstractmethod
    def can_draw(self, text: str) -> bool:
        """Whether there is a font for each of its characters."""

    @abstractmethod
    def box(
        self, size: Size, radius: int, fill: Colour | None, border: Colour | None, line: int
    ) -> Sprite: ...

    @abstractmethod
    def halo(self, size: Size, radius: int, reach: int, colour: Colour) -> Sprite:
        """Light round a rounded box, which lies `reach` inside the sprite's edges."""

    @abstractmethod
    def glow(self, diameter: int, colour: Colour) -> Sprite: ...

    @abstractmethod
    def faded(self, sprite: Sprite, opacity: float) -> Sprite: ...

    @abstractmethod
    def turned(self, sprite: Sprite, quarter_turns: int) -> Sprite:
        """Anticlockwise."""
