"""War's larger effects: fireballs in layers, bolts of light, and earth that is thrown up."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from tricade.games.artillery.ballistics.looks import FLAME, ArtilleryEffects
from tricade.kit import Event
from tricade.kit.animations import Animation, AnimationQueue
from tricade.kit.art import WHITE, Canvas, Colour, Point, mix, turned

Palette = tuple[Colour, Colour, Colour]
"""The three colours of a fireball, from the outside in."""
FIRE: Palette = ((0xF0, 0x55, 0x30), (0xFF, 0x9A, 0x3C), (0xFF, 0xE0, 0x78))
SOOT: Colour = (0x3A, 0x2C, 0x48)
LOBES = 7
GROWTH_SHARE = 0.16
"""The share of its life in which a fireball grows to its full size."""
LAYERS = ((1.0, 1.0), (0.72, 0.7), (0.46, 0.5))
"""A fireball's layers, one for each colour: its size, and its share of the fireball's life."""
MAX_FIREBALLS, MAX_BOLTS = 6, 12
FLASH_RADIUS = 84
FIREBALL_MARGIN = 11
"""The units by which a fireball is wider than its crater. A blast hurts further out still."""
BOLT_SECONDS = 0.45


@dataclass(slots=True)
class LayeredFireball:
    x: float
    y: float
    radius: float
    palette: Palette
    lobes: list[tuple[float, float, float, float]]
    """The fireball's lobes: each has a direction (x, y), a drift as soot, and a share of radius."""


def tinted(colour: Colour) -> Palette:
    return colour, mix(colour, WHITE, 0.5), mix(colour, WHITE, 0.9)


class WarEffects(ArtilleryEffects):
    def __init__(self, reduced_motion: bool) -> None:
        super().__init__(reduced_motion)
        self.earth_colours: Sequence[Colour] = (FLAME,)
        """The colours of the current world's ground, from the crust down."""
        self._fireballs = AnimationQueue(maxlen=MAX_FIREBALLS)
        self._bolts = AnimationQueue(maxlen=MAX_BOLTS)
        self.queues = self._fireballs, self._bolts, *self.queues

    def boom(self, event: Event, palette: Palette = FIRE) -> None:
        """Start the standard explosion, with the event's value as its radius."""
        x, y, radius = event.x, event.y, event.value
        self.flash(x, y, FLASH_RADIUS, FIRE[1], large=True)
        self.layered_fireball(x, y, radius + FIREBALL_MARGIN, palette)
        self.wave(x, y, 1.7 * radius, mix(palette[2], WHITE, 0.5))
        self.throw_earth(x, y, radius)
        self.shake(radius / 7)

    def layered_fireball(self, x: float, y: float, radius: float, palette: Palette) -> None:
        uniform, twist = self.rng.uniform, self.rng.uniform(0, 360)
        ways = [turned([(1, 0)], twist + 360 * n / LOBES)[0] for n in range(LOBES)]
        lobes = [(*way, uniform(-0.1, 0.5), uniform(0.38, 0.48)) for way in ways]
        draw = partial(self._draw_fireball, LayeredFireball(x, y, radius, palette, lobes))
        self._fireballs.append(Animation(draw, seconds=0.5 + radius / 130))

    def throw_earth(self, x: float, y: float, radius: float) -> None:
        count, speed = min(10, 3 + round(radius / 7)), 130 + 2.4 * radius
        for colour in self.earth_colours[:3]:
            self.burst(
                x, y, colour, count=count, speed=speed, size=7, gravity=560, seconds=1.1,
                width=radius, drift=(0, -speed),
            )  # fmt: skip

    def bolt(self, points: Sequence[Point], colour: Colour) -> None:
        def draw(canvas: Canvas, life: float) -> None:
            for start, end in pairwise(points):
                canvas.line(start, end, colour, 6 * (1 - life))
                canvas.line(start, end, colour if self.reduced_motion else WHITE, 2 * (1 - life))

        self._bolts.append(Animation(draw, BOLT_SECONDS))

    def clear(self) -> None:
        super().clear()
        self._fireballs.clear()
        self._bolts.clear()

    def _draw_fireball(self, fireball: LayeredFireball, canvas: Canvas, life: float) -> None:
        """Draw swelling rings of lobes. The inner ones shrink; the outer one parts as soot."""
        disc = partial(canvas.live_circle, smooth=False)
        grown = math.sqrt(min(1.0, life / GROWTH_SHARE))
        y = fireball.y - 0.5 * fireball.radius * life * life
        for (scale, lasts), colour in zip(LAYERS, fireball.palette, strict=True):
            spent = max(0.0, 2 * life / lasts - 1)
            parted, shrunk = (spent, 0.0) if lasts == 1 else (0.0, spent)
            if spent >= 1:
                continue
            radius = fireball.radius * scale * grown * (1 - shrunk * shrunk)
            shade = mix(colour, SOOT, min(1.0, 1.6 * parted))
            for across, down, stray, share in fireball.lobes:
                reach = radius * (0.62 + stray * parted)
                size = radius * share * (1 - parted * parted)
                disc(fireball.x + reach * across, y + reach * down, size, shade)
            disc(fireball.x, y, radius * 0.55 * (1 - parted), shade)
        if life < 0.35 and not self.reduced_motion:
            disc(fireball.x, y, fireball.radius * 0.3 * grown * (1.3 - 3 * life), WHITE)
