"""The shared sprites. A painter runs once for each window size, with (0, 0) at the centre."""

import math

from tricade.games.artillery.ballistics.fixed import (
    BLOCK_HEIGHT,
    BLOCK_WIDTH,
    TANK_HEIGHT,
    TANK_WIDTH,
)
from tricade.kit.window import BLACK, ERASE, WHITE, Colour, Pen, mix, theme

TRACK: Colour = (0x1C, 0x1F, 0x3A)
STEEL: Colour = (0x8E, 0x97, 0xBD)
DUST: Colour = (0xB8, 0x92, 0xB4)
DEEP_STONE: Colour = (0x4A, 0x3D, 0x8C)
SEAM: Colour = (0x35, 0x29, 0x66)
TRACK_FRAMES = 6
BARREL_WIDTH = 5
TURRET_RADIUS = 8
BARREL_RECOIL = 8


def paint_hull(pen: Pen, colour: Colour, facing: int, frame: int) -> None:
    """Paint a hull that fills the hit box, so a seeming hit is one. `frame` turns the wheels."""
    left, top = -TANK_WIDTH / 2, -TANK_HEIGHT / 2
    pen.rect(left, top, TANK_WIDTH, 14, mix(colour, WHITE, 0.55), 5)
    pen.rect(left, top + 1.4, TANK_WIDTH, 12.6, colour, 5)
    pen.rect(left, top + 8, TANK_WIDTH, 5, mix(colour, BLACK, 0.28))
    pen.circle(facing * 19.5, top + 4.8, 1.7, WHITE)
    for x in (-facing * vent for vent in (13, 16, 19)):
        pen.line([(x, top + 3.6), (x, top + 6)], 1.1, mix(colour, BLACK, 0.4))

    pen.rect(left, top + 11, TANK_WIDTH, 11, mix(TRACK, STEEL, 0.4), 5.5)
    pen.rect(left + 1.2, top + 12.2, TANK_WIDTH - 2.4, 8.6, TRACK, 4.3)
    turn = frame * math.tau / TRACK_FRAMES
    for x in (-18, -9, 0, 9, 18):
        pen.circle(x, top + 16.5, 3.3, STEEL)
        pen.circle(x + 1.5 * math.cos(turn), top + 16.5 + 1.5 * math.sin(turn), 1, TRACK)


def paint_turret(pen: Pen, colour: Colour) -> None:
    pen.circle(0, 0, TURRET_RADIUS, mix(colour, WHITE, 0.55))
    pen.circle(0, 0.5, TURRET_RADIUS - 0.7, colour)
    pen.rect(-TURRET_RADIUS, 3.5, 2 * TURRET_RADIUS, TURRET_RADIUS, ERASE)
    pen.circle(0, 0, 2.6, mix(colour, BLACK, 0.35))


def paint_barrel(pen: Pen, colour: Colour, dx: float, dy: float) -> None:
    """Paint a barrel from its pivot at (-dx, -dy) to its muzzle at (dx, dy)."""
    length = math.hypot(dx, dy)
    for start, end, width, paint in (
        (-1.0, 0.9, BARREL_WIDTH - 0.6, colour),
        (-1.0, -0.15, BARREL_WIDTH + 1, mix(colour, BLACK, 0.22)),
        (0.68, 1.0, BARREL_WIDTH + 1.4, mix(colour, WHITE, 0.45)),
    ):
        aside_x, aside_y = -dy / length * width / 2, dx / length * width / 2
        corners = ((start, -1), (end, -1), (end, 1), (start, 1))
        pen.polygon([(dx * a + aside_x * b, dy * a + aside_y * b) for a, b in corners], paint)


def paint_block(pen: Pen, colour: Colour, is_built: bool) -> None:
    left, top, width, height = -BLOCK_WIDTH / 2, -BLOCK_HEIGHT / 2, BLOCK_WIDTH, BLOCK_HEIGHT
    pen.rect(left, top, width, height, colour)
    pen.gradient(mix(colour, WHITE, 0.1), mix(colour, BLACK, 0.12))
    # A dark seam with cut corners, so that the sky never glints between two blocks.
    corners = [(left, top), (-left, top), (-left, -top), (left, -top)]
    pen.line([*corners, corners[0]], 1.2, SEAM)
    for x, y in corners:
        pen.polygon([(x - 2.6, y), (x, y - 2.6), (x + 2.6, y), (x, y + 2.6)], SEAM)
    pen.line([(left + 4, top + 2.8), (-left - 4, top + 2.8)], 1.2, mix(colour, WHITE, 0.28))
    if is_built:
        mortar = mix(colour, BLACK, 0.4)
        pen.line([(left + 1.5, 0), (-left - 1.5, 0)], 1, mortar)
        for x, y in ((0, top + 1.5), (-8, -top - 1.5), (8, -top - 1.5)):
            pen.line([(x, 0), (x, y)], 1, mortar)


def paint_balloon(pen: Pen, radius: float) -> None:
    """Paint a balloon as a bull's-eye the size of its hit circle, with a knot and a string."""
    sway = [(1.5 * math.sin(n), radius + 1 + n * radius / 7) for n in range(7)]
    pen.line(sway, 0.9, theme.DIM)
    pen.polygon([(0, radius - 2), (-2.5, radius + 3), (2.5, radius + 3)], theme.CORAL)
    for share, colour in ((1, theme.CORAL), (0.68, theme.TEXT), (0.38, theme.CORAL)):
        pen.circle(0, 0, radius * share, colour)


def paint_cloud(pen: Pen, colour: Colour, alpha: int = 26) -> None:
    """Paint a flat cloud as three long bars."""
    width, height = pen.width, pen.height
    paint = (*colour, alpha)
    for x, y, length in ((-0.25, -0.5, 0.45), (-0.5, -0.2, 0.85), (-0.2, 0.1, 0.7)):
        pen.rect(x * width, y * height, length * width, 0.4 * height, paint, 0.2 * height)


def paint_streak(pen: Pen, way: int) -> None:
    """Paint a gust of wind as a streak that is brightest at its leading end."""
    parts = 12
    for part in range(parts):
        x = way * (part / parts - 0.5) * pen.width - (way < 0) * pen.width / parts
        paint = (*WHITE, 8 * (part + 1))
        pen.rect(x, -pen.height / 2, pen.width / parts, pen.height, paint)


def paint_pointer(pen: Pen, colour: Colour, dx: int, dy: int) -> None:
    """Paint a triangle that points along (dx, dy)."""
    reach = pen.width * 0.42
    base = [(-dx * 0.6 + side * dy, -dy * 0.6 + side * dx) for side in (-0.9, 0.9)]
    corners = [(x * reach, y * reach) for x, y in [(dx, dy), *base]]
    pen.polygon(corners, colour)
    pen.line([*corners, corners[0]], pen.width * 0.12, colour)


def paint_ring(pen: Pen, colour: Colour, thickness: float) -> None:
    pen.circle(0, 0, pen.width / 2, colour)
    pen.circle(0, 0, pen.width / 2 - thickness, ERASE)


def paint_dot(pen: Pen, colour: Colour, opacity: float) -> None:
    pen.ellipse(0, 0, pen.width, pen.height, (*colour, round(255 * opacity)))
