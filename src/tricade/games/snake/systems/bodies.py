"""Killing, shortening, speeding up and pausing a snake."""

from tricade.games.snake.events import EventKind
from tricade.games.snake.state import State
from tricade.games.snake.state.things import Crash, Snake
from tricade.games.snake.systems.hazards import warning_ticks
from tricade.games.snake.systems.places import free_ahead


def kill(game: State, seat: int, crash: Crash) -> None:
    if game.survives(crash):
        return
    snake = game.snakes[seat]
    snake.alive, snake.crash = False, crash
    snake.lives -= not game.rules.endless_lives
    snake.vacated, snake.moved_at, snake.timers = None, None, {}
    snake.deaths += 1
    game.announce(crash.cause, *crash.cell, seat=seat)


def credit_kills(game: State) -> None:
    """Credit this tick's deaths. It is done last, since a killer may die in the same tick."""
    for dead, victim in enumerate(game.snakes):
        if (crash := victim.crash) is None or crash.tick != game.tick or crash.head_on:
            continue
        for seat in sorted(crash.into, key=lambda seat: game.snakes[seat].start_index):
            if seat != dead and _earns_credit(game, game.snakes[seat]):
                game.snakes[seat].kills += 1
                if game.is_a_fight:
                    game.announce(EventKind.KILL, *crash.cell, seat=seat, value=dead)
                game.reward_kill(seat, victim)
                for twist in game.twists:
                    twist.on_kill(game, seat, victim, twist.numbers)


def _earns_credit(game: State, snake: Snake) -> bool:
    limit = game.rules.credit_seconds * game.tick_rate
    return snake.crash is None or game.tick - snake.crash.tick < limit


def shorten(game: State, snake: Snake, segments: int) -> None:
    """Remove segments from a snake's tail, always leaving the head."""
    snake.length = max(1, snake.length - segments)
    while len(snake.body) > snake.length:
        snake.vacated = snake.body.pop()
        game.vacate(snake.vacated)


def shorten_wait(game: State, snake: Snake, part: int, whole: int) -> None:
    """Scale the wait for a snake's next move by part / whole. A pause is never shortened."""
    if (wait := snake.moves_at - game.tick) <= game.ticks_per_move:
        snake.moves_at = game.tick + max(1, wait * part // whole)


def pause_after_jump(game: State, seat: int) -> None:
    """Hold a snake still after a twist has moved its head, so that its player can find it."""
    snake, fairness = game.snakes[seat], game.rules.fairness
    room = free_ahead(game, snake.body[0], snake.heading, fairness.cramped_cells)
    is_cramped = room < fairness.cramped_cells
    seconds = fairness.cramped_jump_seconds if is_cramped else fairness.jump_seconds
    snake.moves_at = game.tick + warning_ticks(game, seconds)
    snake.vacated, snake.moved_at = None, None
    game.announce(EventKind.JUMP, *snake.body[0], seat=seat)
    if is_cramped:
        game.count(EventKind.CRAMPED, snake.body[0], seat)
