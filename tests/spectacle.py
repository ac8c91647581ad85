"""The busiest scene that the effects are made for. It needs no pygame, so a browser can run it."""

from tricade.arcade.scene import Scene
from tricade.core.geometry import Box
from tricade.draw import theme, widgets
from tricade.draw.effects import Effects
from tricade.draw.hud import Hud, banner_at
from tricade.draw.layer import CachedLayer

PARTICLES, PIECES, BLASTS = 1000, 200, 10
COLOURS = (theme.CORAL, theme.AMBER, theme.MINT, theme.SKY, theme.VIOLET)


class Spectacle(Scene):
    """Keeps so many particles, tumbling pieces and blasts alive, under a camera that zooms."""

    animating = True

    def __init__(self):
        self.effects, self._layer, self._hud = Effects(), CachedLayer(), Hud()
        self._is_new = True

    def alive(self, is_piece):
        bursts = [it for it in self.effects.bursts if (it.look == "chip") == is_piece]
        return sum(burst.alive for burst in bursts)

    def update(self, seconds):
        effects, rng = self.effects, self.effects.rng
        effects.update(seconds)
        for is_piece, wanted in ((True, PIECES), (False, PARTICLES)):
            for _ in range((wanted - self.alive(is_piece) + 24) // 25):
                look = "chip" if is_piece else rng.choice(("spark", "spark", "ember"))
                place = rng.uniform(100, 1180), rng.uniform(100, 620)
                size = 14 if is_piece else 4
                effects.burst(
                    *place,
                    rng.choice(COLOURS),
                    count=25,
                    speed=300,
                    size=size,
                    gravity=200,
                    seconds=1.2,
                    look=look,
                )
        while sum(type(shape).__name__ == "Fireball" for shape in effects.shapes) < BLASTS:
            effects.blast(rng.uniform(100, 1180), rng.uniform(100, 620), rng.uniform(40, 70))
            effects.shapes[-1].age = rng.uniform(0, 0.8) if self._is_new else 0
        self._is_new = False
        effects.camera.punch(640, 360, 0.3)

    def draw(self, canvas):
        self._layer.draw(canvas, widgets.backdrop)
        self.effects.draw(canvas)
        self.effects.camera.finish(canvas, canvas.bounds, canvas)
        self._hud.draw(canvas, [banner_at(Box(0, 0, 1280, 720), 60, "Still", "", theme.TEXT)])
