"""The parts that scroll when what they hold is higher than they are."""

from collections.abc import Callable, Iterable

from tricade.core.geometry import Box
from tricade.core.maths import clamp
from tricade.draw import theme
from tricade.draw.canvas import Canvas
from tricade.draw.parts import Column, Part, PlacedPart, Target, lay_out


class ScrollPane(Part):
    """A window on one part. A scene keeps its panes, so that they remember how far they are."""

    grow = 1.0

    def __init__(self) -> None:
        self.offset = self.max_offset = 0.0
        self.box = Box(0, 0, 0, 0)
        self.placed: list[PlacedPart] = []
        self._part = Part()
        self._top = 0.0
        self._wanted: tuple[float, float] | None = None

    def holding(self, part: Part) -> "ScrollPane":
        self._part = part
        return self

    def scroll(self, distance: float) -> None:
        self.offset = clamp(self.offset + distance, 0, self.max_offset)

    def reveal(self, box: Box) -> None:
        """Bring a box of the last layout into sight."""
        self.reveal_span(box.y - self._top - 8, box.bottom - self._top + 8)

    def reveal_span(self, top: float, bottom: float) -> None:
        self._wanted = top, bottom

    def children(self, canvas: Canvas, box: Box) -> Iterable[PlacedPart]:
        """Lay out what the pane holds, which it keeps to itself so that it can clip it."""
        height = max(box.height, self._content_height(canvas, box.width))
        if self._wanted:
            self.offset = min(self._wanted[0], max(self.offset, self._wanted[1] - box.height))
        self.box, self.max_offset, self._wanted = box, round(height - box.height), None
        self.scroll(0)
        self._top = box.y - round(self.offset)
        self.placed = list(lay_out(canvas, self._shown(), Box(box.x, self._top, box.width, height)))
        for part, _ in self.placed:
            if isinstance(part, Target) and self.max_offset:
                part.clip = box
        return ()

    def clipped(self, canvas: Canvas) -> Canvas:
        """Return the canvas for the pane's parts. A glow may spill out at its sides."""
        wider = self.box._replace(x=self.box.x - 8, width=self.box.width + 16)
        return canvas.clipped(wider) if self.max_offset else canvas

    def draw(self, canvas: Canvas, box: Box) -> None:
        inside = self.clipped(canvas)
        for part, place in self.placed:
            if place.overlaps(box.grown(1)):
                part.draw(inside, place)
        if self.max_offset:
            length = max(16, box.height * box.height / (box.height + self.max_offset))
            top = box.y + (box.height - length) * self.offset / self.max_offset
            canvas.box(Box(box.right + 1, top, 3, length), theme.DIM, 1.5)

    def _shown(self) -> Part:
        return self._part

    def _content_width(self, canvas: Canvas) -> float:
        return self._part.wanted_width(canvas)

    def _content_height(self, canvas: Canvas, width: float) -> float:
        return self._part.wanted_height(canvas, width)


class ScrollList(ScrollPane):
    """Rows of one height. There may be thousands, so only those in sight are built."""

    row_height = 0.0

    def of_rows(self, count: int, height: float, row: Callable[[int], Part]) -> "ScrollList":
        self._count, self.row_height, self._row = count, height, row
        return self

    def _shown(self) -> Part:
        first = int(self.offset // self.row_height)
        last = min(self._count, int((self.offset + self.box.height) // self.row_height) + 1)
        rows = [self._row(number).sized(height=self.row_height) for number in range(first, last)]
        return Column(Part().sized(height=first * self.row_height), *rows)

    def _content_height(self, canvas: Canvas, width: float) -> float:
        return self._count * self.row_height
