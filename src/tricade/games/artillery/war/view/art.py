"""War's sprites. A tank tilts about the pivot of its barrel, which is (0, 0) in its outlines."""

from collections.abc import Sequence

from tricade.kit.window import BLACK, INK, WHITE, Colour, Pen, Point, mix, theme, turned

TANK_SIZE = (52, 40)
PIVOT_Y = -9
"""The y of the barrel's pivot on a tank's sprite."""
TRACK_FRAMES = 3
TAG_BAR = 44
OUTLINE = 1.3
"""The width of the dark edge that sets a tank off from any sky."""


def _tilted(outline: Sequence[Point], tilt: int) -> list[Point]:
    return [(x, y + PIVOT_Y) for x, y in turned(outline, tilt)]


def paint_tank(pen: Pen, colour: Colour, tilt: int, frame: int) -> None:
    def stroke(points: list[Point], thickness: float, paint: Colour) -> None:
        pen.line(_tilted(points, tilt), thickness, paint)

    parts: list[tuple[list[Point], float, Colour]] = [
        ([(0, 1.5), (0, 1.6)], 15, mix(colour, WHITE, 0.25)),
        ([(-12.5, 7), (12.5, 7)], 9, colour),
        ([(-15, 13), (15, 13)], 10, mix(colour, BLACK, 0.5)),
    ]
    for points, thickness, _ in parts:
        stroke(points, thickness + 2 * OUTLINE, INK)
    for points, thickness, paint in parts:
        stroke(points, thickness, paint)
    stroke([(-3.5, -2), (-1.5, -3.2)], 1.8, mix(colour, WHITE, 0.8))
    stroke([(-13, 4.6), (-9, 4.4)], 1.2, mix(colour, WHITE, 0.5))
    for x in (-14, -7, 0, 7, 14):
        stroke([(x, 13)], 5.2, mix(colour, WHITE, 0.55))
        ((across, down),) = turned([(1.1, 0)], 360 * frame / TRACK_FRAMES)
        stroke([(x + across, 13 + down)], 1.6, mix(colour, BLACK, 0.6))


def paint_wreck(pen: Pen, colour: Colour, tilt: int) -> None:
    char = mix(colour, INK, 0.8)
    shell = [(-16, 10), (-13, 3), (-6, 5), (-3, -1), (3, 4), (8, 1), (16, 10)]
    pen.polygon(_tilted(shell, tilt), mix(colour, INK, 0.6))
    pen.line(_tilted([(2, 5), (13, -5), (20, -3)], tilt), 3.6, char)
    pen.line(_tilted([(-15, 13), (15, 13)], tilt), 10, INK)
    for x in (-14, -7, 7):
        pen.line(_tilted([(x, 13)], tilt), 4.6, mix(colour, INK, 0.55))


def paint_tag(pen: Pen, edge: Colour | None) -> None:
    """Paint the plate for a tank's name, with an empty health bar under the name."""
    left, top = -pen.width / 2, -pen.height / 2
    if edge:
        pen.rect(left, top, pen.width, pen.height, edge, 6)
    pen.rect(left + 1, top + 1, pen.width - 2, pen.height - 2, (*INK, 220), 5)
    pen.rect(-TAG_BAR / 2, top + 16, TAG_BAR, 3.5, theme.LINE)
