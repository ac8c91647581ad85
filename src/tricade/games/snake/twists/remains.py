"""The remains twist: a dead snake turns into apples, each of which costs it points."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.snake.levels.grid import Cell
from tricade.games.snake.looks import paint_mini_apple, sparkle
from tricade.games.snake.state import State, Twist
from tricade.games.snake.state.planes import Plane
from tricade.games.snake.state.things import Snake
from tricade.games.snake.systems import apples
from tricade.games.snake.systems.places import can_spawn, unreachable_cells
from tricade.kit import Cue, Event, bounds
from tricade.kit.art import INK, Colour, Effects, Pen, theme


@dataclass(frozen=True)
class RemainsNumbers:
    segments_each: Annotated[int, bounds(1, 99)]
    most: Annotated[int, bounds(1, 64)]
    bounty: Annotated[int, bounds(0, 99)]
    """The points for the snake that the dead one ran into."""
    cost: Annotated[int, bounds(0, 99)]
    """The points that the dead snake loses for each apple."""
    pays_late: Annotated[int, bounds(0, 1)]
    """When the bounty is paid: 0 for at the crash, and 1 for when the wreck is cleared."""


def scatter(game: State, snake: Snake, cells: list[Cell], numbers: RemainsNumbers) -> None:
    unreachable = unreachable_cells(game)
    for cell in cells[:: numbers.segments_each][: numbers.most]:
        if len(game.food) < game.rules.max_apples and can_spawn(game, cell, unreachable):
            apples.put(game, cell)
            snake.score = max(0, snake.score - numbers.cost)
    game.announce("scattered", *cells[0])
    if numbers.pays_late and snake.crash and not snake.crash.head_on:
        for seat in snake.crash.into:
            _pay(game, seat, snake, cells[0], numbers.bounty)


def reward(game: State, seat: int, victim: Snake, numbers: RemainsNumbers) -> None:
    if not numbers.pays_late:
        _pay(game, seat, victim, victim.body[0], numbers.bounty)


def _pay(game: State, seat: int, victim: Snake, cell: Cell, bounty: int) -> None:
    if bounty and game.snakes[seat] is not victim:
        game.snakes[seat].score += bounty
        game.announce("bounty", *cell, seat=seat, value=bounty)


def show_bounty(effects: Effects, event: Event, colour: Colour) -> None:
    text = f"Cut off! +{event.value}"
    effects.label(text, event.x + 0.5, event.y - 0.4, 0.8, theme.AMBER)


def icon(pen: Pen, colour: Colour) -> None:
    for x, y in ((-8, 7.5), (0, 7.5), (8, 7.5)):
        paint_mini_apple(pen, x, y, 3.5)
    pen.circle(0, -5, 6.5, colour)
    for eye in (-2.8, 2.8):
        for tilt in (-1.4, 1.4):
            pen.line([(eye - 1.4, -5.5 - tilt), (eye + 1.4, -5.5 + tilt)], 1.1, INK)


REMAINS: Twist[RemainsNumbers] = Twist(
    "remains",
    "Remains",
    "The dead become apples. A cut-off wins {bounty} points.",
    numbers=RemainsNumbers(segments_each=2, most=16, bounty=3, cost=1, pays_late=0),
    colour=theme.MINT,
    icon=icon,
    on_kill=reward,
    on_vanish=scatter,
    planes=(Plane("remains"),),
    cues=(Cue("scattered", sparkle, sound="remains"), Cue("bounty", show_bounty)),
)
