"""Searches of the board that the bots share. Nothing here changes the game."""

from collections.abc import Container, Iterable, Mapping

from tricade.games.snake.levels.grid import OPPOSITE, Cell, Direction, distance
from tricade.games.snake.state import State
from tricade.games.snake.state.things import Snake

NEVER = 10_000_000
"""A number of moves that stands for infinity."""
HORIZON_CELLS = 700
"""The cells that a search may visit: all of a party's board, and no more on a larger one."""
CROWD_HORIZON_CELLS, CROWD_MAX_TARGETS = 160, 3
"""The limits on cells and targets in a crowd, where many bots must think in one frame."""


def horizon(game: State) -> int:
    return CROWD_HORIZON_CELLS if game.is_crowded else HORIZON_CELLS


def options(game: State, snake: Snake) -> dict[Direction, Cell]:
    """Return, by direction, the floor cell in which a snake could next turn, ignoring hazards."""
    board, head, back = game.board, snake.body[0], OPPOSITE[snake.heading]
    ways = board.ahead[head]
    if board.ice:
        allowed = [snake.heading] if head in board.ice else ways
        ways = {way: board.slide(head, way)[-1] for way in allowed}
    return {way: cell for way, cell in ways.items() if way is not back and cell in board.floor}


def rivals_of(game: State, snake: Snake) -> list[Snake]:
    return [other for other in game.snakes if other.alive and other is not snake]


def clearing_times(game: State, seat: int) -> dict[Cell, int]:
    """Return the first move in which each blocked cell can be entered. 1 is the next move."""
    times: dict[Cell, int] = {}
    me = game.snakes[seat]
    for snake in game.snakes:
        # A rival may eat, or be slower, and so leave its tail where it is.
        delay = int(game.rules.solid_tail or snake is not me)
        if not snake.alive:
            wreck_moves = game.ticks(game.rules.wreck_seconds) // game.ticks_per_move
            times |= dict.fromkeys(snake.body, 2 * wreck_moves)
            continue
        for index, cell in enumerate(snake.body):
            time = snake.length - index + delay
            if time > times.get(cell, 0):
                times[cell] = time
    for cell in game.shunned(seat):
        times[cell] = NEVER
    return times


def flood_fill(
    game: State, origins: Iterable[Cell], clears_at: Mapping[Cell, int], limit: int
) -> dict[Cell, int]:
    """Return the move in which each cell is first reached, counting the origins as move 1.

    This is a breadth-first search that knows that tails move on. It stops at about `limit` cells.
    """
    neighbours = game.board.neighbours
    reached = dict.fromkeys(origins, 1)
    edge, move = list(reached), 1
    while edge and len(reached) < limit:
        move += 1
        behind, edge = edge, []
        for cell in behind:
            for other in neighbours[cell]:
                if other not in reached and (other not in clears_at or clears_at[other] <= move):
                    reached[other] = move
                    edge.append(other)
    return reached


def steps_to(game: State, goals: Iterable[Cell], seat: int) -> dict[Cell, int]:
    """Return cells' distances from the nearest goal, out to the seat's head, ignoring bodies."""
    head, neighbours = game.snakes[seat].body[0], game.board.neighbours
    is_a_maze = any(twist.blocks_paths or twist.holds(game) for twist in game.twists)
    barred: Container[Cell] = set(game.shunned(seat)) - {head} if is_a_maze else ()
    steps = dict.fromkeys(goals, 0)
    queue = list(steps)
    for cell in queue:
        if head in steps:
            break
        for other in neighbours[cell]:
            if other not in steps and other not in barred:
                steps[other] = steps[cell] + 1
                queue.append(other)
    return steps


def targets(game: State, seat: int) -> list[Cell]:
    """Return the cells worth reaching: apples, twists' targets, and a useful power-up."""
    cells, head = game.sought(seat), game.snakes[seat].body[0]
    if game.spawner and game.pickup and game.spawner.kind(game.pickup.power).bot_wants:
        cells.append(game.pickup.cell)
    if game.is_crowded:
        return sorted(cells, key=lambda cell: distance(cell, head))[:CROWD_MAX_TARGETS]
    return cells
