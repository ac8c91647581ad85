"""The in-order twist: numbered apples ripen in turn. Until then each is green, and kills."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.snake.levels.grid import Cell
from tricade.games.snake.looks import APPLE, paint_number, sparkle
from tricade.games.snake.state import State, Twist
from tricade.games.snake.state.planes import FULL, Marks, Plane
from tricade.games.snake.state.things import TwistObject
from tricade.games.snake.systems import apples, hazards
from tricade.games.snake.systems.places import random_free_cell
from tricade.kit import Cue, bounds
from tricade.kit.art import INK, WHITE, Canvas, Colour, Pen, Point, star

GREEN: Colour = (0x9B, 0xC5, 0x3D)
NUMBER = "number"


@dataclass(frozen=True)
class InOrderNumbers:
    green: Annotated[int, bounds(1, 20)]
    """The number of green apples that wait for their turn."""


@dataclass
class RipeningQueue:
    cells: list[Cell]
    first: int = 1
    """The number shown on the first apple in the queue."""


def ripen(game: State, numbers: InOrderNumbers) -> bool:
    queue: RipeningQueue = game.kept[IN_ORDER.id]
    while len(queue.cells) <= numbers.green and (cell := apples.next_cell(game)):
        _grow(game, cell, queue.first + len(queue.cells))
        queue.cells.append(cell)
    if not queue.cells:
        return False
    cell, number = queue.cells.pop(0), queue.first
    queue.first += 1
    hazards.remove(game, cell, IN_ORDER.id)
    if place := apples.release(game, cell):
        game.tags[place][NUMBER] = number
        game.announce("ripened", *place)
    return place is not None


def _grow(game: State, cell: Cell, number: int) -> None:
    hazards.warn(game, cell, TwistObject(IN_ORDER.id, deadly=True, number=number))


def replace_lost_apples(game: State, unreachable: set[Cell], numbers: InOrderNumbers) -> None:
    queue: RipeningQueue = game.kept[IN_ORDER.id]
    for place, cell in enumerate(queue.cells):
        is_lost = not hazards.has(game, cell, IN_ORDER.id)
        if is_lost and (better := random_free_cell(game, unreachable)):
            queue.cells[place] = better
            _grow(game, better, queue.first + place)


def paint_green(pen: Pen, kind: str, number: int) -> None:
    pen.polygon(star(10, 12, 8.6), WHITE)  # White thorns show on grass too.
    pen.circle(0, 0, 9, INK)
    pen.circle(0, 0, 7.8, GREEN)
    pen.text(str(number), 0, 0, 12 if number < 100 else 8, INK)


def draw_number(field: Canvas, game: State, at: Point, tags: dict[str, int]) -> None:
    if NUMBER in tags:
        field.stamp(paint_number, at[0], at[1] + 0.05, 1, 1, tags[NUMBER])


def icon(pen: Pen, colour: Colour) -> None:
    for number, (x, y) in enumerate([(-6, 5), (0.5, -5), (6.5, 5.5)], start=1):
        pen.circle(x, y, 5.4, APPLE if number == 1 else colour)
        pen.text(str(number), x, y, 8, WHITE if number == 1 else INK)


def order_marks(game: State, numbers: InOrderNumbers) -> Marks:
    """Mark the green apples, with the next to ripen brightest."""
    return {cell: FULL // place for place, cell in enumerate(game.kept[IN_ORDER.id].cells, 1)}


IN_ORDER: Twist[InOrderNumbers] = Twist(
    "in_order",
    "In order",
    "Eat by the numbers. Avoid green ones.",
    numbers=InOrderNumbers(green=4),
    colour=GREEN,
    icon=icon,
    blocks_paths=True,
    on_start=lambda game, numbers: RipeningQueue([]),
    on_apple_needed=ripen,
    on_unreachable=replace_lost_apples,
    planes=(Plane("in_order"), Plane("order", order_marks)),
    paint_thing=paint_green,
    draw_apple=draw_number,
    death_text="bit a green apple",
    cues=(Cue("ripened", sparkle, sound="ripen"),),
)
