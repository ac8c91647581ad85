"""Finding a free cell, and telling which are in reach."""

from collections.abc import Container

from tricade.games.snake.fixed import DRAWS_FOR_A_CELL, GUESSES_IN_A_DRAW
from tricade.games.snake.levels.grid import Cell, Direction
from tricade.games.snake.state import State


def is_free(game: State, cell: Cell) -> bool:
    is_taken = cell in game.occupied or cell in game.food or cell in game.things
    if game.twists and (cell in game.warnings or game.is_deadly(cell)):
        return False
    return not is_taken and not (game.pickup and cell == game.pickup.cell)


def random_free_cell(game: State, avoiding: Container[Cell] = ()) -> Cell | None:
    """Any free cell, each as likely as the next, or None when there is none.

    Guessing costs next to nothing however long the snakes are, but on a full board it would
    never end. So after a few misses we list what is left.
    """
    spots = game.board.spots
    for _ in range(DRAWS_FOR_A_CELL if spots else 0):
        bits = game.rng.bits()
        for _ in range(GUESSES_IN_A_DRAW):
            bits, guess = divmod(bits, len(spots))
            cell = spots[guess]
            if is_free(game, cell) and cell not in avoiding:
                return cell
    left = [cell for cell in spots if is_free(game, cell) and cell not in avoiding]
    return game.rng.choice(left) if left else None


def near_heads(game: State, steps: int) -> set[Cell]:
    """The cells that a living snake could reach in so many moves, across edges and portals."""
    return game.board.within(steps, [snake.body[0] for snake in game.snakes if snake.alive])


def runway(game: State, cell: Cell, heading: Direction, most: int) -> int:
    """How many harmless cells lie straight ahead."""
    for steps in range(most):
        cell = game.board.ahead[cell][heading]
        is_barred = cell in game.warnings or game.is_deadly(cell)
        if cell not in game.board.floor or cell in game.occupied or is_barred:
            return steps
    return most


def hopeless_cells(game: State) -> set[Cell]:
    """The spots that twists' things have covered, walled in, or made into a dead end."""
    if not any(twist.blocks for twist in game.twists) or not (barred := set(game.barred())):
        return set()
    board = game.board
    heads = [snake.body[0] for snake in game.snakes if snake.alive]
    reached = board.within(len(board.floor), heads or board.spots, barred) - barred
    return set(board.spots) - set(board.without_dead_ends([c for c in board.spots if c in reached]))
