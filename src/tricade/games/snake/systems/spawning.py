"""Putting snakes on the board: at the start, in a new maze, and after a death."""

import functools
from collections.abc import Sequence

from tricade.games.snake.events import EventKind
from tricade.games.snake.levels.grid import OFFSET, OPPOSITE, Direction, SnakeStart, distance
from tricade.games.snake.state import State
from tricade.games.snake.state.things import Snake
from tricade.games.snake.systems.places import free_ahead, is_free, near_heads


def add_snakes(game: State) -> None:
    rules = game.rules
    for index, start in enumerate(_starts(game)):
        game.snakes.append(Snake(start, start.heading, rules.start_length, rules.lives, index))
    _lay_out(game, game.snakes)


def restart_snakes(game: State, length: int) -> None:
    """Put each snake that has a life left at its start on a new board, to move after a pause."""
    game.occupied.clear()
    starts = _starts(game)
    for snake in game.snakes:
        snake.body.clear()
        if snake.lives:
            snake.start = starts[snake.start_index]
            _revive(game, snake, snake.start, game.rules.new_maze_seconds)
            snake.length = length
    _lay_out(game, [snake for snake in game.snakes if snake.alive])


def clear_and_respawn(game: State) -> None:
    """Clear away dead snakes whose time is up, and respawn those with a life left."""
    due = [
        (seat, snake)
        for seat, snake in enumerate(game.snakes)
        if snake.crash and snake.crash.tick + game.ticks(game.rules.wreck_seconds) <= game.tick
    ]
    if not due:
        return
    for seat, snake in due:
        if snake.body:
            game.announce(EventKind.VANISH, *snake.body[0], seat=seat)
    # In the order of their starts, because the order of the seats must never matter.
    due.sort(key=lambda entry: entry[1].start)
    for _, snake in due:
        if cells := list(snake.body):
            while snake.body:
                game.vacate(snake.body.pop())
            game.leave_remains(snake, cells)
            for twist in game.twists:
                twist.on_vanish(game, snake, cells, twist.numbers)
    for seat, snake in due:
        is_due = snake.lives and not game.is_between_rounds
        if is_due and (start := _safe_start(game, game.place_of_return(snake))):
            _revive(game, snake, start, game.rules.ready_seconds)
            snake.length = game.length_on_return(snake)
            snake.shield_until = snake.moves_at + game.ticks(game.rules.shield_seconds) - 1
            snake.body.append(start.cell)
            game.occupy(start.cell)
            game.announce(EventKind.RESPAWN, *start.cell, seat=seat)


def _starts(game: State) -> Sequence[SnakeStart]:
    count, board = game.rules.snakes, game.board
    if board.maze:
        drawn = board.maze.starts
        starts = _maze_starts(game, _opposites_first(drawn) if game.rules.boards else drawn)[:count]
    else:
        inset = board.width // game.rules.start_inset_parts
        starts = list(_open_starts(count, board.width, board.height, inset))
    turn = (game.rounds.first_start + game.rounds.number) % count if game.rounds else 0
    return starts[turn:] + starts[:turn]


def _opposites_first(starts: list[SnakeStart]) -> list[SnakeStart]:
    """Order starts as first, last, second and so on. On a fair board each pair is opposite."""
    return [starts[-1 - n // 2] if n % 2 else starts[n // 2] for n in range(len(starts))]


@functools.lru_cache(maxsize=16)
def _open_starts(count: int, width: int, height: int, inset: int) -> tuple[SnakeStart, ...]:
    starts = []
    for pair in range(count // 2):  # The two of a pair mirror each other through the centre.
        x, heading = (width - 1 - inset, Direction.LEFT) if pair % 2 else (inset, Direction.RIGHT)
        y = (2 * pair + 1) * height // (2 * count)
        mirrored = (width - 1 - x, height - 1 - y)
        starts += [SnakeStart((x, y), heading), SnakeStart(mirrored, OPPOSITE[heading])]
    if count % 2:
        starts.append(SnakeStart((width // 2, (height - 1) // 2), Direction.RIGHT))
    return tuple(starts)


def _maze_starts(game: State, starts: list[SnakeStart]) -> list[SnakeStart]:
    """Return a maze's own starts, plus the most distant cells for any further snakes."""
    safe_steps = game.rules.fairness.safe_steps
    while len(starts) < game.rules.snakes:
        cell = max(
            game.board.spawn_cells,
            key=lambda spot: min(distance(spot, start.cell) for start in starts),
            default=starts[0].cell,
        )
        heading = max(Direction, key=lambda way: free_ahead(game, cell, way, safe_steps))
        starts.append(SnakeStart(cell, heading))
    return starts


def _lay_out(game: State, snakes: list[Snake]) -> None:
    """Place all the heads, and then stretch each tail straight back as far as there is room."""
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


def _revive(game: State, snake: Snake, start: SnakeStart, wait_seconds: float) -> None:
    snake.alive, snake.crash = True, None
    snake.heading = start.heading
    snake.vacated, snake.moved_at = None, None
    snake.shield_until, snake.timers, snake.tags = 0, {}, {}
    next_move_tick = game.tick + 1 + -game.tick % game.ticks_per_move
    snake.moves_at = next_move_tick + game.ticks(wait_seconds)


def _safe_start(game: State, home: SnakeStart) -> SnakeStart | None:
    """Return the safe start nearest to `home`, or the least cramped, or None on a full board."""
    safe_steps = game.rules.fairness.safe_steps
    crowded = near_heads(game, safe_steps)
    best, best_safety = None, (False, -1)
    cells = [home.cell, *game.board.spawn_cells]
    for cell in sorted(cells, key=lambda spot: distance(spot, home.cell)):
        if not is_free(game, cell):
            continue
        for heading in (home.heading, *Direction):
            start = SnakeStart(cell, heading)
            safety = (cell not in crowded, free_ahead(game, cell, heading, safe_steps))
            if safety == (True, safe_steps):
                return start
            if safety > best_safety:
                best, best_safety = start, safety
    return best
