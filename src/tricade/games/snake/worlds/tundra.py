"""The tundra world: snowy rocks and pines by open water, under falling snow."""

from tricade.games.snake.looks import SHADOW, World
from tricade.kit import Rng
from tricade.kit.art import BLACK, Colour, Pen, mirrored, mix, theme, turned

GROUND: Colour = (0x47, 0x60, 0x8C)
SNOW: Colour = (0xEE, 0xF5, 0xFF)
ROCK: Colour = (0x1E, 0x28, 0x4A)
PINE: Colour = (0x14, 0x4A, 0x50)


def paint_drift(pen: Pen, variant: int) -> None:
    rng = Rng(variant)
    for colour, lift in ((mix(SNOW, GROUND, 0.4), 0), (SNOW, 0.07)):
        pen.rect(-0.47, -0.4 - lift, 0.94, 0.52, colour, 0.2)
        for x in (-0.28, 0, 0.28):
            pen.circle(x, 0.1 - lift + rng.uniform(0, 0.1), 0.17, colour)
    pen.ellipse(rng.uniform(-0.2, 0.2), -0.18, 0.24, 0.08, mix(SNOW, GROUND, 0.16))


def _paint_pine(pen: Pen, needles: Colour, snow: Colour) -> None:
    pen.rect(-0.05, 0.3, 0.1, 0.15, mix(needles, BLACK, 0.4))
    for top, reach in ((-0.12, 0.44), (-0.3, 0.35), (-0.49, 0.25)):
        pen.polygon(mirrored([(0, top), (reach, top + reach * 1.08)]), needles)
        pen.polygon(mirrored([(0, top), (reach * 0.6, top + reach * 0.65), (0, top + 0.2)]), snow)


def paint_pine(pen: Pen, variant: int) -> None:
    pen.ellipse(0, 0.4, 0.85, 0.2, SHADOW)
    _paint_pine(pen, PINE, SNOW)


def paint_frost(pen: Pen, variant: int) -> None:
    colour = mix(GROUND, SNOW, 0.2)
    if variant % 2:
        for arm in (0, 60, 120):
            pen.line(turned([(0, -0.11), (0, 0.11)], arm + 10 * variant), 0.03, colour)
    else:
        pen.ellipse(0, 0, 0.34, 0.1, colour)


def paint_forest(pen: Pen, variant: int) -> None:
    needles = mix((0x1B, 0x3A, 0x5C), (0x12, 0x24, 0x44), variant / 5)
    _paint_pine(pen, needles, mix(needles, SNOW, 0.22))


TUNDRA = World(
    "tundra",
    "Tundra",
    "Snowy rocks and pines by open water.",
    colour=theme.SKY,
    squares=(GROUND, (0x42, 0x59, 0x84)),
    frame=(0xC9, 0xDD, 0xF5),
    sky=((0x0C, 0x17, 0x36), (0x1A, 0x38, 0x54)),
    pool=(SNOW, (0x0E, 0x24, 0x52)),
    lily_pad=(mix(SNOW, GROUND, 0.3), SNOW),
    wall_base=ROCK,
    paint_wall=paint_drift,
    paint_prop=paint_pine,
    paint_speck=paint_frost,
    paint_scenery=paint_forest,
    particle_colour=SNOW,
    particle_velocity=(-8, 30),
)
