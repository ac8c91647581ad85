"""The sprites that belong to no piece of content. Painters work in cells, around the centre."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from tricade.games.snake.levels.grid import OFFSET, RIGHT, Direction
from tricade.games.snake.looks import APPLE, SHIELD_COLOUR, STALK
from tricade.games.snake.state import State
from tricade.games.snake.view.track import BodyBend
from tricade.kit.art import (
    ERASE,
    INK,
    WHITE,
    Canvas,
    Colour,
    Pen,
    Point,
    mirrored,
    mix,
    star,
    theme,
    turned,
)

PLAIN_COLOURS: tuple[Colour, ...] = (theme.MINT, theme.SKY, theme.AMBER, theme.PINK)
PLAIN_COLOURS += ((0x8F, 0x72, 0xF5), (0xF4, 0xF1, 0xE6), (0xF2, 0x71, 0x2B), (0xC6, 0xE8, 0x4A))
"""The seats' colours on a plain board, which has no world."""
SEAT_COLOURS: tuple[Colour, ...] = (
    theme.AMBER,
    theme.SKY,
    PLAIN_COLOURS[5],
    theme.PINK,
    PLAIN_COLOURS[4],
    theme.MINT,
)
SEAT_COLOURS += PLAIN_COLOURS[6:]
"""The seats' colours in a world. People have the first seats, and a lawn is green."""
PORTAL_COLOURS = (theme.VIOLET, (0xFF, 0x9F, 0x5A), (0x7F, 0xE9, 0xF0))
EARTH: Colour = (0xA8, 0x74, 0x48)

BODY_RADIUS = 0.38
RIM = 0.055
"""The width in cells of a snake's dark outline, which makes it stand out from any ground."""
TIP_RADIUS = 0.17
BULGE_RADIUS = 0.52
TAPER_CELLS = 1.75
HEAD_SIZE = 1.25
PORTAL_SIZE = 1.4


class SnakeSkin(NamedTuple):
    pattern: int
    """The number of the pattern on the snake's back, which is usually its seat."""
    colour: Colour
    head: Colour | None = None
    """The head's own colour. A snake that has one shows a shield only there."""


EXPLORER = SnakeSkin(len(SEAT_COLOURS), theme.AMBER, (0xFF, 0x8C, 0x1A))
"""The skin of the snake on an expedition, which stands out from every world's ground."""


def skin_of(game: State, seat: int) -> SnakeSkin:
    return SnakeSkin(seat, (SEAT_COLOURS if game.world else PLAIN_COLOURS)[seat])


def paint_body(
    pen: Pen, bend: BodyBend, skin: SnakeSkin, first: float = 0, last: float = 1, to_tip: float = 9
) -> None:
    """Paint one cell of body, or its part from `first` to `last` (0 to 1), as a row of discs.

    The body thins near the tail's tip. `to_tip` is the distance in cells from the edge of entry to
    the tip.
    """

    def radius(share: float) -> float:
        thinning = min(1, max(0, 1 - (to_tip + share) / TAPER_CELLS)) ** 2
        return BODY_RADIUS + (TIP_RADIUS - BODY_RADIUS) * thinning

    shares = [step / 16 for step in range(round(first * 16), round(last * 16) + 1)]
    _paint_discs(pen, [(*bend.pose(share)[:2], radius(share)) for share in shares], skin.colour)
    if first <= 0.25 and last >= 0.5:
        _paint_pattern(pen, bend, skin, radius(0.5) / BODY_RADIUS)


def paint_bulge(pen: Pen, bend: BodyBend, colour: Colour, swell: float) -> None:
    """Paint a swallowed apple's bulge, as a swelling of each flank. `swell` is from 0 to 1."""

    def flank(side: int, start: float, more: float) -> list[Point]:
        inner, outer = [], []
        for step in range(17):
            x, y, angle = bend.pose(step / 16)
            dx, dy = -side * math.sin(angle), side * math.cos(angle)
            rise = (BULGE_RADIUS - BODY_RADIUS) * swell * math.sin(math.pi * step / 16) ** 2
            reach = BODY_RADIUS + rise + more
            inner.append((x + start * dx, y + start * dy))
            outer.append((x + reach * dx, y + reach * dy))
        return outer + inner[::-1]

    for side in (-1, 1):
        pen.polygon(flank(side, BODY_RADIUS, RIM), mix(colour, INK, 0.75))
        pen.polygon(flank(side, BODY_RADIUS - RIM, 0), colour)


def paint_tip(pen: Pen, colour: Colour) -> None:
    _paint_discs(pen, [(0, 0, TIP_RADIUS)], colour)


