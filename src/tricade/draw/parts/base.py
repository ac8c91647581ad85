"""The base class of parts, and the function that places a tree of them."""

from collections.abc import Iterable, Iterator
from typing import Self

from tricade.core.geometry import Box
from tricade.draw.canvas import Canvas

PlacedPart = tuple["Part", Box]


class Part:
    """A rectangle of a layout. This base class shows nothing, and so serves as a space."""

    width = height = 0.0
    """The part's fixed size. At 0, it is as large as what it holds."""
    grow = 0.0
    """The part's share of the space that is left over along its row or column."""

    def sized(self, width: float = 0, height: float = 0, grow: float = 0) -> Self:
        self.width, self.height = width or self.width, height or self.height
        self.grow = grow or self.grow
        return self

    def wanted_width(self, canvas: Canvas) -> float:
        return self.width or self._content_width(canvas)

    def wanted_height(self, canvas: Canvas, width: float) -> float:
        return self.height or self._content_height(canvas, width)

    def children(self, canvas: Canvas, box: Box) -> Iterable[PlacedPart]:
        """Share a box among the parts inside this one."""
        return ()

    def draw(self, canvas: Canvas, box: Box) -> None:
        """Draw the part itself. Its children are drawn after it."""

    def _content_width(self, canvas: Canvas) -> float:
        return 0

    def _content_height(self, canvas: Canvas, width: float) -> float:
        return 0


def lay_out(canvas: Canvas, part: Part, box: Box) -> Iterator[PlacedPart]:
    """Yield a part and all that it holds, each with its box, in the order of drawing."""
    yield part, box
    for child, place in part.children(canvas, box):
        yield from lay_out(canvas, child, place)
