"""A game in progress, with the record of how it got there."""

import copy
import zlib
from array import array
from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from tricade.core.commands import cleaned
from tricade.core.game import Event, GameSpec, Outcome

CHECKPOINT_SECONDS = 5
"""Game time between checkpoints. It is part of the replay format."""


class Match:
    """People, bots and replays all play through it: only it and its `Episode` call `Game.step`.

    The log is small because few ticks are unlike all earlier ones: `moves` holds each distinct
    set of commands once, and `log` holds, for every tick, an index into it.
    """

    def __init__(self, spec: GameSpec[Any, Any], mode: str, rules: Any, seed: int) -> None:
        self.spec = spec
        self.mode = mode
        self.rules = rules
        self.seed = seed
        self.game: Any = spec.new_game(rules, seed)
        self.ticks = 0
        self.moves: list[tuple[Any, ...]] = []
        self.log = array("I")
        self.checkpoints: list[int] = []
        self.checkpoint_ticks = max(1, round(CHECKPOINT_SECONDS * self.game.tick_rate))
        self._move_numbers: dict[tuple[Any, ...], int] = {}

    @property
    def acting(self) -> Sequence[int]:
        """The seats whose commands the next tick needs."""
        seats: Sequence[int] = self.game.acting
        return seats

    @property
    def scores(self) -> list[int]:
        return list(self.game.scores)

    @property
    def outcome(self) -> Outcome | None:
        outcome: Outcome | None = self.game.outcome
        return outcome

    @property
    def seconds(self) -> float:
        """Game time so far."""
        return float(self.ticks / self.game.tick_rate)

    @property
    def stats(self) -> dict[str, Any]:
        return self.spec.stats(self.game)

    def step(self, commands: Mapping[int, Any]) -> list[Event]:
        """Play one tick. An acting seat with no command does nothing, and so does an ended game."""
        game = self.game
        if game.outcome is not None:
            return []
        acting, idle = game.acting, self.spec.command
        if len(acting) == 1:  # The common case, spelled out because it is twice as fast.
            seat = acting[0]
            number = self._number((commands[seat] if seat in commands else idle(),))
            checked = {seat: self.moves[number][0]}
        else:
            move = [commands[seat] if seat in commands else idle() for seat in acting]
            number = self._number(tuple(move))
            checked = dict(zip(acting, self.moves[number], strict=True))
        # Logged first, so that the replay of a crash ends with the tick that crashed.
        self.log.append(number)
        events: list[Event] = game.step(checked)
        self.ticks += 1
        if self.ticks % self.checkpoint_ticks == 0:
            self.checkpoints.append(self.digest())
        return events

    def digest(self) -> int:
        """A number that changes when the facts that the game declares do."""
        facts = msgspec.to_builtins(self.spec.facts(self.game))
        return zlib.crc32(msgspec.msgpack.encode(_by_value(facts)))

    def copy(self) -> "Match":
        """An independent match that plays on exactly as this one would."""
        twin = copy.copy(self)
        twin.game = copy_game(self.game, self.rules)
        twin.moves = self.moves[:]
        twin.log = self.log[:]
        twin.checkpoints = self.checkpoints[:]
        twin._move_numbers = dict(self._move_numbers)
        return twin

    def _number(self, move: tuple[Any, ...]) -> int:
        """A move's place in `moves`. Only a move that is new needs checking."""
        try:
            return self._move_numbers[move]
        except (KeyError, TypeError):
            pass
        move = tuple(cleaned(self.spec.command, command) for command in move)
        if move not in self._move_numbers:
            self._move_numbers[move] = len(self.moves)
            self.moves.append(move)
        return self._move_numbers[move]


def _by_value(fact: object) -> object:
    """Equal facts must have equal bytes: a tuning number 300 comes back from a replay as 300.0."""
    if isinstance(fact, (int, float)):
        return fact + 0.0
    if isinstance(fact, (list, tuple)):
        return [part + 0.0 if type(part) is int else _by_value(part) for part in fact]
    return _by_value(list(fact.items())) if isinstance(fact, dict) else fact


def copy_game(game: Any, rules: object) -> Any:
    """A deep copy that shares the rules, which never change and may hold many levels."""
    return copy.deepcopy(game, {id(rules): rules})
