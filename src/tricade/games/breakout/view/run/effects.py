"""The visual effects that Run adds to the usual ones: lightning, and the rings of blasts."""

from itertools import pairwise

from tricade.kit.animations import AnimatedEffects, Animation, AnimationQueue
from tricade.kit.window import WHITE, Canvas, Colour, Point, mix, theme

MAX_BOLTS, MAX_RINGS, MAX_PARTICLES = 5, 4, 48
BOLT_SECONDS, RING_SECONDS = 0.3, 0.25
KINKS, KINK_REACH = 4, 5
CORE = mix(theme.SKY, WHITE, 0.65)


class RunVisualEffects(AnimatedEffects):
    def __init__(self, reduced_motion: bool) -> None:
        super().__init__(reduced_motion)
        self._rings = AnimationQueue(maxlen=MAX_RINGS)
        self._bolts = AnimationQueue(maxlen=MAX_BOLTS)
        self.queues = self._rings, self._bolts

    def bolt(self, start: Point, end: Point, thickness: float) -> None:
        (x, y), (to_x, to_y), stray = start, end, self.rng.uniform
        kinks = [
            (x + (to_x - x) * n / KINKS + stray(-KINK_REACH, KINK_REACH) * thickness,
             y + (to_y - y) * n / KINKS + stray(-KINK_REACH, KINK_REACH))
            for n in range(1, KINKS)
        ]  # fmt: skip

        def draw(canvas: Canvas, life: float) -> None:
            left = 1 - life
            colour = CORE if left > 0.5 and not self.reduced_motion else theme.SKY
            for stretch in pairwise([start, *kinks, end]):
                canvas.line(*stretch, colour, thickness * (0.3 + left))

        self._bolts.append(Animation(draw, BOLT_SECONDS))

    def ring(self, x: float, y: float, radius: float, colour: Colour) -> None:
        def draw(canvas: Canvas, life: float) -> None:
            size = radius * (0.4 + 0.7 * life * (2 - life))
            canvas.live_circle(x, y, size, colour, 3.5 * (1 - life), smooth=False)

        self._rings.append(Animation(draw, RING_SECONDS))

    def clear(self) -> None:
        super().clear()
        self._rings.clear()
        self._bolts.clear()

    def update(self, seconds: float) -> None:
        del self.particles[:-MAX_PARTICLES]
        super().update(seconds)
