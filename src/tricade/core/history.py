"""The record of a match's commands and checkpoints. Every tick is played through it."""

import zlib
from array import array
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Final

import msgspec
from mypy_extensions import mypyc_attr

from tricade.core.commands import cleaned

Move = tuple[Any, ...]
"""One tick's commands, in the order of the acting seats."""
PreparedMove = tuple[int, dict[int, Any]]
"""A validated move: its index in `CommandHistory.moves`, and its commands by seat."""
IS_COMPILED: Final = not __file__.endswith((".py", ".pyc"))
"""Whether Tricade was installed from the wheel whose rules mypyc has compiled."""
EMPTY_LOG: Final = array("I")


@mypyc_attr(serializable=True)
class CommandHistory:
    """The commands of every tick so far, and the checkpoints that verify a replay of them.

    Most ticks repeat an earlier one, so `moves` holds each distinct set of commands once, and `log`
    holds an index into `moves` for every tick.
    """

    def __init__(self, command: Any, facts: Callable[[Any], object], checkpoint_ticks: int) -> None:
        self.ticks = 0
        self.checkpoint_ticks = checkpoint_ticks
        self.moves: list[Move] = []
        self.checkpoints: list[int] = []
        self._command, self._facts = command, facts
        self._indices: dict[Move, int] = {}
        self._log = EMPTY_LOG[:]  # Far quicker than a new array, which speeds up `Match.copy`.
        self._recent: list[int] = []
        """The log's newest entries. A list appends faster than an array, but is twice the size."""
        self._parent: tuple[CommandHistory, int, int] | None = None
        """The history that this one branched from, and its tick and checkpoint counts then."""

    @property
    def log(self) -> "array[int]":
        self._flush()
        return self._log

    def copy_moves_from(self, other: "CommandHistory") -> None:
        """Copy another history's moves before the first tick, so its prepared moves work here."""
        self.moves, self._indices = other.moves.copy(), other._indices.copy()

    def load(self, moves: Sequence[Move], log: "array[int]", checkpoints: Sequence[int]) -> None:
        """Fill an empty history with a replay's record, without playing any tick."""
        self.moves, self._log, self.checkpoints = list(moves), log[:], list(checkpoints)
        self._indices = {move: index for index, move in enumerate(self.moves)}
        self.ticks = len(log)

    def prepare(self, acting: Sequence[int], commands: Mapping[int, Any]) -> PreparedMove:
        """Validate a tick's commands. An acting seat with none gets the idle command."""
        move: Move = ()
        for seat in acting:
            move += (commands[seat] if seat in commands else self._command(),)
        try:
            index = self._indices.get(move)
        except TypeError:  # An unhashable value is no command, and `cleaned` will report it.
            index = None
        if index is None:
            index = self._index_of(tuple([cleaned(self._command, each) for each in move]))
        checked = {}
        for position, command in enumerate(self.moves[index]):
            checked[acting[position]] = command
        return index, checked

    def play(self, game: Any, move: PreparedMove) -> Any:
        """Play and record one tick of a game that has not ended, and return its events."""
        index, commands = move
        self._recent.append(index)  # First, so that the replay of a crash ends with its tick.
        events = game.step(commands)
        self.ticks += 1
        if self.ticks % self.checkpoint_ticks == 0:
            self.checkpoints.append(self.digest(game))
            self._flush()
        return events

    def digest(self, game: Any) -> int:
        """Return a checksum of the facts that the game's rule set declares."""
        facts = msgspec.to_builtins(self._facts(game))
        return zlib.crc32(msgspec.msgpack.encode(_with_floats(facts)))

    def branch(self) -> "CommandHistory":
        """Return an independent copy. It refers back to this history, so its cost never grows."""
        branch = CommandHistory(self._command, self._facts, self.checkpoint_ticks)
        branch.ticks = self.ticks
        logged = len(self._log) + len(self._recent)
        branch._parent = (self, logged, len(self.checkpoints)) if logged else self._parent
        return branch

    def flattened(self) -> "CommandHistory":
        """Return this history with all its ticks in its own log, and no reference to a parent."""
        if self._parent is None:
            return self
        parts = [(self, len(self.log), len(self.checkpoints))]
        while parent := parts[-1][0]._parent:
            parts.append(parent)
        flat = CommandHistory(self._command, self._facts, self.checkpoint_ticks)
        flat.ticks = self.ticks
        for history, ticks, checkpoints in reversed(parts):
            flat.log.fromlist([flat._index_of(history.moves[i]) for i in history.log[:ticks]])
            flat.checkpoints += history.checkpoints[:checkpoints]
        return flat

    def _flush(self) -> None:
        self._log.fromlist(self._recent)
        self._recent = []

    def _index_of(self, move: Move) -> int:
        index = self._indices.setdefault(move, len(self.moves))
        if index == len(self.moves):
            self.moves.append(move)
        return index


def _with_floats(fact: object) -> object:
    """Turn numbers into floats, since a tuning number 300 comes back from a replay as 300.0."""
    if isinstance(fact, (int, float)):
        return fact + 0.0
    if isinstance(fact, (list, tuple)):
        return [part + 0.0 if type(part) is int else _with_floats(part) for part in fact]
    return _with_floats(list(fact.items())) if isinstance(fact, dict) else fact
