"""One snake."""

from collections import deque
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from tricade.core.geometry import Box
from tricade.games.snake.grid import Cell, Direction, Start


class Cause(StrEnum):
    WALL = "wall"
    BODY = "body"
    POISON = "poison"


class Crash(NamedTuple):
    """What killed a snake, where and when."""

    cause: Cause
    cell: Cell
    """The cell that it tried to enter, which may be off the board."""
    tick: int
    into: tuple[int, ...] = ()
    """The seats whose snakes it met; its own, if it bit itself."""
    head_on: bool = False


@dataclass(slots=True)
class Snake:
    start: Start
    heading: Direction
    length: int
    """The whole length. What `body` lacks of it is off the board, and still sliding in."""
    lives: int
    """The one in use included."""
    body: deque[Cell] = field(default_factory=deque)
    """The cells on the board, head first. A dead snake keeps them until it is cleared away."""
    alive: bool = True
    score: int = 0
    crash: Crash | None = None
    """Set for as long as it is dead."""
    vacated: Cell | None = None
    """The cell that its tail left in the last move, if it left one."""
    moved_at: int | None = None
    """The tick of its last move; None while it stands still."""
    moves_at: int = 1
    """The tick of its next move."""
    shield_until: int = 0
    """The last tick in which it is shielded or invincible."""
    fast_until: int = 0

    @property
    def box(self) -> Box:
        """The cell of its head, for the inspector."""
        return Box(*self.body[0], 1, 1) if self.body else Box(0, 0, 0, 0)
