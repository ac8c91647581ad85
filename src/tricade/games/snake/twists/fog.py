"""The fog twist: only cells near a head or an apple are lit. No rule changes, and bots see all."""

import itertools
import math
from dataclasses import dataclass
from typing import Annotated

from tricade.games.snake.levels.grid import Cell, distance
from tricade.games.snake.looks import centre
from tricade.games.snake.state import Heads, State, Twist
from tricade.kit import Box, bounds
from tricade.kit.art import Canvas, Colour, Pen, Point, theme

NIGHT: Colour = (0x09, 0x0B, 0x1A)
SHADES = 4
"""The darkest shade, where 0 is fully lit. A cell fades between the shades of its corners."""
FADE_CELLS = 2
SAFE_STEPS = 3
"""Moves from a head within which every cell is lit, across edges and portals too."""
SQUARES_PER_SIDE = 8

Light = tuple[Point, float]


@dataclass(frozen=True)
class FogNumbers:
    head_cells: Annotated[float, bounds(SAFE_STEPS, 30)]
    """The radius of full light round a head, in cells."""
    apple_cells: Annotated[float, bounds(0, 30)]


def lights(game: State, heads: Heads, numbers: FogNumbers) -> list[Light]:
    found = [(at, numbers.head_cells) for at in heads.values()]
    for seat in heads:
        head = game.snakes[seat].body[0]
        near = game.board.within(SAFE_STEPS, [head])
        found += [(centre(cell), 0.7) for cell in near if distance(cell, head) > SAFE_STEPS]
    targets = [*game.food, *(cell for cell, thing in game.things.items() if thing.number)]
    return found + [(centre(cell), numbers.apple_cells) for cell in targets]


def shades_of_corners(lit: list[Light]) -> dict[Cell, int]:
    """Return the shade of each cell corner that a light reaches. All others are dark."""
    shades: dict[Cell, int] = {}
    for (x, y), radius in lit:
        reach = radius + FADE_CELLS
        across = range(math.ceil(x - reach), math.floor(x + reach) + 1)
        down = range(math.ceil(y - reach), math.floor(y + reach) + 1)
        for corner in itertools.product(across, down):
            dx, dy = corner[0] - x, corner[1] - y
            shade = max(0, round(SHADES * (math.sqrt(dx * dx + dy * dy) - radius) / FADE_CELLS))
            if shade < shades.get(corner, SHADES):
                shades[corner] = shade
    return shades


def draw_fog(field: Canvas, game: State, heads: Heads, numbers: FogNumbers) -> None:
    if game.outcome or not heads or not game.is_under_way:
        return  # The whole board is shown before play and after it.
    shades = shades_of_corners(lights(game, heads, numbers))
    touched = {(x - dx, y - dy) for x, y in shades for dx in (0, 1) for dy in (0, 1)}
    for y in range(game.board.height):
        dark_from = 0
        for x in [x for x in range(game.board.width) if (x, y) in touched]:
            if x > dark_from:
                field.fill(Box(dark_from, y, x - dark_from, 1), NIGHT)
            dark_from = x + 1
            corners = [shades.get((x + dx, y + dy), SHADES) for dy in (0, 1) for dx in (0, 1)]
            if any(corners):
                field.stamp(paint_shade, x + 0.5, y + 0.5, 1, 1, *corners)
        field.fill(Box(dark_from, y, game.board.width - dark_from, 1), NIGHT)


def paint_shade(pen: Pen, top_left: int, top_right: int, low_left: int, low_right: int) -> None:
    side = 1 / SQUARES_PER_SIDE
    for column, row in itertools.product(range(SQUARES_PER_SIDE), repeat=2):
        across, down = (column + 0.5) * side, (row + 0.5) * side
        top = top_left + (top_right - top_left) * across
        low = low_left + (low_right - low_left) * across
        alpha = round(255 * (top + (low - top) * down) / SHADES)
        pen.rect(column * side - 0.5, row * side - 0.5, side, side, (*NIGHT, alpha))


def icon(pen: Pen, colour: Colour) -> None:
    pen.circle(3, -3, 7.5, theme.AMBER)
    for x, y, width in ((-10, -1, 13), (-6, 4, 16), (-10, 9, 14)):
        pen.line([(x, y), (x + width, y)], 3.2, colour)


FOG: Twist[FogNumbers] = Twist(
    "fog",
    "Fog",
    "There is light only round heads and apples.",
    numbers=FogNumbers(head_cells=3.5, apple_cells=0.8),
    colour=(0x9A, 0xA3, 0xC7),
    icon=icon,
    draw_over=draw_fog,
)
