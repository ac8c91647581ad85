"""Run's big moments that outlast their event: a lost heart, a lost run, and fireworks."""

from functools import partial

from tricade.games.breakout import looks
from tricade.games.breakout.run.fixed import WIDTH
from tricade.games.breakout.run.worlds.painting import HEIGHT
from tricade.games.breakout.view.feedback import CONFETTI
from tricade.games.breakout.view.run.scenery import DANGER
from tricade.kit import Box, maths
from tricade.kit.window import ERASE, Canvas, Effects, Pen, mix, theme, tinted

HEART_SECONDS, HEART_WHOLE_SECONDS = 1.2, 0.3
HEART_SIZE, HEART_Y = 68, 160
EDGE_SECONDS, EDGE_DEPTH = 0.6, 26


def draw_lost_heart(field: Canvas, x: float, age: float, reduced_motion: bool) -> None:
    """Draw a heart that leaps up from the paddle and breaks, while the field's edge glows red."""
    if age < EDGE_SECONDS and not reduced_motion:
        opacity = 1.5 * (1 - age / EDGE_SECONDS)
        for side, across in ((-1, EDGE_DEPTH / 2), (1, WIDTH - EDGE_DEPTH / 2)):
            field.stamp(
                _paint_edge, across, HEIGHT / 2, EDGE_DEPTH, HEIGHT, side, 0, opacity=opacity
            )
        for side, down in ((-1, EDGE_DEPTH / 2), (1, HEIGHT - EDGE_DEPTH / 2)):
            field.stamp(_paint_edge, WIDTH / 2, down, WIDTH, EDGE_DEPTH, 0, side, opacity=opacity)
    x = maths.clamp(x, HEART_SIZE, WIDTH - HEART_SIZE)
    y = HEART_Y + 50 * max(0.0, 1 - age / HEART_WHOLE_SECONDS) ** 3
    fall, opacity = max(0.0, age - HEART_WHOLE_SECONDS), 3 * (HEART_SECONDS - age)
    for side in (-1, 1):
        place = x + side * 30 * fall**0.5, y - 20 * fall + 80 * fall * fall
        field.stamp(_paint_half_heart, *place, HEART_SIZE, HEART_SIZE, side, opacity=opacity)


def _paint_edge(pen: Pen, across: int, down: int) -> None:
    """Paint a red haze that thickens towards one side, which `across` or `down` points to."""
    for step in range(EDGE_DEPTH):
        x, y = across * step - pen.width / 2, down * step - pen.height / 2
        pen.rect(x, y, pen.width, pen.height, (*DANGER, round(210 * (step / EDGE_DEPTH) ** 2)))


def _paint_half_heart(pen: Pen, side: int) -> None:
    pen = pen.zoomed(24)
    looks.heart(pen, 0, 0, 1, theme.CORAL)
    pen.gradient(mix(theme.CORAL, theme.TEXT, 0.35), (0xD0, 0x18, 0x38))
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
