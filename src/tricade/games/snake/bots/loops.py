"""Planning a coil: a rectangle round some targets, and the moves that go there and round it."""

import itertools
import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from tricade.games.snake.levels.grid import OPPOSITE, Cell, distance
from tricade.games.snake.state import State
from tricade.games.snake.systems.enclosure import closed_by_head

OVERHEAD_MOVES = 8
"""The moves that any loop is taken to cost besides its own, which favours larger catches."""


class Prey(NamedTuple):
    cells: tuple[Cell, ...]
    worth: float
    """What catching it is worth. A thing that must stay out of the loop is worth less than 0."""
    margin: int = 0
    """The cells of room to leave round it, because it moves."""
    max_cells: int = 0
    """The most cells that may be inside a loop for the catch to count. 0 is no limit."""

    def counts_in(self, cells: int) -> bool:
        return not self.max_cells or cells <= self.max_cells


class Loop(NamedTuple):
    moves: list[Cell]
    """The cells to go through, in order. The last closes the loop."""
    inside: frozenset[Cell]

    def worth(self, prey: Sequence[Prey]) -> float:
        caught = (it for it in prey if self.inside.issuperset(it.cells))
        return math.fsum(it.worth for it in caught if it.counts_in(len(self.inside)))

    def rate(self, prey: Sequence[Prey]) -> float:
        return self.worth(prey) / (len(self.moves) + OVERHEAD_MOVES)


class Ring(NamedTuple):
    """The rectangle on whose sides a snake would lie."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def length(self) -> int:
        return 2 * (self.right - self.left + self.bottom - self.top)

    @property
    def area(self) -> int:
        return (self.right - self.left - 1) * (self.bottom - self.top - 1)

    def holds(self, cell: Cell) -> bool:
        return self.left < cell[0] < self.right and self.top < cell[1] < self.bottom

    def steps_from(self, cell: Cell) -> int:
        x, y = cell
        return max(self.left - x, 0, x - self.right) + max(self.top - y, 0, y - self.bottom)

    def cells(self) -> list[Cell]:
        """Return the cells of the sides, clockwise."""
        left, top, right, bottom = self
        return [
            *((x, top) for x in range(left, right)),
            *((right, y) for y in range(top, bottom)),
            *((x, bottom) for x in range(right, left, -1)),
            *((left, y) for y in range(bottom, top, -1)),
        ]


def loops(
    game: State, prey: Sequence[Prey], clears_at: Mapping[Cell, int], tries: int
) -> list[Loop]:
    """Return some loops that the first snake could make, of the few rings that promise most."""
    snake, found = game.snakes[0], list[Loop]()

    def promise(ring: Ring) -> float:
        held = (it for it in prey if all(map(ring.holds, it.cells)))
        worth = math.fsum(it.worth for it in held if it.counts_in(ring.area))
        return worth / (ring.steps_from(snake.body[0]) + ring.length + OVERHEAD_MOVES)

    rings = dict.fromkeys(_rings(game, prey))
    paths = _paths(game, clears_at)
    usable = (it for it in sorted(rings, key=promise, reverse=True) if _is_clear(it, paths, game))
    for ring in itertools.islice(usable, tries):
        cells = ring.cells()
        if entries := [cell for cell in cells if cell in paths]:
            entry = min(entries, key=lambda cell: len(paths[cell]))
            for way_round in (cells, cells[::-1]):
                at = way_round.index(entry) + 1
                moves = paths[entry] + way_round[at:] + way_round[:at]
                if loop := followed(game, moves, clears_at, prey):
                    found.append(loop)
    return found


def followed(
    game: State, moves: list[Cell], clears_at: Mapping[Cell, int], prey: Sequence[Prey]
) -> Loop | None:
    """Return the loop that some moves make as far as their first catch, if none of them crashes."""
    snake = game.snakes[0]
    body, heading = list(snake.body), snake.heading
    for number, cell in enumerate(moves, 1):
        way = game.board.direction_to(body[0], cell)
        can_turn = way is not OPPOSITE[heading] and body[0] not in game.board.ice
        if not way or not (way is heading or can_turn) or clears_at.get(cell, 0) > number:
            return None
        del body[snake.length - 1 :]
        if cell in body:
            return None
        body.insert(0, cell)
        heading = way
        if (loop := Loop(moves[:number], closed_by_head(game.board, body))).worth(prey) > 0:
            return loop
    return None


def _rings(game: State, prey: Sequence[Prey]) -> Iterator[Ring]:
    """Yield rings round each target and its nearest few: tight, and with room for them to move."""
    wanted = [it for it in prey if it.worth > 0]
    for first in wanted:
        cells: list[Cell] = []
        for it in sorted(wanted, key=lambda other: distance(other.cells[0], first.cells[0])):
            cells += it.cells
            xs, ys = [cell[0] for cell in cells], [cell[1] for cell in cells]
            for room in range(first.margin + 1, 0, -1):
                ring = Ring(
                    max(0, min(xs) - room),
                    max(0, min(ys) - room),
                    min(game.board.width - 1, max(xs) + room),
                    min(game.board.height - 1, max(ys) + room),
                )
                is_in_reach = ring.length <= game.snakes[0].length + 1
                if is_in_reach and game.board.floor.issuperset(ring.cells()):
                    yield ring
                    break


def _is_clear(ring: Ring, paths: Mapping[Cell, list[Cell]], game: State) -> bool:
    return all(cell in paths or cell in game.occupied for cell in ring.cells())


def _paths(game: State, clears_at: Mapping[Cell, int]) -> dict[Cell, list[Cell]]:
    """Return the shortest way to each cell that the head can reach, going straight over ice."""
    snake, board = game.snakes[0], game.board
    paths: dict[Cell, list[Cell]] = {snake.body[0]: []}
    queue = [(snake.body[0], snake.heading)]
    for cell, heading in queue:
        for way in [heading] if cell in board.ice else [heading, *board.ahead[cell]]:
            other = board.ahead[cell][way]
            is_open = other in board.floor and clears_at.get(other, 0) <= len(paths[cell]) + 1
            if is_open and other not in paths and way is not OPPOSITE[heading]:
                paths[other] = [*paths[cell], other]
                queue.append((other, way))
    return paths
