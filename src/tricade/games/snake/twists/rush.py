"""Each apple cuts one part in 24 off the time that a move takes."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.snake.fixed import RUSH_PARTS
from tricade.games.snake.rules import Command
from tricade.games.snake.state import State, Twist
from tricade.games.snake.state.things import Meal
from tricade.games.snake.systems import bodies
from tricade.kit import Cue, Event, bounds
from tricade.kit.art import WHITE, Canvas, Colour, Effects, Pen, Point, theme

MEALS = "rush"


@dataclass(frozen=True)
class Numbers:
    most_apples: Annotated[int, bounds(1, RUSH_PARTS - 6)]
    """It gets no faster after so many."""


def speed_up(game: State, meal: Meal, numbers: Numbers) -> None:
    snake = game.snakes[meal.seat]
    if snake.tags.get(MEALS, 0) < numbers.most_apples:
        snake.tags[MEALS] = snake.tags.get(MEALS, 0) + 1
        percent = 100 * RUSH_PARTS // (RUSH_PARTS - snake.tags[MEALS])
        game.announce("faster", *meal.cell, seat=meal.seat, value=percent)


def hurry(game: State, seat: int, command: Command, numbers: Numbers) -> None:
    snake = game.snakes[seat]
    bodies.hurry(game, snake, RUSH_PARTS - snake.tags.get(MEALS, 0), RUSH_PARTS)


def tell_speed(effects: Effects, event: Event, colour: Colour) -> None:
    effects.label(f"{event.value}% speed", event.x + 0.5, event.y + 1.6, 0.5, colour)


def draw_gauges(field: Canvas, game: State, heads: dict[int, Point], numbers: Numbers) -> None:
    for seat, at in heads.items():
        if share := game.snakes[seat].tags.get(MEALS, 0) / numbers.most_apples:
            field.glow(*at, 1.3, RUSH.colour, 0.55 * share)


def icon(pen: Pen, colour: Colour) -> None:
    pen.arc(0, 4, 10, 3, theme.DIM, -100, 20)
    pen.arc(0, 4, 10, 3, colour, 35, 100)
    pen.line([(0, 4), (6, -1)], 2.2, WHITE)
    pen.circle(0, 4, 2.6, WHITE)


RUSH: Twist[Numbers] = Twist(
    "rush",
    "Rush",
    "Each apple makes you faster.",
    numbers=Numbers(most_apples=10),
    colour=theme.CORAL,
    icon=icon,
    ticks_per_move=RUSH_PARTS,
    on_eat=speed_up,
    on_move=hurry,
    draw_over=draw_gauges,
    cues=(Cue("faster", tell_speed),),
)
