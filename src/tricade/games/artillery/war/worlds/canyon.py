"""The Canyon world: mesas at dusk."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.artillery.ballistics import painting
from tricade.games.artillery.war.looks import WarScenery
from tricade.games.artillery.war.rules import Height, WarWorldNumbers, Wavelength
from tricade.games.artillery.war.state import World
from tricade.games.artillery.war.worlds import shaping
from tricade.kit import Rng, bounds, maths
from tricade.kit.art import INK, Canvas, Colour, Pen, draw_sky, theme

SKY = (
    (0, (0x18, 0x1C, 0x4C)),
    (140, (0x3F, 0x2E, 0x72)),
    (245, (0xA8, 0x4C, 0x78)),
    (330, (0xF0, 0x86, 0x62)),
)
CACTUS: Colour = (0x2F, 0x7A, 0x58)
FAR_MESAS = [
    (0, 250),
    (22, 244),
    (40, 318),
    (225, 318),
    (245, 250),
    (300, 246),
    (322, 318),
    (352, 318),
    (368, 248),
    (379, 244),
    (398, 318),
    (460, 318),
    (468, 304),
    (535, 300),
    (545, 318),
    (770, 318),
    (785, 298),
    (850, 300),
    (860, 318),
    (925, 318),
    (944, 240),
]
NEAR_MESAS = [
    (0, 274),
    (82, 270),
    (104, 352),
    (128, 352),
    (142, 281),
    (158, 278),
    (174, 352),
    (245, 352),
    (262, 316),
    (326, 313),
    (344, 352),
    (404, 352),
    (424, 298),
    (480, 295),
    (500, 352),
    (680, 352),
    (700, 274),
    (780, 270),
    (802, 352),
    (945, 352),
]


@dataclass(frozen=True, kw_only=True)
class CanyonWorldNumbers(WarWorldNumbers):
    mesa_steepness: Annotated[float, bounds(1, 10)]
    swell_height: Height
    swell_width: Wavelength
    """The height and width, in units, of a long wave that lifts some mesas above the others."""


def shape(rng: Rng, numbers: CanyonWorldNumbers) -> list[float]:
    """Return the ground's levels for mesas: hills with their tops and bottoms cut off."""
    hills = shaping.hills(rng, numbers.hill_width)
    return shaping.summed(
        numbers.level,
        (numbers.hill_height, [maths.clamp(numbers.mesa_steepness * y, -1, 1) for y in hills]),
        (numbers.swell_height, shaping.hills(rng, numbers.swell_width)),
        (numbers.bump_height, shaping.hills(rng, numbers.bump_width)),
    )


def paint_backdrop(canvas: Canvas) -> None:
    draw_sky(canvas, SKY)
    painting.draw_stars(canvas, 130, 230)
    canvas.glow(480, 310, 260, (0xFF, 0xC8, 0x90), 0.6)
    canvas.circle(490, 316, 46, (0xFF, 0xEE, 0xC2))
    painting.draw_peaks(canvas, (0xB4, 0x5C, 0x7E), FAR_MESAS)
    painting.draw_peaks(canvas, (0x80, 0x46, 0x7C), NEAR_MESAS)
    painting.draw_hills(canvas, (0x68, 0x3A, 0x70), 410, 10, 0)


def paint_cactus(pen: Pen) -> None:
    pen.line([(0, 18), (0, -8)], 5, CACTUS)
    pen.line([(-7, -2), (-7, 5), (-1, 7)], 3.4, CACTUS)
    pen.line([(7, -5), (7, 1), (1, 3)], 3.4, CACTUS)


def paint_skull(pen: Pen) -> None:
    bone = (0xF5, 0xE6, 0xCC)
    pen.line([(-8, 5), (-6, 9), (6, 9), (8, 5)], 1.6, bone)
    pen.polygon([(-4, 8), (4, 8), (2, 17), (-2, 17)], bone)
    for x in (-1.7, 1.7):
        pen.circle(x, 11, 0.9, INK)


def icon(pen: Pen, colour: Colour) -> None:
    pen.circle(5, -5, 6, theme.AMBER)
    pen.polygon([(-12, 10), (-8, -5), (1, -5), (4, 4), (9, 4), (12, 10)], colour)


CANYON = World(
    "canyon",
    "Canyon",
    "Tall walls, and the strongest wind.",
    numbers=CanyonWorldNumbers(
        mesa_steepness=1.5,
        swell_height=22,
        swell_width=260,
        level=335,
        hill_height=78,
        hill_width=150,
        bump_height=5,
        bump_width=36,
        wind_share=1,
    ),
    on_round=shape,
    colour=theme.CORAL,
    icon=icon,
    scenery=WarScenery(
        paint_backdrop,
        crust=(0xFF, 0xCB, 0x85),
        strata=(
            (0xC4, 0x58, 0x3C),
            (0xD8, 0x7A, 0x48),
            (0x9E, 0x46, 0x37),
            (0xB5, 0x5A, 0x40),
            (0x72, 0x34, 0x38),
        ),
        stone=(0xE8, 0xB8, 0x88),
        flood=(0x2E, 0x6C, 0xB0),
        props=(paint_cactus, paint_cactus, paint_skull),
        clouds=(0xFF, 0xC0, 0xD8),
        speck_colour=(0xFF, 0xCB, 0x85),
    ),
)
