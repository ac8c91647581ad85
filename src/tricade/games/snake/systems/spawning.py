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
from tricade.games.snake.systems.places import is_free, near_heads

SAFE_STEPS = 4
"""A safe place is further than this from any head, and has this many free cells ahead."""


def add_snakes(game: State) -> None:
    rules = game.rules
    for start in _starts(game):
        game.snakes.append(Snake(start, start.heading, rules.start_length, rules.lives))
    _lay_out(game, game.snakes)


def restart_snakes(game: State) -> None:
    """Everyone who has a life left begins the new board afresh, after a look at it."""
    game.occupied.clear()
    for snake, start in zip(game.snakes, _starts(game), strict=True):
        snake.body.clear()
        if snake.lives:
            snake.start = start
            _revive(game, snake, start, game.rules.new_maze_seconds)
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
        while snake.body:
            game.vacate(snake.body.pop())
    # In the order of their starts, because the order of the seats must never matter.
    for seat, snake in sorted(due, key=lambda entry: entry[1].start):
        if snake.lives and (place := _safe_place(game, snake.start)):
            _revive(game, snake, place, game.rules.ready_seconds)
            snake.shield_until = snake.moves_at + game.ticks(game.rules.shield_seconds) - 1
            snake.body.append(place.cell)
            game.occupy(place.cell)
            game.announce(Kind.RESPAWN, *place.cell, seat=seat)


def _starts(game: State) -> Sequence[Start]:
    count, board = game.rules.snakes, game.board
    if board.maze:
        return _maze_starts(game, board.maze.starts)[:count]
    return _open_starts(count, board.width, board.height)


@functools.lru_cache(maxsize=16)
def _open_starts(count: int, width: int, height: int) -> tuple[Start, ...]:
    starts = []
    for pair in range(count // 2):  # The two of a pair mirror each other through the centre.
        x, heading = (width // 4, RIGHT) if pair == 0 else (width - 1 - width // 4, LEFT)
        y = (2 * pair + 1) * height // (2 * count)
        mirrored = (width - 1 - x, height - 1 - y)
        starts += [Start((x, y), heading), Start(mirrored, OPPOSITE[heading])]
    if count % 2:
        starts.append(Start((width // 2, (height - 1) // 2), RIGHT))
    return tuple(starts)


def _maze_starts(game: State, starts: list[Start]) -> list[Start]:
    """A maze's own starts, and the most distant cells for any snakes beyond those."""
    while len(starts) < game.rules.snakes:
        cell = max(
            game.board.spots,
            key=lambda spot: min(distance(spot, start.cell) for start in starts),
            default=starts[0].cell,
        )
        places = [Start(cell, heading) for heading in Direction]
        starts.append(max(places, key=lambda place: _runway(game, place)))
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
    snake.shield_until, snake.timers = 0, {}
    next_beat = game.tick + 1 + -game.tick % game.ticks_per_move
    snake.moves_at = next_beat + game.ticks(wait_seconds)


def _safe_place(game: State, home: Start) -> Start | None:
    """The safe place nearest to home, or the least cramped one; None when the board is packed."""
    crowded = near_heads(game, SAFE_STEPS)
    best, best_safety = None, (False, -1)
    for cell in sorted([home.cell, *game.board.spots], key=lambda spot: distance(spot, home.cell)):
        if not is_free(game, cell):
            continue
        for heading in (home.heading, *Direction):
            place = Start(cell, heading)
            safety = (cell not in crowded, _runway(game, place))
            if safety == (True, SAFE_STEPS):
                return place
            if safety > best_safety:
                best, best_safety = place, safety
    return best


def _runway(game: State, place: Start) -> int:
    """How many harmless cells lie straight ahead, up to SAFE_STEPS."""
    cell = place.cell
    for steps in range(SAFE_STEPS):
        cell = game.board.ahead[cell][place.heading]
        if cell not in game.board.floor or cell in game.occupied or game.is_deadly(cell):
            return steps
    return SAFE_STEPS
