"""Fireballs and shock waves: the two effects that the arcade's particles cannot make."""

from dataclasses import dataclass

from tricade.draw import theme
from tricade.draw.canvas import Canvas
from tricade.draw.effects import Effects
from tricade.draw.theme import Colour, mix
from tricade.games.artillery.view import art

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


class Blasts:
    def __init__(self, effects: Effects) -> None:
        self._effects = effects
        self._waves: list[Round] = []
        self._billows: list[Round] = []

    def wave(self, x: float, y: float, radius: float, colour: Colour) -> None:
        """A ring that spreads out to a radius."""
        self._waves.append(Round(x, y, radius, colour))

    def fireball(self, x: float, y: float, radius: float) -> None:
        """A heap of billows, each of which swells, then cools as it rises and shrinks."""
        uniform = self._effects.rng.uniform
        for number in range(BILLOWS):
            across, up = uniform(-0.6, 0.6) * radius, uniform(-0.2, 0.6) * radius
            size, age = uniform(0.35, 0.6) * radius, -number * BILLOW_DELAY_SECONDS
            self._billows.append(Round(x + across, y - up, size, age=age))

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
        colours = COOLING[2:] if self._effects.reduced_motion else COOLING  # No white flash.
        stage, rest = divmod(share * (len(colours) - 1), 1)
        return mix(colours[int(stage)], colours[int(stage) + 1], rest)
