"""The drawing of a duel's scenery: the sky, the far hills, the ground and resting blocks."""

import functools
from typing import NamedTuple

from tricade.games.artillery.ballistics import painting
from tricade.games.artillery.ballistics.fixed import BLOCK_HEIGHT, BLOCK_WIDTH, GROUND_Y, WIDTH
from tricade.games.artillery.ballistics.looks import SEAT_COLOURS
from tricade.games.artillery.ballistics.view import art
from tricade.games.artillery.duel.rules import Rules
from tricade.games.artillery.duel.state import State
from tricade.kit import Box
from tricade.kit.art import draw_sky
from tricade.kit.window import CachedTiles, Canvas, Colour, mix, theme


class DuelSky(NamedTuple):
    """The time of day of a duel."""

    shades: tuple[Colour, ...]
    """The sky's colour at each of SKY_YS."""
    ridges: tuple[Colour, Colour, Colour]
    sun: tuple[float, float, float, Colour]
    """The x, y, radius and colour of the sun or the moon."""
    stars: int


SKY_YS = (-120, 0, 170, 290, 375, 450)
RIDGES = ((405, 30), (436, 24), (468, 14))
"""The far hills, from far to near: the middle y, and the rise and fall in units."""
DUSK = DuelSky(
    ((13, 16, 43), (21, 22, 61), (51, 37, 96), (85, 48, 118), (160, 84, 120), (240, 142, 108)),
    ((106, 60, 114), (66, 43, 100), (42, 32, 82)),
    (742, 398, 32, (255, 168, 120)),
    stars=150,
)
DAY = DuelSky(
    (
        (18, 52, 120),
        (24, 72, 150),
        (40, 108, 186),
        (74, 144, 204),
        (128, 182, 218),
        (190, 216, 226),
    ),
    ((92, 142, 168), (58, 112, 130), (36, 78, 96)),
    (190, 190, 28, (255, 246, 204)),
    stars=0,
)
NIGHT = DuelSky(
    ((5, 6, 18), (8, 8, 26), (22, 10, 34), (52, 14, 40), (104, 24, 40), (178, 52, 38)),
    ((70, 20, 38), (44, 16, 34), (26, 12, 28)),
    (250, 200, 40, (236, 214, 200)),
    stars=260,
)
DAWN = DuelSky(
    ((8, 30, 44), (10, 42, 58), (16, 72, 82), (30, 110, 104), (96, 160, 126), (226, 214, 146)),
    ((50, 116, 108), (30, 84, 88), (18, 54, 66)),
    (480, 420, 44, (255, 236, 170)),
    stars=50,
)
SOIL: Colour = (0x11, 0x13, 0x2A)
TURF: Colour = (0x4B, 0x43, 0x8C)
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


def sky_of(rules: Rules) -> DuelSky:
    """Return the time of day that tells these rules from the other kinds of duel."""
    if rules.practice or rules.arsenal:
        return DAWN if rules.practice else NIGHT
    return DUSK if rules.falling_blocks else DAY


def paint_ground(canvas: Canvas, sky: DuelSky) -> None:
    """Paint the sky, hills and ground. They extend past the field, to cover any window."""
    bounds, (x, y, radius, light) = canvas.bounds, sky.sun
    draw_sky(canvas, list(zip(SKY_YS, sky.shades, strict=True)))
    painting.draw_stars(canvas, sky.stars, 310)
    canvas.glow(x, y, 5 * radius, light, 0.6)
    canvas.circle(x, y, radius, light)
    for number, (ridge, colour) in enumerate(zip(RIDGES, sky.ridges, strict=True)):
        painting.draw_hills(canvas, colour, *ridge, 610 * number)
    canvas.fill(Box(bounds.x, GROUND_Y, bounds.width, max(0, bounds.bottom - GROUND_Y)), SOIL)
    canvas.fill(Box(0, GROUND_Y, WIDTH, 2.5), TURF)
    for post in (-5, WIDTH):  # Seen only in a wide window, to show where driving ends.
        canvas.box(Box(post, GROUND_Y - 26, 5, 28.5), TURF, 2)
