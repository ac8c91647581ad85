"""Particles. A burst works out where its own are from its age, so no frame has to move them."""

import math
from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple

from tricade.core.rng import Rng
from tricade.draw.canvas import Canvas
from tricade.draw.effects.light import paint_glow, soft_sprite
from tricade.draw.graphics import Graphics, PlacedSprite
from tricade.draw.pen import turned
from tricade.draw.sprites import Sprite
from tricade.draw.theme import BLACK, WHITE, Colour, mix

Look = Literal["chip", "spark", "ember", "smoke"]
"""A chip tumbles, a spark is a streak of light, an ember is a dot of light, and smoke swells."""

DRAG_PER_SECOND = 1.9
STAGES = 6
"""The number of pictures that a particle goes through as it ages."""
DYING_SHARE = 0.4
ANGLES = 12
MAX_SPIN = 30
"""The most angles through which a chip tumbles in a second."""
SIZE_STEP = 1.25
CHIP = [(-0.42, -0.2), (0.1, -0.44), (0.46, -0.04), (0.2, 0.42), (-0.3, 0.3)]
CHIP_SIZES = (1, 1, 0.9, 0.8, 0.6, 0.4)


def _chip(graphics: Graphics, side: int, colour: Colour, stage: int, angle: int) -> Sprite:
    pen = graphics.pen(1, 1, (side, side))
    size, degrees = CHIP_SIZES[stage], 360 * angle / ANGLES
    corners = turned([(x * size, y * size) for x, y in CHIP], degrees)
    pen.polygon(corners, mix(colour, BLACK, 0.22))
    pen.polygon(corners[:4], mix(colour, WHITE, 0.25) if angle % 6 < 2 else colour)  # It glints.
    return pen.finish()


def _spark(graphics: Graphics, side: int, colour: Colour, stage: int, angle: int) -> Sprite:
    left = 1 - stage / STAGES
    size = 0.2 + 0.8 * left  # The sprite shrinks with its streak, and so costs less to draw.
    pen = graphics.pen(size, size, (math.ceil(side * size), math.ceil(side * size)))
    ends = turned([(-0.4 * left, 0), (0.4 * left, 0)], 180 * angle / ANGLES)
    pen.line(ends, 0.18, (*colour, round(110 * left)))
    pen.line(ends, 0.085, (*mix(colour, WHITE, 0.8 * left), round(120 + 135 * left)))
    return pen.finish()


def _ember(graphics: Graphics, side: int, colour: Colour, stage: int, angle: int) -> Sprite:
    return soft_sprite(graphics, paint_glow, (colour, 0.8), side * (1 - stage / (STAGES + 2)))


def _smoke(graphics: Graphics, side: int, colour: Colour, stage: int, angle: int) -> Sprite:
    swell = 0.45 + 0.55 * stage / (STAGES - 1)
    return soft_sprite(graphics, paint_glow, (colour, 0), side * swell, 1 - stage / STAGES)


class ParticleStyle(NamedTuple):
    make: Callable[[Graphics, int, Colour, int, int], Sprite]
    side: float
    """The side of the sprite, in sizes of the particle."""
    angles: int
    is_light: bool


STYLES: dict[Look, ParticleStyle] = {
    "chip": ParticleStyle(_chip, 1.5, ANGLES, is_light=False),
    "spark": ParticleStyle(_spark, 4.5, ANGLES, is_light=True),
    "ember": ParticleStyle(_ember, 3.5, 1, is_light=True),
    "smoke": ParticleStyle(_smoke, 4.5, 1, is_light=False),
}


class SpriteSheet(dict[int, Sprite]):
    """The sprites of one stage of a particle, by angle. Each is made when it is first needed."""

    def __init__(self, make: Callable[[int], Sprite], angles: int) -> None:
        self._make = make
        self.side = self[0].width
        self.width, self.height = self.side * angles, self.side  # For the sprite cache.

    def __missing__(self, angle: int) -> Sprite:
        self[angle] = self._make(angle)
        return self[angle]


class Burst:
    """Particles that were thrown together. Their directions are the screen's, so down is down."""

    def __init__(
        self,
        x: float,
        y: float,
        colour: Colour,
        look: Look,
        size: float,
        gravity: float,
        seconds: float,
    ) -> None:
        self.x, self.y, self.colour, self.look = x, y, colour, look
        self.size, self.gravity, self.seconds = size, gravity, max(seconds, 0.01)
        self.is_light = STYLES[look].is_light
        self.age = 0.0
        self._particles: list[tuple[float, float, float, int, float]] = []
        """Each one's start along the width, its velocity, its first angle and its spin."""
        self._sheet_key: object = None

    @property
    def alive(self) -> int:
        """The number of particles that are left. They go out one by one, late in the burst."""
        left = (1 - self.age / self.seconds) / DYING_SHARE
        return math.ceil(len(self._particles) * min(1, left))

    def throw(
        self, rng: Rng, count: int, speed: float, width: float, drift: tuple[float, float]
    ) -> None:
        for _ in range(count):
            # One number is drawn for each particle, and its digits are used as four.
            heading = rng.random()
            effort, place, spin = heading * 97 % 1, heading * 9973 % 1, heading * 999_983 % 1
            pace, radians = speed * (0.3 + 0.7 * effort), heading * math.tau
            vx, vy = pace * math.cos(radians) + drift[0], pace * math.sin(radians) + drift[1]
            angle = round(math.atan2(vy, vx) / math.pi * ANGLES) % STYLES[self.look].angles
            self._particles.append(
                (width * (place - 0.5), vx, vy, angle, MAX_SPIN * (2 * spin - 1))
            )

    def sprites(self, canvas: Canvas) -> list[PlacedSprite]:
        """Return the sprite and the place of each particle that is still alive."""
        age, scale = self.age, canvas.scale
        key = canvas.graphics, scale, int(STAGES * age / self.seconds)
        if key != self._sheet_key:
            self._sheet_key, self._sheet = key, self._find_sheet(*key)
        travel, sheet = (1 - math.exp(-DRAG_PER_SECOND * age)) / DRAG_PER_SECOND, self._sheet
        x, y = canvas.to_pixels(self.x, self.y)
        x, y = x - sheet.side / 2, y - sheet.side / 2
        y += scale * self.gravity * (age - travel) / DRAG_PER_SECOND
        shown = self._particles[: math.ceil(self.alive * canvas.graphics.detail)]
        travel *= scale
        if self.look == "chip":
            shown = [
                (at, vx, vy, int(angle + spin * age) % ANGLES, 0)
                for at, vx, vy, angle, spin in shown
            ]
        return [
            (sheet[angle], (x + at * scale + vx * travel, y + vy * travel))
            for at, vx, vy, angle, _ in shown
        ]

    def _find_sheet(self, graphics: Graphics, scale: float, stage: int) -> SpriteSheet:
        style = STYLES[self.look]
        pixels = max(2, style.side * self.size * scale)
        look = round(SIZE_STEP ** round(math.log(pixels, SIZE_STEP))), self.colour, stage
        sheet = graphics.cache.get((self.look, look))
        if not isinstance(sheet, SpriteSheet):
            sheet = SpriteSheet(partial(style.make, graphics, *look), style.angles)
            graphics.cache.put((self.look, look), sheet)
        return sheet
