"""The Volcano world: islands of black rock in a lake of lava."""

from itertools import pairwise

from tricade.games.artillery.ballistics import painting
from tricade.games.artillery.war.looks import WarScenery
from tricade.games.artillery.war.rules import WarWorldNumbers
from tricade.games.artillery.war.state import World
from tricade.games.artillery.war.worlds import shaping
from tricade.kit.art import Canvas, Colour, Pen, draw_sky, mix, theme

SKY = (
    (0, (0x16, 0x08, 0x12)),
    (170, (0x4A, 0x12, 0x1C)),
    (330, (0xA8, 0x32, 0x20)),
    (420, (0xE8, 0x6A, 0x28)),
)
LAVA: Colour = (0xFF, 0x6E, 0x24)
CONE = [
    (0, 385),
    (250, 370),
    (400, 290),
    (492, 178),
    (515, 186),
    (548, 184),
    (566, 174),
    (660, 285),
    (800, 365),
]
CRAGS = [
    (0, 330),
    (50, 285),
    (90, 345),
    (170, 320),
    (230, 395),
    (700, 400),
    (770, 330),
    (820, 350),
    (880, 275),
    (930, 335),
]
LAVA_STREAMS = (
    [(520, 186), (512, 225), (484, 262), (478, 310), (440, 370)],
    [(545, 186), (560, 235), (552, 275), (590, 330), (596, 380)],
)


def paint_backdrop(canvas: Canvas) -> None:
    draw_sky(canvas, SKY)
    for puff in range(11, 0, -1):
        x, y = 530 + 3.2 * puff * puff + 16 * (puff % 3 - 1), 180 - 17 * puff
        canvas.circle(x, y, 14 + 5 * puff, mix((0x8C, 0x34, 0x28), (0x2A, 0x12, 0x1C), puff / 11))
    canvas.glow(530, 185, 150, LAVA, 0.8)
    painting.draw_peaks(canvas, (0x54, 0x1C, 0x24), CONE)
    for stream in LAVA_STREAMS:
        for start, end in pairwise(stream):
            canvas.line(start, end, mix(LAVA, (0x54, 0x1C, 0x24), start[1] / 520), 3.5)
    painting.draw_peaks(canvas, (0x78, 0x26, 0x22), CRAGS)


def paint_dead_tree(pen: Pen) -> None:
    char = (0x16, 0x0C, 0x14)
    pen.line([(0, 18), (1, 0), (-3, -12)], 2.8, char)
    pen.line([(1, 4), (8, -3), (9, -9)], 1.8, char)
    pen.line([(0, -2), (-8, -5)], 1.6, char)


def paint_crystals(pen: Pen) -> None:
    for x, top, colour in ((-5, 6, LAVA), (5, 8, LAVA), (0, 0, theme.AMBER)):
        tip = [(x - 2.5, top + 4), (x, top), (x + 2.5, top + 4)]
        pen.polygon([(x / 2 - 3, 19), *tip, (x / 2 + 3, 19)], colour)


def icon(pen: Pen, colour: Colour) -> None:
    pen.polygon([(-12, 11), (-4, -3), (4, -3), (12, 11)], colour)
    for x, y in ((-5, -8), (0, -10), (5, -8)):
        pen.circle(x, y, 1.9, theme.AMBER)


VOLCANO = World(
    "volcano",
    "Volcano",
    "Lava lies in the deep hollows from the start.",
    numbers=WarWorldNumbers(
        level=378, hill_height=112, hill_width=115, bump_height=9, bump_width=30, flood_depth=42
    ),
    on_round=shaping.rolling,
    colour=LAVA,
    icon=icon,
    scenery=WarScenery(
        paint_backdrop,
        crust=(0xC8, 0xA8, 0xB0),
        strata=(
            (0x4C, 0x40, 0x5C),
            (0x3A, 0x30, 0x4A),
            (0x2C, 0x24, 0x3A),
            (0x38, 0x26, 0x3A),
            (0x20, 0x14, 0x24),
        ),
        stone=(0x84, 0x70, 0x90),
        flood=LAVA,
        flood_name="lava",
        props=(paint_dead_tree, paint_crystals),
        speck_colour=theme.AMBER,
        speck_fall_speed=-26,
    ),
)
