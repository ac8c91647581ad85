"""The large effects: flashes, fireballs, shock waves, beams and rising labels."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise

from tricade.core.maths import clamp
from tricade.core.rng import Rng
from tricade.draw import widgets
from tricade.draw.canvas import Canvas
from tricade.draw.easing import lerp
from tricade.draw.effects.light import by_centre, paint_glow, soft_sprite
from tricade.draw.graphics import PlacedSprite
from tricade.draw.pen import Pen, Point, turned
from tricade.draw.theme import BLACK, WHITE, Colour, mix

Batch = list[PlacedSprite]
Palette = tuple[Colour, Colour, Colour]
"""The three colours of a fireball, from the outside in."""

FIRE: Palette = ((0xD8, 0x3A, 0x22), (0xFF, 0x8E, 0x2C), (0xFF, 0xE0, 0x68))
SOOT: Colour = (0x3A, 0x2C, 0x48)
FIREBALL_RINGS = (
    (10, 0.58, 0.34, 1.0),
    (8, 0.42, 0.27, 0.9),
    (7, 0.27, 0.21, 0.7),
    (5, 0.13, 0.17, 0.5),
)
"""A ring of puffs for each colour, and for the white core: number, distance, radius and life."""
FIREBALL_STAGES = 14
GROWTH_SHARE = 0.14
"""The share of its life in which a fireball grows to its full size."""
PUFF_SHADES = ((0.4, 0, 1), (0.25, 0.08, 0.9), (0.12, 0.16, 0.76), (0, 0.22, 0.6))
"""The discs that make a puff look round: each one's darkness, rise and size."""
MAX_BEAM_GLOWS = 16
MAX_WAVE_PIXELS = 7
WAVE_GLOWS = 150
HUGE_WAVE_SHARE = 0.6
"""The radius from which a shock wave is huge, as a share of the canvas's shorter side."""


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


class Animation(TimedShape):
    """An effect that a game draws for itself, with a function of the canvas and the age."""

    def __init__(self, seconds: float, draw: Callable[[Canvas, float], None]) -> None:
        self.seconds, self.draw = seconds, draw


class LightFlash(TimedShape):
    def __init__(self, x: float, y: float, radius: float, colour: Colour) -> None:
        self.x, self.y, self.radius, self.colour = x, y, radius, colour

    def add_sprites(self, canvas: Canvas, solid: Batch, light: Batch) -> None:
        diameter, left = 2 * self.radius * canvas.scale, 1 - self.age / self.seconds
        glow = soft_sprite(canvas.graphics, paint_glow, (self.colour,), diameter, left)
        light.append(by_centre(glow, *canvas.to_pixels(self.x, self.y)))


class Fireball(TimedShape):
    """A heap of puffs that swells, burns out from the inside, and drifts off as soot."""

    seconds = 0.8

    def __init__(self, x: float, y: float, radius: float, palette: Palette, is_calm: bool) -> None:
        self.x, self.y, self.radius, self.palette, self._is_calm = x, y, radius, palette, is_calm

    def covers(self, other: "Fireball") -> bool:
        reach = math.hypot(other.x - self.x, other.y - self.y) + other.radius
        return reach <= 1.4 * self.radius and other.palette == self.palette

    def rekindle(self) -> None:
        self.age = min(self.age, GROWTH_SHARE * self.seconds)

    def add_sprites(self, canvas: Canvas, solid: Batch, light: Batch) -> None:
        life = self.age / self.seconds
        radius = self.radius * canvas.scale * math.sqrt(min(1.0, 0.2 + life / GROWTH_SHARE))
        x, y = canvas.to_pixels(self.x, self.y)
        look = self.palette, int(life * FIREBALL_STAGES) / FIREBALL_STAGES, self._is_calm
        sprite = soft_sprite(canvas.graphics, _paint_fireball, look, 2.3 * radius, master=200)
        solid.append(by_centre(sprite, x, y - 0.7 * radius * life * life))


def add_puffs(
    canvas: Canvas, puffs: Sequence[tuple[float, float, float, Colour]], opacity: float = 1
) -> None:
    """Draw round puffs of cloud, each given as x, y, radius and colour, in one batch."""
    graphics, scale = canvas.graphics, canvas.scale
    canvas.picture.blend_all(
        [
            by_centre(
                soft_sprite(graphics, _paint_puff, (colour,), 2 * radius * scale, opacity, 110),
                *canvas.to_pixels(x, y),
            )
            for x, y, radius, colour in puffs
        ]
    )


