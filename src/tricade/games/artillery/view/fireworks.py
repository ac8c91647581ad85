"""Sparks, debris and smoke; and fireballs and shock waves, which particles cannot make."""

from dataclasses import dataclass
from functools import partial

from tricade.games.artillery.view import art
from tricade.kit.window import Canvas, Colour, Effects, Point, mix, theme

FLASH_RADIUS = 72
SMOKE_PER_WIND = 7
"""Units a second at which each level of wind carries smoke off."""
WAVE_SECONDS = 0.35
BILLOW_SECONDS = 0.55
BILLOWS = 8
BILLOW_DELAY_SECONDS = 0.018
SWELLING = 0.2
"""The share of its life in which a billow grows to its full size."""
COOLING: tuple[Colour, ...] = ((255, 244, 200), theme.AMBER, art.FLAME, theme.CORAL, art.CHARRED)


@dataclass(slots=True)
class Round:
    x: float
    y: float
    radius: float
    colour: Colour = theme.WHITE
    age: float = 0.0


class Fireworks:
    seat_colours: tuple[Colour, ...] = art.SEAT_COLOURS

    def __init__(self, effects: Effects) -> None:
        self.effects = effects
        self._waves: list[Round] = []
        self._billows: list[Round] = []

    def wave(self, x: float, y: float, radius: float, colour: Colour) -> None:
        """A ring that spreads out to a radius."""
        self._waves.append(Round(x, y, radius, colour))

    def fireball(self, x: float, y: float, radius: float) -> None:
        """A heap of billows, each of which swells, then cools as it rises and shrinks."""
        uniform = self.effects.rng.uniform
        for number in range(BILLOWS):
            across, up = uniform(-0.6, 0.6) * radius, uniform(-0.2, 0.6) * radius
            size, age = uniform(0.35, 0.6) * radius, -number * BILLOW_DELAY_SECONDS
            self._billows.append(Round(x + across, y - up, size, age=age))

    def explosion(self, x: float, y: float, radius: float) -> None:
        self.effects.flash(x, y, FLASH_RADIUS, art.FLAME, large=True)
        self.fireball(x, y, radius)

    def sparks(
        self,
        x: float,
        y: float,
        colour: Colour,
        count: int,
        speed: float = 150,
        jet: Point = (0, 0),
    ) -> None:
        throw = partial(self.effects.burst, size=3.5, look="spark")
        throw(x, y, colour, count=count, speed=speed, drift=jet)

    def debris(self, x: float, y: float, colour: Colour, count: int, width: float = 0) -> None:
        throw = partial(self.effects.burst, speed=170, size=6, gravity=520, seconds=0.8)
        throw(x, y, colour, count=count, width=width, drift=(0, -130))

    def smoke(self, x: float, y: float, wind: int, count: int, size: int, width: float = 0) -> None:
        drift = wind * SMOKE_PER_WIND, -26
        puff = partial(self.effects.burst, speed=30, gravity=-40, seconds=1.1, look="smoke")
        puff(x, y, art.SMOKE, count=count, size=size, width=width, drift=drift)

    def update(self, seconds: float) -> None:
        for each in self._waves + self._billows:
            each.age += seconds
        self._waves = [wave for wave in self._waves if wave.age < WAVE_SECONDS]
        self._billows = [billow for billow in self._billows if billow.age < BILLOW_SECONDS]

    def draw(self, canvas: Canvas) -> None:
        for wave in self._waves:
            left = 1 - wave.age / WAVE_SECONDS
            canvas.rough_circle(wave.x, wave.y, wave.radius * (1 - left**3), wave.colour, 3 * left)
        for billow in self._billows:
            if (share := billow.age / BILLOW_SECONDS) > 0:
                size = min(share / SWELLING, 1 - ((share - SWELLING) / (1 - SWELLING)) ** 2)
                y = billow.y - 1.5 * billow.radius * share
                canvas.rough_circle(billow.x, y, billow.radius * size, self._cooled(share))

    def _cooled(self, share: float) -> Colour:
        colours = COOLING[2:] if self.effects.reduced_motion else COOLING  # No white flash.
        stage, rest = divmod(share * (len(colours) - 1), 1)
        return mix(colours[int(stage)], colours[int(stage) + 1], rest)
