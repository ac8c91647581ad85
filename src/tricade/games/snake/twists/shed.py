"""The shed twist: every few apples, a snake leaves a deadly skin where its body lay."""

import itertools
from dataclasses import dataclass
from typing import Annotated

from tricade.games.snake.looks import paint_mini_snake, splinters
from tricade.games.snake.rules import Seconds
from tricade.games.snake.state import State, Twist
from tricade.games.snake.state.planes import Plane
from tricade.games.snake.state.things import Meal, TwistObject
from tricade.games.snake.systems import hazards
from tricade.kit import Cue, bounds
from tricade.kit.art import INK, Colour, Pen, mix, theme

HUSK: Colour = (0xE6, 0xD8, 0xB0)
MEALS = "meals_since_shed"


@dataclass(frozen=True)
class ShedNumbers:
    every: Annotated[int, bounds(1, 99)]
    """The number of apples eaten for each skin."""
    segments: Annotated[int, bounds(1, 99)]
    """The greatest length of a skin, in cells."""
    seconds: Seconds
    neck_segments: Annotated[int, bounds(0, 99)]
    """The number of segments at the head that leave no skin."""


def shed(game: State, meal: Meal, numbers: ShedNumbers) -> None:
    snake = game.snakes[meal.seat]
    snake.tags[MEALS] = (snake.tags.get(MEALS, 0) + 1) % numbers.every
    if snake.tags[MEALS]:
        return
    until = game.tick + hazards.warning_ticks(game) + game.ticks(numbers.seconds)
    neck = numbers.neck_segments
    for cell in itertools.islice(snake.body, neck, neck + numbers.segments):
        if cell in game.board.spawn_set and cell not in game.things and cell not in game.warnings:
            hazards.warn(game, cell, TwistObject(SHED.id, deadly=True, brittle=True, until=until))
    game.announce("skin_shed", *snake.body[0], seat=meal.seat)


def paint_skin(pen: Pen, kind: str, number: int) -> None:
    pen.rect(-12, -12, 24, 24, mix(HUSK, INK, 0.6), 6)
    pen.rect(-10.8, -10.8, 21.6, 21.6, HUSK, 5)
    for x, y in ((-4.5, -6), (4.5, -6), (0, -0.5), (-4.5, 5), (4.5, 5)):
        pen.arc(x, y - 1, 3.6, 1.2, mix(HUSK, INK, 0.42), 100, 260)


def icon(pen: Pen, colour: Colour) -> None:
    for x, y in ((-8, 8), (-8, 1.5), (-8, -5), (-1.5, -5)):
        pen.rect(x - 2.9, y - 2.9, 5.8, 5.8, colour, 1.6)
    paint_mini_snake(pen, [(4.5, -5), (8, -5), (8, 7)], theme.MINT)


SHED: Twist[ShedNumbers] = Twist(
    "shed",
    "Shed",
    "Your old skin stays behind as a wall.",
    numbers=ShedNumbers(every=3, segments=10, seconds=25, neck_segments=2),
    colour=HUSK,
    icon=icon,
    blocks_paths=True,
    on_eat=shed,
    planes=(Plane("shed"),),
    paint_thing=paint_skin,
    death_text="hit an old skin",
    cues=(Cue("skin_shed", splinters, sound="shed"),),
)
