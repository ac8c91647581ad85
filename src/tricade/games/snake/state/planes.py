"""How a twist shows itself to a learning agent: as planes, each with a number for every cell."""

from collections.abc import Callable
from typing import Any, Final, NamedTuple

from tricade.games.snake.levels.grid import Cell

FULL: Final = 100
"""The value of something that is there now."""
FAINT: Final = 50
"""The value of something that is there, but does nothing just now."""
PER_MOVE: Final = 3
"""What is taken off FULL for each move, at ordinary speed, before something comes."""

Marks = dict[Cell, int]


class Plane(NamedTuple):
    """One of a twist's planes in `SnakeTwists-v0`. What it shows must never change."""

    name: str
    marks: Callable[[Any, Any], Marks] | None = None
    """A function of the game and the twist's numbers. None shows its things and warnings."""
    kind: str = ""
    """The kind of thing that is shown, for a twist that has a plane for each."""
    is_still: bool = False
    """Whether the marks stay the same for a whole game."""
    hides_the_rest: bool = False
    """Whether nothing at all is shown of the cells that this plane does not mark."""


def countdown(game: Any, due: int) -> int:
    """Return the value of something that comes in a tick. It rises to FULL as that nears."""
    moves: int = max(0, -((game.tick - due) // game.ticks_per_move))
    return max(1, FULL - PER_MOVE * moves)


def at_head(game: Any, count: int, most: int) -> Marks:
    """Return a mark on the head, for a count that fills up."""
    return {game.snakes[0].body[0]: FULL * min(count, most) // most}
