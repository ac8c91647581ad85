"""Craters, under the Earth."""

from tricade.games.artillery.rules import WIDTH, Climate
from tricade.games.artillery.state.looks import Scenery
from tricade.games.artillery.state.war import World
from tricade.games.artillery.worlds import painting, shaping
from tricade.kit import Rng
from tricade.kit.art import ERASE, INK, Canvas, Colour, Pen, draw_sky, theme

SKY = ((0, (0x03, 0x03, 0x0C)), (420, (0x14, 0x12, 0x30)))
CRATERS = 4
HULL: Colour = (0xD8, 0xDC, 0xEC)


def shape(rng: Rng) -> list[float]:
    """A plain with bowls in it, each inside a raised rim."""
    parts = [(26.0, shaping.hills(rng, 300)), (3.0, shaping.hills(rng, 28))]
    for number in range(CRATERS):
        x, reach = WIDTH * (number + rng.uniform(0.2, 0.8)) / CRATERS, rng.uniform(45, 100)
        parts += [
            (0.7 * reach, shaping.bump(x, 1.7 * reach)),
            (-0.95 * reach, shaping.bump(x, reach)),
        ]
    return shaping.summed(362, *parts)


def paint_earth(pen: Pen) -> None:
    pen.circle(0, 0, 44, (0x3C, 0x84, 0xE0))
    for x, y, width, height in (
        (-16, -14, 26, 30),
        (-8, 8, 14, 34),
        (20, -20, 26, 18),
        (24, 8, 20, 22),
    ):
        pen.ellipse(x, y, width, height, (0x58, 0xB8, 0x78))
    for x, y, length in ((-30, -24, 26), (0, -4, 30), (-26, 22, 22)):
        pen.line([(x, y), (x + length, y - 3)], 4, (0xE8, 0xF2, 0xFF))
    pen.circle(30, 24, 50, ERASE)


def paint_backdrop(canvas: Canvas) -> None:
    draw_sky(canvas, SKY)
    for step in range(-4, 16):  # The Milky Way.
        canvas.glow(80 * step, 300 - 22 * step, 110, (0x5A, 0x48, 0xA0), 0.25)
    painting.stars(canvas, 420, 520)
    canvas.glow(730, 150, 110, theme.SKY, 0.4)
    canvas.stamp(paint_earth, 740, 160, 90, 90)
    painting.rolling(canvas, (0x34, 0x34, 0x52), 335, 30, 900)
    painting.rolling(canvas, (0x25, 0x25, 0x40), 385, 18, 200)


def paint_lander(pen: Pen) -> None:
    for side in (-1, 1):
        pen.line([(side * 5, 7), (side * 11, 18)], 1.3, HULL)
    pen.rect(-7, 3, 14, 8, (0xD8, 0xA8, 0x48), 1)
    pen.polygon([(-6, 3), (-5, -5), (0, -8), (5, -5), (6, 3)], HULL)
    pen.circle(0, -2, 1.8, INK)


def paint_dish(pen: Pen) -> None:
    pen.line([(0, 18), (0, 5)], 1.8, HULL)
    pen.arc(4, -3, 9, 3, HULL, 160, 290)
    pen.line([(-1, 2), (6, -5)], 1, HULL)


def paint_boulder(pen: Pen) -> None:
    pen.polygon([(-8, 19), (-6, 11), (0, 8), (6, 11), (8, 19)], (0x78, 0x78, 0x94))


def icon(pen: Pen, colour: Colour) -> None:
    pen.circle(0, 0, 11, colour)
    pen.circle(6, -4, 9, ERASE)


MOON = World(
    "moon",
    "Moon",
    "Half the gravity, and no air: no wind, and no drag.",
    numbers=Climate(gravity_share=0.5, has_air=0, wind_share=0),
    on_round=shape,
    colour=HULL,
    icon=icon,
    scenery=Scenery(
        paint_backdrop,
        crust=(0xE4, 0xE4, 0xF0),
        strata=(
            (0xA4, 0xA4, 0xBA),
            (0x90, 0x90, 0xAA),
            (0x7C, 0x7C, 0x98),
            (0x64, 0x64, 0x82),
            (0x48, 0x48, 0x66),
        ),
        stone=(0xC8, 0xD0, 0xE8),
        flood=(0xF0, 0x58, 0x28),
        flood_name="lava",
        props=(paint_lander, paint_boulder, paint_dish, paint_boulder),
        clouds=None,
        motes=None,
    ),
)
