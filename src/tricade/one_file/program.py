"""One run of a game's file: its global variables, its dice, and calling its functions safely."""

import enum
import random
from collections import deque
from typing import Any, NamedTuple

from tricade.core.errors import GameMistake
from tricade.one_file import copying, wording
from tricade.one_file.game import Game
from tricade.one_file.loops import LoopGuard
from tricade.one_file.modules import new_builtins
from tricade.one_file.source import GameSource

TICK_RATE = 60
MAX_PRINTS = 100
"""The most prints that wait to be shown. Those of a game played again unseen are dropped."""
LOOP_ADVICE = "The arcade repeats update for you, so to wait for something, use `if` there"


class Variables(NamedTuple):
    """All that can change in a game. Functions find it in the program, and not through `game`."""

    game: Game
    names: dict[str, Any]
    """The file's global variables."""
    class_attributes: dict[type, dict[str, Any]]
    ticks: int
    dice: Any


class Program:
    """A file that has been run. A match shares one with its copies, which swap their variables."""

    def __init__(self, source: GameSource, module: str, seed: int) -> None:
        self.source = source
        self.game = Game(source.assets, source.players)
        self.ticks = 0
        self.printed = deque[str](maxlen=MAX_PRINTS)
        self.generator = random.Random(seed)
        # A lambda, unlike a method, is shared by a game's copies, as `from time import time` needs.
        builtins = new_builtins(
            source, self.generator, lambda: self.ticks / TICK_RATE, self.printed
        )
        self._guard = LoopGuard(builtins, LOOP_ADVICE)
        self._fixed = {"__name__": module, "__file__": str(source.path), "__builtins__": builtins}
        self.namespace: dict[str, Any] = dict(self._fixed)
        self._run(exec, source.code, self.namespace)
        self._fixed |= {name: it for name, it in self.namespace.items() if name.endswith("__")}
        if "draw" not in self.namespace:
            raise self.mistake(0, "a game needs a function that begins `def draw(game, canvas):`")

    def call(self, name: str, *arguments: object) -> None:
        """Call one of the game's functions, if it has it. Raise GameMistake if that fails."""
        if function := self.namespace.get(name):
            self._run(function, self.game, *arguments)

    def mistake(self, line: int, cause: str) -> GameMistake:
        return GameMistake(str(self.source.path), line, cause)

    def variables(self) -> Variables:
        """Return the variables as they are now. Nothing in them is copied."""
        names = {name: it for name, it in self.namespace.items() if name not in self._fixed}
        classes = {it: _data_of(it) for it in names.values() if self._has_own_attributes(it)}
        return Variables(self.game, names, classes, self.ticks, self.generator.getstate())

    def put_back(self, variables: Variables) -> None:
        self.game, self.ticks = variables.game, variables.ticks
        self.generator.setstate(variables.dice)
        self.namespace.clear()
        self.namespace.update(self._fixed, **variables.names)
        for cls, attributes in variables.class_attributes.items():
            for name in _data_of(cls).keys() - attributes.keys():
                delattr(cls, name)
            for name, value in attributes.items():
                setattr(cls, name, value)

    def pack(self, variables: Variables) -> copying.PackedVariables:
        """Pack variables for copying, but for the dice, which are a tuple and never change."""
        try:
            return self._pack(variables._replace(dice=None))
        except Exception:  # noqa: BLE001 (the user's objects can raise anything)
            named = {f"game.{name}": it for name, it in vars(variables.game).items()}
            for name, value in (named | variables.names).items():
                self._check_can_pack(name, value)
            raise self.mistake(
                0, "one of the classes holds something that cannot be kept"
            ) from None

    def copied(self, variables: Variables) -> Variables:
        copy: Variables = self.pack(variables).unpack()
        return copy._replace(dice=variables.dice)

    def _pack(self, value: object) -> copying.PackedVariables:
        return copying.pack(value, self.namespace, self.generator)

    def _check_can_pack(self, name: str, value: object) -> None:
        try:
            self._pack(value)
        except Exception as error:  # noqa: BLE001 (the user's objects can raise anything)
            line = self.source.line_that_sets(name.rpartition(".")[2])
            cause = f"{name} holds what a replay cannot keep ({error}); a list would do"
            raise self.mistake(line, cause) from None

    def _has_own_attributes(self, thing: object) -> bool:
        is_own = isinstance(thing, type) and thing.__module__ == self._fixed["__name__"]
        return is_own and not isinstance(thing, enum.EnumType)

    def _run(self, function: Any, *arguments: object) -> None:
        self._guard.restart()
        try:
            function(*arguments)
        except GameMistake:
            raise
        except (Exception, SystemExit) as error:
            mistake = wording.explain(error, self.game, self.source)
            raise mistake or self.mistake(0, str(error)) from error


def _data_of(cls: type) -> dict[str, Any]:
    """Return the attributes of a class that are data, and neither methods nor Python's own."""
    return {
        name: value
        for name, value in vars(cls).items()
        if not (name.startswith(("__", "_abc_")) or hasattr(type(value), "__get__"))
    }
