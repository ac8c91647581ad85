"""War's sprites. A hull tilts about the middle of its tracks' underside."""

from collections.abc import Sequence

from tricade.games.artillery.war.weapons import WEAPONS
from tricade.kit.window import BLACK, INK, WHITE, Colour, Pen, Point, mix, theme, turned

HULL_SIZE = (66, 56)
HULL_RISE = 8
"""The units by which the middle of a hull's sprite is above the ground."""
HEAD_SIZE, HEAD_HEIGHT = 54, 25
BARREL_REACH = 45
BARREL_PARTS = (
    (0, 0.9, 4.6, -1),
    (0.74, 1, 6.2, -1),
    (0, 0.76, 3.1, -0.12),
    (0.775, 0.965, 4.7, 0.35),
)
"""The barrel's parts: start and end as shares of its length, half width, and added lightness."""
TRACK_FRAMES = 3
TAG_BAR = 44
OUTLINE = 1.5
"""The width of the dark edge that sets a tank off from any sky."""
WOOD: Colour = (0xC8, 0x8E, 0x4C)


def _tilted(outline: Sequence[Point], tilt: int) -> list[Point]:
    return [(x, y + HULL_RISE) for x, y in turned(outline, tilt)]


def paint_hull(pen: Pen, colour: Colour, tilt: int, frame: int) -> None:
    def stroke(points: list[Point], thickness: float, paint: Colour) -> None:
        pen.line(_tilted(points, tilt), thickness, paint)

    body = [(-19, -10), (-17, -19), (17, -19), (19, -10)]
    stroke([*body, body[0]], 2 + 2 * OUTLINE, INK)
    stroke([*body, body[0]], 2, mix(colour, BLACK, 0.15))
    pen.polygon(_tilted(body, tilt), mix(colour, BLACK, 0.15))
    stroke([(-15.5, -17.6), (15.5, -17.6)], 4, colour)
    stroke([(-14, -18.6), (-6, -18.6)], 1.2, mix(colour, WHITE, 0.7))
    stroke([(-19, -5.5), (19, -5.5)], 11 + 2 * OUTLINE, INK)
    stroke([(-19, -5.5), (19, -5.5)], 11, mix(colour, INK, 0.75))
    for x in (-18, -9, 0, 9, 18):
        stroke([(x, -5.5)], 6.4, mix(colour, WHITE, 0.35))
        ((across, down),) = turned([(1.4, 0)], 360 * frame / TRACK_FRAMES)
        stroke([(x + across, down - 5.5)], 1.8, mix(colour, BLACK, 0.6))


def paint_barrel(pen: Pen, colour: Colour, elevation: int) -> None:
    for start, end, half, light in BARREL_PARTS:
        near, far = BARREL_REACH * (start - 0.5), BARREL_REACH * (end - 0.5)
        corners = [(near, -half), (far, -half), (far, half), (near, half)]
        pen.polygon(
            turned(corners, -elevation), mix(colour, WHITE if light > 0 else INK, abs(light))
        )


def paint_wreck(pen: Pen, colour: Colour, tilt: int) -> None:
    torn = [(-19, -9), (-17, -18), (-9, -14), (-5, -21), (1, -13), (8, -19), (13, -13), (19, -9)]
    pen.line(_tilted(torn, tilt), 2 * OUTLINE, INK)
    pen.polygon(_tilted(torn, tilt), mix(colour, INK, 0.62))
    pen.line(_tilted([(-19, -5.5), (19, -5.5)], tilt), 13, INK)
    for x in (-18, -9, 9):
        pen.line(_tilted([(x, -5.5)], tilt), 6, mix(colour, INK, 0.5))


def paint_turret(pen: Pen, colour: Colour, degrees: int) -> None:
    """Paint a turret that has been blown off, with its barrel."""
    dome = [turned([(0, -13)], angle)[0] for angle in range(-90, 91, 20)]
    for grown, paint in ((2 * OUTLINE, INK), (0, colour)):
        pen.line(turned([(0, -4), (24, -16)], degrees), 6 + grown, paint)
        pen.line(turned([*dome, dome[0]], degrees), 0.1 + grown, paint)
        pen.polygon(turned(dome, degrees), paint)


def paint_balloon(pen: Pen, colour: Colour) -> None:
    """Paint the balloon of a wrecked player, whose head goes at (0, 14)."""
    for x in (-9, 9):
        pen.line([(1.6 * x, -10), (x, 24)], 1.1, INK)
    pen.ellipse(0, -17, 43, 37, INK)
    for width, paint in ((40, colour), (26, WHITE), (11, colour)):
        pen.ellipse(0, -17, width, 34, paint)


def paint_basket(pen: Pen) -> None:
    pen.rect(-12, -6, 24, 12, INK, 3)
    pen.rect(-10.6, -4.6, 21.2, 9.2, WOOD, 2)


def paint_crate(pen: Pen, kind: str) -> None:
    weapon = WEAPONS[kind] if kind else None
    pen.rect(-14, -14, 28, 28, INK, 3)
    pen.rect(-12.5, -12.5, 25, 25, WOOD if weapon else WHITE, 2)
    if weapon:
        pen.rect(-10, -10, 20, 20, INK, 2)
        weapon.paint_icon(pen.zoomed(pen.width, share=0.6), weapon.colour)
    else:
        pen.rect(-8, -2.8, 16, 5.6, (0x12, 0xA4, 0x62))
        pen.rect(-2.8, -8, 5.6, 16, (0x12, 0xA4, 0x62))


def paint_canopy(pen: Pen) -> None:
    for x in (-25, -8, 8, 25):
        pen.line([(x, -4), (x / 4, 26)], 1, WHITE)
    for half, paint in ((27, theme.CORAL), (17, WHITE), (6, theme.CORAL)):
        rim = [turned([(0, -22)], angle)[0] for angle in range(-90, 91, 15)]
        pen.polygon([(x * half / 22, y - 4) for x, y in rim], paint)


def paint_tag(pen: Pen, edge: Colour | None) -> None:
    """Paint the plate for a tank's name, with an empty health bar under the name."""
    left, top = -pen.width / 2, -pen.height / 2
    if edge:
        pen.rect(left, top, pen.width, pen.height, edge, 6)
    pen.rect(left + 1, top + 1, pen.width - 2, pen.height - 2, (*INK, 220), 5)
    pen.rect(-TAG_BAR / 2, top + 16, TAG_BAR, 3.5, theme.LINE)
