"""The clouds, gusts and specks that show the wind in War, and the glints on the flood."""

import math

from tricade.games.artillery.ballistics.view import art, sky
from tricade.games.artillery.war.fixed import BEDROCK_Y
from tricade.games.artillery.war.state import State
from tricade.kit import Rng
from tricade.kit.window import WHITE, Canvas, Point, mix

SKY_TOP, SKY_DEPTH = 54, 400
SPECK_SPEED = 14
"""The speed of blowing specks, in units a second for each level of wind."""
GLINT_PITCH = 46


class WarWeather(sky.DisplayedWind):
    def __init__(self) -> None:
        super().__init__()
        rng = Rng.stream(0, "weather")
        self._clouds = [
            sky.DriftingObject(n / 4, y, rng.uniform(0.7, 1.2))
            for n, y in enumerate((112, 168, 88, 140))
        ]
        self._specks = [
            sky.DriftingObject(rng.random(), rng.uniform(0, SKY_DEPTH), rng.uniform(0.7, 1.3))
            for _ in range(32)
        ]

    def draw(self, canvas: Canvas, game: State, flood_y: float) -> None:
        scenery, bounds = game.world.scenery, canvas.bounds

        def in_the_open(specks: list[sky.DriftingObject], speed: float, fall: float) -> list[Point]:
            xs = [self.x_of(each, speed, bounds) for each in specks]
            ys = [SKY_TOP + (it.y + fall * it.pace * self.seconds) % SKY_DEPTH for it in specks]
            places = zip(xs, ys, strict=True)
            return [(x, y) for x, y in places if y < min(game.ground.y_at(x), flood_y) - 6]

        for cloud in self._clouds if scenery.clouds else ():
            size = 130 * cloud.pace, 22 * cloud.pace
            x = self.x_of(cloud, sky.CLOUD_SPEED, bounds)
            canvas.stamp(art.paint_cloud, x, cloud.y, *size, scenery.clouds, 60)
        if scenery.speck_colour:
            speck = canvas.sprite(art.paint_dot, 2.2, 2.2, scenery.speck_colour, 0.8)
            places = in_the_open(self._specks[14:], SPECK_SPEED, scenery.speck_fall_speed)
            canvas.put_many(speck, places)
        if level := round(abs(self.wind)):
            way = 1 if self.wind > 0 else -1
            streak = canvas.sprite(art.paint_streak, 14 + 4 * level, 1.2, way)
            canvas.put_many(streak, in_the_open(self._specks[: 4 + level], sky.GUST_SPEED, 0))
        if flood_y < BEDROCK_Y:
            self._draw_glints(canvas, game, flood_y)

    def _draw_glints(self, canvas: Canvas, game: State, flood_y: float) -> None:
        bounds, places = canvas.bounds, []
        for x in range(int(bounds.x), int(bounds.right), GLINT_PITCH):
            place = x + 9 * math.sin(self.seconds + x), flood_y + 6 + x * 7 % 13
            if all(place[1] < game.ground.y_at(place[0] + side) for side in (-8, 8)):
                places.append(place)
        colour = mix(game.world.scenery.flood, WHITE, 0.6)
        canvas.put_many(canvas.sprite(art.paint_dot, 14, 1.6, colour, 1.0), places)
