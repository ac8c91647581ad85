"""The mirror twist: each snake has a double across the board, which eats for it and can kill."""

import itertools
from collections import deque
from dataclasses import dataclass
from typing import Annotated

from tricade.games.snake.levels.grid import OPPOSITE, Cell
from tricade.games.snake.looks import paint_mini_snake, sparkle
from tricade.games.snake.rules import Command
from tricade.games.snake.state import State, Twist
from tricade.games.snake.state.planes import FAINT, FULL, Marks, Plane
from tricade.games.snake.state.things import Meal, Snake
from tricade.games.snake.systems import apples
from tricade.kit import Cue, bounds
from tricade.kit.art import Colour, Pen, theme, turned


@dataclass(frozen=True)
class MirrorNumbers:
    forgiven_segments: Annotated[int, bounds(0, 99)]
    """The harmless segments at a double's front, which let each cell be seen before it kills."""
    fast_factor: Annotated[int, bounds(1, 10)]
    """The factor on the harmless segments in a game where speeds can differ."""


def reflected(game: State, cell: Cell) -> Cell:
    return game.board.width - 1 - cell[0], game.board.height - 1 - cell[1]


def harmless_segments(game: State, numbers: MirrorNumbers) -> int:
    return numbers.forgiven_segments * (numbers.fast_factor if game.ticks_per_move > 1 else 1)


def is_under_a_double(game: State, cell: Cell, numbers: MirrorNumbers) -> bool:
    original = reflected(game, cell)
    if original not in game.occupied or game.move_count < numbers.forgiven_segments:
        return False
    front = harmless_segments(game, numbers)
    for snake in game.snakes:
        is_standing = snake.alive and snake.moved_at is None
        if original in (snake.body if is_standing else itertools.islice(snake.body, front)):
            return False
    return True


def feed_double(game: State, seat: int, command: Command, numbers: MirrorNumbers) -> Meal | None:
    snake = game.snakes[seat]
    cell = reflected(game, snake.body[0])
    if cell not in game.food:
        return None
    if snake.vacated and snake.vacated not in game.occupied:  # It keeps its tail, as at any meal.
        snake.body.append(snake.vacated)
        game.occupy(snake.vacated)
        snake.vacated = None
    game.count("doubled", cell, seat)
    return apples.eat(game, seat, cell)


def all_doubles(game: State, snake: Snake) -> list[Cell]:
    return [reflected(game, cell) for cell in game.occupied]


def double_of(game: State, snake: Snake) -> Snake:
    double = snake.copy()
    double.body = deque(reflected(game, cell) for cell in snake.body)
    double.vacated = snake.vacated and reflected(game, snake.vacated)
    double.heading = OPPOSITE[snake.heading]
    return double


def icon(pen: Pen, colour: Colour) -> None:
    track = [(-9, 6), (-9, -7), (-1, -7)]
    paint_mini_snake(pen, track, theme.MINT)
    paint_mini_snake(pen, turned(track, 180), colour)


def double_marks(game: State, numbers: MirrorNumbers) -> Marks:
    """Mark the double. It is faint where it will still be harmless after the next move."""
    harmless = harmless_segments(game, numbers) - 1
    body = enumerate(game.snakes[0].body)
    return {reflected(game, cell): FAINT if place < harmless else FULL for place, cell in body}


MIRROR: Twist[MirrorNumbers] = Twist(
    "mirror",
    "Mirror",
    "A double copies you, reversed. It eats. Do not hit it.",
    numbers=MirrorNumbers(forgiven_segments=4, fast_factor=2),
    colour=theme.VIOLET,
    icon=icon,
    on_move=feed_double,
    kills_at=is_under_a_double,
    bot_shuns=all_doubles,
    bot_seeks=lambda game, snake: [
        cell for apple in game.food if (cell := reflected(game, apple)) in game.board.spawn_set
    ],
    planes=(Plane("double", double_marks),),
    draw_double=double_of,
    death_text="ran into a double",
    cues=(Cue("doubled", sparkle),),
)
