"""What a rival can work out about the board. Nothing here changes the game."""

from collections.abc import Iterable, Mapping

from tricade.games.snake.levels.grid import OPPOSITE, Cell, Direction
from tricade.games.snake.state import State
from tricade.games.snake.state.things import Snake

NEVER = 10_000_000
"""More moves than anything takes."""
HORIZON_CELLS = 700
"""A search sees all of a party's board, and takes no longer on a larger one."""


def options(game: State, snake: Snake) -> dict[Direction, Cell]:
    """The cells of floor that a snake could move to next, whatever lies on them."""
    ways, back = game.board.ahead[snake.body[0]], OPPOSITE[snake.heading]
    return {way: cell for way, cell in ways.items() if way is not back and cell in game.board.floor}


def rivals_of(game: State, snake: Snake) -> list[Snake]:
    return [other for other in game.snakes if other.alive and other is not snake]


def opening_times(game: State, me: Snake) -> dict[Cell, int]:
    """For each blocked cell, the first move in which it can be entered: 1 is the next move."""
    times: dict[Cell, int] = {}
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
    for cell in shunned(game):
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


def steps_to(game: State, goals: Iterable[Cell], start: Cell) -> dict[Cell, int]:
    """How far cells are from the nearest goal, as far out as `start`, with no thought of bodies."""
    steps = dict.fromkeys(goals, 0)
    queue = list(steps)
    for cell in queue:
        if start in steps:
            break
        for other in game.board.neighbours[cell]:
            if other not in steps:
                steps[other] = steps[cell] + 1
                queue.append(other)
    return steps


def shunned(game: State) -> list[Cell]:
    """The cells that the twists warn of."""
    return [cell for twist in game.twists for cell in twist.bot_shuns(game)]


def prizes(game: State) -> list[Cell]:
    """The food, and a power-up if it is worth having."""
    if game.supply and game.pickup and game.supply.kind(game.pickup.power).bot_wants:
        return [*game.food, game.pickup.cell]
    return game.food
