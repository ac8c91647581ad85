"""Finding a free cell."""

from collections.abc import Container

from tricade.games.snake.levels.grid import Cell
from tricade.games.snake.state import State

DRAWS = 10
GUESSES_IN_A_DRAW = 4
"""64 random bits are ample for four guesses at a cell of the largest board."""


def is_free(game: State, cell: Cell) -> bool:
    is_taken = cell in game.occupied or cell in game.food or cell in game.things
    return not is_taken and not (game.pickup and cell == game.pickup.cell)


def random_free_cell(game: State, avoiding: Container[Cell] = ()) -> Cell | None:
    """Any free cell, each as likely as the next, or None when there is none.

    Guessing costs next to nothing however long the snakes are, but on a full board it would
    never end. So after a few misses we list what is left.
    """
    spots = game.board.spots
    for _ in range(DRAWS if spots else 0):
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
