"""Apples ripen one after another. Until its turn, each is green and as hard as a stone."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.snake.levels.grid import Cell
from tricade.games.snake.looks import APPLE, paint_number, sparkle
from tricade.games.snake.state import State, Twist
from tricade.games.snake.state.things import Thing
from tricade.games.snake.systems import apples, hazards
from tricade.games.snake.systems.places import random_free_cell
from tricade.kit import Cue, bounds
from tricade.kit.art import INK, WHITE, Canvas, Colour, Pen, Point, star

GREEN: Colour = (0x9B, 0xC5, 0x3D)
NUMBER = "number"


@dataclass(frozen=True)
class Numbers:
    green: Annotated[int, bounds(1, 20)]
    """How many wait for their turn."""


@dataclass
class Queue:
    cells: list[Cell]
    first: int = 1
    """The number of the first of them."""


def ripen(game: State, numbers: Numbers) -> bool:
    queue: Queue = game.kept[IN_ORDER.id]
    while len(queue.cells) <= numbers.green and (cell := apples.next_place(game)):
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
    hazards.threaten(game, cell, Thing(IN_ORDER.id, deadly=True, number=number))


def regrow_the_lost(game: State, hopeless: set[Cell], numbers: Numbers) -> None:
    queue: Queue = game.kept[IN_ORDER.id]
    for place, cell in enumerate(queue.cells):
        if not hazards.has(game, cell, IN_ORDER.id) and (
            better := random_free_cell(game, hopeless)
        ):
            queue.cells[place] = better
            _grow(game, better, queue.first + place)


def paint_green(pen: Pen, kind: str, number: int) -> None:
    pen.polygon(star(10, 12, 8.6), WHITE)  # Thorns that show on grass too.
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


IN_ORDER: Twist[Numbers] = Twist(
    "in_order",
    "In order",
    "Eat by the numbers. Green ones kill.",
    numbers=Numbers(green=4),
    colour=GREEN,
    icon=icon,
    blocks=True,
    on_start=lambda game, numbers: Queue([]),
    on_want=ripen,
    on_survey=regrow_the_lost,
    paint_thing=paint_green,
    draw_apple=draw_number,
    epitaph="bit a green apple",
    cues=(Cue("ripened", sparkle, sound="ripen"),),
)