def _paint_puff(pen: Pen, colour: Colour) -> None:
    for step in range(8):
        share = step / 7
        shade = mix(mix(colour, SOOT, 0.3), mix(colour, WHITE, 0.14), share**0.7)
        pen.circle(-0.08 * share, -0.26 * share, 1 - 0.55 * share, shade)


def _paint_fireball(pen: Pen, palette: Palette, life: float, is_calm: bool) -> None:
    cooled, alpha = clamp(2.8 * life - 1.1, 0, 1), round(255 * min(1, 2.2 * (1 - life)))
    colours, rng = (*palette, palette[2] if is_calm else WHITE), Rng(3)
    for ring, (count, reach, size, lasts) in enumerate(FIREBALL_RINGS):
        left = 1 - max(0.0, 2.2 * life / lasts - 1.2) if ring else 0.9 + 0.1 * life
        puffs = [(0.0, 0.0, reach * left)]
        for puff in range(count):
            angle = 360 * (puff + rng.uniform(-0.3, 0.3)) / count + rng.uniform(-40, 40) * life
            ((x, y),) = turned([(reach * left * rng.uniform(0.78, 1.08), 0)], angle + 50 * ring)
            puffs.append((x, y, size * left * rng.uniform(0.65, 1.1)))
        edge, colour = (mix(it, SOOT, cooled) for it in ((BLACK, *colours)[ring], colours[ring]))
        # The puffs are painted shade by shade, so that they merge.
        for dark, rise, share in PUFF_SHADES if left > 0.15 else ():
            for x, y, radius in puffs:
                pen.circle(x, y - rise * radius, radius * share, (*mix(colour, edge, dark), alpha))


class ShockWave(TimedShape):
    """A ring that spreads. A small one is a thin line, and a huge one a band of light."""

    seconds = 0.35

    def __init__(self, x: float, y: float, radius: float, colour: Colour) -> None:
        self.x, self.y, self.radius, self.colour = x, y, radius, colour

    def add_sprites(self, canvas: Canvas, solid: Batch, light: Batch) -> None:
        """Add a chain of glows, which costs far less than one sprite as large as the window."""
        if not self._is_huge(canvas):
            return
        left = 1 - self.age / self.seconds
        radius, (x, y) = (
            self.radius * canvas.scale * (1 - left**2),
            canvas.to_pixels(self.x, self.y),
        )
        glow = soft_sprite(canvas.graphics, paint_glow, (self.colour,), radius / 5, 0.6 * left)
        angles = (math.tau * n / WAVE_GLOWS for n in range(WAVE_GLOWS))
        light += [
            by_centre(glow, x + radius * math.cos(a), y + radius * math.sin(a)) for a in angles
        ]

    def draw_lines(self, canvas: Canvas) -> None:
        if self._is_huge(canvas):
            return
        left = 1 - self.age / self.seconds
        radius = self.radius * (1 - left**3)
        thickness = min(self.radius / 22, MAX_WAVE_PIXELS / canvas.scale) * left
        canvas.live_circle(self.x, self.y, radius, self.colour, thickness, smooth=False)

    def _is_huge(self, canvas: Canvas) -> bool:
        return self.radius * canvas.scale > HUGE_WAVE_SHARE * min(canvas.size)


class LightBeam(TimedShape):
    seconds = 0.35

    def __init__(
        self, points: Sequence[Point], colour: Colour, thickness: float, is_calm: bool
    ) -> None:
        self.points, self.colour, self.thickness = points, colour, thickness
        self._core = colour if is_calm else WHITE
        length = sum(math.dist(*ends) for ends in pairwise(points))
        pitch = max(2.2 * thickness, length / MAX_BEAM_GLOWS)
        self._glows: list[Point] = []
        for start, end in pairwise(points):
            steps = math.ceil(math.dist(start, end) / pitch)
            self._glows += [lerp(start, end, step / steps) for step in range(1, steps + 1)]

    def add_sprites(self, canvas: Canvas, solid: Batch, light: Batch) -> None:
        diameter, left = 10 * self.thickness * canvas.scale, 1 - self.age / self.seconds
        glow = soft_sprite(canvas.graphics, paint_glow, (self.colour, 0), diameter, 0.7 * left)
        light += [by_centre(glow, *canvas.to_pixels(x, y)) for x, y in self._glows]

    def draw_lines(self, canvas: Canvas) -> None:
        thickness = self.thickness * (1.2 - self.age / self.seconds)
        points = [canvas.to_pixels(x, y) for x, y in self.points]
        for share, colour in ((1, self.colour), (0.45, self._core)):
            canvas.picture.polyline(points, colour, math.ceil(thickness * share * canvas.scale))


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
