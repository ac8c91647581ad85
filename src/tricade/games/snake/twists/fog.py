"""The fog twist: only cells near a head or an apple are lit. No rule changes, and bots see all."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated

from tricade.games.snake.levels.board import Board
from tricade.games.snake.levels.grid import distance
from tricade.games.snake.looks import centre
from tricade.games.snake.state import Heads, State, Twist
from tricade.games.snake.state.planes import FULL, Marks, Plane
from tricade.kit import bounds, maths
from tricade.kit.art import Canvas, Colour, Pen, Point, darken, theme

FADE_CELLS = 2
SAFE_STEPS = 3
"""Moves from a head within which every cell is lit, across edges and portals too."""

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


def draw_fog(field: Canvas, game: State, heads: Heads, numbers: FogNumbers) -> None:
    if game.outcome or not heads or not game.is_under_way:
        return  # The whole board is shown before play and after it.
    darken(field, lights(game, heads, numbers), FADE_CELLS)


def icon(pen: Pen, colour: Colour) -> None:
    pen.circle(3, -3, 7.5, theme.AMBER)
    for x, y, width in ((-10, -1, 13), (-6, 4, 16), (-10, 9, 14)):
        pen.line([(x, y), (x + width, y)], 3.2, colour)


def lit_marks(game: State, numbers: FogNumbers) -> Marks:
    """Mark the cells whose middles are in full light."""
    marks: Marks = {}
    for light in lights(game, {0: centre(game.snakes[0].body[0])}, numbers):
        marks |= _lit_by(light, game.board)
    return marks


@lru_cache(maxsize=1024)
def _lit_by(light: Light, board: Board) -> Marks:
    (x, y), radius = map(int, light[0]), light[1]  # A light is at the middle of a cell.
    return {cell: FULL for cell in board.ahead if maths.length(cell[0] - x, cell[1] - y) <= radius}


FOG: Twist[FogNumbers] = Twist(
    "fog",
    "Fog",
    "There is light only round heads and apples.",
    numbers=FogNumbers(head_cells=3.5, apple_cells=0.8),
    colour=(0x9A, 0xA3, 0xC7),
    icon=icon,
    planes=(Plane("light", lit_marks, hides_the_rest=True),),
    draw_over=draw_fog,
)
