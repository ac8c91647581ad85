"""Whatever stands still is painted once, and from then on only copied to the screen."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from tricade.core.geometry import Box
from tricade.ui.canvas import Canvas

Painter = Callable[[Canvas], None]


class Patch(NamedTuple):
    """A part of a display that seldom changes. It is painted again when its reading does."""

    box: Box
    reading: object
    """All that it shows."""
    paint: Painter
    opaque: bool = False
    """Whether it fills its box, so that what is under it need not be painted again."""


class Layer:
    """A ground, and over it any patches. Both are given the units of the canvas in `draw`."""

    def __init__(self) -> None:
        self._canvas: Canvas | None = None
        self._painted_for: object = None
        self._patches: Sequence[Patch] = ()
        self._repainted: list[pygame.Rect] = []

    def draw(self, canvas: Canvas, ground: Painter, key: object = None) -> None:
        """Cover the canvas, painting first if the key or the window has changed."""
        across, down = canvas.shake
        place = (canvas.scale, round(canvas.left - across, 3), round(canvas.top - down, 3))
        painted_for = (key, place, canvas.size, len(self._patches))
        if self._canvas is None or self._painted_for != painted_for:
            if self._canvas is None or self._canvas.size != canvas.size:
                surface = pygame.Surface(canvas.size, 0, 32)
            else:
                surface = self._canvas.surface  # The ground covers all of it anyway.
            self._canvas, self._painted_for = Canvas(surface, *place), painted_for
            self.repaint(self._canvas.bounds, ground)
        canvas.cover(self._canvas.surface, self._repainted)
        self._repainted = []

    def repaint(self, box: Box, ground: Painter) -> None:
        """Paint one part again: much cheaper than a new key when little has changed."""
        over = [patch.paint for patch in self._patches if patch.box.overlaps(box)]
        self.paint(box, ground, *over)

    def patch(self, patches: Sequence[Patch], ground: Painter) -> None:
        """Show these from now on. One may change its height, but not its place in the list."""
        before, self._patches = self._patches, patches
        for old, new in zip(before, patches, strict=False):
            if old.reading != new.reading and new.opaque:
                self.paint(new.box, new.paint)
            elif old.reading != new.reading:
                self.repaint(max(old.box, new.box), ground)

    def paint(self, box: Box, *painters: Painter) -> None:
        """A quicker `repaint`, for a part that no patch lies over."""
        if self._canvas is not None:
            part = self._canvas.clipped(box)
            for paint in painters:
                paint(part)
            self._repainted.append(self._canvas.area(box))
