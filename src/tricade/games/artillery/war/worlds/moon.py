"""The Moon world: craters, with the Earth in the sky."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.artillery.ballistics import painting
from tricade.games.artillery.ballistics.fixed import WIDTH
from tricade.games.artillery.war.looks import WarScenery
from tricade.games.artillery.war.rules import Share, WarWorldNumbers, Wavelength
from tricade.games.artillery.war.state import World
from tricade.games.artillery.war.worlds import shaping
from tricade.kit import Rng, bounds
from tricade.kit.art import ERASE, INK, Canvas, Colour, Pen, draw_sky, theme

SKY = ((0, (0x03, 0x03, 0x0C)), (420, (0x14, 0x12, 0x30)))

HULL: Colour = (0xD8, 0xDC, 0xEC)


@dataclass(frozen=True, kw_only=True)
class MoonWorldNumbers(WarWorldNumbers):
    craters: Annotated[int, bounds(0, 12)]
    min_place: Share
    max_place: Share
    """The range of a crater's position, as shares of its own stretch of the field."""
    min_radius: Wavelength
    max_radius: Wavelength
    depth: Annotated[float, bounds(0, 2)]
    rim_height: Annotated[float, bounds(0, 2)]
    rim_reach: Annotated[float, bounds(1, 4)]
    """A crater's `depth`, `rim_height` and `rim_reach` are multiples of its radius."""


def shape(rng: Rng, numbers: MoonWorldNumbers) -> list[float]:
    """Return the ground's levels for a plain with craters, each inside a raised rim."""
    levels = shaping.rolling(rng, numbers)
    for number in range(numbers.craters):
        x = WIDTH * (number + rng.uniform(numbers.min_place, numbers.max_place)) / numbers.craters
        radius = rng.uniform(numbers.min_radius, numbers.max_radius)
        rim = numbers.rim_height * radius, shaping.bump(x, numbers.rim_reach * radius)
        bowl = -numbers.depth * radius, shaping.bump(x, radius)
        levels = shaping.raised(levels, rim, bowl)
    return levels


def paint_earth(pen: Pen) -> None:
    pen.circle(0, 0, 44, (0x3C, 0x84, 0xE0))
    continents = (-16, -14, 26, 30), (-8, 8, 14, 34), (20, -20, 26, 18), (24, 8, 20, 22)
    for x, y, width, height in continents:
        pen.ellipse(x, y, width, height, (0x58, 0xB8, 0x78))
    for x, y, length in ((-30, -24, 26), (0, -4, 30), (-26, 22, 22)):
        pen.line([(x, y), (x + length, y - 3)], 4, (0xE8, 0xF2, 0xFF))
    pen.circle(30, 24, 50, ERASE)


def paint_backdrop(canvas: Canvas) -> None:
    draw_sky(canvas, SKY)
    for step in range(-4, 16):  # The Milky Way.
        canvas.glow(80 * step, 300 - 22 * step, 110, (0x5A, 0x48, 0xA0), 0.25)
    painting.draw_stars(canvas, 420, 520)
    canvas.glow(730, 150, 110, theme.SKY, 0.4)
    canvas.stamp(paint_earth, 740, 160, 90, 90)
    painting.draw_hills(canvas, (0x34, 0x34, 0x52), 335, 30, 900)
    painting.draw_hills(canvas, (0x25, 0x25, 0x40), 385, 18, 200)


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
    numbers=MoonWorldNumbers(
        max_first_strength=33,
        craters=4,
        min_place=0.2,
        max_place=0.8,
        min_radius=45,
        max_radius=100,
        depth=0.95,
        rim_height=0.7,
        rim_reach=1.7,
        level=362,
        hill_height=26,
        hill_width=300,
        bump_height=3,
        bump_width=28,
        gravity_share=0.5,
        has_air=0,
        wind_share=0,
    ),
    on_round=shape,
    colour=HULL,
    icon=icon,
    scenery=WarScenery(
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
    ),
)
