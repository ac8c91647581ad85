"""The parts that show something: text, a drawing, and a bar."""

import math
from collections.abc import Callable

from tricade.core.geometry import Box
from tricade.draw import boxes, theme, widgets
from tricade.draw.canvas import ALIGNMENT, Align, Canvas
from tricade.draw.graphics import Weight
from tricade.draw.parts.base import Part
from tricade.draw.screen import MIN_PHONE_TEXT
from tricade.draw.theme import Colour

LINE_SPACING = 1.3
SMALLEST_SHARE = 0.55
"""The share of its size down to which text shrinks, to fit in the lines that it is allowed."""


class Text(Part):
    """Words, wrapped to the width that they get, and centred between its top and bottom.

    With a limit on its `lines`, the text shrinks to fit, and only then is cut short.
    """

    def __init__(
        self,
        text: str,
        size: float,
        colour: Colour = theme.TEXT,
        weight: Weight = "medium",
        align: Align = "left",
        lines: int = 0,
    ) -> None:
        self.text, self._size, self._colour, self._max_lines = text, size, colour, lines
        self._weight: Weight = weight
        self._align: Align = align

    def draw(self, canvas: Canvas, box: Box) -> None:
        size, lines = self._fitted(canvas, box.width)
        x, pitch = box.x + box.width * ALIGNMENT[self._align], size * LINE_SPACING
        y = box.centre[1] - pitch * (len(lines) - 1) / 2
        for line in lines:
            is_too_wide = canvas.text_width(line, size, self._weight) > box.width + 1
            room = box.width + 1 if is_too_wide else 0
            canvas.text(line, x, y, size, self._colour, self._align, self._weight, max_width=room)
            y += pitch

    def _fitted(self, canvas: Canvas, width: float) -> tuple[float, list[str]]:
        size, most = canvas.readable(self._size), self._max_lines
        smallest = max(MIN_PHONE_TEXT, math.ceil(size * SMALLEST_SHARE))
        while True:
            lines = widgets.wrapped(canvas, self.text, width + 0.5, size, self._weight)
            is_whole = " ".join(lines).split() == self.text.split() or not self.text.isascii()
            if not most or (len(lines) <= most and is_whole):
                return size, lines
            if size - 1 < smallest:
                return size, [*lines[: most - 1], *filter(None, [" ".join(lines[most - 1 :])])]
            size -= 1

    def _content_width(self, canvas: Canvas) -> float:
        return canvas.text_width(self.text, self._size, self._weight)

    def _content_height(self, canvas: Canvas, width: float) -> float:
        if self._max_lines == 1:  # The line keeps its height as it shrinks, so that nothing jumps.
            return canvas.readable(self._size) * LINE_SPACING
        size, lines = self._fitted(canvas, width)
        return size * LINE_SPACING * len(lines)


class Drawing(Part):
    """Whatever a function draws in a box. With a fixed size, it keeps to the box's middle."""

    def __init__(
        self, draw: Callable[[Canvas, Box], object], width: float = 0, height: float = 0
    ) -> None:
        self._draw, self.width, self.height = draw, width, height

    def draw(self, canvas: Canvas, box: Box) -> None:
        if self.width and self.height and not self.grow:
            box = boxes.centred(box, self.width, self.height)
        if min(box.width, box.height) >= 1:
            self._draw(canvas, box)


class Meter(Part):
    """A bar that is filled to a share of its length."""

    def __init__(self, share: float, colour: Colour, height: float = 6) -> None:
        self._share, self._colour, self.height = share, colour, height

    def draw(self, canvas: Canvas, box: Box) -> None:
        widgets.bar(canvas, boxes.centred(box, box.width, self.height), self._share, self._colour)
