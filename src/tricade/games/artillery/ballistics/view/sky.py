"""The motion of the clouds and gusts that show the wind."""

from dataclasses import dataclass

from tricade.kit import Box
from tricade.kit.window import approach

CLOUD_SPEED, GUST_SPEED = 2.2, 26
"""Speeds across the sky, in units a second for each level of wind."""
EASING_PER_SECOND = 9
WRAP_MARGIN = 110
"""The distance past the picture's edge, in units, at which an object wraps to the other side."""


@dataclass(frozen=True)
class DriftingObject:
    start: float
    """The position across the picture before any wind has blown, from 0 to 1."""
    y: float
    pace: float


class DisplayedWind:
    """The wind as the sky shows it, which follows the game's wind in a fraction of a second."""

    def __init__(self, wind: int = 0) -> None:
        self.wind = float(wind)
        self.seconds = self._blown = 0.0

    def update(self, seconds: float, wind: int) -> None:
        self.seconds += seconds
        self.wind = approach(self.wind, wind, EASING_PER_SECOND, seconds)
        self._blown += self.wind * seconds

    def x_of(self, thing: DriftingObject, speed: float, bounds: Box) -> float:
        left, span = bounds.x - WRAP_MARGIN, bounds.width + 2 * WRAP_MARGIN
        return left + (thing.start * span + self._blown * speed * thing.pace) % span
