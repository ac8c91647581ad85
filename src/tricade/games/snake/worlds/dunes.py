"""The dunes world: sandstone ruins and cactuses round an oasis, at dusk."""

from tricade.games.snake.looks import SHADOW, World
from tricade.kit.art import BLACK, INK, WHITE, Colour, Pen, Point, mix, theme

SAND: Colour = (0x8C, 0x5E, 0x3C)
STONE: Colour = (0xE8, 0xC0, 0x84)
MORTAR: Colour = (0x4F, 0x2E, 0x1C)
CACTUS: Colour = (0x3F, 0x8F, 0x4F)


def paint_blocks(pen: Pen, variant: int) -> None:
    joint = (-0.16, 0.14, 0)[variant % 3]
    for row, at in enumerate((joint, -joint or 0.2)):
        y, shade = -0.45 + 0.42 * row, mix(STONE, SAND, 0.12 * ((variant + row) % 3))
        pen.rect(-0.46, y, at + 0.43, 0.37, shade, 0.06)
        pen.rect(at + 0.03, y, 0.43 - at, 0.37, mix(shade, SAND, 0.18), 0.06)
    if variant == 4:
        pen.line([(-0.3, -0.4), (-0.22, -0.28), (-0.3, -0.14)], 0.03, MORTAR)


def paint_cactus(pen: Pen, variant: int) -> None:
    pen.ellipse(0, 0.39, 0.8, 0.2, SHADOW)
    side = 1 if variant % 2 else -1
    arms: list[list[Point]] = [
        [(0, 0.32), (0, -0.33)],
        [(0, 0.06), (0.29 * side, 0.03), (0.3 * side, -0.22)],
    ]
    arms.append([(0, 0.18), (-0.29 * side, 0.15), (-0.3 * side, -0.05)])
    for thickness, colour in ((0.28, mix(CACTUS, INK, 0.65)), (0.19, CACTUS)):
        for arm in arms:
            pen.line(arm, thickness, colour)
    pen.line([(-0.02, 0.28), (-0.02, -0.3)], 0.035, mix(CACTUS, WHITE, 0.4))
    pen.circle(0.03, -0.42, 0.06, theme.PINK)


def paint_ripple(pen: Pen, variant: int) -> None:
    if variant % 3:
        for y in (0.3, 0.46):
            pen.arc(0.3 - y, y, 0.4, 0.03, mix(SAND, STONE, 0.28), -32, 32)
    else:
        pen.ellipse(0, 0, 0.14, 0.09, mix(SAND, MORTAR, 0.3))


def paint_horizon(pen: Pen, variant: int) -> None:
    shade = mix((0x7A, 0x3F, 0x40), (0x4A, 0x26, 0x36), variant / 6)
    if variant in (1, 4):
        pen.polygon([(-0.45, 0.3), (0, -0.3), (0.45, 0.3)], shade)
        pen.polygon([(0.12, 0.3), (0, -0.3), (0.45, 0.3)], mix(shade, BLACK, 0.25))
    else:
        for x, y in ((0, 0.5), (0.08, 0.62)):
            pen.arc(x, y, 0.56, 0.035, shade, -45, 45)


DUNES = World(
    "dunes",
    "Dunes",
    "Ruins and cactuses round an oasis.",
    colour=theme.AMBER,
    squares=(SAND, (0x84, 0x57, 0x37)),
    frame=(0xD9, 0xAC, 0x6E),
    sky=((0x35, 0x1D, 0x3C), (0x62, 0x30, 0x2E)),
    pool=((0x4E, 0x8F, 0x4A), (0x25, 0xB0, 0xB4)),
    lily_pad=(CACTUS, WHITE),
    wall_base=MORTAR,
    paint_wall=paint_blocks,
    paint_prop=paint_cactus,
    paint_speck=paint_ripple,
    paint_scenery=paint_horizon,
    particle_colour=STONE,
    particle_velocity=(46, 4),
)
