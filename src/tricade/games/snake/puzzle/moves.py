"""The rules of a puzzle: where a move leads, or why it cannot be made. Nothing here kills."""

from enum import StrEnum

from tricade.games.snake.levels.grid import Cell, Direction, beside
from tricade.games.snake.puzzle.position import Position, Puzzle
from tricade.games.snake.systems.enclosure import closed_by_head


class Refusal(StrEnum):
    """The reason why a move cannot be made."""

    BACKWARDS = "A snake cannot reverse."
    BLOCKED = "Something is in the way."
    BODY = "Your body is in the way."
    CAGE = "Close your body round the cage."
    CRATE = "The crate has no room to move."
    GATE = "The gate is shut."
    HOLE = "That is a hole."
    LAVA = "Half of you must stay on land."


def move(puzzle: Puzzle, position: Position, way: Direction) -> list[Position]:
    """Return the position after each cell of a move: one, several on ice, or none if refused."""
    path: list[Position] = []
    while not path or position.body[0] in puzzle.board.ice:
        if isinstance(after := advance(puzzle, position, way), Refusal):
            break
        path.append(position := after)
    return path


def advance(puzzle: Puzzle, position: Position, way: Direction) -> Position | Refusal:
    """Move the snake by one cell."""
    head = beside(position.body[0], way)
    length = position.length + (head in position.apples)
    body = (head, *position.body[: length - 1])
    if head == position.body[1]:
        return Refusal.BACKWARDS
    if head in body[1:]:
        return Refusal.BODY
    if head in position.holes:
        return Refusal.HOLE
    if refusal := _obstacle(puzzle, position, head):
        return refusal
    if 2 * len(puzzle.lava.intersection(body)) > len(body):
        return Refusal.LAVA
    after = position._replace(body=body, length=length)
    if head in position.crates:
        return _push(puzzle, position, after, beside(head, way))
    return _settle(puzzle, position, after)


def is_solved(puzzle: Puzzle, position: Position) -> bool:
    return not position.apples and position.body[0] == puzzle.burrow


def is_stuck(puzzle: Puzzle, position: Position) -> bool:
    return not any(move(puzzle, position, way) for way in Direction)


def held_plates(puzzle: Puzzle, position: Position) -> frozenset[Cell]:
    return puzzle.plates.intersection([*position.body, *position.crates, *position.husks])


def are_gates_open(puzzle: Puzzle, position: Position) -> bool:
    return held_plates(puzzle, position) == puzzle.plates


def _obstacle(puzzle: Puzzle, position: Position, cell: Cell) -> Refusal | None:
    """Return what keeps both a head and a crate out of a cell."""
    if cell not in puzzle.board.floor or cell in position.husks:
        return Refusal.BLOCKED
    if cell in puzzle.cages and cell in position.apples:
        return Refusal.CAGE
    if cell in puzzle.gates and not are_gates_open(puzzle, position):
        return Refusal.GATE
    return None


def _push(puzzle: Puzzle, before: Position, after: Position, onto: Cell) -> Position | Refusal:
    taken = (after.body, after.apples, after.mushrooms, after.crates, puzzle.lava, [puzzle.burrow])
    if _obstacle(puzzle, before, onto) or any(onto in cells for cells in taken):
        return Refusal.CRATE
    crates = after.crates - {after.body[0]}
    if onto in after.holes:
        return _settle(puzzle, before, after._replace(crates=crates, holes=after.holes - {onto}))
    return _settle(puzzle, before, after._replace(crates=crates | {onto}))


def _settle(puzzle: Puzzle, before: Position, after: Position) -> Position:
    """Finish a move: eat, catch what is caged, and let a crack fall in behind the tail."""
    body, tail = after.body, before.body[-1]
    if tail in puzzle.cracks and tail not in body and tail not in after.crates:
        after = after._replace(holes=after.holes | {tail})
    if caged := puzzle.cages & after.apples:
        caught = caged & closed_by_head(puzzle.board, body)
        after = after._replace(apples=after.apples - caught, length=after.length + len(caught))
    if body[0] in after.apples:
        turned = body[::-1] if body[0] in puzzle.swaps else body
        return after._replace(body=turned, apples=after.apples - {body[0]})
    if body[0] in after.mushrooms:
        after = after._replace(mushrooms=after.mushrooms - {body[0]})
        if len(body) > 2:  # A head needs a neck, to tell which way it faces.
            husks = after.husks | {body[-1]}
            return after._replace(body=body[:-1], length=after.length - 1, husks=husks)
    return after
