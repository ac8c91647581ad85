"""The commands and checkpoints of a match so far. A tick is played only by being added to them."""

import zlib
from array import array
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Final

import msgspec
from mypy_extensions import mypyc_attr

from tricade.core.commands import cleaned

Move = tuple[Any, ...]
"""One tick's commands, in the order of the acting seats."""
Ready = tuple[int, dict[int, Any]]
"""A move that has been checked: its number, and its commands by seat."""
IS_COMPILED: Final = not __file__.endswith((".py", ".pyc"))
"""Whether this came from the wheel whose rules mypyc has compiled."""
NO_TICKS: Final = array("I")


@mypyc_attr(serializable=True)
class CommandHistory:
    """It is small because few ticks are unlike all earlier ones: `moves` holds each distinct set
    of commands once, and `log` holds, for every tick, an index into it.
    """

    def __init__(self, command: Any, facts: Callable[[Any], object], checkpoint_ticks: int) -> None:
        self.ticks = 0
        self.checkpoint_ticks = checkpoint_ticks
        self.moves: list[Move] = []
        self.checkpoints: list[int] = []
        self._command, self._facts = command, facts
        self._numbers: dict[Move, int] = {}
        self._log = NO_TICKS[:]  # Far quicker than a new array, and a copy of a match waits for it.
        self._latest: list[int] = []
        """The end of the log. A list is quicker to add to than an array, but twice the size."""
        self._earlier: tuple[CommandHistory, int, int] | None = None
        """The one that this branched from, with the length of its log and checkpoints then."""

    @property
    def log(self) -> "array[int]":
        self._flush()
        return self._log

    def expect(self, other: "CommandHistory") -> None:
        """Before any tick: take over another's moves, so that what it has prepared holds here."""
        self.moves, self._numbers = other.moves.copy(), other._numbers.copy()

    def adopt(self, moves: Sequence[Move], log: "array[int]", checkpoints: Sequence[int]) -> None:
        """Before any tick: become the history of a replay, without playing it."""
        self.moves, self._log, self.checkpoints = list(moves), log[:], list(checkpoints)
        self._numbers = {move: number for number, move in enumerate(self.moves)}
        self.ticks = len(log)

    def prepare(self, acting: Sequence[int], commands: Mapping[int, Any]) -> Ready:
        """Check a tick's commands. An acting seat with none does nothing."""
        move: Move = ()
        for seat in acting:
            move += (commands[seat] if seat in commands else self._command(),)
        try:
            number = self._numbers.get(move)
        except TypeError:  # Whatever cannot be hashed is no command, as `cleaned` will say.
            number = None
        if number is None:
            number = self._number(tuple([cleaned(self._command, each) for each in move]))
        checked = {}
        for place, command in enumerate(self.moves[number]):
            checked[acting[place]] = command
        return number, checked

    def play(self, game: Any, move: Ready) -> Any:
        """Play one tick of a game that has not ended, and give its events."""
        number, commands = move
        self._latest.append(number)  # First, so that the replay of a crash ends with its tick.
        events = game.step(commands)
        self.ticks += 1
        if self.ticks % self.checkpoint_ticks == 0:
            self.checkpoints.append(self.digest(game))
            self._flush()
        return events

    def digest(self, game: Any) -> int:
        """A number that changes when the facts that the game declares do."""
        facts = msgspec.to_builtins(self._facts(game))
        return zlib.crc32(msgspec.msgpack.encode(_by_value(facts)))

    def branch(self) -> "CommandHistory":
        """One that goes on apart. It points back at this one, so its cost never grows."""
        twin = CommandHistory(self._command, self._facts, self.checkpoint_ticks)
        twin.ticks = self.ticks
        logged = len(self._log) + len(self._latest)
        twin._earlier = (self, logged, len(self.checkpoints)) if logged else self._earlier
        return twin

    def whole(self) -> "CommandHistory":
        """This history with all of its ticks in its own log."""
        if self._earlier is None:
            return self
        parts = [(self, len(self.log), len(self.checkpoints))]
        while earlier := parts[-1][0]._earlier:
            parts.append(earlier)
        whole = CommandHistory(self._command, self._facts, self.checkpoint_ticks)
        whole.ticks = self.ticks
        for history, ticks, checkpoints in reversed(parts):
            whole.log.fromlist([whole._number(history.moves[at]) for at in history.log[:ticks]])
            whole.checkpoints += history.checkpoints[:checkpoints]
        return whole

    def _flush(self) -> None:
        self._log.fromlist(self._latest)
        self._latest = []

    def _number(self, move: Move) -> int:
        number = self._numbers.setdefault(move, len(self.moves))
        if number == len(self.moves):
            self.moves.append(move)
        return number


def _by_value(fact: object) -> object:
    """Equal facts must have equal bytes: a tuning number 300 comes back from a replay as 300.0."""
    if isinstance(fact, (int, float)):
        return fact + 0.0
    if isinstance(fact, (list, tuple)):
        return [part + 0.0 if type(part) is int else _by_value(part) for part in fact]
    return _by_value(list(fact.items())) if isinstance(fact, dict) else fact
