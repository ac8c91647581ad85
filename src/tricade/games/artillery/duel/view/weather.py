"""The wind made visible: clouds and gusts that move with it."""

import math

from tricade.games.artillery.ballistics.view import art
from tricade.games.artillery.ballistics.view.drifting import (
    CLOUD_SPEED,
    EASING_PER_SECOND,
    GUST_SPEED,
    GUSTS,
    OFF_STAGE,
    Drifter,
)
from tricade.kit import Rng
from tricade.kit.window import Canvas, theme


class Weather:
    def __init__(self, wind: int) -> None:
        self.wind = float(wind)
        """The wind that is shown, which follows the game's in a fraction of a second."""
        self._blown = 0.0
        rng = Rng.stream(0, "weather")
        self._clouds = [
            Drifter(number / 3 + rng.uniform(0, 0.1), y, pace)
            for number, (y, pace) in enumerate(((205, 1.0), (160, 1.15), (235, 0.75)))
        ]
        self._gusts = [
            Drifter(rng.random(), rng.uniform(140, 440), rng.uniform(0.7, 1.3))
            for _ in range(GUSTS)
        ]

    def update(self, seconds: float, wind: int) -> None:
        self.wind = wind + (self.wind - wind) * math.exp(-EASING_PER_SECOND * seconds)
        self._blown += self.wind * seconds

    def draw(self, canvas: Canvas) -> None:
        left, span = canvas.bounds.x - OFF_STAGE, canvas.bounds.width + 2 * OFF_STAGE

        def place(thing: Drifter, speed: float) -> tuple[float, float]:
            return left + (thing.start * span + self._blown * speed * thing.pace) % span, thing.y

        for cloud in self._clouds:
            size = 140 * cloud.pace, 24 * cloud.pace
            canvas.stamp(art.paint_cloud, *place(cloud, CLOUD_SPEED), *size, theme.PINK)
        # A stronger wind has more gusts, and longer ones.
        if level := round(abs(self.wind)):
            way = 1 if self.wind > 0 else -1
            streak = canvas.sprite(art.paint_streak, 14 + 5 * level, 1.2, way)
            gusts = self._gusts[: 6 + 2 * level]
            canvas.put_many(streak, [place(gust, GUST_SPEED) for gust in gusts])
