"""A cached layer: whatever seldom changes is painted once, and then only copied to the screen.

In every frame a view says all that a layer is to show. The layer works out what to paint again.
"""

import itertools
import math
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, Self

from tricade.core.geometry import Box
from tricade.draw.canvas import Canvas
from tricade.draw.graphics import RenderTarget

Painter = Callable[[Canvas], None]
Cell = tuple[int, int]
Placement = tuple[float, float, float]
"""A canvas's scale, left and top."""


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


class CachedPatch(NamedTuple):
    """A part of a HUD. It is painted again when its reading or its box changes."""

    box: Box
    reading: object
    """All the values that the patch shows."""
    paint: Painter
    opaque: bool = False
    """Whether the patch fills its box, so that what is under it need not be painted again."""

    @classmethod
    def of(
        cls, box: Box, draw: Callable[..., None], *reading: object, opaque: bool = False
    ) -> Self:
        """Make a patch that calls `draw(canvas, box, *reading)` alone, and so is never stale."""
        return cls(box, (draw, reading), lambda canvas: draw(canvas, box, *reading), opaque)


class CachedLayer:
    """A picture that is kept between frames: a background, then tiles or columns, then patches."""

    def __init__(self) -> None:
        self._background_key: object = None
        self._canvas: Canvas
        self._background: RenderTarget | None = None
        self._tiles: Sequence[CachedTiles | CachedColumns] = ()
        self._fields: Sequence[Canvas] = ()
        """The field of each of the tiles, as a canvas on this layer's own picture."""
        self._patches: Sequence[CachedPatch] = ()

    def draw(
        self,
        canvas: Canvas,
        ground: Painter,
        key: object = None,
        tiles: Sequence[CachedTiles | CachedColumns] = (),
        patches: Sequence[CachedPatch] = (),
    ) -> None:
        """Cover the canvas. `ground` paints the background, again only for a new key or window."""
        canvases = [canvas, *(grid.field for grid in tiles)]
        placements = [_placement(each, canvas) for each in canvases]
        layout = [grid.first for grid in tiles], bool(patches)
        background_key = (key, canvas.size, placements, layout)
        if background_key == self._background_key:
            changed = [*self._changed_cells(tiles), *self._changed_patches(patches)]
        else:
            self._paint_background(canvas, ground, placements)
            self._background = self._canvas.snapshot() if tiles or patches else None
            self._background_key, changed = background_key, [self._canvas.bounds]
        self._tiles, self._patches = tiles, patches
        for box in changed if self._background else ():
            self._repaint(box)
        canvas.cover(self._canvas.picture, map(self._canvas.area, changed))

    def _paint_background(
        self, canvas: Canvas, ground: Painter, placements: list[Placement]
    ) -> None:
        reusable = self._background_key and self._canvas.size == canvas.size
        picture = self._canvas.picture if reusable else canvas.graphics.picture(canvas.size)
        self._canvas, *self._fields = (Canvas(picture, *placement) for placement in placements)
        ground(self._canvas)

    def _changed_cells(self, tiles: Sequence[CachedTiles | CachedColumns]) -> Iterator[Box]:
        for old, new, field in zip(self._tiles, tiles, self._fields, strict=True):
            if old.looks is new.looks or old.looks == new.looks:
                continue
            if isinstance(new, CachedColumns):
                assert isinstance(old, CachedColumns)
                yield self._canvas.box_of(field.area(_changed_columns(old, new, field)))
                continue
            assert isinstance(old, CachedTiles)
            x, y, width, height = new.first
            for column, row in {cell for cell, _ in old.looks.items() ^ new.looks.items()}:
                area = field.area(Box(x + column * width, y + row * height, width, height))
                yield self._canvas.box_of(area.grown(new.spill))

    def _changed_patches(self, patches: Sequence[CachedPatch]) -> Iterator[Box]:
        for old, new in itertools.zip_longest(self._patches, patches):
            if old is None or new is None or old.box != new.box:
                yield from (patch.box for patch in (old, new) if patch)
            elif old.reading != new.reading:
                yield new.box

    def _repaint(self, box: Box) -> None:
        assert self._background is not None
        part = self._canvas.clipped(box)
        over = [patch for patch in self._patches if patch.box.overlaps(box)]
        hiding = [n for n, patch in enumerate(over) if patch.opaque and patch.box == box]
        if not hiding:
            part.paste(self._background)
            for grid, field in zip(self._tiles, self._fields, strict=True):
                if isinstance(grid, CachedTiles):
                    _paint_cells(grid, part, field)
                else:
                    _paint_columns(grid, part, field)
        for patch in over[max(hiding, default=0) :]:
            patch.paint(part)


def _paint_cells(grid: CachedTiles, part: Canvas, field: Canvas) -> None:
    """Paint the cells that may show in a part of the layer."""
    (left, top), (across, down) = part.picture.corner, part.size
    x, y, width, height = grid.first
    reach = grid.spill - 0.5  # A pixel belongs to the cell in which its centre lies.
    from_x, from_y = field.to_units(left - reach, top - reach)
    to_x, to_y = field.to_units(left + across + reach, top + down + reach)
    columns = range(math.floor((from_x - x) / width), math.floor((to_x - x) / width) + 1)
    rows = range(math.floor((from_y - y) / height), math.floor((to_y - y) / height) + 1)
    if cells := [cell for cell in itertools.product(columns, rows) if cell in grid.looks]:
        clipped = part.placed(field.scale, field.left - left, field.top - top)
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
    shown = part.placed(field.scale, field.left - left, field.top - top)
    shown = shown.clipped(shown.bounds.grown(1)._replace(y=y, height=height))
    if all(shown.size):
        last = len(row.looks) - 1
        start = min(math.floor((shown.bounds.x - x) / width), last) - row.spill
        stop = max(math.ceil((shown.bounds.right - x) / width), 1) + row.spill
        row.paint(shown, range(max(0, start), min(stop, last + 1)))


def _placement(canvas: Canvas, covered: Canvas) -> Placement:
    """Return where a canvas lies on the layer that covers another, leaving out any shake."""
    left = canvas.left + canvas.picture.corner[0] - covered.picture.corner[0] - covered.shake[0]
    top = canvas.top + canvas.picture.corner[1] - covered.picture.corner[1] - covered.shake[1]
    return canvas.scale, round(left, 3), round(top, 3)  # Rounded, or a shake would move it.
