"""Drawing that content and the view share: the frames round icons, and a few shapes."""

from collections.abc import Callable
from enum import Enum
from typing import Any

from tricade.kit import Content
from tricade.kit.art import INK, Colour, Paint, Pen, Point, mix, star, theme, turned

RIM, STROKE = 0.9, 1.0
FLAME: Colour = (0xFF, 0x8A, 0x3C)
GOLD: Colour = (0xFF, 0xE0, 0x70)
INSIDE = mix(INK, theme.TEXT, 0.04)


class PrizeNature(Enum):
    """Whether a prize is worth catching. Each value is the colour that says so."""

    GOOD = theme.MINT
    NEUTRAL = theme.VIOLET
    BAD = theme.CORAL


def paint_power_up(pen: Pen, power_up: Content[Any]) -> None:
    """Paint a power-up's icon inside a ring."""
    pen.circle(0, 0, pen.width / 2, power_up.colour)
    pen.circle(0, 0, pen.width * 0.43, theme.PANEL)
    power_up.paint_icon(pen, power_up.colour)


def paint_upgrade(pen: Pen, upgrade: Content[Any]) -> None:
    """Paint an upgrade's icon inside a rounded square."""
    side, rim, colour = pen.width, 0.05 * pen.width, upgrade.colour
    pen.rect(-side / 2, -side / 2, side, side, colour, 0.22 * side)
    inside, fill = side - 2 * rim, mix(theme.WELL, colour, 0.12)
    pen.rect(-inside / 2, -inside / 2, inside, inside, fill, 0.22 * side - rim)
    upgrade.paint_icon(pen.zoomed(side, share=0.68), colour)


def capsule_frame(pen: Pen, colour: Colour, nature: PrizeNature) -> None:
    """Paint a capsule's outline: round if it is good, spiked if bad, and square if neutral."""
    if nature is PrizeNature.BAD:
        end = [(11.4, -5.6), (9.6, -2.4), (12, 0), (9.6, 2.4), (11.4, 5.6)]
        pen.polygon(end + [(-x, -y) for x, y in end], colour)
        pen.rect(-8.6, RIM - 5.6, 17.2, 11.2 - 2 * RIM, INSIDE, 1.2)
    else:
        radius = 5.6 if nature is PrizeNature.GOOD else 1.2
        pen.rect(-11.6, -5.6, 23.2, 11.2, colour, radius)
        pen.rect(RIM - 11.6, RIM - 5.6, 23.2 - 2 * RIM, 11.2 - 2 * RIM, INSIDE, radius - RIM)


def text_icon(text: str) -> Callable[[Pen, Colour], None]:
    """Return an icon painter that only writes the given text."""
    return lambda pen, colour: pen.text(text, 0, 0, 7.6, theme.TEXT)


def paddle(pen: Pen, y: float, reach: float) -> None:
    pen.line([(-reach, y), (reach, y)], 2.0, theme.SKY)


def plus(pen: Pen, x: float) -> None:
    pen.line([(x - 1.8, 0), (x + 1.8, 0)], STROKE * 1.2, theme.TEXT)
    pen.line([(x, -1.8), (x, 1.8)], STROKE * 1.2, theme.TEXT)


def burst(y: float, across: float, down: float) -> list[Point]:
    """Return the outline of an explosion, with the given horizontal and vertical radii."""
    return [(across * dx, y + down * dy) for dx, dy in star(8, 1, 0.52)]


def bolt(x: float, y: float) -> list[Point]:
    outline = [(1.5, -3.9), (-2.5, 0.7), (-0.3, 0.7), (-1.5, 3.9), (2.5, -0.9), (0.3, -0.9)]
    return [(x + dx, y + dy) for dx, dy in outline]


def scribble(pen: Pen, colour: Colour) -> None:
    """Paint the zigzag path of a ball that bounces at random."""
    zigzag = [(-5.8, 1.8), (-3.2, -2.3), (0.2, 2.4), (-4.2, 0.2), (1.4, -2.2), (2.2, 2)]
    pen.line(zigzag, 0.8, colour)
    pen.line([(2.2, 2), (5.6, -1.8)], 0.8, colour)
    pen.line([(3.5, -1.9), (5.7, -1.9), (5.7, 0.3)], 0.8, colour)


def flame(pen: Pen, x: float, y: float, size: float, colour: Colour) -> None:
    """Paint a flame. At size 1 it fills an icon, as do `lightning` and `heart`."""
    tongues = [(-8, 3), (-6.5, -4), (-3.5, -1.5), (1, -11.5), (4, -4), (7.2, 0), (8, 3)]
    pen.polygon([(x + size * across, y + size * down) for across, down in tongues], colour)
    pen.circle(x, y + 3.2 * size, 8 * size, colour)
    pen.ellipse(x, y + 5.6 * size, 7 * size, 9 * size, mix(colour, (0xFF, 0xF0, 0xA0), 0.8))


def lightning(pen: Pen, x: float, y: float, size: float, colour: Colour) -> None:
    outline = [(x + 3 * size * across, y + 3 * size * down) for across, down in bolt(0, 0)]
    pen.polygon(outline, colour)


def heart(pen: Pen, x: float, y: float, size: float, paint: Paint) -> None:
    for side in (-1, 1):
        pen.circle(x + 5 * side * size, y - 3.5 * size, 6 * size, paint)
    tip = [(-9.4, 0.6), (0, -3), (9.4, 0.6), (0, 10.5)]
    pen.polygon([(x + size * across, y + size * down) for across, down in tip], paint)


def cloud(pen: Pen, colour: Colour) -> None:
    """Paint a cloud in the top half of an icon."""
    for x, y, radius in ((-6, -5, 4.5), (0, -7, 5), (6, -5, 4.5)):
        pen.circle(x, y, radius, colour)


def paint_rays(pen: Pen, count: int, colour: Colour) -> None:
    """Paint shafts of light that spread from the middle, and fade."""
    for step in range(10, 1, -1):
        for ray in range(count):
            reach = step / 10 * pen.width / 2 * (1 - 0.12 * (ray % 3))
            shaft = [(0, 0), (0.08 * reach, reach), (-0.08 * reach, reach)]
            pen.polygon(turned(shaft, 137.5 * ray + 40), (*colour, 8 + 3 * (10 - step) ** 2))
