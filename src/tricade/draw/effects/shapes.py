"""The large effects: flashes, fireballs, shock waves, beams and rising labels."""

import math
from collections.abc import Sequence
from itertools import pairwise

from tricade.core.maths import clamp
from tricade.core.rng import Rng
from tricade.draw import widgets
from tricade.draw.canvas import Canvas
from tricade.draw.effects.light import by_centre, paint_glow, soft_sprite
from tricade.draw.graphics import PlacedSprite
from tricade.draw.pen import Pen, Point
from tricade.draw.theme import BLACK, WHITE, Colour, mix

Batch = list[PlacedSprite]
Palette = tuple[Colour, Colour, Colour]
"""The three colours of a fireball, from the outside in."""

FIRE: Palette = ((0xD8, 0x3A, 0x22), (0xFF, 0x8E, 0x2C), (0xFF, 0xE0, 0x68))
SOOT: Colour = (0x3A, 0x2C, 0x48)
FIREBALL_RINGS = ((9, 0.64, 0.42, 1.0), (7, 0.42, 0.36, 0.72), (5, 0.2, 0.3, 0.52))
"""A ring of puffs for each colour: their number, distance and radius, and its share of life."""
GROWTH_SHARE = 0.14
"""The share of its life in which a fireball grows to its full size."""
COOLING_STEPS = 3
PUFF_SHADES = 6
MAX_BEAM_GLOWS = 40


def tinted(colour: Colour) -> Palette:
    """Return a fireball's palette in shades of one colour."""
    return mix(colour, BLACK, 0.2), mix(colour, WHITE, 0.3), mix(colour, WHITE, 0.75)


class TimedShape:
    """An effect that lasts for some seconds. It may have sprites, lines, or both."""

    seconds = 0.3
    age = 0.0

    def add_sprites(self, canvas: Canvas, solid: Batch, light: Batch) -> None:
        """Add the effect's sprites to the frame's two batches."""

    def draw_lines(self, canvas: Canvas) -> None:
        """Draw what cannot be a sprite in a batch."""


class LightFlash(TimedShape):
    def __init__(self, x: float, y: float, radius: float, colour: Colour) -> None:
        self.x, self.y, self.radius, self.colour = x, y, radius, colour

    def add_sprites(self, canvas: Canvas, solid: Batch, light: Batch) -> None:
        diameter, left = 2 * self.radius * canvas.scale, 1 - self.age / self.seconds
        glow = soft_sprite(canvas.graphics, paint_glow, (self.colour,), diameter, left)
        light.append(by_centre(glow, *canvas.to_pixels(self.x, self.y)))


class Fireball(TimedShape):
    """Rings of puffs that swell. The inner rings burn out, and the outer one drifts off as soot."""

    def __init__(
        self, x: float, y: float, radius: float, palette: Palette, rng: Rng, is_calm: bool
    ) -> None:
        self.x, self.y, self.radius, self.palette = x, y, radius, palette
        self.seconds, self._is_calm = 0.8, is_calm
        self._twist = rng.uniform(0, math.tau)
        self._lumps = [rng.uniform(0.82, 1.15) for _ in range(FIREBALL_RINGS[0][0])]

    def add_sprites(self, canvas: Canvas, solid: Batch, light: Batch) -> None:
        life, graphics = self.age / self.seconds, canvas.graphics
        radius = self.radius * canvas.scale * math.sqrt(min(1.0, 0.15 + life / GROWTH_SHARE))
        x, y = canvas.to_pixels(self.x, self.y)
        y -= 0.6 * radius * life * life
        for (count, reach, size, lasts), colour in zip(FIREBALL_RINGS, self.palette, strict=True):
            spent = max(0.0, 2 * life / lasts - 1)
            if spent >= 1:
                continue
            cooled = round(COOLING_STEPS * min(1, 2 * spent)) / COOLING_STEPS if lasts == 1 else 0
            diameter, shade = 2 * radius * size * (1 - spent**3), mix(colour, SOOT, cooled)
            puff = soft_sprite(graphics, _paint_puff, (shade,), diameter)
            if spent < 0.5:
                solid.append(by_centre(puff, x, y))
            for number, lump in enumerate(self._lumps[:count]):
                angle = self._twist * count + math.tau * number / count
                away = radius * reach * lump * (1 + 0.4 * spent)
                solid.append(
                    by_centre(puff, x + away * math.cos(angle), y + away * math.sin(angle))
                )
        if life < 0.45 and not self._is_calm:
            core = soft_sprite(graphics, paint_glow, (WHITE,), 1.7 * radius, 1.8 - 4 * life)
            light.append(by_centre(core, x, y))


