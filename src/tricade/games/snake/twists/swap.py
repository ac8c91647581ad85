"""The swap twist: head and tail change places at each apple. An arrow marks the next head."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.snake.levels.grid import OFFSET, Direction
from tricade.games.snake.looks import centre
from tricade.games.snake.state import Heads, State, Twist
from tricade.games.snake.state.planes import FAINT, FULL, Marks, Plane
from tricade.games.snake.state.things import Meal, Snake
from tricade.games.snake.systems import bodies
from tricade.games.snake.twists.coil import COILED
from tricade.kit import bounds
from tricade.kit.art import INK, Canvas, Colour, Pen, theme, turned

ARROW = ((0.1, -0.3), (0.42, 0), (0.1, 0.3))


@dataclass(frozen=True)
class SwapNumbers:
    min_room: Annotated[int, bounds(0, 99)]
    """The free cells round the tail that a swap must exceed, since less room would kill."""


def turn_round(game: State, meal: Meal, numbers: SwapNumbers) -> None:
    snake = game.snakes[meal.seat]
    if COILED not in meal.tags and (heading := _swapped_heading(game, snake, numbers)):
        snake.body.reverse()
        snake.heading = heading
        bodies.pause_after_jump(game, meal.seat)


def _swapped_heading(game: State, snake: Snake, numbers: SwapNumbers) -> Direction | None:
    if len(snake.body) < 2 or game.occupied[snake.body[-1]] > 1:
        return None
    tail, board = snake.body[-1], game.board
    heading = board.direction_to(snake.body[-2], tail)
    room = [tail]
    for cell in room:
        for other in board.neighbours[cell] if len(room) <= numbers.min_room else ():
            is_barred = other in game.occupied or other in game.warnings or game.is_deadly(other)
            if not is_barred and other not in room:
                room.append(other)
    return heading if len(room) > numbers.min_room and tail not in board.ice else None


def draw_tail_arrows(field: Canvas, game: State, heads: Heads, numbers: SwapNumbers) -> None:
    for seat in heads:
        snake = game.snakes[seat]
        if heading := _swapped_heading(game, snake, numbers):
            field.tile(paint_next_head, *centre(snake.body[-1]), 1.3, heading)


def paint_next_head(pen: Pen, heading: Direction) -> None:
    """Paint the arrow on a tail. It has no eyes, or it would be taken for the head."""
    dx, dy = OFFSET[heading]
    arrow = [(dx * on - dy * aside, dy * on + dx * aside) for on, aside in ARROW]
    pen.line(arrow, 0.26, INK)
    pen.line(arrow, 0.15, SWAP.colour)


def icon(pen: Pen, colour: Colour) -> None:
    for half in (0, 180):
        pen.line(turned([(-9, -5), (5, -5)], half), 3, colour)
        pen.polygon(turned([(4, -11), (11.5, -5), (4, 1)], half), colour)


def next_head_marks(game: State, numbers: SwapNumbers) -> Marks:
    snake = game.snakes[0]
    return {snake.body[-1]: FULL if _swapped_heading(game, snake, numbers) else FAINT}


SWAP: Twist[SwapNumbers] = Twist(
    "swap",
    "Swap",
    "Head and tail change places at each apple.",
    numbers=SwapNumbers(min_room=8),
    colour=theme.PINK,
    icon=icon,
    on_eat=turn_round,
    planes=(Plane("next_head", next_head_marks),),
    draw_over=draw_tail_arrows,
)
