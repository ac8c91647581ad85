"""The visual effects of every game. They run in real time, outside the game's rules.

`particles.py` has the many small things, `shapes.py` the few large ones, and `light.py` the soft
sprites that both are made of.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from tricade.core.rng import Rng
from tricade.draw.camera import Camera
from tricade.draw.canvas import Canvas
from tricade.draw.colours import AnyColour, rgb
from tricade.draw.effects import shapes
from tricade.draw.effects.particles import Burst, Look
from tricade.draw.effects.shapes import FIRE, Palette
from tricade.draw.pen import Point
from tricade.draw.theme import Colour

MAX_PARTICLES = 1500
MAX_SHAPES_OF_A_KIND = 12
MAX_LABELS, MAX_ANIMATIONS = 16, 32
LARGE_FLASH_GAP_SECONDS = 0.34
CONFETTI_SECONDS = 1.8
BOLT_KINKS = 6
FADE_IN_SECONDS = 0.25


class Effects:
    """A view's effects and its camera, in the units of the canvas that is given to `draw`."""

    def __init__(self, reduced_motion: bool = False) -> None:
        self.camera = Camera(reduced_motion)
        self.rng = Rng.stream(0, "effects")
        self.bursts: list[Burst] = []
        self.shapes: list[shapes.TimedShape] = []
        self.labels: list[shapes.RisingLabel] = []
        self.animations: list[shapes.Animation] = []
        self._since_large_flash = math.inf
        self._scheduled: list[tuple[float, Callable[[], object]]] = []
        """Each action that `after` was given, with the seconds that it has yet to wait."""
        self._fade_left = 0.0

    @property
    def reduced_motion(self) -> bool:
        """Whether flashes, shakes and punches are left out."""
        return self.camera.reduced_motion

    @reduced_motion.setter
    def reduced_motion(self, is_reduced: bool) -> None:
        self.camera.reduced_motion = is_reduced

    def burst(
        self,
        x: float,
        y: float,
        colour: AnyColour,
        *,
        count: int = 10,
        speed: float = 120,
        size: float = 4,
        gravity: float = 0,
        seconds: float = 0.6,
        look: Look = "chip",
        width: float = 0,
        drift: tuple[float, float] = (0, 0),
    ) -> None:
        """Throw particles every way from a point, or from along a line of some width."""
        burst = Burst(x, y, rgb(colour), look, size, gravity, seconds)
        burst.throw(self.rng, min(count, MAX_PARTICLES), speed, width, drift)
        self.bursts.append(burst)

    def trail(self, x: float, y: float, colour: Colour, size: float) -> None:
        """Leave a fading ember behind something that flies. Call it as the thing moves."""
        self.burst(x, y, colour, count=1, speed=2 * size, size=size, seconds=0.35, look="ember")

    def confetti(self, x: float, y: float, colours: Iterable[Colour], **options: Any) -> None:
        """Throw a slow burst in each colour, to celebrate a win. The options are `burst`'s."""
        for colour in colours:
            self.burst(x, y, colour, seconds=CONFETTI_SECONDS, **options)

    def flash(
        self, x: float, y: float, radius: float, colour: AnyColour, large: bool = False
    ) -> None:
        """Add a brief light in one place. Large ones are limited to three in a second."""
        if self.allow_large_flash() if large else not self.reduced_motion:
            self._add(shapes.LightFlash(x, y, radius, rgb(colour)))

    def allow_large_flash(self) -> bool:
        """Return whether a large flash may start now, and if so count it as started."""
        if self.reduced_motion or self._since_large_flash < LARGE_FLASH_GAP_SECONDS:
            return False
        self._since_large_flash = 0.0
        return True

    def animate(self, seconds: float, draw: Callable[[Canvas, float], None]) -> None:
        """Call `draw(canvas, age)` in each frame for some seconds, under the other effects."""
        self.animations = [*self.animations[1 - MAX_ANIMATIONS :], shapes.Animation(seconds, draw)]

    def after(self, seconds: float, action: Callable[[], object]) -> None:
        """Call `action()` in some seconds, as for a chain of blasts. `clear` cancels it."""
        self._scheduled.append((seconds, action))

    def blast(self, x: float, y: float, radius: float, palette: Palette = FIRE) -> None:
        """Start an explosion: a fireball with a white core, its light, and a spray of sparks."""
        new = shapes.Fireball(x, y, radius, palette, self.reduced_motion)
        fireballs = (it for it in self.shapes if isinstance(it, shapes.Fireball))
        young = (it for it in fireballs if it.age < LARGE_FLASH_GAP_SECONDS)
        if burning := next((it for it in young if it.covers(new)), None):
            burning.rekindle()  # One fireball after another in one place would be a strobe.
            return
        self._add(new)
        self.flash(x, y, 2.6 * radius, palette[1], large=True)
        self.burst(x, y, palette[2], count=16, speed=7 * radius, size=radius / 12, look="spark")

    def wave(self, x: float, y: float, radius: float, colour: Colour) -> None:
        """Start a shock wave: a thin ring that spreads out to a radius."""
        self._add(shapes.ShockWave(x, y, radius, colour))

    def beam(self, points: Sequence[Point], colour: Colour, thickness: float) -> None:
        """Show a glowing line with a white core, through some points."""
        self._add(shapes.LightBeam(points, colour, thickness, self.reduced_motion))

    def bolt(self, start: Point, end: Point, colour: Colour, thickness: float) -> None:
        """Show lightning: a beam with random kinks in it."""
        (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
        strays = [(n / BOLT_KINKS, self.rng.uniform(-0.08, 0.08)) for n in range(1, BOLT_KINKS)]
        kinks = [(x + across * on - down * off, y + down * on + across * off) for on, off in strays]
        self.beam([start, *kinks, end], colour, thickness)

    def label(self, text: str, x: float, y: float, size: float, colour: AnyColour) -> None:
        """Show words or points that rise and fade."""
        label = shapes.RisingLabel(str(text), x, y, size, rgb(colour))
        self.labels = [*self.labels[1 - MAX_LABELS :], label]

    def shake(self, reach: float) -> None:
        """Shake the picture. A view shows it by `camera.finish`, or `canvas.shaken(*offset)`."""
        self.camera.shake(reach)

    @property
    def offset(self) -> tuple[float, float]:
        return self.camera.offset

    def clear(self) -> None:
        """End all effects at once, as when the scene jumps to another moment."""
        self.bursts, self.shapes, self.labels, self.animations = [], [], [], []
        self._scheduled, self._fade_left = [], 0.0
        self.rng = Rng.stream(0, "effects")
        self.camera.settle()

    def cut(self) -> None:
        """End all effects, and fade a new scene in from black. A view shows it by `draw_fade`."""
        self.clear()
        self._fade_left = FADE_IN_SECONDS

    @property
    def particle_count(self) -> int:
        return sum(burst.alive for burst in self.bursts)

    def update(self, seconds: float) -> None:
        for burst in self.bursts:
            burst.age += seconds
        for shape in (*self.shapes, *self.labels, *self.animations):
            shape.age += seconds
        self.bursts = [burst for burst in self.bursts if burst.age < burst.seconds]
        self.shapes = [shape for shape in self.shapes if shape.age < shape.seconds]
        self.labels = [label for label in self.labels if label.age < label.seconds]
        self.animations = [each for each in self.animations if each.age < each.seconds]
        excess = self.particle_count - MAX_PARTICLES
        while excess > 0:
            excess -= self.bursts.pop(0).alive
        self._since_large_flash += seconds
        self._fade_left = max(0.0, self._fade_left - seconds)
        self.camera.update(seconds)
        self._run_scheduled(seconds)

    def draw(self, canvas: Canvas) -> None:
        """Draw all that is solid in one batch, and then add all the light in another."""
        for animation in self.animations:
            animation.draw(canvas, animation.age)
        solid: shapes.Batch = []
        light: shapes.Batch = []
        for burst in self.bursts:
            (light if burst.is_light else solid).extend(burst.sprites(canvas))
        for shape in self.shapes:
            shape.add_sprites(canvas, solid, light)
        canvas.picture.blend_all(solid)
        canvas.picture.blend_all(light, is_light=True)
        for shape in (*self.shapes, *self.labels):
            shape.draw_lines(canvas)

    def draw_fade(self, canvas: Canvas) -> None:
        """Darken the whole picture, HUD and all, while a new scene fades in."""
        if self._fade_left:
            canvas.dim(self._fade_left / FADE_IN_SECONDS)

    def _run_scheduled(self, seconds: float) -> None:
        waiting = [(left - seconds, action) for left, action in self._scheduled]
        self._scheduled = [(left, action) for left, action in waiting if left > 0]
        for left, action in waiting:
            if left <= 0:
                action()

    def _add(self, shape: shapes.TimedShape) -> None:
        alike = [each for each in self.shapes if type(each) is type(shape)]
        if len(alike) >= MAX_SHAPES_OF_A_KIND:
            self.shapes.remove(alike[0])
        self.shapes.append(shape)
