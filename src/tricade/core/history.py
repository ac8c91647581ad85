"""The commands and checkpoints of a match so far."""

from array import array
from typing import Any

from tricade.core.commands import cleaned

Move = tuple[Any, ...]
"""One tick's commands, in the order of the acting seats."""
Earlier = tuple["History", int, int]
"""Another history, with the ticks and checkpoints that it had. It only grows, so those stay."""
NO_TICKS = array("I")


class History:
    """It is small because few ticks are unlike all earlier ones: `moves` holds each distinct set
    of commands once, and `log` holds, for every tick, an index into it.
    """

    __slots__ = ("_command_type", "_earlier", "_numbers", "checkpoints", "log", "moves")

    def __init__(self, command_type: type, earlier: Earlier | None = None) -> None:
        self.moves: list[Move] = []
        self.log = NO_TICKS[:]  # Far quicker than a new array, and a copy of a match waits for it.
        self.checkpoints: list[int] = []
        self._command_type = command_type
        self._earlier = earlier
        self._numbers: dict[Move, int] = {}

    def add(self, move: Move) -> Move:
        """Log a tick, and give its commands as the game is to see them."""
        try:
            number = self._numbers[move]
        except (KeyError, TypeError):  # Only a move that is new needs checking.
            move = tuple(cleaned(self._command_type, command) for command in move)
            number = self._numbers.setdefault(move, len(self.moves))
            if number == len(self.moves):
                self.moves.append(move)
        self.log.append(number)
        return self.moves[number]

    def branch(self) -> "History":
        """One that goes on apart. It points back at this one, so its cost never grows."""
        so_far = (self, len(self.log), len(self.checkpoints)) if self.log else self._earlier
        return History(self._command_type, so_far)

    def whole(self) -> "History":
        """This history with all of its ticks in its own log."""
        if self._earlier is None:
            return self
        parts = [(self, len(self.log), len(self.checkpoints))]
        while earlier := parts[-1][0]._earlier:
            parts.append(earlier)
        whole = History(self._command_type)
        for history, ticks, checkpoints in reversed(parts):
            for number in history.log[:ticks]:
                whole.add(history.moves[number])
            whole.checkpoints += history.checkpoints[:checkpoints]
        return whole
