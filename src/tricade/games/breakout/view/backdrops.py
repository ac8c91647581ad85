"""The landscapes behind the bricks. They change every few levels, and are darker than the ball."""

import itertools
import math
from collections.abc import Callable
from typing import NamedTuple

from tricade.kit import Box, Rng
from tricade.kit.window import Canvas, Colour, Point, mix, theme

LEVELS_EACH = 4
WIDTH = 336
"""The width of a backdrop, in the units in which it is painted."""
BAND = 2
"""The height of one stripe of the sky's gradient."""


class BackdropPainter(NamedTuple):
    """The canvas and colours of a backdrop that is being painted, and shapes to paint on it."""

    canvas: Canvas
    height: float
    rng: Rng
    sky: Colour
    horizon: Colour

    def shade(self, darkness: float) -> Colour:
        return mix(self.horizon, theme.WELL, darkness)

    def stars(self, count: int, down_to: float) -> None:
        for _ in range(count):
            x, y = self.rng.uniform(0, WIDTH), self.rng.uniform(0, down_to * self.height)
            self.canvas.circle(x, y, 0.45, theme.DIM, self.rng.choice((0.25, 0.5)))

    def moon(self, colour: Colour, radius: float, down: float) -> Point:
        """Paint a moon, too large and dim to pass for a ball, at a side where bricks seldom are."""
        x, y = self.rng.choice((0.13, 0.87)) * WIDTH, down * self.height
        self.canvas.glow(x, y, 3.2 * radius, colour, 0.25)
        self.canvas.circle(x, y, radius, mix(colour, self.sky, 0.62))
        return x, y

    def ridge(self, down: float, roll: float, length: float, darkness: float) -> list[Point]:
        """Paint hills from two waves added together, and return their outline."""
        first, second = self.rng.uniform(0, math.tau), self.rng.uniform(0, math.tau)
        outline = [
            (x, down * self.height + roll * _wave_height(x / length, first, second))
            for x in map(float, range(-4, WIDTH + 8, 3))
        ]
        self.fill_under(outline, darkness)
        return outline

    def fill_under(self, outline: list[Point], darkness: float) -> None:
        self.canvas.skyline(outline, self.height + 2, self.shade(darkness))


def _wave_height(along: float, first: float, second: float) -> float:
    return 0.7 * math.sin(along + first) + 0.3 * math.sin(2.3 * along + second)


def _meadow(painter: BackdropPainter) -> None:
    painter.stars(40, 0.5)
    painter.moon(theme.AMBER, 20, 0.66)
    painter.ridge(0.72, 12, 40, 0.3)
    for x, y in painter.ridge(0.8, 9, 31, 0.55)[2::5]:
        if painter.rng.chance(0.45):
            tall = painter.rng.uniform(10, 19)
            tree = [(x - 4, y + 2), (x, y - tall), (x + 4, y + 2)]
            painter.canvas.skyline(tree, y + 2, painter.shade(0.55))
    painter.ridge(0.88, 5, 47, 0.78)


def _sea(painter: BackdropPainter) -> None:
    painter.stars(50, 0.6)
    x, _ = painter.moon(theme.SKY, 15, 0.5)
    for row in range(5):
        painter.ridge(0.68 + 0.06 * row, 1.2 + 0.7 * row, 5 + 2.5 * row, 0.25 + 0.14 * row)
    for row in range(7):
        half, y = painter.rng.uniform(3, 7) + row, (0.7 + 0.027 * row) * painter.height
        painter.canvas.box(Box(x - half, y, 2 * half, 0.9), theme.SKY, 0.4, opacity=0.25)


def _space(painter: BackdropPainter) -> None:
    for colour in (theme.VIOLET, theme.PINK, theme.SKY):
        x, y = painter.rng.uniform(0, WIDTH), painter.rng.uniform(0.2, 0.8) * painter.height
        painter.canvas.glow(x, y, 90, colour, 0.125)
    painter.stars(170, 1)
    painter.moon(theme.PINK, 11, 0.62)
    middle = painter.rng.uniform(0.3, 0.7) * WIDTH
    for lift, darkness in ((1.5, -0.35), (0, 0.6)):  # A planet's rim, and the planet.
        top = 0.82 * painter.height - lift
        rim = [(float(x), top + (x - middle) ** 2 / 1100) for x in range(-4, WIDTH + 8, 4)]
        painter.fill_under(rim, darkness)