def _paint_discs(pen: Pen, discs: Sequence[tuple[float, float, float]], colour: Colour) -> None:
    for more, paint in ((RIM, mix(colour, INK, 0.75)), (0, colour)):
        for x, y, radius in discs:
            pen.circle(x, y, radius + more, paint)


def _paint_pattern(pen: Pen, bend: BodyBend, skin: SnakeSkin, size: float) -> None:
    """Paint a seat's own pattern, so that snakes differ even without their colours."""
    x, y, angle = bend.pose(0.5)
    light, dark = mix(skin.colour, WHITE, 0.65), mix(skin.colour, INK, 0.55)

    def placed(*points: Point) -> list[Point]:
        return [(x + size * dx, y + size * dy) for dx, dy in turned(points, math.degrees(angle))]

    match skin.pattern:
        case 0:
            pen.polygon(placed((0.32, 0), (0, 0.19), (-0.32, 0), (0, -0.19)), light)
        case 1:
            for spot in placed((0.23, 0.12), (-0.23, -0.12)):
                pen.circle(*spot, 0.115 * size, dark)
        case 2:
            pen.line(placed((0, -0.21), (0, 0.21)), 0.22 * size, dark)
        case 3:
            chevron = placed((-0.12, -0.2), (0.12, 0), (-0.12, 0.2))
            pen.line(chevron, 0.15 * size, mix(skin.colour, INK, 0.85))
        case 4:
            pen.line([bend.pose(step / 4)[:2] for step in range(5)], 0.2 * size, WHITE)
        case 5:
            pen.polygon(placed((0.24, 0.24), (0.24, -0.24), (-0.24, -0.24), (-0.24, 0.24)), INK)
        case 6:
            pen.line([bend.pose(step / 4)[:2] for step in range(5)], 0.26 * size, INK)
        case 7:
            pen.arc(x, y, 0.2 * size, 0.11 * size, dark)
        case 8:
            gloss = mix(skin.colour, WHITE, 0.3)
            pen.line([bend.pose(step / 6)[:2] for step in range(7)], 0.4 * size, gloss)
            for share in (0.25, 0.75):
                pen.circle(*bend.pose(share)[:2], 0.095 * size, mix(skin.colour, WHITE, 0.85))


def paint_head(pen: Pen, degrees: int, colour: Colour, alive: bool) -> None:
    """Paint a head, turned clockwise by `degrees` from facing right."""

    def dot(x: float, y: float, radius: float, paint: Colour) -> None:
        pen.circle(*turned([(x, y)], degrees)[0], radius, paint)

    for step in range(1, 7):  # A row of shrinking discs makes an egg.
        dot(0.045 * step, 0, 0.47 - 0.022 * step + RIM, mix(colour, INK, 0.75))
    for step in range(7):
        dot(-0.06 + 0.055 * step, 0, 0.48 - 0.024 * step, colour)
    for side in (-1, 1):
        dot(0.42, 0.1 * side, 0.03, mix(colour, INK, 0.6))
        dot(0.03, 0.25 * side, 0.225, mix(colour, INK, 0.25))
        dot(0.04, 0.25 * side, 0.19, WHITE)
        if not alive:
            for tilt in (-0.09, 0.09):
                stroke = [(-0.05, 0.25 * side - tilt), (0.13, 0.25 * side + tilt)]
                pen.line(turned(stroke, degrees), 0.065, INK)
        else:
            dot(0.11, 0.235 * side, 0.105, INK)


def draw_swatch(canvas: Canvas, skin: SnakeSkin, x: float, y: float, size: float = 24) -> None:
    """Draw a short snake in a seat's colour and pattern, with its left end at (x, y)."""
    straight = BodyBend(RIGHT, RIGHT)
    cell = round(size * canvas.scale)
    field = canvas.placed(cell, *map(round, canvas.to_pixels(x - 4, y)))
    for number, first in enumerate((0.375, 0, 0)):
        field.stamp(paint_body, number + 0.5, 0, 1, 1, straight, skin, first, 1, number - 0.25)
    field.stamp(paint_head, 3.3, 0, HEAD_SIZE, HEAD_SIZE, 0, skin.colour, True)


def paint_tongue(pen: Pen, degrees: int) -> None:
    for side in (-1, 1):
        pen.line(turned([(-0.2, 0), (0.06, 0), (0.2, 0.1 * side)], degrees), 0.07, theme.CORAL)


