"""War's sprites. A tank is painted about the pivot of its barrel, and tilts about that."""

from tricade.games.artillery.rules import BARREL_LENGTH
from tricade.kit.window import BLACK, INK, WHITE, Colour, Pen, Point, mix, turned

TANK_SIZE = 64
TRACK_FRAMES = 3
OUTLINE = 1.3
"""A dark edge, which sets a tank off from any sky."""


def paint_tank(pen: Pen, colour: Colour, tilt: int, frame: int) -> None:
    def stroke(points: list[Point], thickness: float, paint: Colour) -> None:
        pen.line(turned(points, tilt), thickness, paint)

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
    pen.polygon(turned(shell, tilt), mix(colour, INK, 0.6))
    pen.line(turned([(2, 5), (13, -5), (20, -3)], tilt), 3.6, char)
    pen.line(turned([(-15, 13), (15, 13)], tilt), 10, INK)
    for x in (-14, -7, 7):
        pen.line(turned([(x, 13)], tilt), 4.6, mix(colour, INK, 0.55))


def paint_barrel(pen: Pen, colour: Colour, elevation: int) -> None:
    """By its middle."""
    half = BARREL_LENGTH / 2
    tube, muzzle = ([(x, 0.0) for x in ends] for ends in ((-half, half - 5), (half - 7, half - 4)))
    for points, thickness in ((tube, 4.2), (muzzle, 6)):
        pen.line(turned(points, -elevation), thickness + 2 * OUTLINE, INK)
    pen.line(turned(tube, -elevation), 4.2, colour)
    pen.line(turned(muzzle, -elevation), 6, mix(colour, WHITE, 0.5))


def paint_number(pen: Pen, text: str, colour: Colour) -> None:
    """White, in an outline of the colour."""
    size = pen.height / 1.5
    for x, y in (turned([(size / 9, 0)], degrees)[0] for degrees in range(0, 360, 45)):
        pen.text(text, x, y, size, colour)
    pen.text(text, 0, 0, size, WHITE)
