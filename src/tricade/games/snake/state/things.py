"""The objects on the board, as plain data. The systems move them."""

from collections import deque
from dataclasses import dataclass, field
from typing import NamedTuple

from tricade.games.snake.levels.grid import Cell, Direction, SnakeStart
from tricade.kit import Box

HAUNTS = "haunts"
"""The tag of a snake whose player is still asked for commands when it is out."""
WORTH = "worth"
"""The tag of an apple that adds some number of segments, and not just one."""


def cell_box(cell: Cell) -> Box:
    return Box(cell[0], cell[1], 1, 1)


class Crash(NamedTuple):
    """The cause, cell and tick of a snake's death."""

    cause: str
    """The killer: `wall`, `body`, or the id of a twist."""
    cell: Cell
    """The cell that the snake tried to enter, which may be off the board."""
    tick: int
    into: tuple[int, ...] = ()
    """The seats of the snakes that were hit, including the dead snake's own if it bit itself."""
    head_on: bool = False


class ShowdownRoundResult(NamedTuple):
    winner: int | None
    seconds: float
    crashes: tuple[Crash | None, ...]
    """Each seat's crash, or None for a survivor."""


class Meal(NamedTuple):
    """An apple that has just been eaten."""

    cell: Cell
    seat: int
    tags: dict[str, int]


class Catch(NamedTuple):
    """One thing that a coil has caught."""

    kind: str
    """What was caught: `apple`, `snake`, or the id of a piece of content."""
    cell: Cell
    worth: int


@dataclass(slots=True)
class Coil:
    """A loop that a snake has just closed, with the cells inside it and what it has caught."""

    seat: int
    inside: frozenset[Cell]
    tick: int
    caught: list[Catch] = field(default_factory=list)
    factor: int = 1
    """The number by which all the coil's points are multiplied."""

    def points(self) -> list[int]:
        """Return the points for each catch. The second pays double, the third treble, and so on."""
        return [place * it.worth * self.factor for place, it in enumerate(self.caught, 1)]


@dataclass(slots=True)
class Snake:
    start: SnakeStart
    heading: Direction
    length: int
    """The full length in segments. Any that `body` lacks are still sliding onto the board."""
    lives: int
    """The lives left, including the one in use."""
    start_index: int = 0
    """The index of this snake's start among a board's starts."""
    body: deque[Cell] = field(default_factory=deque)
    """The cells on the board, head first. A dead snake keeps them until it is cleared away."""
    alive: bool = True
    score: int = 0
    crash: Crash | None = None
    """The snake's last crash while it is dead, and None while it is alive."""
    vacated: Cell | None = None
    """The cell that the tail left in the last move, or None if the tail stayed."""
    moved_at: int | None = None
    """The tick of the snake's last move. None while it stands still."""
    moves_at: int = 1
    """The tick of the snake's next move."""
    shield_until: int = 0
    """The last tick in which the snake is shielded or invincible."""
    timers: dict[str, int] = field(default_factory=dict)
    """The tick in which each running power-up ends, by its id."""
    tags: dict[str, int] = field(default_factory=dict)
    """The twists' named values for this snake. They are cleared with each new life."""
    rounds_won: int = 0
    # Statistics for goals and results. No rule reads these.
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
        """Return the tick in which the speed power-up ends, or 0. This is for bots."""
        return self.timers.get("speed", 0)

    @property
    def box(self) -> Box:
        """Return the box of the head's cell, for the inspector."""
        return cell_box(self.body[0]) if self.body else Box(0, 0, 0, 0)

    def copy(self) -> "Snake":
        clone = Snake.__new__(Snake)
        clone.start, clone.heading, clone.length = self.start, self.heading, self.length
        clone.lives, clone.alive, clone.score = self.lives, self.alive, self.score
        clone.crash, clone.vacated, clone.shield_until = self.crash, self.vacated, self.shield_until
        clone.moved_at, clone.moves_at = self.moved_at, self.moves_at
        clone.left_turns, clone.right_turns = self.left_turns, self.right_turns
        clone.portals, clone.wraps = self.portals, self.wraps
        clone.start_index, clone.rounds_won = self.start_index, self.rounds_won
        clone.apples, clone.kills, clone.deaths = self.apples, self.kills, self.deaths
        clone.body = self.body.copy()
        clone.timers, clone.tags = self.timers.copy(), self.tags.copy()
        return clone


class TwistObject(NamedTuple):
    """An object that a twist has put on a cell, such as a stone. Nothing else spawns there."""

    twist: str
    """The id of the twist that owns the thing, which is the cause of a crash into it."""
    deadly: bool = False
    kind: str = ""
    """The thing's sort, such as "key" or "cage", for a twist that has several."""
    number: int = 0
    """The number shown on the thing, such as a key's."""
    brittle: bool = False
    """Whether a bomb's blast destroys the thing."""
    until: int = 0
    """The tick in which the thing disappears. 0 means never."""


class HazardWarning(NamedTuple):
    """The harmless warning of a deadly thing, and the tick in which the thing arrives."""

    thing: TwistObject
    due: int


@dataclass(frozen=True, slots=True)
class PlacedPowerUp:
    power: str
    """The id of the power-up."""
    cell: Cell

    @property
    def box(self) -> Box:
        return cell_box(self.cell)
