"""What a rival can work out about the board. Nothing here changes the game."""

from collections.abc import Container, Iterable, Mapping

from tricade.games.snake.fixed import CROWD
from tricade.games.snake.levels.grid import OPPOSITE, Cell, Direction, distance
from tricade.games.snake.state import State
from tricade.games.snake.state.things import Snake

NEVER = 10_000_000
"""More moves than anything takes."""
HORIZON_CELLS = 700
"""A search sees all of a party's board, and takes no longer on a larger one."""
CROWD_HORIZON_CELLS, CROWD_GOALS = 160, 3
"""A crowd of bots think in one frame, so each looks less far."""


def horizon(game: State) -> int:
    return HORIZON_CELLS if len(game.snakes) < CROWD else CROWD_HORIZON_CELLS


def options(game: State, snake: Snake) -> dict[Direction, Cell]:
    """The cells of floor in which a snake could next turn, whatever lies on them or before."""
    board, head, back = game.board, snake.body[0], OPPOSITE[snake.heading]
    ways = board.ahead[head]
    if board.ice:
        allowed = [snake.heading] if head in board.ice else ways
        ways = {way: board.slide(head, way)[-1] for way in allowed}
    return {way: cell for way, cell in ways.items() if way is not back and cell in board.floor}


def rivals_of(game: State, snake: Snake) -> list[Snake]:
    return [other for other in game.snakes if other.alive and other is not snake]


def opening_times(game: State, seat: int) -> dict[Cell, int]:
    """For each blocked cell, the first move in which it can be entered: 1 is the next move."""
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


def spread(
    game: State, origins: Iterable[Cell], opens: Mapping[Cell, int], limit: int = HORIZON_CELLS
) -> dict[Cell, int]:
    """The move in which each cell is first reached, from origins that are reached in move 1.

    It is a breadth-first search that knows that tails move on. It stops at about `limit` cells.
    """
    neighbours = game.board.neighbours
    reached = dict.fromkeys(origins, 1)
    edge, move = list(reached), 1
    while edge and len(reached) < limit:
        move += 1
        behind, edge = edge, []
        for cell in behind:
            for other in neighbours[cell]:
                if other not in reached and (other not in opens or opens[other] <= move):
                    reached[other] = move
                    edge.append(other)
    return reached


def steps_to(game: State, goals: Iterable[Cell], seat: int) -> dict[Cell, int]:
    """How far cells are from the nearest goal, as far out as a head, with no thought of bodies."""
    head, neighbours = game.snakes[seat].body[0], game.board.neighbours
    is_a_maze = any(twist.blocks or twist.holds(game) for twist in game.twists)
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


def prizes(game: State, seat: int) -> list[Cell]:
    """The food, what the twists point to, and a power-up if it is worth having."""
    cells, head = game.sought(seat), game.snakes[seat].body[0]
    if game.supply and game.pickup and game.supply.kind(game.pickup.power).bot_wants:
        cells.append(game.pickup.cell)
    if len(game.snakes) >= CROWD:
        return sorted(cells, key=lambda cell: distance(cell, head))[:CROWD_GOALS]
    return cells
