"""Particles, flashes, rising labels and screen shake. They run in real time, outside the game."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

from tricade.core.geometry import Box
from tricade.core.rng import Rng
from tricade.draw.canvas import Canvas
from tricade.draw.theme import WELL, Colour

MAX_PARTICLES = 160
MAX_LIGHTS = 6
MAX_LABELS = 16
LIGHT_SECONDS = 0.28
LARGE_FLASH_GAP_SECONDS = 0.34
LABEL_SECONDS = 0.8
LABEL_BOX_OPACITY = 0.875
SHAKE_SECONDS = 0.3
CONFETTI_SECONDS = 1.6
SPEED_KEPT_PER_SECOND = 0.15

Look = Literal["chip", "spark", "smoke"]
"""A particle's look: a chip is a square that shrinks, a spark fades, and smoke swells and thins."""


@dataclass(slots=True)
class DebrisParticle:
    x: float
    y: float
    vx: float
    vy: float
    gravity: float
    size: float
    colour: Colour
    look: Look
    seconds: float
    age: float = 0.0


@dataclass(slots=True)
class FlashOrLabel:
    """A brief flash of light, or a rising label if it has text."""

    x: float
    y: float
    size: float
    colour: Colour
    text: str = ""
    age: float = 0.0


class Effects:
    """A view's particles, flashes, labels and shake, in the units of the canvas given to `draw`."""

    def __init__(self, reduced_motion: bool = False) -> None:
        self.reduced_motion = reduced_motion
        self.rng = Rng.stream(0, "effects")
        self.particles: list[DebrisParticle] = []
        self.lights: list[FlashOrLabel] = []
        self.labels: list[FlashOrLabel] = []
        self._since_large_flash = math.inf
        self._shake_size = 0.0
        self._shake_left = 0.0

    def burst(
        self,
        x: float,
        y: float,
        colour: Colour,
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
        uniform = self.rng.uniform
        for _ in range(count):
            angle, pace = uniform(0, math.tau), speed * uniform(0.3, 1)
            vx, vy = pace * math.cos(angle) + drift[0], pace * math.sin(angle) + drift[1]
            start = x + width * uniform(-0.5, 0.5)
            scaled, life = size * self.rng.choice((0.6, 0.8, 1)), seconds * uniform(0.6, 1)
            particle = DebrisParticle(start, y, vx, vy, gravity, scaled, colour, look, life)
            self.particles.append(particle)
        del self.particles[:-MAX_PARTICLES]

    def confetti(self, x: float, y: float, colours: Iterable[Colour], **options: Any) -> None:
        """Throw a slow burst in each colour, to celebrate a win. The options are `burst`'s."""
        for colour in colours:
            self.burst(x, y, colour, seconds=CONFETTI_SECONDS, **options)

    def flash(self, x: float, y: float, radius: float, colour: Colour, large: bool = False) -> None:
        """Show a brief light in one place. Large ones are limited to three in a second."""
        if self.reduced_motion or (large and self._since_large_flash < LARGE_FLASH_GAP_SECONDS):
            return
        if large:
            self._since_large_flash = 0.0
        self.lights = [*self.lights[1 - MAX_LIGHTS :], FlashOrLabel(x, y, radius, colour)]

    def label(self, text: str, x: float, y: float, size: float, colour: Colour) -> None:
        """Show words or points that rise and fade."""
        self.labels = [*self.labels[1 - MAX_LABELS :], FlashOrLabel(x, y, size, colour, text)]

    def shake(self, reach: float) -> None:
        """Shake the screen, for a big moment. The view uses `canvas.shaken(*effects.offset)`."""
        if not self.reduced_motion:
            self._shake_size, self._shake_left = reach, SHAKE_SECONDS

    def clear(self) -> None:
        """End all effects at once, as when the scene jumps to another moment."""
        self.particles, self.lights, self.labels, self._shake_left = [], [], [], 0.0

    @property
    def offset(self) -> tuple[float, float]:
        left = self._shake_left
        reach = self._shake_size * left / SHAKE_SECONDS
        return reach * math.sin(left * 90), reach * math.cos(left * 70)

    def update(self, seconds: float) -> None:
        kept = SPEED_KEPT_PER_SECOND**seconds
        for particle in self.particles:
            particle.age += seconds
            particle.vx *= kept
            particle.vy = particle.vy * kept + particle.gravity * seconds
            particle.x += particle.vx * seconds
            particle.y += particle.vy * seconds
        for mark in self.lights + self.labels:
            mark.age += seconds
        self.particles = [p for p in self.particles if p.age < p.seconds]
        self.lights = [light for light in self.lights if light.age < LIGHT_SECONDS]
        self.labels = [label for label in self.labels if label.age < LABEL_SECONDS]
        self._since_large_flash += seconds
        self._shake_left = max(0.0, self._shake_left - seconds)

    def draw(self, canvas: Canvas) -> None:
        for light in self.lights:
            canvas.glow(light.x, light.y, light.size, light.colour, 1 - light.age / LIGHT_SECONDS)
        self._draw_particles(canvas)
        for label in self.labels:
            share = label.age / LABEL_SECONDS
            y = label.y - 2 * label.size * share * (2 - share)
            size, opacity = label.size, 2.5 * (1 - share)
            # The text has a dark box behind it, since it may rise over things of its own colour.
            width = canvas.text_width(label.text, size, "bold") + 0.7 * size
            box = Box(label.x - width / 2, y - 0.65 * size, width, 1.3 * size)
            canvas.box(box, WELL, 0.5 * size, opacity=min(LABEL_BOX_OPACITY, opacity))
            canvas.text(
                label.text, label.x, y, size, label.colour, "centre", "bold", opacity=opacity
            )

    def _draw_particles(self, canvas: Canvas) -> None:
        for particle in self.particles:
            life = 1 - particle.age / particle.seconds
            if particle.look == "chip":
                canvas.square(particle.x, particle.y, particle.size * life, particle.colour)
            elif particle.look == "spark":
                canvas.circle(particle.x, particle.y, particle.size / 2, particle.colour, 2 * life)
            else:
                swell = round(8 - 5 * life) / 4
                canvas.glow(particle.x, particle.y, particle.size * swell, particle.colour, life)
