"""The boost twist: a snake moves at double speed while its player asks, and loses segments."""

import itertools
from dataclasses import dataclass
from typing import Annotated

from tricade.games.snake.fixed import BOOST_TICKS
from tricade.games.snake.looks import centre, dust
from tricade.games.snake.rules import Command
from tricade.games.snake.state import Heads, State, Twist
from tricade.games.snake.state.planes import Marks, Plane, at_head
from tricade.games.snake.state.things import Snake
from tricade.games.snake.systems import bodies
from tricade.games.snake.systems.places import free_ahead
from tricade.kit import Cue, Event, bounds
from tricade.kit.art import INK, Canvas, Colour, Effects, Pen, mix

MOVES, IS_ON = "boosted_moves", "boosting"
GLOWING_SEGMENTS = 8
BOT_SPARE_LENGTH = 8
BOT_REACH = 10


@dataclass(frozen=True)
class BoostNumbers:
    moves_a_segment: Annotated[int, bounds(1, 999)]
    min_length: Annotated[int, bounds(1, 99)]
    """The length at or below which a snake cannot boost."""


def boost_if_asked(game: State, seat: int, command: Command, numbers: BoostNumbers) -> None:
    snake = game.snakes[seat]
    was_on = snake.tags.get(IS_ON)
    snake.tags[IS_ON] = command.boost and snake.length > numbers.min_length
    if not snake.tags[IS_ON]:
        return
    if not was_on:
        game.announce("boost_began", *snake.body[0], seat=seat)
    game.count("boosted", snake.body[-1], seat)
    bodies.shorten_wait(game, snake, 1, BOOST_TICKS)
    snake.tags[MOVES] = (snake.tags.get(MOVES, 0) + 1) % numbers.moves_a_segment
    if not snake.tags[MOVES]:
        bodies.shorten(game, snake, 1)


def add_boost(game: State, snake: Snake, command: Command) -> Command:
    """Add a boost to a bot's command if it can spare the length and an apple is straight ahead."""
    cell, way = snake.body[0], command.turn or snake.heading
    reach = free_ahead(game, cell, way, BOT_REACH) if snake.length > BOT_SPARE_LENGTH else 0
    for steps in range(reach):
        if (cell := game.board.ahead[cell][way]) in game.food and steps >= 2:
            return command._replace(boost=True)
    return command


def draw_glows(field: Canvas, game: State, heads: Heads, numbers: BoostNumbers) -> None:
    for seat, at in heads.items():
        if game.snakes[seat].tags.get(IS_ON):
            field.glow(*at, 1.9, BOOST.colour, 0.75)
            for cell in itertools.islice(game.snakes[seat].body, 2, GLOWING_SEGMENTS, 2):
                field.glow(*centre(cell), 1.2, BOOST.colour, 0.55)


def show_trail(effects: Effects, event: Event, colour: Colour) -> None:
    at = centre((event.x, event.y))
    effects.burst(*at, colour, count=2, speed=1.5, size=0.4, seconds=0.45, look="spark")


def icon(pen: Pen, colour: Colour) -> None:
    for x, share in ((-9, 0.55), (-2, 0.25), (5, 0)):
        pen.line([(x, -7), (x + 5.5, 0), (x, 7)], 3.2, mix(colour, INK, share))


def cost_marks(game: State, numbers: BoostNumbers) -> Marks:
    """Mark the head with how near the snake is to paying a segment."""
    return at_head(game, game.snakes[0].tags.get(MOVES, 0) + 1, numbers.moves_a_segment)


BOOST: Twist[BoostNumbers] = Twist(
    "boost",
    "Boost",
    "Steer ahead again and hold to sprint. It costs length.",
    numbers=BoostNumbers(moves_a_segment=6, min_length=3),
    colour=(0x7F, 0xE9, 0xF0),
    icon=icon,
    ticks_per_move=BOOST_TICKS,
    on_move=boost_if_asked,
    bot_command=add_boost,
    planes=(Plane("boost", cost_marks),),
    draw_over=draw_glows,
    cues=(Cue("boost_began", dust, sound="boost"), Cue("boosted", show_trail)),
)
