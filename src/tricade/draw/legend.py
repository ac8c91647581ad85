"""A help page's list of what is in play. However long it grows, it stays inside its area."""

import math
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Self

from tricade.core.content import Content
from tricade.core.geometry import Box
from tricade.draw import theme
from tricade.draw.canvas import Canvas

TWO_LINES, ONE_LINE = 36, 22
"""The least height of an entry, with its sentence under its name and beside it."""
SENTENCE_ROOM = 160


class LegendEntry(NamedTuple):
    name: str
    about: str
    draw: Callable[[Canvas, Box], None]
    """Its picture."""

    @classmethod
    def of(cls, piece: Content[Any], note: str = "") -> Self:
        def draw(canvas: Canvas, box: Box) -> None:
            canvas.stamp(piece.paint, *box.centre, box.width, box.height)

        return cls(piece.title + note, piece.sentence, draw)


class LegendLayout(NamedTuple):
    """How entries are laid out while there is room: a picture, a name, and a sentence under it."""

    pitch: float
    picture: tuple[float, float]
    gap: float
    """From the picture to the words."""
    sizes: tuple[float, float]
    """Of the name and of the sentence."""
    offsets: tuple[float, float]
    """How far each of those stands below the middle of its row."""
    columns: int = 1

    def draw(self, canvas: Canvas, entries: Sequence[LegendEntry], area: Box) -> None:
        rows = max(int(area.height / self.pitch), math.ceil(len(entries) / self.columns))
        pitch, width = min(self.pitch, area.height / rows), area.width / self.columns
        across, down = self.picture
        if pitch < TWO_LINES:
            draw_lines(canvas, entries, area, across / down)
            return
        squeeze, indent = pitch / self.pitch, across + self.gap
        across, down, room = across * squeeze, down * squeeze, width - indent - 4
        above, below = (offset * squeeze for offset in self.offsets)
        for place, (name, about, draw) in enumerate(entries):
            column, row = divmod(place, rows)
            x, y = area.x + column * width, area.y + (row + 0.5) * pitch
            draw(canvas, Box(x, y - down / 2, across, down))
            canvas.text(name, x + indent, y + above, self.sizes[0], weight="bold", max_width=room)
            canvas.text(about, x + indent, y + below, self.sizes[1], theme.DIM, max_width=room)


def draw_lines(canvas: Canvas, entries: Sequence[LegendEntry], area: Box, shape: float = 1) -> None:
    """A line each, with its sentence only if that fits. `shape` is a picture's width to height."""
    columns = math.ceil(len(entries) / (area.height // ONE_LINE))
    rows, width = math.ceil(len(entries) / columns), area.width / columns
    pitch, indent = min(TWO_LINES, area.height / rows), 18 * shape + 6
    for place, (name, about, draw) in enumerate(entries):
        column, row = divmod(place, rows)
        x, y = area.x + column * width, area.y + (row + 0.5) * pitch
        draw(canvas, Box(x, y - 9, 18 * shape, 18))
        x, room = x + indent, width - indent - 4
        taken = 8 + canvas.text(name, x, y, 15, weight="bold", max_width=room)
        if room - taken > SENTENCE_ROOM:
            canvas.text(about, x + taken, y, 15, theme.DIM, max_width=room - taken)
