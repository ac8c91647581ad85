"""Finding free cells, and working out which cells a snake can reach."""

from collections.abc import Container

from tricade.games.snake.fixed import GUESSES_PER_DRAW, MAX_RANDOM_DRAWS
from tricade.games.snake.levels.bitboard import bitboard
from tricade.games.snake.levels.grid import Cell, Direction
from tricade.games.snake.state import State


def is_free(game: State, cell: Cell) -> bool:
    is_taken = cell in game.occupied or cell in game.food or cell in game.things
    if game.twists and (cell in game.warnings or game.is_deadly(cell)):
        return False
    return not is_taken and not (game.pickup and cell == game.pickup.cell)


def can_spawn(game: State, cell: Cell, avoiding: Container[Cell] = ()) -> bool:
    return cell in game.board.spawn_set and cell not in avoiding and is_free(game, cell)


def random_free_cell(game: State, avoiding: Container[Cell] = ()) -> Cell | None:
    """Return a free cell, each as likely as the next, or None when there is none.

    Guessing costs next to nothing however long the snakes are, but on a full board it would
    never end. So after a few misses we list what is left.
    """
    spawn_cells = game.board.spawn_cells
    for _ in range(MAX_RANDOM_DRAWS if spawn_cells else 0):
        bits = game.rng.bits()
        for _ in range(GUESSES_PER_DRAW):
            bits, guess = divmod(bits, len(spawn_cells))
            cell = spawn_cells[guess]
            if is_free(game, cell) and cell not in avoiding:
                return cell
    left = [cell for cell in spawn_cells if is_free(game, cell) and cell not in avoiding]
    return game.rng.choice(left) if left else None


def living_heads(game: State) -> list[Cell]:
    return [snake.body[0] for snake in game.snakes if snake.alive]


def near_heads(game: State, steps: int) -> set[Cell]:
    """Return the cells within `steps` moves of a living head, across edges and portals."""
    return game.board.within(steps, living_heads(game))


def free_ahead(game: State, cell: Cell, heading: Direction, limit: int) -> int:
    """Count the harmless cells straight ahead, up to `limit`."""
    for steps in range(limit):
        cell = game.board.ahead[cell][heading]
        is_barred = cell in game.warnings or game.is_deadly(cell)
        if cell not in game.board.floor or cell in game.occupied or is_barred:
            return steps
    return limit


def unreachable_cells(game: State) -> set[Cell]:
    """Return the spawn cells that twists' things have covered, walled in or made a dead end."""
    can_block = any(twist.blocks_paths for twist in game.twists)
    if not can_block or not (hazards := game.hazard_cells()):
        return set()
    board, sets = game.board, bitboard(game.board)
    barred = sets.bits(hazards)
    reached = sets.flood(sets.bits(living_heads(game)) or sets.spawn, barred) & sets.spawn & ~barred
    cut_off = set(sets.cells(sets.spawn & ~reached))
    suspects = sets.cells(reached & ~sets.with_two_neighbours(reached))
    return cut_off | board.dead_ends(board.spawn_set - cut_off, suspects) if suspects else cut_off
