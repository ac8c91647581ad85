"""Playing a puzzle tick by tick, and showing its position as the state that Snake's bots read."""

from collections import Counter, deque
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Self

from tricade.games.snake.events import EventKind
from tricade.games.snake.levels.grid import Cell, SnakeStart
from tricade.games.snake.puzzle import moves
from tricade.games.snake.puzzle.position import Position, Puzzle, puzzle_of
from tricade.games.snake.puzzle.rules import PuzzleRules
from tricade.games.snake.rules import Command
from tricade.games.snake.state.things import Snake
from tricade.games.snake.step import Game
from tricade.games.snake.systems.goal import CLEARED
from tricade.kit import Event, Outcome, Rng

STUCK = "stuck"


class PuzzleEvent(StrEnum):
    MOVED = "moved"  # The head went on by one cell.
    UNDONE = "undone"  # A move was taken back.


@dataclass(slots=True)
class PuzzleGame(Game):
    rules: PuzzleRules = field()
    position: Position = field(kw_only=True)
    earlier: list[Position] = field(default_factory=list)
    """The position before each move that has not been taken back."""
    coming: list[Position] = field(default_factory=list)
    """The rest of a slide over ice, which is played one cell at a time."""
    idle_commands: int = 0
    undos: int = 0

    @property
    def puzzle(self) -> Puzzle:
        return puzzle_of(self.rules.mazes[self.level - 1])

    @property
    def move_total(self) -> int:
        return len(self.earlier)

    def step(self, commands: Mapping[int, Command]) -> list[Event]:
        self.tick += 1
        self.events = []
        snake = self.snakes[0]
        if self.acting:
            self._apply_command(commands[0])
        if self.coming and self.tick >= snake.moves_at:
            self.set_position(self.coming.pop(0), has_moved=True)
            self.announce(PuzzleEvent.MOVED, *snake.body[0])
        if not self.outcome:  # A bot that looks ahead may step a copy past its end.
            self._check_end()
        is_ready = self.tick + 1 >= snake.moves_at and not (self.coming or self.outcome)
        self.acting = [0] if is_ready else []
        return self.events

    def shunned(self, seat: int) -> list[Cell]:
        puzzle, position = self.puzzle, self.position
        shut = () if moves.are_gates_open(puzzle, position) else puzzle.gates
        return sorted({*position.holes, *position.husks, *puzzle.cages & position.apples, *shut})

    def why_lost(self) -> str:
        """Return the limit that has been passed, if any. Each is meant to stop only a bot."""
        rules = self.rules
        if self.move_total > rules.max_moves:
            return f"it made more than {rules.max_moves:,} moves"
        if self.undos > rules.max_undos:
            return f"it took more than {rules.max_undos:,} moves back"
        is_idle = self.idle_commands > rules.max_idle_commands
        return f"it stood at {self.position.body[0]}, and took no move back" if is_idle else ""

    def copy(self) -> Self:
        clone = Game.copy(self)
        clone.position, clone.earlier = self.position, self.earlier.copy()
        clone.coming, clone.undos = self.coming.copy(), self.undos
        clone.idle_commands = self.idle_commands
        return clone

    def _apply_command(self, command: Command) -> None:
        if command.undo and self.earlier:
            self.set_position(self.earlier.pop(), has_moved=False)
            self.idle_commands, self.undos = 0, self.undos + 1
            self.announce(PuzzleEvent.UNDONE, *self.position.body[0])
        elif command.turn and (path := moves.move(self.puzzle, self.position, command.turn)):
            self.earlier.append(self.position)
            self.coming, self.idle_commands = path, 0
        else:
            self.idle_commands += 1

    def _check_end(self) -> None:
        if moves.is_solved(self.puzzle, self.position):
            self.outcome = Outcome(CLEARED, (0,))
            self.announce(EventKind.WON)
        elif self.why_lost():
            self.outcome = Outcome(STUCK)
            self.announce(EventKind.LOST)

    def set_position(self, position: Position, has_moved: bool) -> None:
        """Make a position the current one, and set the snake and the apples from it."""
        snake, body, before = self.snakes[0], position.body, self.position.body
        has_glided = has_moved and body[1] == before[0]  # Not if its ends have changed places.
        has_left = has_glided and len(body) == len(before)
        snake.vacated = before[-1] if has_left else None
        snake.moved_at = self.tick if has_glided else None
        snake.moves_at = self.tick + (self.ticks_per_move if has_moved else 1)
        snake.body, snake.length = deque(body), position.length
        snake.heading = self.board.direction_to(body[1], body[0]) or snake.heading
        snake.score = snake.apples = len(self.puzzle.start.apples) - len(position.apples)
        self.position, self.eaten = position, snake.apples
        # The open burrow counts as food, so that any bot has something to make for.
        self.occupied = dict(Counter(body))
        self.food = sorted(position.apples) or [self.puzzle.burrow]


def new_game(rules: PuzzleRules, seed: int) -> PuzzleGame:
    maze = rules.mazes[rules.level - 1]
    puzzle = puzzle_of(maze)
    board, start = puzzle.board, puzzle.start
    game = PuzzleGame(
        rules, Rng(seed), rules.level, board, rules.ticks_per_move, None, (), None, position=start
    )
    heading = maze.starts[0].heading
    # The start is off the board, since none of this snake is ever still sliding in.
    game.snakes = [Snake(SnakeStart((-1, -1), heading), heading, start.length, lives=1)]
    game.world, game.acting = maze.world, [0]
    game.set_position(start, has_moved=False)
    return game
