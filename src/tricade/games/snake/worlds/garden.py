"""The garden world: lawn, hedges and a pond, surrounded by leaves."""

from tricade.games.snake.looks import SHADOW, World
from tricade.kit import Rng
from tricade.kit.art import BLACK, WHITE, Colour, Pen, mirrored, mix, star, theme, turned

LAWN: Colour = (0x2F, 0x80, 0x55)
LEAF: Colour = (0x1F, 0x6B, 0x3A)
HEDGE: Colour = (0x0F, 0x3F, 0x27)
PETAL: Colour = (0xFF, 0xDD, 0xE8)


def paint_hedge(pen: Pen, variant: int) -> None:
    rng = Rng(variant)
    for shade in (0.45, 0.45, 0.3, 0.3, 0.15, 0, 0, 0):
        x, y = rng.uniform(-0.25, 0.25), rng.uniform(-0.28, 0.16)
        pen.circle(x, y, rng.uniform(0.13, 0.2), mix(LEAF, HEDGE, shade))
    pen.circle(rng.uniform(-0.25, 0.25), rng.uniform(-0.25, 0.15), 0.06, PETAL)


def paint_tree(pen: Pen, variant: int) -> None:
    pen.ellipse(0, 0.34, 0.9, 0.3, SHADOW)
    pen.rect(-0.08, 0.1, 0.16, 0.3, (0x6B, 0x48, 0x2E), 0.04)
    crown = [(-0.22, 0), (0.22, 0), (0, -0.2)]
    for x, y in crown:
        pen.circle(x, y, 0.28, HEDGE)
    for x, y in crown:
        pen.circle(x, y - 0.02, 0.23, (0xF2, 0xB8, 0xD0))
    for x, y in turned([(0.2, 0), (-0.18, 0.08), (0, -0.2), (-0.05, 0.02)], 60 * variant):
        pen.circle(x, y - 0.07, 0.05, WHITE)


def paint_tuft(pen: Pen, variant: int) -> None:
    if variant % 3:
        pen.line([(-0.07, -0.07), (0, 0.09), (0.06, -0.1)], 0.035, mix(LAWN, WHITE, 0.2))
    else:
        pen.polygon(star(5, 0.12, 0.07), mix(LAWN, WHITE, 0.45))


def paint_leaf(pen: Pen, variant: int) -> None:
    colour, degrees = mix((0x1E, 0x62, 0x48), (0x10, 0x33, 0x2E), variant % 3 / 2.4), 63 * variant
    half = [(0, -0.48), (0.14, -0.32), (0.21, -0.08), (0.19, 0.16), (0.1, 0.34), (0, 0.42)]
    pen.polygon(turned(mirrored(half), degrees), colour)
    pen.line(turned([(0, -0.34), (0, 0.46)], degrees), 0.018, mix(colour, BLACK, 0.25))


GARDEN = World(
    "garden",
    "Garden",
    "Lawn, hedges and a pond.",
    colour=theme.MINT,
    squares=(LAWN, (0x2B, 0x77, 0x4F)),
    frame=(0x6E, 0x4A, 0x30),
    sky=((0x14, 0x3C, 0x33), (0x0C, 0x23, 0x25)),
    pool=((0xCB, 0xB2, 0x7C), (0x35, 0x93, 0xCC)),
    lily_pad=((0x4F, 0xBF, 0x7A), theme.PINK),
    wall_base=HEDGE,
    paint_wall=paint_hedge,
    paint_prop=paint_tree,
    paint_speck=paint_tuft,
    paint_scenery=paint_leaf,
    particle_colour=PETAL,
    particle_velocity=(9, 16),
)
