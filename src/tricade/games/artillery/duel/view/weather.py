"""The wind made visible: clouds and gusts that move with it."""

from tricade.games.artillery.ballistics.view import art, sky
from tricade.kit import Rng
from tricade.kit.window import Canvas, theme

GUSTS = 26


class DuelWeather(sky.DisplayedWind):
    def __init__(self, wind: int) -> None:
        super().__init__(wind)
        rng = Rng.stream(0, "weather")
        self._clouds = [
            sky.DriftingObject(number / 3 + rng.uniform(0, 0.1), y, pace)
            for number, (y, pace) in enumerate(((205, 1.0), (160, 1.15), (235, 0.75)))
        ]
        self._gusts = [
            sky.DriftingObject(rng.random(), rng.uniform(140, 440), rng.uniform(0.7, 1.3))
            for _ in range(GUSTS)
        ]

    def draw(self, canvas: Canvas) -> None:
        for cloud in self._clouds:
            size = 140 * cloud.pace, 24 * cloud.pace
            x = self.x_of(cloud, sky.CLOUD_SPEED, canvas.bounds)
            canvas.stamp(art.paint_cloud, x, cloud.y, *size, theme.PINK)
        # A stronger wind has more gusts, and longer ones.
        if level := round(abs(self.wind)):
            way = 1 if self.wind > 0 else -1
            streak = canvas.sprite(art.paint_streak, 14 + 5 * level, 1.2, way)
            gusts, bounds = self._gusts[: 6 + 2 * level], canvas.bounds
            canvas.put_many(streak, [(self.x_of(it, sky.GUST_SPEED, bounds), it.y) for it in gusts])
