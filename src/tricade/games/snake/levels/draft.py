"""One maze's lines from a file, before they are checked."""

from collections.abc import Callable
from dataclasses import dataclass, field

from tricade.games.snake.levels.maze import BadMaze, Maze, NibblesWarp
from tricade.kit import BadInput, nothing

DEFAULT_APPLES = 10


def at_line(number: int, fault: object) -> BadInput:
    return BadInput(f"line {number}: {fault}")


@dataclass
class MazeDraft:
    first_line: int
    name: str
    apples: int = DEFAULT_APPLES
    world: str = ""
    warps: list[NibblesWarp] = field(default_factory=list)
    settings: list[str] = field(default_factory=list)
    rows: list[str] = field(default_factory=list)
    row_lines: list[int] = field(default_factory=list)

    def add_row(self, row: str, line: int) -> None:
        self.rows.append(row)
        self.row_lines.append(line)

    def maze(self, check: Callable[[Maze], None] = nothing) -> Maze:
        """Build and check the maze. Raise any fault with its line number in the file."""
        try:
            maze = Maze(self.name, self.apples, tuple(self.rows), self.world, tuple(self.warps))
            check(maze)
        except BadMaze as fault:
            line = self.row_lines[fault.row] if self.rows else self.first_line
            raise at_line(line, fault) from None
        return maze
