"""Drawing what stands still: the background, and the bricks on it."""

from functools import partial

from tricade.games.breakout.levels.level import Cell
from tricade.games.breakout.rules import FieldLayout
from tricade.games.breakout.state import State
from tricade.games.breakout.view import art, backdrops
from tricade.games.breakout.view.layout import FRAME
from tricade.kit import Box
from tricade.kit.window import CachedTiles, Canvas, backdrop, boxes, theme, widgets


def card_field(game: State, card: Box, may_crop: bool) -> Box:
    """Return the field's box on a menu's card. Cropping keeps its top."""
    sizes = game.rules.field
    if may_crop and card.width * sizes.height > card.height * sizes.width:
        return card._replace(height=card.width * sizes.height / sizes.width)
    return boxes.fitted(card, sizes.width, sizes.height)


def tiles(field: Canvas, game: State, rows_shown: float) -> CachedTiles:
    sizes = game.rules.field
    rows = [] if is_dark(game) else game.bricks.grid[: int(rows_shown)]
    looks = {b.cell: (b.char, b.hits, b.locked) for row in rows for b in row if b}
    first = Box(sizes.wall_left, sizes.wall_top, sizes.cell_width, sizes.cell_height)
    return CachedTiles(field, first, looks, partial(_paint_brick, sizes))


def is_dark(game: State) -> bool:
    return any(prize.hides_bricks for prize in game.active_prizes)


def backdrop_number(game: State) -> int:
    """Return the level whose backdrop to show, or 0 for none, as other people's levels expect."""
    return game.level if game.rules.power_ups else 0


def paint_ground(canvas: Canvas, field: Box, number: int) -> None:
    backdrop(canvas)
    canvas.box(field.grown(FRAME), theme.WELL, 12, theme.LINE)
    if number:
        backdrops.paint(canvas, field, number)
        widgets.round_off(canvas, field, 7, theme.WELL)


def paint_card(canvas: Canvas, card: Box, number: int) -> None:
    canvas.fill(card.grown(2), theme.WELL)
    if number:
        backdrops.paint(canvas, card, number)


def _paint_brick(
    sizes: FieldLayout, field: Canvas, cell: Cell, look: tuple[str, int, bool]
) -> None:
    box = sizes.brick_box(*cell)
    art.draw_brick(field.clipped(box), box, *look)
