"""A puzzle's keys. Each press is one command, and they wait in a queue while the snake glides."""

from collections import deque
from collections.abc import Callable

from tricade.games.snake.levels.grid import Direction
from tricade.games.snake.puzzle.moves import Refusal, advance
from tricade.games.snake.puzzle.step import PuzzleGame
from tricade.games.snake.rules import Command
from tricade.games.snake.view.controls import UNDO, WAYS
from tricade.kit.window import SeatInput

RESTART, HINT = "restart", "hint"
MAX_QUEUED = 8
FIRST_REPEAT_SECONDS, REPEAT_SECONDS = 0.35, 0.07
TAKE_BACK = Command(undo=True)


class PuzzleControls:
    def __init__(self) -> None:
        self.queue: deque[Command] = deque()
        self._repeat_in = FIRST_REPEAT_SECONDS
        """The seconds until a held key takes another move back."""

    def update(self, seconds: float) -> None:
        self._repeat_in -= seconds

    def read(
        self, game: PuzzleGame, pressed: SeatInput, on_board: Callable[[Direction], Direction]
    ) -> None:
        for action in pressed.presses:
            if action == RESTART:
                self.queue = deque([TAKE_BACK] * game.move_total)
            elif len(self.queue) < MAX_QUEUED and action in (UNDO, *WAYS):
                self.queue.append(
                    TAKE_BACK if action == UNDO else Command(on_board(Direction(action)))
                )
        pressed.presses.clear()
        if not pressed.is_down(UNDO):
            self._repeat_in = FIRST_REPEAT_SECONDS
        elif self._repeat_in <= 0 and not self.queue:
            self._repeat_in = REPEAT_SECONDS
            self.queue.append(TAKE_BACK)

    def drop_refused(self, game: PuzzleGame) -> tuple[Direction, Refusal] | None:
        """Make sure that the next command does something. Return a move that was refused, and why.

        A move towards the neck takes the last one back. After a refusal, the keys that were pressed
        ahead are dropped, since they were meant for another position.
        """
        if not (self.queue and game.acting):
            return None
        way = self.queue[0].turn
        after = advance(game.puzzle, game.position, way) if way else None
        if after is Refusal.BACKWARDS and game.earlier:
            self.queue[0] = TAKE_BACK
        elif way and isinstance(after, Refusal):
            self.queue.clear()
            return way, after
        elif not (way or game.earlier):
            self.queue.clear()
        return None

    def next_command(self) -> Command:
        return self.queue.popleft() if self.queue else Command()
