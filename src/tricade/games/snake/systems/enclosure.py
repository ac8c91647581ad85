"""Finding the floor that a snake's body has closed round. This is geometry only.

Think of water that comes in from beyond the board, and flows from cell to cell across their sides.
Only the body holds it back: it runs over walls and portals, but not between two segments that
touch at a corner. What stays dry is enclosed. A board that wraps is thought of as repeated for
ever, so a loop that goes right round it encloses nothing.
"""

from collections.abc import Iterator, Sequence, Set
from typing import Final

from tricade.games.snake.levels.board import Board
from tricade.games.snake.levels.grid import OFFSET, OPPOSITE, Cell, Direction

AROUND: Final = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
"""The offsets of a cell's eight neighbours, clockwise. Every other one shares a side with it."""


def around(cell: Cell) -> list[Cell]:
    """Return the eight cells that touch a cell, clockwise."""
    return [(cell[0] + dx, cell[1] + dy) for dx, dy in AROUND]


def closed_by_head(
    board: Board, body: Sequence[Cell], cells: Set[Cell] | None = None
) -> frozenset[Cell]:
    """Return the floor that a body encloses, and would not enclose without its head.

    `cells` is the body as a set, if the caller has one. Then a move costs the same at any length.
    """
    cells, head = cells or set(body), body[0]
    inside: set[Cell] = set()
    for side in _parted_sides(board, cells, head):
        inside |= _pocket(board, cells, side)
    # The head may have only cut in two what was enclosed already, or lie on another segment.
    if inside and (body.count(head) > 1 or _pocket(board, cells - {head}, head)):
        return frozenset()
    return board.floor & inside


def coming_loops(
    board: Board, body: Sequence[Cell], length: int, heading: Direction, moves: int
) -> Iterator[tuple[list[Cell], frozenset[Cell]]]:
    """Yield each loop that some moves with at most one turn would close: its gap and inside."""
    ends = [(list(body), heading, False)]
    for move in range(1, moves + 1):
        behind, ends = ends, []
        for cells, way, has_turned in behind:
            for turn in [way] if has_turned else OFFSET:
                head, rest = board.ahead[cells[0]][turn], cells[: length - 1]
                if turn is OPPOSITE[way] or head not in board.floor or head in rest:
                    continue
                if inside := closed_by_head(board, [head, *rest]):
                    yield [head, *rest][:move], inside
                else:
                    ends.append(([head, *rest], turn, has_turned or turn is not way))


def _parted_sides(board: Board, body: Set[Cell], head: Cell) -> list[Cell]:
    """Return a cell from each stretch of open ground round the head, if there are several.

    With only one, water flows round the head. That is so in most moves, which need no search.
    """
    places = around(head)
    is_open = [_on_board(board, place) not in body for place in places]
    sides = [
        places[n]
        for n in range(0, len(places), 2)
        if is_open[n] and not (is_open[n - 1] and is_open[n - 2])
    ]
    return sides if len(sides) > 1 else []


def _pocket(board: Board, body: Set[Cell], start: Cell) -> set[Cell]:
    """Return the cells that are joined to a place, or none if they reach out of the board.

    The search goes depth first, so that from outside a loop it runs straight to the edge.
    """
    found, stack = {_on_board(board, start): start}, [start]
    while stack:
        x, y = stack.pop()
        if not (board.wrap or (0 <= x < board.width and 0 <= y < board.height)):
            return set()
        for dx, dy in OFFSET.values():
            place: Cell = (x + dx, y + dy)
            cell = _on_board(board, place)
            if cell in body:
                continue
            if cell not in found:
                found[cell] = place
                stack.append(place)
            elif found[cell] != place:  # This is the same cell in the next copy of the board.
                return set()
    return set(found)


def _on_board(board: Board, place: Cell) -> Cell:
    return (place[0] % board.width, place[1] % board.height) if board.wrap else place
