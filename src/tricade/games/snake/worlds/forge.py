"""The forge world: riveted iron, anvils and molten metal."""

from tricade.games.snake.looks import SHADOW, World
from tricade.kit.art import ERASE, WHITE, Colour, Pen, mirrored, mix, theme, turned

PLATE: Colour = (0x50, 0x3C, 0x3E)
IRON: Colour = (0x8B, 0x8F, 0x9E)
SOOT: Colour = (0x17, 0x12, 0x16)
LAVA: Colour = (0xFF, 0x7A, 0x1F)


def paint_girder(pen: Pen, variant: int) -> None:
    pen.rect(-0.46, -0.46, 0.92, 0.82, mix(IRON, WHITE, 0.25), 0.08)
    pen.rect(-0.46, -0.41, 0.92, 0.77, mix(IRON, SOOT, 0.12 * (variant % 3)), 0.08)
    for x in (-0.33, 0.33):
        for y in (-0.29, 0.24):
            pen.circle(x, y, 0.05, mix(IRON, SOOT, 0.65))
    for y in (-0.17, -0.02, 0.13) if variant in (1, 4) else ():
        pen.line([(-0.17, y), (0.17, y)], 0.07, LAVA)


def paint_anvil(pen: Pen, variant: int) -> None:
    pen.ellipse(0, 0.38, 0.9, 0.2, SHADOW)
    side = 1 if variant % 2 else -1
    outline = [(-0.48, -0.28), (0.42, -0.28), (0.42, -0.02), (0.18, 0.05), (0.18, 0.2)]
    outline += [(0.36, 0.38), (-0.3, 0.38), (-0.12, 0.2), (-0.12, 0.02), (-0.32, -0.08)]
    pen.polygon([(x * side, y) for x, y in outline], IRON)
    pen.line([(-0.42 * side, -0.27), (0.38 * side, -0.27)], 0.07, mix(IRON, WHITE, 0.55))
    pen.rect(-0.16, -0.44, 0.36, 0.13, LAVA, 0.04)


def paint_tread(pen: Pen, variant: int) -> None:
    if variant % 3:
        for x in (-0.12, 0.12):
            pen.line([(x - 0.06, 0.06), (x + 0.06, -0.06)], 0.045, mix(PLATE, IRON, 0.22))
    else:
        for radius, heat in ((0.2, 0.07), (0.12, 0.18), (0.045, 0.8)):  # An ember.
            pen.circle(0, 0, radius, mix(PLATE, LAVA, heat))


def paint_cog(pen: Pen, variant: int) -> None:
    colour = mix((0x4C, 0x28, 0x22), (0x2A, 0x18, 0x1A), variant / 5)
    for tooth in range(7 * variant, 360 + 7 * variant, 36):
        pen.polygon(turned(mirrored([(0.05, -0.48), (0.08, -0.33)]), tooth), colour)
    pen.circle(0, 0, 0.37, colour)
    for x, y in [(0, 0), *(turned([(0, 0.21)], 72 * hole)[0] for hole in range(5))]:
        pen.circle(x, y, 0.07, ERASE)


FORGE = World(
    "forge",
    "Forge",
    "Iron, anvils and molten metal.",
    colour=(0xFF, 0x9F, 0x5A),
    squares=(PLATE, (0x48, 0x35, 0x38)),
    frame=(0xB0, 0x5E, 0x2E),
    sky=((0x14, 0x0D, 0x12), (0x7A, 0x26, 0x12)),
    pool=(SOOT, LAVA),
    lily_pad=((0xB8, 0x3E, 0x14), theme.AMBER),
    wall_base=SOOT,
    paint_wall=paint_girder,
    paint_prop=paint_anvil,
    paint_speck=paint_tread,
    paint_scenery=paint_cog,
    particle_colour=LAVA,
    particle_velocity=(5, -34),
)
