"""The cavern world: crystals and glowing mushrooms, far underground."""

from tricade.games.snake.looks import SHADOW, World
from tricade.kit import Rng
from tricade.kit.art import WHITE, Colour, Pen, mix, star, theme, turned

GROUND: Colour = (0x37, 0x2B, 0x58)
ROCK: Colour = (0x17, 0x10, 0x2C)
CRYSTAL: Colour = (0xC4, 0xA8, 0xFF)
GLOW: Colour = (0x5C, 0xE0, 0xD6)


def _paint_shard(pen: Pen, x: float, tall: float, degrees: float, colour: Colour) -> None:
    for side, shade in ((-1, mix(colour, WHITE, 0.22)), (1, mix(colour, ROCK, 0.25))):
        face = [(0, 0), (0.11 * side, 0), (0.14 * side, 0.17 - tall), (0, -tall)]
        pen.polygon([(x + dx, 0.34 + dy) for dx, dy in turned(face, degrees)], shade)


def paint_crystals(pen: Pen, variant: int) -> None:
    rng = Rng(variant)
    for x, tall in ((-0.2, 0.58), (0.2, 0.6), (0, 0.8)):
        colour = mix(CRYSTAL, ROCK, rng.uniform(0, 0.3))
        _paint_shard(pen, x, tall - rng.uniform(0, 0.12), 80 * x + rng.uniform(-7, 7), colour)


def paint_mushroom(pen: Pen, variant: int) -> None:
    pen.ellipse(0, 0.38, 0.8, 0.2, SHADOW)
    pen.rect(-0.12, -0.05, 0.24, 0.45, mix(GLOW, WHITE, 0.7), 0.09)
    pen.ellipse(0, -0.1, 0.96, 0.6, mix(GLOW, ROCK, 0.6))
    pen.ellipse(0, -0.16, 0.88, 0.54, mix(GLOW, ROCK, 0.15))
    for x, y in turned([(-0.22, 0), (0.2, 0.02), (0, -0.12)], 180 * variant):
        pen.ellipse(x, y - 0.18, 0.14, 0.1, WHITE)


def paint_grit(pen: Pen, variant: int) -> None:
    if variant % 3:
        crack = [(-0.18, 0), (-0.04, 0.06), (0.04, -0.05), (0.2, 0)]
        pen.line(turned(crack, 50 * variant), 0.03, mix(GROUND, ROCK, 0.5))
    else:
        pen.polygon(star(4, 0.1, 0.035), mix(GROUND, GLOW, 0.4))


def paint_seam(pen: Pen, variant: int) -> None:
    colour = mix(GLOW if variant == 2 else CRYSTAL, ROCK, 0.76 + 0.025 * variant)
    for x, tall in ((-0.13, 0.5), (0.14, 0.56), (0, 0.78)):
        _paint_shard(pen, x, tall, 190 * x + 4 * variant - 10, colour)


CAVERN = World(
    "cavern",
    "Cavern",
    "Crystals and mushrooms, far underground.",
    colour=theme.VIOLET,
    squares=(GROUND, (0x32, 0x27, 0x51)),
    frame=(0x6A, 0x55, 0xA8),
    sky=((0x17, 0x0F, 0x2B), (0x0A, 0x0A, 0x1A)),
    pool=((0x6A, 0x55, 0xA8), (0x1C, 0x8C, 0x96)),
    lily_pad=(mix(GLOW, ROCK, 0.3), WHITE),
    wall_base=ROCK,
    paint_wall=paint_crystals,
    paint_prop=paint_mushroom,
    paint_speck=paint_grit,
    paint_scenery=paint_seam,
    particle_colour=GLOW,
    particle_velocity=(3, -7),
)
