"""The sprites. Each painter works in cells, around the sprite's centre."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from tricade.draw import theme
from tricade.draw.pen import ERASE, Pen, Point
from tricade.draw.theme import BLACK, INK, WHITE, Colour, mix
from tricade.games.snake.powerups import Power
from tricade.games.snake.view.track import Bend

SEAT_COLOURS = (theme.MINT, theme.SKY, theme.AMBER, theme.PINK)
PORTAL_COLOURS = (theme.VIOLET, (0xFF, 0x9F, 0x5A), (0x7F, 0xE9, 0xF0))
POWER_COLOURS = {
    Power.SPEED: theme.AMBER,
    Power.SHIELD: (0xCF, 0xF3, 0xFF),
    Power.BONUS: theme.VIOLET,
    Power.PENALTY: (0xFF, 0x9F, 0x5A),
}
APPLE: Colour = (0xFF, 0x45, 0x52)
POISON: Colour = (0x94, 0x96, 0x22)
STONE: Colour = (0x45, 0x4E, 0x8F)

BODY_RADIUS = 0.38
TIP_RADIUS = 0.17
BULGE_RADIUS = 0.52
TAPER_CELLS = 1.75
HEAD_SIZE = 1.2
PORTAL_SIZE = 1.4


def turned(points: Sequence[Point], degrees: float) -> list[Point]:
    sine, cosine = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
    return [(x * cosine - y * sine, x * sine + y * cosine) for x, y in points]


def star(points: int, outer: float, inner: float) -> list[Point]:
    return [
        turned([(0, -inner if corner % 2 else -outer)], 180 * corner / points)[0]
        for corner in range(2 * points)
    ]


class Skin(NamedTuple):
    seat: int
    """It chooses the pattern."""
    colour: Colour


def paint_body(
    pen: Pen, bend: Bend, skin: Skin, first: float = 0, last: float = 1, to_tip: float = 9
) -> None:
    """One cell of body, or the part between two shares of it, as a row of discs.

    It thins where the tail's tip is near. `to_tip` is the distance there from the edge of entry.
    """

    def radius(share: float) -> float:
        thinning = min(1, max(0, 1 - (to_tip + share) / TAPER_CELLS)) ** 2
        return BODY_RADIUS + (TIP_RADIUS - BODY_RADIUS) * thinning

    for step in range(round(first * 16), round(last * 16) + 1):
        pen.circle(*bend.pose(step / 16)[:2], radius(step / 16), skin.colour)
    if first <= 0.25 and last >= 0.5:
        _paint_pattern(pen, bend, skin, radius(0.5) / BODY_RADIUS)


def paint_bulge(pen: Pen, bend: Bend, skin: Skin, swell: float) -> None:
    """An apple on its way down. `swell` is from 0 to 1."""
    for step in range(3, 14):
        radius = BODY_RADIUS + (BULGE_RADIUS - BODY_RADIUS) * swell * math.sin(math.pi * step / 16)
        pen.circle(*bend.pose(step / 16)[:2], radius, skin.colour)
    _paint_pattern(pen, bend, skin, 1 + 0.4 * swell)


def _paint_pattern(pen: Pen, bend: Bend, skin: Skin, size: float) -> None:
    """Diamonds, spots, bands or chevrons: the seats differ even without their colours."""
    x, y, angle = bend.pose(0.5)
    light, dark = mix(skin.colour, WHITE, 0.65), mix(skin.colour, INK, 0.55)

    def placed(*points: Point) -> list[Point]:
        return [(x + size * dx, y + size * dy) for dx, dy in turned(points, math.degrees(angle))]

    match skin.seat:
        case 0:
            pen.polygon(placed((0.32, 0), (0, 0.19), (-0.32, 0), (0, -0.19)), light)
        case 1:
            for spot in placed((0.23, 0.12), (-0.23, -0.12)):
                pen.circle(*spot, 0.115 * size, dark)
        case 2:
            pen.line(placed((0, -0.21), (0, 0.21)), 0.22 * size, dark)
        case _:
            pen.line(placed((-0.12, -0.2), (0.12, 0), (-0.12, 0.2)), 0.13 * size, light)


def paint_head(pen: Pen, degrees: int, colour: Colour, alive: bool) -> None:
    """Drawn facing right, and then turned."""

    def dot(x: float, y: float, radius: float, paint: Colour) -> None:
        pen.circle(*turned([(x, y)], degrees)[0], radius, paint)

    def stroke(points: Sequence[Point], thickness: float, paint: Colour) -> None:
        pen.line(turned(points, degrees), thickness, paint)

    for step in range(7):  # A row of shrinking discs makes an egg.
        dot(-0.06 + 0.045 * step, 0, 0.48 - 0.024 * step, colour)
    for side in (-1, 1):
        dot(0.42, 0.1 * side, 0.03, mix(colour, INK, 0.6))
        dot(0.03, 0.25 * side, 0.225, mix(colour, INK, 0.25))
        dot(0.04, 0.25 * side, 0.19, WHITE)
        if not alive:
            for tilt in (-0.09, 0.09):
                stroke([(-0.05, 0.25 * side - tilt), (0.13, 0.25 * side + tilt)], 0.065, INK)
        else:
            dot(0.11, 0.235 * side, 0.105, INK)


def paint_tongue(pen: Pen, degrees: int) -> None:
    for side in (-1, 1):
        pen.line(turned([(-0.2, 0), (0.06, 0), (0.2, 0.1 * side)], degrees), 0.07, theme.CORAL)


def paint_apple(pen: Pen) -> None:
    unit = pen.width
    pen.circle(0, 0.05 * unit, 0.38 * unit, APPLE)
    pen.gradient(mix(APPLE, WHITE, 0.15), mix(APPLE, BLACK, 0.2))
    pen.circle(-0.14 * unit, -0.08 * unit, 0.08 * unit, mix(APPLE, WHITE, 0.7))
    pen.line([(0, -0.28 * unit), (-0.03 * unit, -0.42 * unit)], 0.06 * unit, (0xA8, 0x70, 0x4A))
    leaf = [(0.02, -0.33), (0.08, -0.45), (0.2, -0.49), (0.3, -0.48), (0.25, -0.37), (0.14, -0.31)]
    pen.polygon([(x * unit, y * unit) for x, y in leaf], theme.MINT)


def paint_poison(pen: Pen) -> None:
    """An apple that has rotted into a skull: nothing like the food, even without its colour."""
    pen.line([(0, -0.3), (0.08, -0.44), (0.18, -0.42)], 0.06, mix(POISON, BLACK, 0.3))
    pen.ellipse(0, -0.04, 0.8, 0.64, POISON)
    pen.rect(-0.22, 0.1, 0.44, 0.33, POISON, 0.08)
    for side in (-1, 1):
        pen.circle(0.17 * side, -0.03, 0.115, INK)
        pen.line([(0.075 * side, 0.3), (0.075 * side, 0.44)], 0.05, INK)
    pen.polygon([(0, 0.09), (0.06, 0.19), (-0.06, 0.19)], INK)


def paint_power(pen: Pen, power: Power) -> None:
    """A square badge, so that no power-up is taken for an apple."""
    unit = pen.width

    def shape(points: Sequence[Point]) -> None:
        pen.polygon([(x * unit, y * unit) for x, y in points], INK)

    pen.rect(-0.44 * unit, -0.44 * unit, 0.88 * unit, 0.88 * unit, POWER_COLOURS[power], 0.2 * unit)
    match power:
        case Power.SPEED:
            half = [(0.1, -0.35), (-0.22, 0.06), (-0.03, 0.06)]
            shape([*half, *turned(half, 180)])
        case Power.SHIELD:
            side = [(0, -0.32), (0.26, -0.22), (0.25, 0.05), (0.15, 0.22), (0, 0.33)]
            shape([*side, *[(-x, y) for x, y in reversed(side)]])
        case Power.BONUS:
            shape([(x, y + 0.03) for x, y in star(5, 0.35, 0.16)])
        case Power.PENALTY:
            side = [(0.1, -0.29), (0.1, -0.01), (0.27, -0.01), (0, 0.31)]
            shape([*side, *[(-x, y) for x, y in reversed(side)]])


def paint_timer(pen: Pen, degrees: int, colour: Colour) -> None:
    pen.arc(0, 0, 0.46 * pen.width, 0.05 * pen.width, colour, 0, degrees)


def paint_portal(pen: Pen, degrees: int, digit: str) -> None:
    """Twins share a colour and a number."""
    colour = portal_colour(digit)
    pen.circle(0, 0, 0.67, colour)
    pen.circle(0, 0, 0.59, mix(colour, INK, 0.82))
    for arm in range(degrees, degrees + 360, 120):
        pen.arc(0, 0, 0.46, 0.07, mix(colour, INK, 0.3), arm, arm + 65)
    pen.text(digit, 0, 0, 0.56, mix(colour, WHITE, 0.5))


def portal_colour(digit: str) -> Colour:
    return PORTAL_COLOURS[(int(digit) - 1) % len(PORTAL_COLOURS)]


def paint_wall(pen: Pen, up: bool, down: bool, left: bool, right: bool) -> None:
    """A block that runs on into the walls on the sides named, and is rounded on the others."""
    x, y = -1 if left else -0.5, -1 if up else -0.5
    width, height = (1 if right else 0.5) - x, (1 if down else 0.5) - y
    pen.rect(x, y, width, height, mix(STONE, INK, 0.45), 0.24)
    pen.rect(x, y, width, height - 0.12, mix(STONE, WHITE, 0.2), 0.24)
    pen.rect(x, y + 0.06, width, height - 0.18, STONE, 0.24)
    pen.rect(-0.2, -0.22, 0.4, 0.4, mix(STONE, INK, 0.13), 0.1)


def paint_impact(pen: Pen) -> None:
    pen.polygon(star(8, 0.5 * pen.width, 0.24 * pen.width), theme.CORAL)
    pen.polygon(star(8, 0.32 * pen.width, 0.15 * pen.width), WHITE)


def paint_burrow(pen: Pen) -> None:
    pen.circle(0, 0, 0.5, theme.LINE)
    pen.circle(0, 0, 0.44, BLACK)


def paint_bubble(pen: Pen) -> None:
    colour = POWER_COLOURS[Power.SHIELD]
    pen.circle(0, 0, pen.width / 2, colour)
    pen.circle(0, 0, pen.width / 2 - 0.06, (*colour, 45))
    pen.circle(0, 0, pen.width / 2 - 0.2, ERASE)
