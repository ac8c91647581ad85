"""The rush twist: each apple takes one tick off a snake's move, which starts at 24 ticks."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.snake.fixed import RUSH_TICKS
from tricade.games.snake.rules import Command
from tricade.games.snake.state import Heads, State, Twist
from tricade.games.snake.state.planes import Marks, Plane, at_head
from tricade.games.snake.state.things import Meal
from tricade.games.snake.systems import bodies
from tricade.kit import Cue, Event, bounds
from tricade.kit.art import WHITE, Canvas, Colour, Effects, Pen, theme

MEALS = "rush"


@dataclass(frozen=True)
class RushNumbers:
    most_apples: Annotated[int, bounds(1, RUSH_TICKS - 6)]
    """The number of apples after which a snake gets no faster."""


def speed_up(game: State, meal: Meal, numbers: RushNumbers) -> None:
    snake = game.snakes[meal.seat]
    if snake.tags.get(MEALS, 0) < numbers.most_apples:
        snake.tags[MEALS] = snake.tags.get(MEALS, 0) + 1
        percent = 100 * RUSH_TICKS // (RUSH_TICKS - snake.tags[MEALS])
        game.announce("faster", *meal.cell, seat=meal.seat, value=percent)


def shorten_move(game: State, seat: int, command: Command, numbers: RushNumbers) -> None:
    snake = game.snakes[seat]
    bodies.shorten_wait(game, snake, RUSH_TICKS - snake.tags.get(MEALS, 0), RUSH_TICKS)


def show_speed(effects: Effects, event: Event, colour: Colour) -> None:
    effects.label(f"{event.value}% speed", event.x + 0.5, event.y + 1.6, 0.5, colour)


def draw_glows(field: Canvas, game: State, heads: Heads, numbers: RushNumbers) -> None:
    for seat, at in heads.items():
        if share := game.snakes[seat].tags.get(MEALS, 0) / numbers.most_apples:
            field.glow(*at, 1.3, RUSH.colour, 0.55 * share)


def icon(pen: Pen, colour: Colour) -> None:
    pen.arc(0, 4, 10, 3, theme.DIM, -100, 20)
    pen.arc(0, 4, 10, 3, colour, 35, 100)
    pen.line([(0, 4), (6, -1)], 2.2, WHITE)
    pen.circle(0, 4, 2.6, WHITE)


def speed_marks(game: State, numbers: RushNumbers) -> Marks:
    return at_head(game, game.snakes[0].tags.get(MEALS, 0), numbers.most_apples)


RUSH: Twist[RushNumbers] = Twist(
    "rush",
    "Rush",
    "Each apple makes you faster.",
    numbers=RushNumbers(most_apples=10),
    colour=theme.CORAL,
    icon=icon,
    ticks_per_move=RUSH_TICKS,
    on_eat=speed_up,
    on_move=shorten_move,
    planes=(Plane("rush", speed_marks),),
    draw_over=draw_glows,
    cues=(Cue("faster", show_speed),),
)
