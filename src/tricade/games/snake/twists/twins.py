"""The twins twist: apples come in pairs. A head that eats one comes out where the other was."""

import itertools
from collections import Counter
from dataclasses import dataclass
from typing import Annotated

from tricade.games.snake.levels.grid import Cell
from tricade.games.snake.looks import paint_mini_apple, pair_colour
from tricade.games.snake.state import State, Twist
from tricade.games.snake.state.planes import FULL, Marks, Plane
from tricade.games.snake.state.things import Meal
from tricade.games.snake.systems import apples, bodies
from tricade.kit import bounds
from tricade.kit.art import INK, Canvas, Colour, Pen, Point, theme

PAIR = "pair"


@dataclass(frozen=True)
class TwinsNumbers:
    min_steps_apart: Annotated[int, bounds(0, 30)]
    """The fewest moves from an apple to its twin, where there is room."""


def pair_up(game: State, numbers: TwinsNumbers) -> None:
    """Give a twin to each apple that has none, including one whose twin has gone, as by rot."""
    pairs = Counter(_pair(game, cell) for cell in game.food)
    single = [cell for cell in game.food if not _pair(game, cell) or pairs[_pair(game, cell)] < 2]
    for cell in single:
        game.tags.setdefault(cell, {})[PAIR] = 0
    while single:
        cell = single.pop(0)
        if twin := single.pop(0) if single else _new_twin(game, cell, numbers):
            used = {_pair(game, other) for other in game.food}
            number = next(n for n in itertools.count(1) if n not in used)
            game.tags[cell][PAIR] = game.tags[twin][PAIR] = number


def _pair(game: State, cell: Cell) -> int:
    return game.tags.get(cell, {}).get(PAIR, 0)


def _new_twin(game: State, cell: Cell, numbers: TwinsNumbers) -> Cell | None:
    place = apples.partner_cell(game, cell, game.board.within(numbers.min_steps_apart, [cell]))
    if place:
        apples.put(game, place)
    return place


def jump(game: State, meal: Meal, numbers: TwinsNumbers) -> None:
    snake, number = game.snakes[meal.seat], meal.tags.get(PAIR)
    twin = next((cell for cell in game.food if number and _pair(game, cell) == number), None)
    if twin and snake.body[0] == meal.cell:
        apples.remove(game, twin)
        game.vacate(meal.cell)
        game.occupy(twin)
        snake.body[0] = twin
        bodies.pause_after_jump(game, meal.seat)


def draw_link(field: Canvas, game: State, at: Point, tags: dict[str, int]) -> None:
    if number := tags.get(PAIR):
        field.stamp(paint_halo, *at, 2, 2, number, len(game.food) > 2)


def paint_halo(pen: Pen, number: int, shows_number: bool) -> None:
    colour = pair_colour(number + 1)
    for start in range(0, 360, 120):
        pen.arc(0, 0, 0.84, 0.1, colour, start, start + 85)
    if shows_number:
        pen.circle(0.6, 0.6, 0.26, colour)
        pen.text(str(number), 0.6, 0.6, 0.4, INK)


def icon(pen: Pen, colour: Colour) -> None:
    for x, y in ((-5.5, 5.5), (5.5, -5)):
        pen.arc(x, y, 5.6, 1.2, colour)
        paint_mini_apple(pen, x, y + 0.3, 3.5)


def pair_marks(game: State, numbers: TwinsNumbers) -> Marks:
    """Mark each pair of apples with a value of its own."""
    return {cell: FULL // pair for cell in game.food if (pair := _pair(game, cell))}


TWINS: Twist[TwinsNumbers] = Twist(
    "twins",
    "Twins",
    "Eat one apple, and come out at its twin.",
    numbers=TwinsNumbers(min_steps_apart=6),
    colour=theme.SKY,
    icon=icon,
    on_tick=pair_up,
    on_eat=jump,
    planes=(Plane("twins", pair_marks),),
    draw_apple=draw_link,
    clashes=(("swap", "each would send your head to a different place"),),
)
