"""Run's big moments that outlast their event: a lost heart, a lost run, and fireworks."""

from functools import partial

from tricade.games.breakout import looks
from tricade.games.breakout.run.fixed import WIDTH
from tricade.games.breakout.view.feedback import CONFETTI
from tricade.kit import Box
from tricade.kit.window import ERASE, Canvas, Effects, Pen, theme, tinted

HEART_SECONDS, HEART_WHOLE_SECONDS = 1.2, 0.3


def break_heart(effects: Effects, x: float, y: float) -> None:
    def draw(field: Canvas, age: float) -> None:
        fall = max(0.0, age - HEART_WHOLE_SECONDS)
        for side in (-1, 1):
            place = x + side * 40 * fall, y - 20 * fall + 60 * fall * fall
            field.stamp(_paint_half_heart, *place, 30, 30, side, opacity=3 * (HEART_SECONDS - age))

    effects.animate(HEART_SECONDS, draw)


def _paint_half_heart(pen: Pen, side: int) -> None:
    pen = pen.zoomed(24)
    looks.heart(pen, 0, 0, 1, theme.CORAL)
    crack = [(0, -12), (0, -6), (-2, -2), (2, 2), (-1, 6), (0, 12)]
    pen.polygon([*crack, (-12 * side, 12), (-12 * side, -12)], ERASE)


def shatter_paddle(effects: Effects, paddle: Box) -> None:
    x, y = paddle.centre
    effects.blast(x, y, 34, tinted(theme.SKY))
    throw = partial(effects.burst, x, y, width=paddle.width, gravity=260, drift=(0, -170))
    throw(theme.SKY, count=26, speed=190, size=7, seconds=1.7)
    throw(theme.TEXT, count=50, speed=330, size=3, look="spark", seconds=1)
    effects.camera.punch(x, y, 0.2)
    effects.shake(13)


def firework(effects: Effects) -> None:
    x, y = effects.rng.uniform(30, WIDTH - 30), effects.rng.uniform(30, 170)
    colour = effects.rng.choice(CONFETTI)
    burst = partial(effects.burst, x, y, colour, gravity=70, seconds=1.3)
    burst(count=40, speed=170, size=3, look="spark")
    burst(count=24, speed=110, size=2.6, look="ember")
    effects.flash(x, y, 28, colour)
