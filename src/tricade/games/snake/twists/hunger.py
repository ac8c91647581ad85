"""The hunger twist: a snake loses segments as it moves, and starves when it has none to lose."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.snake.looks import APPLE, STALK, draw_timer_ring, dust
from tricade.games.snake.rules import Command
from tricade.games.snake.state import Heads, State, Twist
from tricade.games.snake.state.planes import Marks, Plane, at_head
from tricade.games.snake.state.things import Crash, Snake
from tricade.games.snake.systems import bodies
from tricade.kit import Cue, Event, bounds
from tricade.kit.art import INK, Canvas, Colour, Effects, Pen, mirrored, theme

MOVES = "hungry_moves"


@dataclass(frozen=True)
class HungerNumbers:
    percent: Annotated[int, bounds(10, 1000)]
    """The moves that a segment lasts, as a percentage of the board's width plus height."""
    min_moves: Annotated[int, bounds(1, 999)]
    last_segment_factor: Annotated[int, bounds(1, 10)]
    """The factor by which the last segment lasts longer than the others."""


def moves_a_segment(game: State, snake: Snake, numbers: HungerNumbers) -> int:
    moves = max(numbers.min_moves, (game.board.width + game.board.height) * numbers.percent // 100)
    return moves * (numbers.last_segment_factor if snake.length == 1 else 1)


def shrink(game: State, seat: int, command: Command, numbers: HungerNumbers) -> None:
    snake = game.snakes[seat]
    snake.tags[MOVES] = snake.tags.get(MOVES, 0) + 1
    if snake.tags[MOVES] >= moves_a_segment(game, snake, numbers) and snake.length > 1:
        snake.tags[MOVES] = 0
        game.count("shrank", snake.body[-1], seat)
        bodies.shorten(game, snake, 1)
        if snake.length == 1:
            game.announce("starving", *snake.body[0], seat=seat)


def starve(game: State, numbers: HungerNumbers) -> None:
    for seat, snake in enumerate(game.snakes):
        is_spent = snake.tags.get(MOVES, 0) >= moves_a_segment(game, snake, numbers)
        if snake.length == 1 and is_spent and game.can_be_hurt(snake):
            bodies.kill(game, seat, Crash(HUNGER.id, snake.body[0], game.tick))


def draw_timers(field: Canvas, game: State, heads: Heads, numbers: HungerNumbers) -> None:
    for seat, at in heads.items():
        snake = game.snakes[seat]
        left = 1 - snake.tags.get(MOVES, 0) / moves_a_segment(game, snake, numbers)
        draw_timer_ring(field, *at, left, theme.CORAL if snake.length == 1 else HUNGER.colour)


def show_starving(effects: Effects, event: Event, colour: Colour) -> None:
    effects.label("Starving!", event.x + 0.5, event.y - 0.4, 0.55, theme.CORAL)


def icon(pen: Pen, colour: Colour) -> None:
    """Paint an apple core."""
    pen.line([(0, -7), (1.5, -11)], 1.5, STALK)
    pen.polygon(mirrored([(6.5, -5), (2.6, -1), (2.6, 3), (6.5, 7)]), colour)
    for y in (-5.5, 8):
        pen.ellipse(0, y, 15, 5.5, APPLE)
    pen.ellipse(0, 1.2, 1.8, 3.2, INK)


def hunger_marks(game: State, numbers: HungerNumbers) -> Marks:
    """Mark the head. At FULL, the next move costs a segment."""
    snake = game.snakes[0]
    return at_head(game, snake.tags.get(MOVES, 0) + 1, moves_a_segment(game, snake, numbers))


HUNGER: Twist[HungerNumbers] = Twist(
    "hunger",
    "Hunger",
    "You shrink all the time. Eat, or starve.",
    numbers=HungerNumbers(percent=45, min_moves=4, last_segment_factor=2),
    colour=(0xFF, 0xE9, 0xC0),
    icon=icon,
    on_move=shrink,
    on_move_tick=starve,
    planes=(Plane("hunger", hunger_marks),),
    draw_over=draw_timers,
    death_text="starved",
    cues=(Cue("shrank", dust), Cue("starving", show_starving, sound="hunger")),
)
