"""The things on the board. They are data: the systems move them."""

from collections import deque
from dataclasses import dataclass, field
from typing import NamedTuple

from tricade.games.snake.levels.grid import Cell, Direction, Start
from tricade.kit import Box


def cell_box(cell: Cell) -> Box:
    return Box(cell[0], cell[1], 1, 1)


class Crash(NamedTuple):
    """What killed a snake, where and when."""

    cause: str
    """`wall`, `body`, or the id of a twist."""
    cell: Cell
    """The cell that it tried to enter, which may be off the board."""
    tick: int
    into: tuple[int, ...] = ()
    """The seats whose snakes it met; its own, if it bit itself."""
    head_on: bool = False


class RoundResult(NamedTuple):
    winner: int | None
    seconds: float
    crashes: tuple[Crash | None, ...]
    """By seat."""


class Meal(NamedTuple):
    """An apple that has just been eaten."""

    cell: Cell
    seat: int
    tags: dict[str, int]


@dataclass(slots=True)
class Snake:
    start: Start
    heading: Direction
    length: int
    """The whole length. What `body` lacks of it is off the board, and still sliding in."""
    lives: int
    """The one in use included."""
    place: int = 0
    """Which of a board's starts is its own."""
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
    timers: dict[str, int] = field(default_factory=dict)
    """For the id of each timed power-up that runs, the tick at which its time is up."""
    tags: dict[str, int] = field(default_factory=dict)
    """What twists have noted on it in this life."""
    rounds_won: int = 0
    # What it has done, for goals and results. No rule reads these.
    left_turns: int = 0
    right_turns: int = 0
    portals: int = 0
    wraps: int = 0
    apples: int = 0
    kills: int = 0
    deaths: int = 0

    @property
    def head(self) -> Cell | None:
        return self.body[0] if self.body else None

    @property
    def fast_until(self) -> int:
        """A public name, for bots."""
        return self.timers.get("speed", 0)

    @property
    def box(self) -> Box:
        """The cell of its head, for the inspector."""
        return cell_box(self.body[0]) if self.body else Box(0, 0, 0, 0)

    def copy(self) -> "Snake":
        twin = Snake.__new__(Snake)
        twin.start, twin.heading, twin.length = self.start, self.heading, self.length
        twin.lives, twin.alive, twin.score = self.lives, self.alive, self.score
        twin.crash, twin.vacated, twin.shield_until = self.crash, self.vacated, self.shield_until
        twin.moved_at, twin.moves_at = self.moved_at, self.moves_at
        twin.left_turns, twin.right_turns = self.left_turns, self.right_turns
        twin.portals, twin.wraps = self.portals, self.wraps
        twin.place, twin.rounds_won = self.place, self.rounds_won
        twin.apples, twin.kills, twin.deaths = self.apples, self.kills, self.deaths
        twin.body, twin.timers, twin.tags = self.body.copy(), self.timers.copy(), self.tags.copy()
        return twin


class Thing(NamedTuple):
    """What a twist has put on a cell. Nothing else appears there."""

    twist: str
    """That twist's id, which is the cause of the crash if this kills."""
    deadly: bool = False
    kind: str = ""
    """Which of that twist's things it is, if it has several."""
    number: int = 0
    """What it shows, such as a key's number."""
    brittle: bool = False
    """Whether a blast clears it."""
    until: int = 0
    """The tick in which it crumbles; 0 for never."""


class Threat(NamedTuple):
    """A deadly thing that is shown on a cell, and does no harm yet."""

    thing: Thing
    due: int


@dataclass(frozen=True, slots=True)
class Pickup:
    """A power-up that lies on the board."""

    power: str
    """Its id."""
    cell: Cell

    @property
    def box(self) -> Box:
        return cell_box(self.cell)
