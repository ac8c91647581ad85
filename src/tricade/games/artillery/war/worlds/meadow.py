"""The Meadow world: gentle hills on a summer's day."""

from tricade.games.artillery.ballistics import painting
from tricade.games.artillery.war.looks import WarScenery
from tricade.games.artillery.war.rules import WarWorldNumbers
from tricade.games.artillery.war.state import World
from tricade.games.artillery.war.worlds import shaping
from tricade.kit.art import INK, WHITE, Canvas, Colour, Pen, draw_sky, mix, theme, turned

SKY = (
    (-80, (0x1F, 0x55, 0xB4)),
    (120, (0x3F, 0x8C, 0xDC)),
    (300, (0x8F, 0xCB, 0xEE)),
    (400, (0xDD, 0xF0, 0xE0)),
)
LEAF: Colour = (0x2E, 0x8B, 0x4F)
BARK: Colour = (0x5B, 0x3B, 0x2A)
FAR_TREE: Colour = (0x55, 0x9C, 0x88)


def paint_windmill(pen: Pen) -> None:
    white = (0xE6, 0xF0, 0xF2)
    pen.polygon([(-4, -6), (4, -6), (8, 30), (-8, 30)], white)
    pen.polygon([(-6, -5), (0, -13), (6, -5)], (0xC8, 0x7A, 0x78))
    for degrees in range(25, 385, 90):
        sail = turned([(0, 0), (0, -22), (5, -22), (4, -5)], degrees)
        pen.polygon([(x, y - 6) for x, y in sail], mix(white, FAR_TREE, 0.35))


def paint_backdrop(canvas: Canvas) -> None:
    draw_sky(canvas, SKY)
    canvas.glow(790, 130, 150, (0xFF, 0xF6, 0xC8), 0.7)
    canvas.circle(790, 130, 26, (0xFF, 0xFA, 0xDC))
    painting.draw_hills(canvas, (0x8F, 0xBA, 0xD8), 280, 46, 300)
    canvas.stamp(paint_windmill, 250, 272, 60, 60)
    painting.draw_hills(canvas, (0x7C, 0xBC, 0xA8), 312, 26, 1150)
    for x in (90, 104, 116, 470, 486, 640, 655, 668, 880):
        canvas.circle(x, 332 + x % 7, 11 + x % 5, FAR_TREE)
    painting.draw_hills(canvas, FAR_TREE, 348, 14, 40)
    painting.draw_hills(canvas, (0x3E, 0x80, 0x74), 396, 16, 700)


def paint_oak(pen: Pen) -> None:
    pen.rect(-2, 0, 4, 19, BARK)
    for x, y, radius in ((-7, -2, 8), (7, -3, 8), (0, -10, 9.5)):
        pen.circle(x, y, radius, LEAF)
    pen.circle(-2, -12, 5, mix(LEAF, WHITE, 0.2))


def paint_flowers(pen: Pen) -> None:
    for x, y, colour in ((-6, 9, WHITE), (0, 6, theme.CORAL), (6, 10, theme.AMBER)):
        pen.line([(x, y), (x / 2, 18)], 1.1, LEAF)
        pen.circle(x, y, 2.2, colour)


def paint_sheep(pen: Pen) -> None:
    for x in (-3, 3):
        pen.line([(x, 10), (x, 17)], 1.4, INK)
    for x, y in ((-4, 9), (0, 7.5), (3, 9), (0, 10)):
        pen.circle(x, y, 3.8, WHITE)
    pen.ellipse(7.5, 8, 5, 4, INK)


def icon(pen: Pen, colour: Colour) -> None:
    paint_oak(pen.zoomed(40))


MEADOW = World(
    "meadow",
    "Meadow",
    "Firm turf and light air: tanks drive twice as far.",
    numbers=WarWorldNumbers(
        level=345,
        hill_height=56,
        hill_width=170,
        bump_height=12,
        bump_width=66,
        wind_share=0.4,
        fuel_share=2,
    ),
    on_round=shaping.rolling,
    colour=theme.MINT,
    icon=icon,
    scenery=WarScenery(
        paint_backdrop,
        crust=(0x7E, 0xD9, 0x57),
        strata=(
            (0x9A, 0x6B, 0x43),
            (0x86, 0x58, 0x3A),
            (0x93, 0x62, 0x3E),
            (0x6B, 0x44, 0x32),
            (0x4C, 0x30, 0x2A),
        ),
        stone=(0xB4, 0xB8, 0xC8),
        flood=(0x2C, 0x74, 0xD0),
        props=(paint_oak, paint_flowers, paint_sheep, paint_oak),
        clouds=WHITE,
        speck_colour=(0xFF, 0xF3, 0xC4),
        speck_fall_speed=6,
    ),
)
