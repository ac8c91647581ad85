"""Run's big moments that outlast their event: a lost heart, a breach, an evolution, fireworks."""

from functools import partial
from typing import Any

from tricade.games.breakout import looks
from tricade.games.breakout.run.fixed import MIDDLE, WIDTH
from tricade.games.breakout.run.state import Upgrade
from tricade.games.breakout.view.feedback import CONFETTI
from tricade.kit.window import ERASE, Canvas, Effects, Pen, add_light, theme, tinted, widgets

HEART_SECONDS, HEART_WHOLE_SECONDS = 1.2, 0.3
MERGE_SECONDS, EVOLUTION_SECONDS = 0.8, 3.2
EVOLUTION_Y = 150


def break_heart(effects: Effects, x: float, y: float) -> None:
    def draw(field: Canvas, age: float) -> None:
        fall = max(0.0, age - HEART_WHOLE_SECONDS)
        for side in (-1, 1):
            place = x + side * 40 * fall, y - 50 * fall + 150 * fall * fall
            field.stamp(_paint_half_heart, *place, 36, 36, side, opacity=3 * (HEART_SECONDS - age))

    effects.animate(HEART_SECONDS, draw)


def _paint_half_heart(pen: Pen, side: int) -> None:
    pen = pen.zoomed(24)
    looks.heart(pen, 0, 0, 1, theme.CORAL)
    crack = [(0, -12), (0, -6), (-2, -2), (2, 2), (-1, 6), (0, 12)]
    pen.polygon([*crack, (-12 * side, 12), (-12 * side, -12)], ERASE)


def burst_line(effects: Effects, x: float, y: float) -> None:
    """Show a breach: the line flares, and a row of blasts clears the lowest bricks."""
    effects.beam([(0, y), (WIDTH, y)], theme.CORAL, 5)
    effects.blast(x, y - 6, 34, tinted(theme.CORAL))
    for across in range(28, WIDTH, 56):
        effects.blast(across, y - 34, 22, tinted(theme.CORAL))


def evolve(effects: Effects, evolution: Upgrade[Any], parents: list[Upgrade[Any]]) -> None:
    """Show two upgrades that rush together and become one."""
    effects.animate(EVOLUTION_SECONDS, partial(_draw_evolution, evolution, parents))


def _draw_evolution(
    evolution: Upgrade[Any], parents: list[Upgrade[Any]], field: Canvas, age: float
) -> None:
    if age < MERGE_SECONDS:
        gap = 90 * (1 - (age / MERGE_SECONDS) ** 3)
        for side, parent in zip((-1, 1), parents, strict=False):
            add_light(field, [(MIDDLE + side * gap, EVOLUTION_Y)], 40, parent.colour)
            field.stamp(parent.paint, MIDDLE + side * gap, EVOLUTION_Y, 36, 36)
        return
    opacity = 2 * (EVOLUTION_SECONDS - age)
    field.glow(MIDDLE, EVOLUTION_Y, 80, evolution.colour, min(0.75, opacity))
    field.stamp(
        evolution.paint_icon, MIDDLE, EVOLUTION_Y - 14, 76, 76, evolution.colour, opacity=opacity
    )
    widgets.outlined(
        field, evolution.title.upper(), MIDDLE, EVOLUTION_Y + 36, 26, looks.GOLD, opacity=opacity
    )


def flare(effects: Effects, evolution: Upgrade[Any]) -> None:
    """Show the flash in which an evolution appears."""
    effects.flash(MIDDLE, EVOLUTION_Y, 130, evolution.colour, large=True)
    effects.wave(MIDDLE, EVOLUTION_Y, 190, looks.GOLD)
    effects.burst(MIDDLE, EVOLUTION_Y, evolution.colour, count=90, speed=420, size=4, look="spark")
    effects.camera.punch(MIDDLE, EVOLUTION_Y)


def firework(effects: Effects) -> None:
    x, y = effects.rng.uniform(30, WIDTH - 30), effects.rng.uniform(30, 170)
    colour = effects.rng.choice(CONFETTI)
    burst = partial(effects.burst, x, y, colour, gravity=70, seconds=1.3)
    burst(count=40, speed=170, size=3.4, look="spark")
    burst(count=24, speed=110, size=2.6, look="ember")
    effects.flash(x, y, 28, colour)
