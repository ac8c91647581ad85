"""One move. All snakes move and only then are they judged, so no seat has an advantage."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from tricade.core.game import Event
from tricade.games.snake.events import Kind
from tricade.games.snake.grid import OPPOSITE, Cell, Direction
from tricade.games.snake.rules import Command
from tricade.games.snake.snake import Cause, Crash, Snake

if TYPE_CHECKING:
    from tricade.games.snake.game import SnakeGame

KIND_OF_DEATH = {cause: Kind(cause) for cause in Cause}


def move_snakes(game: SnakeGame, commands: Mapping[int, Command], events: list[Event]) -> None:
    necks = _advance_heads(game, commands, events)
    if game.rules.solid_tail:  # Judged while the tails are still there.
        crashes = _judge(game, necks)
        _eat_or_follow(game, necks, events)
    else:
        _eat_or_follow(game, necks, events)
        crashes = _judge(game, necks)
    for seat, crash in crashes.items():
        _kill(game, seat, crash, moved=seat in necks)
        events.append(Event(KIND_OF_DEATH[crash.cause], *crash.cell, seat))


def glide(game: SnakeGame, turn: Direction | None) -> bool:
    """A short cut for most ticks of a simple game: a move onto bare floor. Otherwise gives False.

    It does what the full step would in far less time, and a test holds it to that.
    """
    snake, board, occupied = game.snakes[0], game.board, game.occupied
    body, heading = snake.body, snake.heading
    if turn and turn is not OPPOSITE[heading]:
        heading = turn
    head = board.ahead[body[0]][heading]
    if head in occupied or head not in board.floor or head in game.food:
        return False
    snake.heading, snake.moved_at = heading, game.tick
    snake.moves_at += 1
    body.appendleft(head)
    occupied[head] = 1
    snake.vacated = tail = body.pop() if len(body) > snake.length else None
    if tail:
        del occupied[tail]
    return True


def occupy(game: SnakeGame, cell: Cell) -> None:
    game.occupied[cell] = game.occupied.get(cell, 0) + 1


def vacate(game: SnakeGame, cell: Cell) -> None:
    if others := game.occupied.pop(cell) - 1:
        game.occupied[cell] = others


def _advance_heads(
    game: SnakeGame, commands: Mapping[int, Command], events: list[Event]
) -> dict[int, Cell]:
    """Put each new head down, even in a wall. Returns the cell that each mover came from."""
    board, tick = game.board, game.tick
    necks = {}
    for seat in game.acting:
        snake = game.snakes[seat]
        snake.moves_at = tick + game.ticks_per_move
        heading = commands[seat].turn
        if heading is None or heading is OPPOSITE[snake.heading]:
            heading = snake.heading
        neck = snake.body[0]
        head = board.ahead[neck][heading]
        if snake.shield_until >= tick and head not in board.floor:
            snake.moved_at = None  # It waits. Its heading stays, or two turns could reverse it.
            continue
        snake.heading, snake.moved_at = heading, tick
        snake.body.appendleft(head)
        occupy(game, head)
        necks[seat] = neck
        if board.portals and board.wrapped(neck, heading) in board.portals:
            events.append(Event(Kind.PORTAL, *head, seat))
    return necks


def _eat_or_follow(game: SnakeGame, necks: dict[int, Cell], events: list[Event]) -> None:
    """A snake that eats keeps its tail where it is. So does one that is still sliding in."""
    for seat in necks:
        snake = game.snakes[seat]
        head = snake.body[0]
        if head in game.food:
            if game.occupied[head] == 1:
                game.food.remove(head)
                game.eaten += 1
                snake.length += 1
                snake.score += 1
                events.append(Event(Kind.EAT, *head, seat, snake.length))
            elif snake.shield_until >= game.tick:
                game.food.remove(head)  # Nobody's, but it cannot stay under a survivor.
        if len(snake.body) > snake.length:
            snake.vacated = snake.body.pop()
            vacate(game, snake.vacated)
        else:
            snake.vacated = None


def _judge(game: SnakeGame, necks: dict[int, Cell]) -> dict[int, Crash]:
    crashes = _head_on_crashes(game, necks) if len(game.snakes) > 1 else {}
    for seat in necks:
        snake = game.snakes[seat]
        head = snake.body[0]
        if snake.shield_until >= game.tick:
            continue
        if head not in game.board.floor:
            crashes[seat] = Crash(Cause.WALL, head, game.tick)
        elif game.occupied[head] > 1 and seat not in crashes:
            crashes[seat] = Crash(Cause.BODY, head, game.tick, _seats_under(game, snake))
        elif head == game.poison:
            crashes[seat] = Crash(Cause.POISON, head, game.tick)
    return crashes


def _head_on_crashes(game: SnakeGame, necks: dict[int, Cell]) -> dict[int, Crash]:
    crashes = {}
    living = [seat for seat, snake in enumerate(game.snakes) if snake.alive]
    for seat in living:
        snake = game.snakes[seat]
        met = tuple(other for other in living if _meet_head_on(game, necks, seat, other))
        if met and snake.shield_until < game.tick:
            crashes[seat] = Crash(Cause.BODY, snake.body[0], game.tick, met, head_on=True)
    return crashes


def _meet_head_on(game: SnakeGame, necks: dict[int, Cell], one: int, other: int) -> bool:
    if one == other or (one not in necks and other not in necks):
        return False
    first, second = game.snakes[one], game.snakes[other]
    same_cell = first.body[0] == second.body[0]
    if one in necks and other in necks:
        return same_cell or (first.body[0], second.body[0]) == (necks[other], necks[one])
    # One of them is between moves. Face to face is still head on; from the side it is a side hit.
    return same_cell and first.heading is OPPOSITE[second.heading]


def _seats_under(game: SnakeGame, mover: Snake) -> tuple[int, ...]:
    """Whose bodies a head has landed on."""
    head = mover.body[0]
    return tuple(
        seat
        for seat, snake in enumerate(game.snakes)
        if snake.body.count(head) > (1 if snake is mover else 0)
    )


def _kill(game: SnakeGame, seat: int, crash: Crash, moved: bool) -> None:
    """The fatal move is taken back, so that a dead snake lies whole against what it hit."""
    snake = game.snakes[seat]
    if moved:
        vacate(game, snake.body.popleft())
        if snake.vacated:
            snake.body.append(snake.vacated)
            occupy(game, snake.vacated)
    snake.alive, snake.crash, snake.lives = False, crash, snake.lives - 1
    snake.vacated, snake.moved_at, snake.fast_until = None, None, 0
