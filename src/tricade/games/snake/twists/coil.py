"""The coil twist: a body that closes round some floor catches all that is inside."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.snake.levels.grid import LEFT_OF, OPPOSITE, Cell, Direction
from tricade.games.snake.looks import paint_mini_apple
from tricade.games.snake.rules import Command
from tricade.games.snake.state import State, Twist
from tricade.games.snake.state.planes import Marks, Plane, at_head
from tricade.games.snake.state.things import Catch, Coil, Crash, Meal, Snake
from tricade.games.snake.systems import apples, bodies
from tricade.games.snake.systems.enclosure import closed_by_head
from tricade.games.snake.systems.places import free_ahead
from tricade.kit import Cue, bounds, nothing
from tricade.kit.art import INK, WHITE, Colour, Pen, theme

AN_APPLE, A_SNAKE = "apple", "snake"
"""The kinds of catch that are no piece of content."""
COILED, CAUGHT = "coiled", "caught"
"""The events of a coil that caught something, and of each catch. A value is a count, or points."""
GLANCES = "glances"


@dataclass(frozen=True)
class CoilNumbers:
    apple_worth: Annotated[int, bounds(0, 99)]
    snake_worth: Annotated[int, bounds(0, 99)]
    squeeze_percent: Annotated[int, bounds(0, 100)]
    """The share of its length that a rival loses when its head is inside a coil. At 100 it dies."""
    glance_moves: Annotated[int, bounds(0, 99)]
    """The moves after a loop closes in which the head slides off the body, and does not crash."""
    held_moves: Annotated[int, bounds(0, 99)]
    """The moves within which closing round the same floor again is only holding the same coil."""


def close_coil(game: State, seat: int, command: Command, numbers: CoilNumbers) -> None:
    snake = game.snakes[seat]
    if snake.tags.get(GLANCES):
        snake.tags[GLANCES] -= 1
    cells = game.occupied.keys() if len(game.snakes) == 1 else None
    if inside := closed_by_head(game.board, snake.body, cells):
        squeeze(game, seat, inside, numbers)


def squeeze(game: State, seat: int, inside: frozenset[Cell], numbers: CoilNumbers) -> None:
    """Catch all that is on some cells. The coil is kept, for the next moves and for the view."""
    coil, snake = Coil(seat, inside, game.tick), game.snakes[seat]
    last = last_coil(game, snake)
    game.kept[COIL.id][snake.start_index], snake.tags[GLANCES] = coil, numbers.glance_moves
    is_recent = last and game.tick - last.tick <= numbers.held_moves * game.ticks_per_move
    if last and is_recent and inside <= last.inside:
        return  # A snake that follows its own tail would otherwise catch in every move.
    for cell in [cell for cell in game.food if cell in inside]:
        apples.swallow(game, seat, cell)
        coil.caught.append(Catch(AN_APPLE, cell, numbers.apple_worth))
    for rival in sorted(game.snakes, key=lambda rival: rival.start_index):
        if game.can_be_hurt(rival) and rival.body[0] in inside:
            _squeeze_rival(game, coil, rival, numbers)
    for twist in game.twists:
        twist.on_coil(game, coil, twist.numbers)
    game.catch_creatures(coil)
    if coil.caught:
        game.counts[COILED] = game.counts.get(COILED, 0) + 1
        game.announce(COILED, *snake.body[0], seat=seat, value=len(coil.caught))
        pay(game, coil)
        for twist in game.twists:  # To them, a coil that catches is one meal.
            twist.on_eat(game, Meal(coil.caught[0].cell, seat, {COILED: 1}), twist.numbers)


def _squeeze_rival(game: State, coil: Coil, rival: Snake, numbers: CoilNumbers) -> None:
    head, loss = rival.body[0], rival.length * numbers.squeeze_percent // 100
    if loss == rival.length:
        bodies.kill(game, game.snakes.index(rival), Crash(COIL.id, head, game.tick, (coil.seat,)))
    else:
        bodies.shorten(game, rival, loss)
    if loss:
        coil.caught.append(Catch(A_SNAKE, head, numbers.snake_worth))


def pay(game: State, coil: Coil) -> None:
    for catch, points in zip(coil.caught, coil.points(), strict=True):
        game.snakes[coil.seat].score += points
        game.announce(CAUGHT, *catch.cell, seat=coil.seat, value=points, detail=catch.kind)


def last_coil(game: State, snake: Snake) -> Coil | None:
    """Return a snake's latest coil on this board."""
    coils: dict[int, Coil] = game.kept.get(COIL.id, {})
    return coils.get(snake.start_index)


def glance(game: State, snake: Snake, way: Direction, numbers: CoilNumbers) -> Direction | None:
    """Turn a head aside, outwards if it can. Closing a loop points it straight at its own body."""
    head, coil = snake.body[0], last_coil(game, snake)
    ahead = game.board.ahead[head]
    if not (coil and snake.tags.get(GLANCES)) or ahead[way] not in snake.body:
        return None
    if ahead[way] == snake.body[-1] and len(snake.body) >= snake.length:
        return None  # The tail is about to leave.
    left = LEFT_OF[snake.heading]
    ways = [it for it in (snake.heading, left, OPPOSITE[left]) if free_ahead(game, head, it, 1)]
    return min(ways, key=lambda it: ahead[it] in coil.inside, default=None)


def icon(pen: Pen, colour: Colour) -> None:
    pen.line([(-11, 8.5), (8.5, 8.5), (8.5, -8.5), (-7, -8.5), (-7, 2.5)], 4.2, colour)
    pen.circle(-7, 2.5, 3.3, colour)
    pen.circle(-7, 2.8, 1.6, WHITE)
    pen.circle(-7, 3.1, 0.9, INK)
    paint_mini_apple(pen, 1.2, 0.8, 3.8)


def glance_marks(game: State, numbers: CoilNumbers) -> Marks:
    return at_head(game, game.snakes[0].tags.get(GLANCES, 0), max(1, numbers.glance_moves))


COIL: Twist[CoilNumbers] = Twist(
    "coil",
    "Coil",
    "Close your body round things to catch them all.",
    numbers=CoilNumbers(
        apple_worth=2, snake_worth=5, squeeze_percent=50, glance_moves=3, held_moves=4
    ),
    colour=theme.AMBER,
    icon=icon,
    on_start=lambda game, numbers: {},
    on_steer=glance,
    on_move=close_coil,
    planes=(Plane("coil", glance_marks),),
    death_text="was caught in a coil",
    cues=(Cue(COILED, nothing, sound="squeeze"),),
)