def _desert(painter: BackdropPainter) -> None:
    painter.stars(24, 0.35)
    sun, _ = painter.moon(theme.CORAL, 26, 0.7)
    foot, middle = 0.8 * painter.height, WIDTH - sun
    for x, tall in ((middle - 34, 24), (middle + 6, 40), (middle + 44, 18)):
        wide = 1.15 * tall
        pyramid = [(x - wide, foot), (x, foot - tall), (x + wide, foot)]
        painter.canvas.skyline(pyramid, foot, painter.shade(0.3))
        shadow = [(x, foot), *pyramid[1:]]
        painter.canvas.skyline(shadow, foot, painter.shade(0.48))
    painter.ridge(0.78, 4, 36, 0.55)
    painter.ridge(0.87, 6, 44, 0.76)


def _volcano(painter: BackdropPainter) -> None:
    x, peak = painter.rng.choice((0.2, 0.8)) * WIDTH, 0.6 * painter.height
    painter.canvas.glow(x, peak, 70, theme.CORAL, 0.375)
    for _ in range(26):
        across, up = painter.rng.normal(24), painter.rng.uniform(4, 110)
        painter.canvas.circle(x + across * up / 60, peak - up, 0.55, theme.AMBER, 0.375)
    slope = [(-130, 80), (-60, 48), (-14, 0), (-6, 4), (5, 3), (13, -1), (52, 44), (130, 80)]
    painter.fill_under([(x + dx, peak + dy) for dx, dy in slope], 0.5)
    lava = [(x + 1, peak + 4), (x - 4, peak + 18), (x + 3, peak + 30), (x - 6, peak + 50)]
    for start, end in itertools.pairwise(lava):
        painter.canvas.line(start, end, mix(theme.CORAL, painter.horizon, 0.6), 1.4)
    painter.ridge(0.84, 7, 11, 0.78)


def _castle(painter: BackdropPainter) -> None:
    painter.stars(70, 0.6)
    painter.moon(theme.MINT, 17, 0.56)
    painter.ridge(0.74, 14, 17, 0.3)
    foot, stone = 0.86 * painter.height, painter.shade(0.68)
    for x in range(-6, WIDTH, 29):
        top = foot - painter.rng.choice((9, 9, 24, 38))
        painter.canvas.fill(Box(x, top, 29, painter.height), stone)
        for merlon in range(3):
            painter.canvas.fill(Box(x + 11.5 * merlon, top - 4, 6, 5), stone)
        if top < foot - 20:
            painter.canvas.box(Box(x + 13, top + 7, 3, 7), mix(theme.AMBER, stone, 0.68), 1.5)


BACKDROPS: tuple[tuple[Callable[[BackdropPainter], None], Colour, Colour], ...] = (
    (_meadow, (0x0B, 0x11, 0x26), (0x1C, 0x48, 0x48)),
    (_sea, (0x07, 0x0E, 0x26), (0x14, 0x3C, 0x6C)),
    (_space, (0x08, 0x07, 0x1A), (0x27, 0x1C, 0x54)),
    (_desert, (0x14, 0x0D, 0x2A), (0x5C, 0x33, 0x3C)),
    (_volcano, (0x10, 0x08, 0x12), (0x54, 0x18, 0x22)),
    (_castle, (0x08, 0x0F, 0x1C), (0x2A, 0x3A, 0x52)),
)
"""Each backdrop's painter, with the colour of its sky at the top and at the horizon."""


def paint(canvas: Canvas, box: Box, level: int) -> None:
    """Paint a level's backdrop, with hills and stars that are seeded by the level's number."""
    scene, sky, horizon = BACKDROPS[(level - 1) // LEVELS_EACH % len(BACKDROPS)]
    inside, height = canvas.clipped(box).within(box, WIDTH), WIDTH * box.height / box.width
    for y in range(0, math.ceil(height), BAND):
        inside.fill(Box(-1, y, WIDTH + 2, BAND), mix(sky, horizon, min(1, y / height / 0.8) ** 2.2))
    scene(BackdropPainter(inside, height, Rng.stream(level, "backdrop"), sky, horizon))
