"""Putting snakes on the board: at the start, in a new maze, and after a death."""

import functools
from collections.abc import Sequence

from tricade.games.snake.events import Kind
from tricade.games.snake.levels.grid import (
    LEFT,
    OFFSET,
    OPPOSITE,
    RIGHT,
    Direction,
    Start,
    distance,
)
from tricade.games.snake.state import State
from tricade.games.snake.state.things import Snake
from tricade.games.snake.systems.places import is_free, near_heads, runway


def add_snakes(game: State) -> None:
    rules = game.rules
    for place, start in enumerate(_starts(game)):
        game.snakes.append(Snake(start, start.heading, rules.start_length, rules.lives, place))
    _lay_out(game, game.snakes)


def restart_snakes(game: State) -> None:
    """Everyone who has a life left begins the new board afresh, after a look at it."""
    game.occupied.clear()
    starts = _starts(game)
    for snake in game.snakes:
        snake.body.clear()
        if snake.lives:
            snake.start = starts[snake.place]
            _revive(game, snake, snake.start, game.rules.new_maze_seconds)
    _lay_out(game, [snake for snake in game.snakes if snake.alive])


def clear_and_respawn(game: State) -> None:
    """Clear away the snakes that have lain long enough, and bring back those with a life left."""
    due = [
        (seat, snake)
        for seat, snake in enumerate(game.snakes)
        if snake.crash and snake.crash.tick + game.ticks(game.rules.wreck_seconds) <= game.tick
    ]
    for seat, snake in due:
        if snake.body:
            game.announce(Kind.VANISH, *snake.body[0], seat=seat)
    # In the order of their starts, because the order of the seats must never matter.
    due.sort(key=lambda entry: entry[1].start)
    for _, snake in due:
        if snake.body:
            _clear_away(game, snake)
    for seat, snake in due:
        if snake.lives and not game.is_between_rounds and (place := _safe_place(game, snake.start)):
            _revive(game, snake, place, game.rules.ready_seconds)
            snake.shield_until = snake.moves_at + game.ticks(game.rules.shield_seconds) - 1
            snake.body.append(place.cell)
            game.occupy(place.cell)
            game.announce(Kind.RESPAWN, *place.cell, seat=seat)


def _clear_away(game: State, snake: Snake) -> None:
    cells = list(snake.body)
    while snake.body:
        game.vacate(snake.body.pop())
    for twist in game.twists:
        twist.on_vanish(game, snake, cells, twist.numbers)


def _starts(game: State) -> Sequence[Start]:
    count, board = game.rules.snakes, game.board
    if board.maze:
        drawn = board.maze.starts
        starts = _maze_starts(game, _opposites_first(drawn) if game.rules.boards else drawn)[:count]
    else:
        inset = board.width // game.rules.start_inset_parts
        starts = list(_open_starts(count, board.width, board.height, inset))
    turn = (game.rounds.first_start + game.rounds.number) % count if game.rounds else 0
    return starts[turn:] + starts[:turn]


def _opposites_first(starts: list[Start]) -> list[Start]:
    """In reading order, the first and the last lie opposite each other on a fair board."""
    return [starts[-1 - n // 2] if n % 2 else starts[n // 2] for n in range(len(starts))]


@functools.lru_cache(maxsize=16)
def _open_starts(count: int, width: int, height: int, inset: int) -> tuple[Start, ...]:
    starts = []
    for pair in range(count // 2):  # The two of a pair mirror each other through the centre.
        x, heading = (inset, RIGHT) if pair % 2 == 0 else (width - 1 - inset, LEFT)
        y = (2 * pair + 1) * height // (2 * count)
        mirrored = (width - 1 - x, height - 1 - y)
        starts += [Start((x, y), heading), Start(mirrored, OPPOSITE[heading])]
    if count % 2:
        starts.append(Start((width // 2, (height - 1) // 2), RIGHT))
    return tuple(starts)


def _maze_starts(game: State, starts: list[Start]) -> list[Start]:
    """A maze's own starts, and the most distant cells for any snakes beyond those."""
    safe_steps = game.rules.fairness.safe_steps
    while len(starts) < game.rules.snakes:
        cell = max(
            game.board.spots,
            key=lambda spot: min(distance(spot, start.cell) for start in starts),
            default=starts[0].cell,
        )
        places = [Start(cell, heading) for heading in Direction]
        starts.append(max(places, key=lambda place: runway(game, cell, place.heading, safe_steps)))
    return starts


def _lay_out(game: State, snakes: list[Snake]) -> None:
    """Heads first; then each tail stretches straight back as far as there is room."""
    for snake in snakes:
        snake.body.append(snake.start.cell)
        game.occupy(snake.start.cell)
    floor, occupied = game.board.floor, game.occupied
    for snake in snakes:
        (x, y), (dx, dy) = snake.start.cell, OFFSET[snake.heading]
        for _ in range(1, snake.length):
            x, y = cell = (x - dx, y - dy)
            if cell not in floor or cell in occupied:
                break
            snake.body.append(cell)
            occupied[cell] = 1


def _revive(game: State, snake: Snake, place: Start, wait_seconds: float) -> None:
    snake.alive, snake.crash = True, None
    snake.heading, snake.length = place.heading, game.rules.start_length
    snake.vacated, snake.moved_at = None, None
    snake.shield_until, snake.timers, snake.tags = 0, {}, {}
    next_beat = game.tick + 1 + -game.tick % game.ticks_per_move
    snake.moves_at = next_beat + game.ticks(wait_seconds)


def _safe_place(game: State, home: Start) -> Start | None:
    """The safe place nearest to home, or the least cramped one; None when the board is packed."""
    safe_steps = game.rules.fairness.safe_steps
    crowded = near_heads(game, safe_steps)
    best, best_safety = None, (False, -1)
    for cell in sorted([home.cell, *game.board.spots], key=lambda spot: distance(spot, home.cell)):
        if not is_free(game, cell):
            continue
        for heading in (home.heading, *Direction):
            place = Start(cell, heading)
            safety = (cell not in crowded, runway(game, cell, heading, safe_steps))
            if safety == (True, safe_steps):
                return place
            if safety > best_safety:
                best, best_safety = place, safety
    return best
