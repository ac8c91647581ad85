"""Where creatures and bosses may stand, and where the snake is heading."""

from collections.abc import Iterable
from functools import lru_cache

from tricade.games.snake.expedition.state import ExpeditionState
from tricade.games.snake.levels.board import Board
from tricade.games.snake.levels.grid import Cell, distance
from tricade.games.snake.systems.enclosure import around
from tricade.games.snake.systems.places import is_free


@lru_cache(maxsize=32)
def open_ground(board: Board) -> dict[Cell, None]:
    """Return the cells with floor all round, in order. Nothing stands where no coil can reach."""
    return {cell: None for cell in sorted(board.floor) if board.floor.issuperset(around(cell))}


def can_stand(game: ExpeditionState, cell: Cell) -> bool:
    if cell not in open_ground(game.board) or not is_free(game, cell):
        return False
    return all(it.cell != cell or it.is_flying for it in game.expedition.creatures)


def nearest_free(game: ExpeditionState, cell: Cell) -> Cell | None:
    near = sorted(open_ground(game.board), key=lambda other: distance(other, cell))
    return next((other for other in near if can_stand(game, other)), None)


def far_cells(game: ExpeditionState) -> list[Cell]:
    """Return the free cells that are far enough from the head for something to appear on."""
    head, steps = game.snake.body[0], game.rules.far_steps
    cells = [cell for cell in open_ground(game.board) if distance(cell, head) > steps]
    return [cell for cell in cells if can_stand(game, cell)]


def cluster(game: ExpeditionState, count: int, is_central: bool = False) -> list[Cell]:
    """Return some free cells that lie together, far from the head. There may be too few."""
    if not (cells := far_cells(game)):
        return []
    middle, reach = game.rng.choice(cells), game.rules.herd_steps
    if is_central:
        middle, reach = (game.board.width // 2 + 2, game.board.height // 2), 0
    game.rng.shuffle(cells)
    return sorted(cells, key=lambda cell: max(reach, distance(cell, middle)))[:count]


def middle_of(cells: Iterable[Cell]) -> Cell:
    listed = list(cells)
    x, y = sum(it[0] for it in listed), sum(it[1] for it in listed)  # whole numbers
    return round(x / len(listed)), round(y / len(listed))


def predict_head(game: ExpeditionState, seconds: float) -> Cell:
    """Return where the head will be after some seconds, if it does not turn."""
    head, moves = game.snake.body[0], game.ticks(seconds) // game.ticks_per_move
    return [head, *game.board.ray(head, game.snake.heading, moves)][-1]


def is_in_the_way(game: ExpeditionState, cell: Cell) -> bool:
    """Return whether a boss that stepped on a cell would give the head too little warning."""
    head, moves = game.snake.body[0], game.rules.fairness.min_warning_moves
    return distance(cell, head) <= 2 or cell in game.board.ray(head, game.snake.heading, moves)


def block(corner: Cell) -> list[Cell]:
    """Return the four cells of a large boss, given the one at its top left."""
    return [(corner[0] + dx, corner[1] + dy) for dy in (0, 1) for dx in (0, 1)]


def fits(game: ExpeditionState, corner: Cell) -> bool:
    """Return whether a large boss may step or land with its top left on a cell."""
    own = game.boss_cells()
    new = [cell for cell in block(corner) if cell not in own]
    return all(can_stand(game, cell) and not is_in_the_way(game, cell) for cell in new)


def landing(game: ExpeditionState, near: Cell) -> Cell | None:
    """Return the nearest top left cell at which a large boss fits."""
    corners = sorted(open_ground(game.board), key=lambda corner: distance(corner, near))
    return next((corner for corner in corners if fits(game, corner)), None)