def _paint_puff(pen: Pen, colour: Colour) -> None:
    """Paint a ball that is lit from above."""
    dark, pale = mix(colour, BLACK, 0.22), mix(colour, (255, 250, 220), 0.2)
    for shade in range(PUFF_SHADES):
        share = shade / (PUFF_SHADES - 1)
        pen.circle(-0.12 * share, -0.28 * share, 1 - 0.55 * share, mix(dark, pale, share**0.6))


class ShockWave(TimedShape):
    seconds = 0.35

    def __init__(self, x: float, y: float, radius: float, colour: Colour) -> None:
        self.x, self.y, self.radius, self.colour = x, y, radius, colour

    def draw_lines(self, canvas: Canvas) -> None:
        left = 1 - self.age / self.seconds
        radius, thickness = self.radius * (1 - left**3), self.radius * left / 22
        canvas.live_circle(self.x, self.y, radius, self.colour, thickness, smooth=False)


class LightBeam(TimedShape):
    seconds = 0.35

    def __init__(
        self, points: Sequence[Point], colour: Colour, thickness: float, is_calm: bool
    ) -> None:
        self.points, self.colour, self.thickness = points, colour, thickness
        self._core = colour if is_calm else WHITE
        length = sum(math.dist(*ends) for ends in pairwise(points))
        pitch = max(2.2 * thickness, length / MAX_BEAM_GLOWS)
        self._glows = [
            (x + (to_x - x) * step / steps, y + (to_y - y) * step / steps)
            for (x, y), (to_x, to_y) in pairwise(points)
            for steps in [math.ceil(math.hypot(to_x - x, to_y - y) / pitch)]
            for step in range(1, steps + 1)
        ]

    def add_sprites(self, canvas: Canvas, solid: Batch, light: Batch) -> None:
        diameter, left = 10 * self.thickness * canvas.scale, 1 - self.age / self.seconds
        glow = soft_sprite(canvas.graphics, paint_glow, (self.colour, 0), diameter, 0.7 * left)
        light += [by_centre(glow, *canvas.to_pixels(x, y)) for x, y in self._glows]

    def draw_lines(self, canvas: Canvas) -> None:
        thickness = self.thickness * (1.2 - self.age / self.seconds)
        for share, colour in ((1, self.colour), (0.45, self._core)):
            for start, end in pairwise(self.points):
                canvas.line(start, end, colour, thickness * share)


class RisingLabel(TimedShape):
    seconds = 0.9

    def __init__(self, text: str, x: float, y: float, size: float, colour: Colour) -> None:
        self.text, self.x, self.y, self.size, self.colour = text, x, y, size, colour

    def draw_lines(self, canvas: Canvas) -> None:
        """Draw the label, upright and wholly inside the canvas."""
        share, size = self.age / self.seconds, canvas.readable(self.size) * canvas.scale
        pixels, (x, y) = canvas.in_pixels(), canvas.to_pixels(self.x, self.y)
        (width, height), half = canvas.size, pixels.text_width(self.text, size, "extrabold") / 2
        x = clamp(x, half + 3, max(half + 3, width - half - 3))
        y = clamp(y - 2 * size * share * (2 - share), size, max(size, height - size))
        widgets.outlined(pixels, self.text, x, y, size, self.colour, opacity=3 * (1 - share))
