"""Drawing Run's backdrops and bricks. Bricks that stand still are a Layer's tiles."""

from functools import partial
from typing import Any

from tricade.games.breakout import looks
from tricade.games.breakout.fixed import BRICKS
from tricade.games.breakout.levels.level import EXPLOSIVE, Cell
from tricade.games.breakout.run.state import Boss, RunState, World
from tricade.games.breakout.state.wall import Brick, BrickRole
from tricade.games.breakout.view import art_bricks
from tricade.games.breakout.view.scenery import is_dark
from tricade.kit import Box
from tricade.kit.window import (
    INK,
    CachedTiles,
    Canvas,
    Colour,
    Pen,
    backdrop,
    boxes,
    mix,
    theme,
    widgets,
)

SIZE = (336, 276)
BRICK = (24, 12)
PALETTE_CHARS = "defg"
STRONG: dict[int, Colour] = {2: (0xA0, 0x88, 0xF0), 3: (0x78, 0x58, 0xE0)}
BOMB: Colour = (0xC8, 0x2C, 0x48)
STEEL: Colour = (0x58, 0x60, 0x84)
MAX_DOTS = 5

BrickAppearance = tuple[str, int, bool, bool]
"""A brick's appearance: its character, its hits, whether it is cracked, and whether it burns."""


class BrickTileCache:
    """The appearance of each brick, computed again only when the wall or its fires have changed."""

    def __init__(self) -> None:
        self._cache_key: object = None
        self._looks: dict[Cell, BrickAppearance] = {}

    def tiles(self, field: Canvas, game: RunState, rows_shown: float) -> CachedTiles:
        wall, run = game.bricks, game.run
        rows = 0 if is_dark(game) else min(int(rows_shown), len(wall.grid))
        key = wall.version, list(run.burning), rows
        if key != self._cache_key:
            still = [row for n, row in enumerate(wall.grid[:rows]) if n not in wall.shifts]
            self._looks = {b.cell: _look(game, b) for row in still for b in row if b}
            self._cache_key = key
        return CachedTiles(field, Box(0, 0, *BRICK), self._looks, partial(_paint_tile, run.world))


def _look(game: RunState, brick: Brick) -> BrickAppearance:
    return brick.char, brick.hits, brick.hits < brick.whole, brick.cell in game.run.burning


def _paint_tile(world: World[Any], field: Canvas, cell: Cell, look: BrickAppearance) -> None:
    box = Box(cell[0] * BRICK[0], cell[1] * BRICK[1], *BRICK)
    draw_brick(field.clipped(box), world, *box.centre, look)


def draw_moving(field: Canvas, game: RunState, seconds: float) -> None:
    wall, world = game.bricks, game.run.world
    if is_dark(game):
        return
    for brick in wall if wall.shifts else wall.movers.values():
        if brick.role in (BrickRole.MENDER, BrickRole.WARDEN):
            world.draw_creature(field, brick, seconds)
        elif brick.role is BrickRole.GUARD or brick.cell[1] in wall.shifts:
            draw_brick(field, world, *brick.box.centre, _look(game, brick))


def colour_of(world: World[Any], char: str) -> Colour:
    if char == EXPLOSIVE or not BRICKS[char].needed:
        return BOMB if char == EXPLOSIVE else STEEL
    if BRICKS[char].hits > 1:
        return STRONG[min(BRICKS[char].hits, max(STRONG))]
    colour: Colour = world.palette[PALETTE_CHARS.find(char)]
    return colour


def draw_brick(field: Canvas, world: World[Any], x: float, y: float, look: BrickAppearance) -> None:
    """Draw a brick. Its marks are a separate sprite, or there would be too many to paint."""
    char, hits, is_cracked, is_alight = look
    colour = colour_of(world, char)
    if not BRICKS[char].needed:
        field.stamp(art_bricks.wall, x, y, *BRICK, colour)
        return
    field.stamp(world.paint_brick, x, y, *BRICK, looks.FLAME if is_alight else colour)
    if char == EXPLOSIVE:
        field.stamp(_paint_fuse, x, y, *BRICK)
    elif hits > 1 or is_cracked:
        field.stamp(_paint_marks, x, y, *BRICK, min(hits, 99), is_cracked)


def _paint_fuse(pen: Pen) -> None:
    pen.polygon(looks.burst(0.2, 8, 4.4), theme.AMBER)


def _paint_marks(pen: Pen, hits: int, is_cracked: bool) -> None:
    """Paint a brick's cracks, and the hits that it has left as dots or a number."""
    for crack in art_bricks.CRACKS[: 2 * is_cracked]:
        pen.line([(1.1 * x, 0.9 * y) for x, y in crack], 0.6, (*INK, 190))
    if hits > MAX_DOTS:
        pen.text(str(hits), 0, 0.4, 7, INK)
    for place in range(hits if hits <= MAX_DOTS else 0):
        pen.circle(2.9 * (place - (hits - 1) / 2), 0.5, 1.1, (*INK, 210))


def paint_ground(canvas: Canvas, field: Box, world: World[Any], boss: Boss[Any] | None) -> None:
    backdrop(canvas)
    rim = mix(world.colour, theme.INK, 0.6)
    canvas.box(field.grown(3), rim, 12)
    inside = canvas.clipped(field).within(field, SIZE[0])
    world.paint_backdrop(inside)
    if boss:
        inside.glow(SIZE[0] / 2, 66, 150, boss.colour, 0.375)
    widgets.round_off(canvas, field, 9, rim)


def paint_card(canvas: Canvas, card: Box, field: Box, world: World[Any]) -> None:
    """Paint a menu card's backdrop, dimmed beside the field to show where the ball bounces."""
    canvas.fill(card.grown(2), theme.WELL)
    world.paint_backdrop(canvas.clipped(card).within(field, SIZE[0]))
    for x in (card.x, field.right):
        canvas.box(Box(x, card.y, field.x - card.x, card.height), theme.WELL, opacity=0.5)


def paint_choice_backdrop(canvas: Canvas, world: World[Any]) -> None:
    """Paint the backdrop of the screen on which an upgrade is chosen."""
    canvas.fill(canvas.bounds, theme.WELL)
    world.paint_backdrop(canvas.within(boxes.fitted(canvas.screen.box, *SIZE), SIZE[0]))
    canvas.dim(0.45)
