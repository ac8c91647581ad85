"""Particles. A burst works out where its own are from its age, so no frame has to move them."""

import math
from collections.abc import Callable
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
STAGES = 5
"""The number of pictures that a particle goes through as it ages."""
ANGLES = 12
MAX_SPIN = 30
"""The most angles through which a chip tumbles in a second."""
SIZE_STEP = 1.25
CHIP = [(-0.42, -0.2), (0.1, -0.44), (0.46, -0.04), (0.2, 0.42), (-0.3, 0.3)]
CHIP_SIZES = (1, 0.95, 0.85, 0.65, 0.4)


def _chip(graphics: Graphics, side: int, colour: Colour, stage: int, angle: int) -> Sprite:
    pen = graphics.pen(1, 1, (side, side))
    size, degrees = CHIP_SIZES[stage], 360 * angle / ANGLES
    corners = turned([(x * size, y * size) for x, y in CHIP], degrees)
    pen.polygon(corners, mix(colour, BLACK, 0.22))
    pen.polygon(corners[:4], mix(colour, WHITE, 0.25) if angle % 6 < 2 else colour)  # It glints.
    return pen.finish()


def _spark(graphics: Graphics, side: int, colour: Colour, stage: int, angle: int) -> Sprite:
    pen, left = graphics.pen(1, 1, (side, side)), 1 - stage / STAGES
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


class SpriteSheet(dict[int, tuple[Sprite, float]]):
    """A particle's sprites, each with half its side, by stage and angle. They are made on demand."""

    def __init__(self, graphics: Graphics, style: ParticleStyle, colour: Colour, side: int) -> None:
        self.width, self.height = side * style.angles, side * STAGES  # For the sprite cache.
        self._graphics, self._style, self._colour, self._side = graphics, style, colour, side

    def __missing__(self, index: int) -> tuple[Sprite, float]:
        stage, angle = divmod(index, self._style.angles)
        sprite = self._style.make(self._graphics, self._side, self._colour, stage, angle)
        self[index] = sprite, sprite.width / 2
        return self[index]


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
        self.particles: list[tuple[float, float, float, float, float, float]] = []
        """Each one's start along the width, velocity, stages a second, first angle and spin."""

    def throw(
        self, rng: Rng, count: int, speed: float, width: float, drift: tuple[float, float]
    ) -> None:
        for _ in range(count):
            # One number is drawn for each particle, and its digits are used as four.
            heading = rng.random()
            effort, place, life = heading * 97 % 1, heading * 9973 % 1, heading * 999_983 % 1
            pace, radians = speed * (0.3 + 0.7 * effort), heading * math.tau
            vx, vy = pace * math.cos(radians) + drift[0], pace * math.sin(radians) + drift[1]
            angle, spin = ANGLES * place, MAX_SPIN * (2 * life - 1)
            if self.look == "spark":
                angle, spin = math.atan2(vy, vx) / math.pi * ANGLES + ANGLES + 0.5, 0
            ageing = STAGES / (self.seconds * (0.6 + 0.4 * life))
            self.particles.append((width * (place - 0.5), vx, vy, ageing, angle, spin))

    def sprites(self, canvas: Canvas) -> list[PlacedSprite]:
        """Return the sprite and the place of each particle that is still alive."""
        age, scale, sheet = self.age, canvas.scale, self._sheet(canvas)
        travel = (1 - math.exp(-DRAG_PER_SECOND * age)) / DRAG_PER_SECOND
        x, y = canvas.to_pixels(self.x, self.y)
        y += scale * self.gravity * (age - travel) / DRAG_PER_SECOND
        travel, angles = travel * scale, STYLES[self.look].angles
        shown = self.particles[: math.ceil(len(self.particles) * canvas.graphics.detail)]
        return [
            (sprite, (x + start * scale + vx * travel - half, y + vy * travel - half))
            for start, vx, vy, ageing, angle, spin in shown
            if (stage := int(age * ageing)) < STAGES
            for sprite, half in [sheet[stage * angles + int(angle + spin * age) % angles]]
        ]

    def _sheet(self, canvas: Canvas) -> SpriteSheet:
        style, cache = STYLES[self.look], canvas.graphics.cache
        pixels = max(2, style.side * self.size * canvas.scale)
        side = round(SIZE_STEP ** round(math.log(pixels, SIZE_STEP)))
        sheet = cache.get((self.look, self.colour, side))
        if not isinstance(sheet, SpriteSheet):
            sheet = SpriteSheet(canvas.graphics, style, self.colour, side)
            cache.put((self.look, self.colour, side), sheet)
        return sheet
