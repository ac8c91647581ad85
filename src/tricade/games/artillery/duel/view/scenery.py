"""The drawing of a duel's scenery: the sky, the far hills, the ground and resting blocks."""

import functools

from tricade.games.artillery.ballistics import painting
from tricade.games.artillery.ballistics.fixed import BLOCK_HEIGHT, BLOCK_WIDTH, GROUND_Y, WIDTH
from tricade.games.artillery.ballistics.looks import FLAME, SEAT_COLOURS
from tricade.games.artillery.ballistics.view import art
from tricade.games.artillery.duel.state import State
from tricade.kit import Box
from tricade.kit.art import draw_sky
from tricade.kit.window import CachedTiles, Canvas, Colour, mix, theme

SKY_STOPS: tuple[tuple[float, Colour], ...] = (
    (-120, (0x0D, 0x10, 0x2B)),
    (0, (0x15, 0x16, 0x3D)),
    (170, (0x33, 0x25, 0x60)),
    (290, (0x55, 0x30, 0x76)),
    (375, (0xA0, 0x54, 0x78)),
    (450, (0xF0, 0x8E, 0x6C)),
)
"""The sky's colour at some values of y."""
RIDGES: tuple[tuple[float, float, Colour], ...] = (
    (405, 30, (0x6A, 0x3C, 0x72)),
    (436, 24, (0x42, 0x2B, 0x64)),
    (468, 14, (0x2A, 0x20, 0x52)),
)
"""The far hills, from far to near: the middle y, the rise and fall in units, and the colour."""
SUN_X, SUN_Y, SUN_RADIUS = 742, 398, 32
SUN_COLOUR: Colour = (0xFF, 0xA8, 0x78)
SOIL: Colour = (0x11, 0x13, 0x2A)
TURF: Colour = (0x4B, 0x43, 0x8C)
STARS = 150
SPILL_PIXELS = 2
"""The distance by which rounding may carry a sprite past its box."""
SHADED_DEPTH = 4
"""The depth, in blocks from the top of a column, at which blocks stop getting darker."""


def tiles(field: Canvas, game: State) -> CachedTiles:
    """Return the blocks that are at rest, as tiles for a `CachedLayer`."""
    looks = {
        (number, round((block.y - GROUND_Y) / BLOCK_HEIGHT)): (depth, block.builder)
        for number, column in enumerate(game.blocks.columns)
        for depth, block in enumerate([b for b in reversed(column) if not b.falling])
    }
    first = Box(0, GROUND_Y, BLOCK_WIDTH, BLOCK_HEIGHT)
    return CachedTiles(field, first, looks, _paint_resting, SPILL_PIXELS)


def _paint_resting(field: Canvas, cell: tuple[int, int], look: tuple[int, int | None]) -> None:
    draw_block(field, cell[0] * BLOCK_WIDTH, GROUND_Y + cell[1] * BLOCK_HEIGHT, *look)


def draw_block(canvas: Canvas, x: float, y: float, depth: int, builder: int | None) -> None:
    """Draw one block of the hill. `depth` is the number of blocks above it."""
    colour, centre = _block_colour(x, depth, builder), (x + BLOCK_WIDTH / 2, y + BLOCK_HEIGHT / 2)
    canvas.stamp(art.paint_block, *centre, BLOCK_WIDTH, BLOCK_HEIGHT, colour, builder is not None)


@functools.cache
def _block_colour(x: float, depth: int, builder: int | None) -> Colour:
    """Return a block's colour: its builder's, or a shade that darkens down the column."""
    if builder is not None:
        return mix(SEAT_COLOURS[builder], theme.VIOLET, 0.3)
    if depth == 0:
        return theme.VIOLET
    mottle = (x // BLOCK_WIDTH * 5 + depth * depth) % 3
    return mix(theme.VIOLET, art.DEEP_STONE, 0.25 + (min(depth, SHADED_DEPTH) + mottle) / 10)


def paint_ground(canvas: Canvas) -> None:
    """Paint the sky, hills and ground. They extend past the field, to cover any window."""
    bounds = canvas.bounds
    draw_sky(canvas, SKY_STOPS)
    painting.draw_stars(canvas, STARS, 310)
    canvas.glow(SUN_X, SUN_Y, 5 * SUN_RADIUS, FLAME, 0.7)
    canvas.circle(SUN_X, SUN_Y, SUN_RADIUS, SUN_COLOUR)
    for number, (level, roll, colour) in enumerate(RIDGES):
        painting.draw_hills(canvas, colour, level, roll, 610 * number)
    canvas.fill(Box(bounds.x, GROUND_Y, bounds.width, max(0, bounds.bottom - GROUND_Y)), SOIL)
    canvas.fill(Box(0, GROUND_Y, WIDTH, 2.5), TURF)
    for post in (-5, WIDTH):  # Seen only in a wide window, to show where driving ends.
        canvas.box(Box(post, GROUND_Y - 26, 5, 28.5), TURF, 2)
