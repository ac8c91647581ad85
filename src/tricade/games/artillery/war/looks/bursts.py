"""War's larger effects: fireballs in layers, bolts of light, and earth that is thrown up."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from tricade.games.artillery.ballistics.looks import FLAME, Fireworks
from tricade.kit import Event
from tricade.kit.art import WHITE, Canvas, Colour, Point, mix, turned

Palette = tuple[Colour, Colour, Colour]
"""Of a fireball, from the outside in."""
FIRE: Palette = ((0xF0, 0x55, 0x30), (0xFF, 0x9A, 0x3C), (0xFF, 0xE0, 0x78))
SOOT: Colour = (0x3A, 0x2C, 0x48)
PETALS = 7
SWELLING = 0.16
"""The share of its life in which a fireball grows to its full size."""
LAYERS = ((1.0, 1.0), (0.72, 0.7), (0.46, 0.5))
"""For each colour of a palette: its size, and the share of the fireball's life that it lasts."""
MOST_BLOOMS, MOST_BOLTS = 6, 12
FLASH_RADIUS = 84
FIREBALL_MARGIN = 11
"""Beyond its crater. A blast hurts further out still."""
BOLT_SECONDS = 0.45


@dataclass(slots=True)
class Bloom:
    x: float
    y: float
    radius: float
    palette: Palette
    seconds: float
    petals: list[tuple[float, float, float, float]]
    """For each: its direction, how far it strays as soot, and its share of the radius."""
    age: float = 0.0


@dataclass(slots=True)
class Bolt:
    points: Sequence[Point]
    colour: Colour
    age: float = 0.0


def tinted(colour: Colour) -> Palette:
    return colour, mix(colour, WHITE, 0.5), mix(colour, WHITE, 0.9)


class Bursts(Fireworks):
    def __init__(self, reduced_motion: bool) -> None:
        super().__init__(reduced_motion)
        self.earth: Sequence[Colour] = (FLAME,)
        """The colours of this world's ground."""
        self._blooms: list[Bloom] = []
        self._bolts: list[Bolt] = []

    def boom(self, event: Event, palette: Palette = FIRE) -> None:
        """The usual explosion, as large as the event's value."""
        x, y, radius = event.x, event.y, event.value
        self.flash(x, y, FLASH_RADIUS, FIRE[1], large=True)
        self.bloom(x, y, radius + FIREBALL_MARGIN, palette)
        self.wave(x, y, 1.7 * radius, mix(palette[2], WHITE, 0.5))
        self.clods(x, y, radius)
        self.shake(radius / 7)

    def bloom(self, x: float, y: float, radius: float, palette: Palette) -> None:
        uniform, twist = self.rng.uniform, self.rng.uniform(0, 360)
        ways = [turned([(1, 0)], twist + 360 * n / PETALS)[0] for n in range(PETALS)]
        petals = [(*way, uniform(-0.1, 0.5), uniform(0.38, 0.48)) for way in ways]
        bloom = Bloom(x, y, radius, palette, 0.5 + radius / 130, petals)
        self._blooms = [*self._blooms[1 - MOST_BLOOMS :], bloom]

    def clods(self, x: float, y: float, radius: float) -> None:
        count, speed = min(10, 3 + round(radius / 7)), 130 + 2.4 * radius
        for colour in self.earth[:3]:
            self.burst(
                x, y, colour, count=count, speed=speed, size=7, gravity=560, seconds=1.1,
                width=radius, drift=(0, -speed),
            )  # fmt: skip

    def bolt(self, points: Sequence[Point], colour: Colour) -> None:
        self._bolts = [*self._bolts[1 - MOST_BOLTS :], Bolt(points, colour)]

    def clear(self) -> None:
        super().clear()
        self._blooms, self._bolts = [], []

    def update(self, seconds: float) -> None:
        super().update(seconds)
        for bloom in self._blooms:
            bloom.age += seconds
        for bolt in self._bolts:
            bolt.age += seconds
        self._blooms = [bloom for bloom in self._blooms if bloom.age < bloom.seconds]
        self._bolts = [bolt for bolt in self._bolts if bolt.age < BOLT_SECONDS]

    def draw(self, canvas: Canvas) -> None:
        for bloom in self._blooms:
            self._draw_bloom(canvas, bloom)
        for bolt in self._bolts:
            left = 1 - bolt.age / BOLT_SECONDS
            for start, end in zip(bolt.points, bolt.points[1:], strict=False):
                canvas.line(start, end, bolt.colour, 6 * left)
                canvas.line(start, end, bolt.colour if self.reduced_motion else WHITE, 2 * left)
        super().draw(canvas)

    def _draw_bloom(self, canvas: Canvas, bloom: Bloom) -> None:
        """Rings of petals, which swell. The inner ones shrink away; the outer one parts as soot."""
        disc = partial(canvas.live_circle, smooth=False)
        life = bloom.age / bloom.seconds
        grown = math.sqrt(min(1.0, life / SWELLING))
        y = bloom.y - 0.5 * bloom.radius * life * life
        for (scale, lasts), colour in zip(LAYERS, bloom.palette, strict=True):
            spent = max(0.0, 2 * life / lasts - 1)
            parted, shrunk = (spent, 0.0) if lasts == 1 else (0.0, spent)
            if spent >= 1:
                continue
            radius = bloom.radius * scale * grown * (1 - shrunk * shrunk)
            shade = mix(colour, SOOT, min(1.0, 1.6 * parted))
            for across, down, stray, share in bloom.petals:
                reach = radius * (0.62 + stray * parted)
                size = radius * share * (1 - parted * parted)
                disc(bloom.x + reach * across, y + reach * down, size, shade)
            disc(bloom.x, y, radius * 0.55 * (1 - parted), shade)
        if life < 0.35 and not self.reduced_motion:
            disc(bloom.x, y, bloom.radius * 0.3 * grown * (1.3 - 3 * life), WHITE)
