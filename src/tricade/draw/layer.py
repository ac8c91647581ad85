"""A cached layer: whatever seldom changes is painted once, and then only copied to the screen.

In every frame a view says all that a layer is to show. The layer works out what to paint again.
"""

import itertools
import math
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from tricade.core.geometry import Box
from tricade.draw.canvas import Canvas
from tricade.draw.graphics import RenderTarget

Painter = Callable[[Canvas], None]
Cell = tuple[int, int]


class CachedTiles(NamedTuple):
    """Things on a grid, such as bricks. A cell is painted again only when its look changes."""

    field: Canvas
    """The canvas in whose units the cells are measured."""
    first: Box
    """The box of cell (0, 0). Each further cell begins where the one before it ends."""
    looks: Mapping[Any, Hashable]
    """The look of each cell of the grid that is not empty. Never change it once it is given."""
    paint: Callable[[Canvas, Cell, Any], None]
    spill: int = 0
    """The pixels by which a cell's picture may reach past the cell."""


class CachedColumns(NamedTuple):
    """One wide thing in columns, such as a landscape. Changed columns are painted in one go."""

    field: Canvas
    first: Box
    """The box of column 0. The first and last columns run on to the edges of the window."""
    looks: Sequence[Hashable]
    paint: Callable[[Canvas, range], None]
    """The function that paints a range of columns. The canvas is clipped, so it may overshoot."""
    extent: Callable[[Sequence[Any]], tuple[float, float]]
    """A function that gives the least and greatest y at which any of some looks may differ."""
    spill: int = 0
    """The number of columns to each side on which a column's look has some effect."""


class CachedLayer:
    """A picture that is kept between frames: a background, with tiles or columns on it."""

    def __init__(self) -> None:
        self._background_key: object = None
        self._canvas: Canvas
        self._background: RenderTarget | None = None
        self._tiles: Sequence[CachedTiles | CachedColumns] = ()
        self._fields: Sequence[Canvas] = ()
        """The field of each of the tiles, as a canvas on this layer's own picture."""

    def draw(
        self,
        canvas: Canvas,
        ground: Painter,
        key: object = None,
        tiles: Sequence[CachedTiles | CachedColumns] = (),
        extent: Box | None = None,
    ) -> None:
        """Cover the canvas. `ground` paints the background, again only for a new key or window.

        For a camera that pans, `extent` is all that it can show, so that panning repaints nothing.
        """
        area = canvas.area(extent) if extent else Box(0, 0, *canvas.size)
        size = int(area.width), int(area.height)
        corner = canvas.picture.corner[0] + area.x, canvas.picture.corner[1] + area.y
        canvases = [canvas, *(grid.field for grid in tiles)]
        shifts = [
            (it.picture.corner[0] - corner[0], it.picture.corner[1] - corner[1]) for it in canvases
        ]
        background_key = (
            key,
            size,
            list(map(_placement, canvases, shifts)),
            [it.first for it in tiles],
        )
        if background_key == self._background_key:
            changed = list(self._changed_cells(tiles))
        else:
            is_reusable = self._background_key and self._canvas.size == size
            picture = self._canvas.picture if is_reusable else canvas.graphics.picture(size)
            self._canvas, *self._fields = (
                each.moved_to(picture, *shift) for each, shift in zip(canvases, shifts, strict=True)
            )
            ground(self._canvas)
            self._background = self._canvas.snapshot() if tiles else None
            self._background_key, changed = background_key, [self._canvas.bounds]
        self._tiles = tiles
        for box in changed if tiles else ():
            self._repaint(box)
        if area == (0, 0, *canvas.size):
            canvas.picture.cover(self._canvas.picture, map(self._canvas.area, changed))
        else:
            canvas.picture.copy(self._canvas.picture, int(area.x), int(area.y))

    def _changed_cells(self, tiles: Sequence[CachedTiles | CachedColumns]) -> Iterator[Box]:
        for old, new, field in zip(self._tiles, tiles, self._fields, strict=True):
            if old.looks is new.looks or old.looks == new.looks:
                continue
            if isinstance(new, CachedColumns):
                assert isinstance(old, CachedColumns)
                yield self._canvas.box_from(field, _changed_columns(old, new, field))
                continue
            assert isinstance(old, CachedTiles)
            x, y, width, height = new.first
            for column, row in {cell for cell, _ in old.looks.items() ^ new.looks.items()}:
                area = field.area(Box(x + column * width, y + row * height, width, height))
                yield self._canvas.box_of(area.grown(new.spill))

    def _repaint(self, box: Box) -> None:
        assert self._background is not None
        part = self._canvas.clipped(box)
        part.paste(self._background)
        for grid, field in zip(self._tiles, self._fields, strict=True):
            if isinstance(grid, CachedTiles):
                _paint_cells(grid, part, field)
            else:
                _paint_columns(grid, part, field)


def _paint_cells(grid: CachedTiles, part: Canvas, field: Canvas) -> None:
    """Paint the cells that may show in a part of the layer."""
    left, top = part.picture.corner
    x, y, width, height = grid.first
    reach = grid.spill - 0.5  # A pixel belongs to the cell in which its centre lies.
    from_x, from_y, across, down = field.box_of(Box(left, top, *part.size).grown(reach))
    to_x, to_y = from_x + across, from_y + down
    columns = range(math.floor((from_x - x) / width), math.floor((to_x - x) / width) + 1)
    rows = range(math.floor((from_y - y) / height), math.floor((to_y - y) / height) + 1)
    if cells := [cell for cell in itertools.product(columns, rows) if cell in grid.looks]:
        clipped = field.moved_to(part.picture, -left, -top)
        for cell in cells:
            grid.paint(clipped, cell, grid.looks[cell])


def _changed_columns(old: CachedColumns, new: CachedColumns, field: Canvas) -> Box:
    changed = [at for at, look in enumerate(new.looks) if look != old.looks[at]]
    start, stop = changed[0] - new.spill, changed[-1] + 1 + new.spill
    x, y, width, height = new.first
    near = slice(max(0, start), stop)
    top, bottom = new.extent([*old.looks[near], *new.looks[near]])
    top, bottom = max(top, y), min(bottom, y + height)
    left = x + start * width if start > 0 else field.bounds.x
    right = x + stop * width if stop < len(new.looks) else field.bounds.right
    return Box(left, top, right - left, bottom - top)


def _paint_columns(row: CachedColumns, part: Canvas, field: Canvas) -> None:
    left, top = part.picture.corner
    x, y, width, height = row.first
    shown = field.moved_to(part.picture, -left, -top)
    shown = shown.clipped(shown.bounds.grown(1)._replace(y=y, height=height))
    if all(shown.size):
        last = len(row.looks) - 1
        start = min(math.floor((shown.bounds.x - x) / width), last) - row.spill
        stop = max(math.ceil((shown.bounds.right - x) / width), 1) + row.spill
        row.paint(shown, range(max(0, start), min(stop, last + 1)))


def _placement(canvas: Canvas, shift: tuple[float, float]) -> tuple[float, ...]:
    """Return where a canvas lies on a layer. It is rounded, or a pan would seem to move it."""
    left, top = round(canvas.left + shift[0], 3), round(canvas.top + shift[1], 3)
    return canvas.scale, left, top, canvas.quarter_turns
