"""A help page's list of the things in play. However long it grows, it stays inside its area."""

import math
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Self

from tricade.core.content import Content
from tricade.core.geometry import Box
from tricade.draw import theme
from tricade.draw.canvas import Canvas

TWO_LINE_HEIGHT, ONE_LINE_HEIGHT = 36, 22
"""The least height of an entry whose sentence is under its name, and of one with it beside."""
MIN_SENTENCE_WIDTH = 160


class LegendEntry(NamedTuple):
    name: str
    about: str
    draw: Callable[[Canvas, Box], None]
    """The function that draws the entry's picture in a box."""

    @classmethod
    def of(cls, piece: Content[Any], note: str = "") -> Self:
        def draw(canvas: Canvas, box: Box) -> None:
            canvas.stamp(piece.paint, *box.centre, box.width, box.height)

        return cls(piece.title + note, piece.sentence, draw)


class LegendLayout(NamedTuple):
    """The layout of a legend while it has space: a picture, a name, and a sentence under that."""

    pitch: float
    picture: tuple[float, float]
    gap: float
    """The space between the picture and the words."""
    sizes: tuple[float, float]
    """The font sizes of the name and of the sentence."""
    offsets: tuple[float, float]
    """How far the name and the sentence stand below the middle of their row."""
    columns: int = 1

    def draw(self, canvas: Canvas, entries: Sequence[LegendEntry], area: Box) -> None:
        rows = max(int(area.height / self.pitch), math.ceil(len(entries) / self.columns))
        pitch, width = min(self.pitch, area.height / rows), area.width / self.columns
        across, down = self.picture
        if pitch < TWO_LINE_HEIGHT:
            draw_lines(canvas, entries, area, across / down)
            return
        squeeze, indent = pitch / self.pitch, across + self.gap
        across, down, space = across * squeeze, down * squeeze, width - indent - 4
        above, below = (offset * squeeze for offset in self.offsets)
        for place, (name, about, draw) in enumerate(entries):
            column, row = divmod(place, rows)
            x, y = area.x + column * width, area.y + (row + 0.5) * pitch
            draw(canvas, Box(x, y - down / 2, across, down))
            canvas.text(name, x + indent, y + above, self.sizes[0], weight="bold", max_width=space)
            canvas.text(about, x + indent, y + below, self.sizes[1], theme.DIM, max_width=space)


def draw_lines(
    canvas: Canvas, entries: Sequence[LegendEntry], area: Box, aspect: float = 1
) -> None:
    """Draw one line an entry, with its sentence if that fits. `aspect` is a picture's shape."""
    columns = math.ceil(len(entries) / (area.height // ONE_LINE_HEIGHT))
    rows, width = math.ceil(len(entries) / columns), area.width / columns
    pitch, indent = min(TWO_LINE_HEIGHT, area.height / rows), 18 * aspect + 6
    for place, (name, about, draw) in enumerate(entries):
        column, row = divmod(place, rows)
        x, y = area.x + column * width, area.y + (row + 0.5) * pitch
        draw(canvas, Box(x, y - 9, 18 * aspect, 18))
        x, space = x + indent, width - indent - 4
        taken = 8 + canvas.text(name, x, y, 15, weight="bold", max_width=space)
        if space - taken > MIN_SENTENCE_WIDTH:
            canvas.text(about, x + taken, y, 15, theme.DIM, max_width=space - taken)
