"""The bot that solves puzzles."""

from tricade.games.snake.levels.grid import Direction
from tricade.games.snake.puzzle.position import Position
from tricade.games.snake.puzzle.solver import solve
from tricade.games.snake.puzzle.step import PuzzleGame
from tricade.games.snake.rules import Command

MAX_POSITIONS = 30_000
"""The positions that one search may hold. Each built-in puzzle has fewer in all."""


class PuzzleBot:
    """A bot that plays the shortest solution, and takes back moves that have lost the puzzle."""

    def __init__(self) -> None:
        self.plan: list[Direction] = []
        self.planned_from: tuple[Position, ...] = ()
        """The position that the next move of the plan is to follow, once it is known."""

    def __call__(self, game: PuzzleGame, seat: int) -> Command:
        if not (self.plan and tuple(game.earlier[-1:]) == self.planned_from):
            self.plan = solve(game.puzzle, game.position, MAX_POSITIONS) or []
        self.planned_from = (game.position,)
        return Command(self.plan.pop(0)) if self.plan else Command(undo=True)