def paint_apple(pen: Pen) -> None:
    pen = pen.zoomed(1)
    pen.circle(0, 0.05, 0.38, APPLE)
    pen.gradient(mix(APPLE, WHITE, 0.15), mix(APPLE, theme.BLACK, 0.2))
    pen.circle(-0.14, -0.08, 0.08, mix(APPLE, WHITE, 0.7))
    pen.line([(0, -0.28), (-0.03, -0.42)], 0.06, STALK)
    leaf = [(0.02, -0.33), (0.08, -0.45), (0.2, -0.49), (0.3, -0.48), (0.25, -0.37), (0.14, -0.31)]
    pen.polygon(leaf, theme.MINT)


def paint_portal(pen: Pen, degrees: int, digit: str) -> None:
    """Paint a portal. The two of a pair share a colour and a number."""
    colour = PORTAL_COLOURS[(int(digit) - 1) % len(PORTAL_COLOURS)]
    pen = pen.zoomed(PORTAL_SIZE)
    pen.circle(0, 0, 0.67, colour)
    pen.circle(0, 0, 0.59, mix(colour, INK, 0.82))
    for arm in range(degrees, degrees + 360, 120):
        pen.arc(0, 0, 0.46, 0.07, mix(colour, INK, 0.3), arm, arm + 65)
    pen.text(digit, 0, 0, 0.56, mix(colour, WHITE, 0.5))


def paint_impact(pen: Pen) -> None:
    pen.polygon(star(8, 0.5 * pen.width, 0.24 * pen.width), theme.CORAL)
    pen.polygon(star(8, 0.32 * pen.width, 0.15 * pen.width), WHITE)


def paint_crown(pen: Pen) -> None:
    pen = pen.zoomed(24)
    outline = mirrored([(0, -9), (4.5, -1), (10, -6), (8, 7)])
    pen.line([*outline, outline[0]], 3, INK)
    pen.polygon(outline, theme.AMBER)
    pen.circle(0, 2.5, 1.8, theme.CORAL)


def paint_pointer(pen: Pen, colour: Colour) -> None:
    """Paint the pointer that marks a person's snake in a crowd."""
    pen.polygon(mirrored([(0.5 * pen.width, -0.4 * pen.width), (0, 0.45 * pen.width)]), WHITE)
    pen.polygon(mirrored([(0.28 * pen.width, -0.27 * pen.width), (0, 0.2 * pen.width)]), colour)


def paint_burrow(pen: Pen) -> None:
    pen.circle(0, 0, 0.5, theme.LINE)
    pen.circle(0, 0, 0.44, theme.BLACK)


def paint_mound(pen: Pen, is_open: bool) -> None:
    """Paint the burrow that leads to the next stop. A shut one is a flat trapdoor."""
    pen = pen.zoomed(24)
    if not is_open:
        pen.circle(0, 0, 10, mix(EARTH, INK, 0.6))
        pen.circle(0, 0, 8.8, mix(EARTH, INK, 0.2))
        for x, half in ((-4.4, 7.4), (0, 8.6), (4.4, 7.4)):
            pen.line([(x, -half), (x, half)], 0.5, mix(EARTH, INK, 0.6))
        pen.polygon([(-4.5, -2.5), (4.5, -2.5), (0, 3.8)], mix(theme.AMBER, EARTH, 0.3))
        return
    pen.circle(0, 0.8, 11, (*INK, 90))
    for x, y in [turned([(0, 8.4)], degrees)[0] for degrees in range(0, 360, 36)]:
        pen.circle(x, y, 3.1, mix(EARTH, WHITE if y < 0 else INK, 0.16))
    pen.circle(0, 0, 8.6, mix(EARTH, INK, 0.35))
    pen.circle(0, 0.4, 7.4, theme.BLACK)


def paint_hole(pen: Pen, colour: Colour) -> None:
    pen.circle(0, 0, 0.54, mix(colour, WHITE, 0.5))
    pen.circle(0, 0, 0.46, INK)
    for arm in (0, 120, 240):
        pen.arc(0, 0, 0.3, 0.07, colour, arm, arm + 70)


def paint_arrow(pen: Pen, way: Direction) -> None:
    """Paint the arrow that shows a queued turn beside a head."""
    dx, dy = OFFSET[way]
    corners = [(0.24 * dx, 0.24 * dy), (-0.16 * dx + 0.28 * dy, -0.16 * dy + 0.28 * dx)]
    corners.append((-0.16 * dx - 0.28 * dy, -0.16 * dy - 0.28 * dx))
    pen.line([*corners, corners[0]], 0.14, INK)
    pen.polygon(corners, WHITE)


def paint_bubble(pen: Pen) -> None:
    pen.circle(0, 0, pen.width / 2, SHIELD_COLOUR)
    pen.circle(0, 0, pen.width / 2 - 0.06, (*SHIELD_COLOUR, 45))
    pen.circle(0, 0, pen.width / 2 - 0.2, ERASE)
