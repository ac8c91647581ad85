"""What can be done to a snake, apart from moving it."""

from tricade.games.snake.events import Kind
from tricade.games.snake.state import State
from tricade.games.snake.state.things import Crash, Snake
from tricade.games.snake.systems.hazards import warning_ticks
from tricade.games.snake.systems.places import runway


def kill(game: State, seat: int, crash: Crash) -> None:
    snake = game.snakes[seat]
    snake.alive, snake.crash = False, crash
    snake.lives -= not game.rules.endless_lives
    snake.vacated, snake.moved_at, snake.timers = None, None, {}
    snake.deaths += 1
    for other in () if crash.head_on else crash.into:
        game.snakes[other].kills += other != seat
    game.announce(crash.cause, *crash.cell, seat=seat)


def shorten(game: State, snake: Snake, segments: int) -> None:
    """A head remains."""
    snake.length = max(1, snake.length - segments)
    while len(snake.body) > snake.length:
        snake.vacated = snake.body.pop()
        game.vacate(snake.vacated)


def hurry(game: State, snake: Snake, part: int, whole: int) -> None:
    """Cut the wait for its next move to so many parts of the whole. A beat is never cut."""
    if (wait := snake.moves_at - game.tick) <= game.ticks_per_move:
        snake.moves_at = game.tick + max(1, wait * part // whole)


def give_a_beat(game: State, seat: int) -> None:
    """Its head is somewhere new, so it stands while its player finds it."""
    snake, fairness = game.snakes[seat], game.rules.fairness
    room = runway(game, snake.body[0], snake.heading, fairness.cramped_cells)
    is_cramped = room < fairness.cramped_cells
    seconds = fairness.cramped_jump_seconds if is_cramped else fairness.jump_seconds
    snake.moves_at = game.tick + warning_ticks(game, seconds)
    snake.vacated, snake.moved_at = None, None
    game.announce(Kind.JUMP, *snake.body[0], seat=seat)
    if is_cramped:
        game.count(Kind.CRAMPED, snake.body[0], seat)
