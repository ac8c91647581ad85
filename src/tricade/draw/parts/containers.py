"""The parts that arrange other parts. Any of them skips a None among its parts."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

from tricade.core.geometry import Box
from tricade.draw import theme
from tricade.draw.canvas import Canvas
from tricade.draw.parts.base import Part, PlacedPart
from tricade.draw.screen import MIN_TARGET
from tricade.draw.theme import Colour

OnLeave = Literal["cancel", "keep", "hand over"]
"""What becomes of a press that slides off its target: it ends, goes on, or takes a neighbour."""


class Overlay(Part):
    """Parts on top of one another, which all get the whole box."""

    def __init__(self, *parts: Part | None) -> None:
        self.parts = [part for part in parts if part]

    def children(self, canvas: Canvas, box: Box) -> Iterable[PlacedPart]:
        return [(part, box) for part in self.parts]

    def _content_width(self, canvas: Canvas) -> float:
        return max((part.wanted_width(canvas) for part in self.parts), default=0)

    def _content_height(self, canvas: Canvas, width: float) -> float:
        return max((part.wanted_height(canvas, width) for part in self.parts), default=0)


class Column(Overlay):
    """Parts under one another. `align` puts them at the top (0), middle (0.5) or bottom (1)."""

    def __init__(self, *parts: Part | None, gap: float = 0, align: float = 0) -> None:
        super().__init__(*parts)
        self._gap, self._align = gap, align

    def children(self, canvas: Canvas, box: Box) -> Iterator[PlacedPart]:
        heights = [part.wanted_height(canvas, box.width) for part in self.parts]
        spare = box.height - _length(heights, self._gap)  # If it is negative, growers shrink.
        growth = sum(part.grow for part in self.parts)
        y = box.y + (0 if growth else max(0, spare) * self._align)
        for part, height in zip(self.parts, heights, strict=True):
            height = max(0, height + spare * part.grow / (growth or 1))
            yield part, Box(box.x, y, box.width, height)
            y += height + self._gap

    def _content_height(self, canvas: Canvas, width: float) -> float:
        return _length([part.wanted_height(canvas, width) for part in self.parts], self._gap)


class Row(Overlay):
    """Parts side by side. Those that grow share the rest; if none does, `align` places them all."""

    def __init__(self, *parts: Part | None, gap: float = 0, align: float = 0) -> None:
        super().__init__(*parts)
        self._gap, self._align = gap, align

    def children(self, canvas: Canvas, box: Box) -> Iterator[PlacedPart]:
        widths = self._widths(canvas, box.width)
        x = box.x + max(0, box.width - _length(widths, self._gap)) * self._align
        for part, width in zip(self.parts, widths, strict=True):
            yield part, Box(x, box.y, width, box.height)
            x += width + self._gap

    def _widths(self, canvas: Canvas, room: float) -> list[float]:
        widths = [part.width if part.grow else part.wanted_width(canvas) for part in self.parts]
        spare, pairs = room - _length(widths, self._gap), list(zip(self.parts, widths, strict=True))
        if spare < 0:  # The widest part that has no fixed width gives way, and its text wraps.
            widest = max(pairs, key=lambda pair: 0 if pair[0].width else pair[1])[0]
            return [max(0, width + spare) if part is widest else width for part, width in pairs]
        growth = sum(part.grow for part in self.parts) or 1
        return [width + spare * part.grow / growth for part, width in pairs]

    def _content_width(self, canvas: Canvas) -> float:
        return _length([part.wanted_width(canvas) for part in self.parts], self._gap)

    def _content_height(self, canvas: Canvas, width: float) -> float:
        pairs = zip(self.parts, self._widths(canvas, width), strict=True)
        return max((part.wanted_height(canvas, across) for part, across in pairs), default=0)


class Flow(Row):
    """Parts side by side, which go on to another row when one is full."""

    def children(self, canvas: Canvas, box: Box) -> Iterator[PlacedPart]:
        yield self._rows(canvas, box.width), box

    def _content_height(self, canvas: Canvas, width: float) -> float:
        return self._rows(canvas, width).wanted_height(canvas, width)

    def _rows(self, canvas: Canvas, width: float) -> Column:
        rows: list[list[Part]] = []
        left = -math.inf
        for part in self.parts:
            if (wanted := part.wanted_width(canvas)) > left + 0.01:
                rows.append([])
                left = width
            rows[-1].append(part)
            left -= wanted + self._gap
        gap, align = self._gap, self._align
        return Column(*(Row(*row, gap=gap, align=align) for row in rows), gap=min(gap, 8))


class Grid(Overlay):
    """Parts in equal columns: as many as fit at some width, up to `columns`."""

    def __init__(
        self, parts: Sequence[Part | None], min_width: float = 1, gap: float = 0, columns: int = 0
    ) -> None:
        super().__init__(*parts)
        self._min_width, self._gap = min_width, gap
        self._max_columns = columns or max(1, len(self.parts))

    def children(self, canvas: Canvas, box: Box) -> Iterator[PlacedPart]:
        yield self._rows(box.width), box

    def _content_width(self, canvas: Canvas) -> float:
        return _length([super()._content_width(canvas)] * self._max_columns, self._gap)

    def _content_height(self, canvas: Canvas, width: float) -> float:
        return self._rows(width).wanted_height(canvas, width)

    def _rows(self, width: float) -> Column:
        fit = int((width + self._gap) // (self._min_width + self._gap))
        count = max(1, min(fit, self._max_columns))
        across = (width + self._gap) / count - self._gap - 0.001
        cells = [Overlay(part).sized(across) for part in self.parts]
        rows = [Row(*cells[n : n + count], gap=self._gap) for n in range(0, len(cells), count)]
        return Column(*(row.sized(grow=self.grow) for row in rows), gap=self._gap)


class Plate(Part):
    """A rounded panel, with a part on it."""

    def __init__(
        self,
        part: Part,
        padding: float | tuple[float, float] = 10,
        fill: Colour | None = theme.PANEL,
        border: Colour | None = theme.LINE,
        opacity: float = 1,
    ) -> None:
        self._part, self._fill, self._border, self._opacity = part, fill, border, opacity
        self._across, self._down = padding if isinstance(padding, tuple) else (padding, padding)

    def children(self, canvas: Canvas, box: Box) -> Iterator[PlacedPart]:
        (x, y, width, height), across, down = box, self._across, self._down
        yield self._part, Box(x + across, y + down, width - 2 * across, height - 2 * down)

    def draw(self, canvas: Canvas, box: Box) -> None:
        if self._fill or self._border:
            radius, line = min(12, box.height / 3), canvas.screen.pick(2, 1.5)
            canvas.box(box, self._fill, radius, self._border, line, self._opacity)

    def _content_width(self, canvas: Canvas) -> float:
        return self._part.wanted_width(canvas) + 2 * self._across

    def _content_height(self, canvas: Canvas, width: float) -> float:
        return self._part.wanted_height(canvas, width - 2 * self._across) + 2 * self._down


class Target(Overlay):
    """A part that can be pressed, by a finger or the mouse. It acts as the press ends on it."""

    box = Box(0, 0, 0, 0)
    """The target's place on the screen, once it has been laid out."""
    clip: Box | None = None
    """The only area in which the target shows, if it is in a list that scrolls."""

    def __init__(self, label: str, part: Part | None = None, action: str = "") -> None:
        super().__init__(part)
        self.label = label
        self.action = action
        """The action that the target presses, if it belongs to a game."""
        self.repeats = False
        """Whether each quick tap counts, as on a stepper. In a game, it is also held down."""
        self.on_leave: OnLeave = "cancel"
        self.player: int | None = None
        """The one person whose button this is, counted from 0, where several share the screen."""

    def repeating(self, on_leave: OnLeave = "cancel") -> "Target":
        self.repeats, self.on_leave = True, on_leave
        return self

    def contains(self, x: float, y: float) -> bool:
        return self.box.contains(x, y) and (self.clip is None or self.clip.contains(x, y))

    def children(self, canvas: Canvas, box: Box) -> Iterable[PlacedPart]:
        self.box = box
        return super().children(canvas, box)

    def _content_width(self, canvas: Canvas) -> float:
        return max(MIN_TARGET, super()._content_width(canvas))

    def _content_height(self, canvas: Canvas, width: float) -> float:
        return max(MIN_TARGET, super()._content_height(canvas, width))


def _length(sizes: Sequence[float], gap: float) -> float:
    return sum(sizes) + gap * max(0, len(sizes) - 1)
