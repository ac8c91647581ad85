"""The visual effects that Run adds to the usual ones: lightning, and the rings of blasts."""

from dataclasses import dataclass
from itertools import pairwise

from tricade.kit.window import WHITE, Canvas, Colour, Effects, Point, mix, theme

MAX_BOLTS, MAX_RINGS, MAX_PARTICLES = 5, 4, 48
BOLT_SECONDS, RING_SECONDS = 0.3, 0.25
KINKS, KINK_REACH = 4, 5
CORE = mix(theme.SKY, WHITE, 0.65)


@dataclass(slots=True)
class LightningBoltEffect:
    points: list[Point]
    thickness: float
    age: float = 0.0


@dataclass(slots=True)
class BlastRingEffect:
    x: float
    y: float
    radius: float
    colour: Colour
    age: float = 0.0


class RunVisualEffects(Effects):
    def __init__(self, reduced_motion: bool) -> None:
        super().__init__(reduced_motion)
        self._bolts: list[LightningBoltEffect] = []
        self._rings: list[BlastRingEffect] = []

    def bolt(self, start: Point, end: Point, thickness: float) -> None:
        (x, y), (to_x, to_y), stray = start, end, self.rng.uniform
        kinks = [
            (x + (to_x - x) * n / KINKS + stray(-KINK_REACH, KINK_REACH) * thickness,
             y + (to_y - y) * n / KINKS + stray(-KINK_REACH, KINK_REACH))
            for n in range(1, KINKS)
        ]  # fmt: skip
        bolt = LightningBoltEffect([start, *kinks, end], thickness)
        self._bolts = [*self._bolts[1 - MAX_BOLTS :], bolt]

    def ring(self, x: float, y: float, radius: float, colour: Colour) -> None:
        self._rings = [*self._rings[1 - MAX_RINGS :], BlastRingEffect(x, y, radius, colour)]

    def clear(self) -> None:
        super().clear()
        self._bolts, self._rings = [], []

    def update(self, seconds: float) -> None:
        del self.particles[:-MAX_PARTICLES]
        super().update(seconds)
        for bolt in self._bolts:
            bolt.age += seconds
        for ring in self._rings:
            ring.age += seconds
        self._bolts = [bolt for bolt in self._bolts if bolt.age < BOLT_SECONDS]
        self._rings = [ring for ring in self._rings if ring.age < RING_SECONDS]

    def draw(self, canvas: Canvas) -> None:
        for ring in self._rings:
            life = ring.age / RING_SECONDS
            radius = ring.radius * (0.4 + 0.7 * life * (2 - life))
            canvas.live_circle(ring.x, ring.y, radius, ring.colour, 3.5 * (1 - life), smooth=False)
        for bolt in self._bolts:
            left = 1 - bolt.age / BOLT_SECONDS
            colour = CORE if left > 0.5 and not self.reduced_motion else theme.SKY
            for start, end in pairwise(bolt.points):
                canvas.line(start, end, colour, bolt.thickness * (0.3 + left))
        super().draw(canvas)
