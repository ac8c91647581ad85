"""Solving a puzzle in the fewest moves, by a breadth-first search of its positions."""

from tricade.games.snake.levels.grid import Direction
from tricade.games.snake.puzzle.moves import is_solved, move
from tricade.games.snake.puzzle.position import Position, Puzzle


def solve(puzzle: Puzzle, start: Position, max_positions: int) -> list[Direction] | None:
    """Return the shortest list of moves that solves a position, or None if none was found."""
    came_from: dict[Position, tuple[Position, Direction] | None] = {start: None}
    queue = [start]
    for position in queue:
        if is_solved(puzzle, position):
            ways: list[Direction] = []
            while link := came_from[position]:
                position, way = link
                ways.append(way)
            return ways[::-1]
        for way in Direction if len(queue) < max_positions else ():
            if (path := move(puzzle, position, way)) and path[-1] not in came_from:
                came_from[path[-1]] = position, way
                queue.append(path[-1])
    return None
