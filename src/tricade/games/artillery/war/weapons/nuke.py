"""The Nuke weapon, whose blast is so large that it easily hurts whoever fired it."""

import math
from functools import partial

from tricade.games.artillery.ballistics.things import Shell
from tricade.games.artillery.war.fixed import BEDROCK_Y
from tricade.games.artillery.war.looks import trails
from tricade.games.artillery.war.looks.effects import ASH, WarEffects
from tricade.games.artillery.war.rules import Ammunition, Shelf
from tricade.games.artillery.war.state import Weapon
from tricade.games.artillery.war.systems import harm
from tricade.kit import Cue, Event
from tricade.kit.art import (
    ERASE,
    FIRE,
    INK,
    WHITE,
    Canvas,
    Colour,
    Pen,
    Point,
    add_light,
    add_puffs,
    mix,
    turned,
)

GLOW: Colour = (0xD8, 0xF5, 0x4A)
CLOUD = ((0x8A, 0x2C, 0x30), (0xE8, 0x58, 0x28), (0xFF, 0xB0, 0x3C), (0xFF, 0xF4, 0x9C))
CAP_RINGS = (
    (12, 1.0, 0.44, 0.33),
    (9, 0.74, 0.3, 0.31),
    (6, 0.46, 0.17, 0.28),
    (3, 0.2, 0.06, 0.27),
)
"""A ring of puffs for each colour of the cap: their number, its two radii, and their own."""
CLOUD_SECONDS, STEM_PUFFS, MIN_CAP_Y = 3.2, 8, 150


def icon(pen: Pen, colour: Colour) -> None:
    pen.arc(0, 0, 11, 1.5, colour)
    for degrees in (0, 120, 240):
        pen.polygon(turned([(0, 0), (-4.5, 7.6), (0, 9), (4.5, 7.6)], degrees), colour)
    pen.circle(0, 0, 3.2, ERASE)
    pen.circle(0, 0, 1.9, colour)


def paint_nuke(pen: Pen, degrees: int) -> None:
    pen.polygon(turned([(-10, -19), (10, -19), (4, -6), (-4, -6)], degrees), INK)
    pen.line(turned([(0, -1), (0, 7)], degrees), 22, INK)
    pen.line(turned([(0, -1), (0, 7)], degrees), 19, GLOW)
    icon(pen.zoomed(24, share=0.4), INK)


def draw_nuke(canvas: Canvas, shell: Shell, place: Point) -> None:
    add_light(canvas, [place], 46, GLOW)
    trails.stamp_along(canvas, paint_nuke, shell, place, 44)


def draw_cloud(x: float, y: float, radius: float, canvas: Canvas, age: float) -> None:
    """Draw the mushroom cloud, whose cap rises on its stem and cools from the outside in."""
    grown, cooled = 1 - math.exp(-5 * age), round(6 * max(0, age / CLOUD_SECONDS - 0.25)) / 4
    size, foot = radius * (0.35 + 0.65 * grown), min(y + 0.95 * radius, BEDROCK_Y)
    top = max(y - 1.05 * radius * (1 - math.exp(-3 * age)) - 7 * age, MIN_CAP_Y)
    shades = [mix(it, ASH, min(1, cooled * (1 - 0.12 * n))) for n, it in enumerate(CLOUD)]
    puffs = []
    for side, shade in ((-1, shades[1]), (1, shades[1]), (0, shades[2])):
        for step in range(STEM_PUFFS):
            up = (step + 2 * age % 1) / STEM_PUFFS  # The fire climbs the stem.
            flare = 0.13 + 0.45 * (1 - up) ** 3
            puffs.append((x + side * size * flare, foot + (top - foot) * up, 0.22 * size, shade))
    for (count, across, down, bulk), shade in zip(CAP_RINGS, shades, strict=True):
        for puff in range(count):
            angle = math.tau * puff / count + 0.12 * age + across
            out_x, out_y = size * across * math.cos(angle), size * down * math.sin(angle)
            puffs.append((x + out_x, top + out_y, size * bulk * (1 + puff % 3 / 9), shade))
    opacity = min(1.0, 1.2 * (CLOUD_SECONDS - age))
    add_puffs(canvas, puffs, opacity)
    if age < CLOUD_SECONDS / 2:
        add_light(canvas, [(x, top)], 1.1 * radius * (1 - 1.2 * age / CLOUD_SECONDS), FIRE[2])


def show(effects: WarEffects, event: Event, colour: Colour) -> None:
    x, y, radius = event.x, event.y, event.value
    effects.white_out()
    effects.scorch(x, radius)
    effects.animate(CLOUD_SECONDS, partial(draw_cloud, x, y, radius))
    if not effects.reduced_motion:  # So wide a band of light is much like a flash.
        effects.wave(x, y, 4 * radius, WHITE)
    effects.throw_earth(x, y, radius)
    effects.throw_rocks(x, y, 1.4 * radius)
    effects.burst(x, y, FIRE[2], count=60, speed=6 * radius, size=5, seconds=1.1, look="spark")
    for way in (-1, 1):
        effects.dust(x + way * radius, effects.ground_y(x + way * radius), way, 2.4 * radius)
    effects.shake(20)
    effects.camera.punch(x, y, 0.1)


NUKE = Weapon(
    "nuke",
    "Nuke",
    "Takes a quarter of the map. Stand well back.",
    numbers=Ammunition(Shelf.DAMAGE, price=250, pack=1, radius=120, damage=90),
    on_landing=harm.explode,
    colour=GLOW,
    draw_shell=draw_nuke,
    is_dreaded=True,
    icon=icon,
    trail=trails.ShellTrail(trails.puff, 13, every=2),
    cues=(Cue("nuke", show, sound="nuke"),),
)
