"""A puzzle's options and tuning numbers."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.snake.levels.maze import MAX_MAZES
from tricade.games.snake.rules import SoloRules
from tricade.kit import BadInput, Records, bounds, option


@dataclass(frozen=True)
class PuzzleRules(SoloRules):
    """Snake's rules as a puzzle has them. Its `mazes` are drawn with the marks in position.py."""

    level: Annotated[int, option("Puzzle", 1, MAX_MAZES, about="In the Journey's order.")] = 1
    speed: Annotated[int, option("Speed", 1, 60, about="Cells that it glides in a second.")] = 12
    start_length: Annotated[int, bounds(1, 1)] = 1
    world: Records = ()

    revision: Annotated[int, bounds(1, 1000)] = 2
    """The version of these rules. Journey stops that are now puzzles have older records under 1."""
    ticks_per_move: Annotated[int, bounds(1, 10)] = 5
    """Ticks in which the snake glides one cell. Short ticks let a key act at once."""
    max_moves: Annotated[int, bounds(1, 999)] = 999
    max_undos: Annotated[int, bounds(1, 99_999)] = 20_000
    max_idle_commands: Annotated[int, bounds(1, 9999)] = 200
    """The commands in a row that may do nothing. One more loses the puzzle."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.mazes:
            raise BadInput("a puzzle needs a board")
