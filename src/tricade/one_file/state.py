"""The state of a game in one file, as the arcade sees it, and the playing of a tick."""

import dataclasses
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from types import ModuleType
from typing import Any

from tricade.core.errors import quoted
from tricade.core.game import Event, Outcome
from tricade.one_file.keys import Command, Keys
from tricade.one_file.program import TICK_RATE, Program, Variables
from tricade.one_file.sets import OrderedSet

MAX_SCORE = 10**15
FACT_DECIMALS = 3
"""The decimals that a replay checks. Computers may differ in the last bit of `**` or `sum`."""
SOUND = "sound"


@dataclass
class State:
    """One moment of a game. Its variables are in the program, unless a copy has taken its turn."""

    _program: Program = field(compare=False)
    _running: list["State"] = field(compare=False)
    """The one state whose variables are in the program, in a list that all its copies share."""
    _resting: Variables | None = field(default=None, compare=False)
    scores: list[int] = field(default_factory=list)
    outcome: Outcome | None = None
    heading: str = ""
    tick_rate: int = TICK_RATE

    @classmethod
    def start(cls, program: Program) -> "State":
        state = cls(program, [])
        state._running.append(state)
        program.call("start")
        state._read_scores()
        return state

    @property
    def acting(self) -> range:
        return range(len(self.scores))

    @property
    def program(self) -> Program:
        """The program, with this state's variables in it."""
        if self._resting:
            self._running[0]._resting = self._program.variables()
            self._program.put_back(self._resting)
            self._resting, self._running[0] = None, self
        return self._program

    def step(self, commands: Mapping[int, Command]) -> list[Event]:
        program = self.program
        keys = [Keys(commands[seat], program.source.key_names) for seat in self.acting]
        program.ticks += 1
        program.call("update", keys if len(keys) > 1 else keys[0])
        self._read_scores()
        game = program.game
        if game._ending:
            self.heading, winner = game._ending
            self.outcome = Outcome("end", self._leaders() if winner is None else (winner,))
        names, game._sounds = game._sounds, []
        return [Event(SOUND, detail=name) for name in dict.fromkeys(names)]

    def copy(self) -> "State":
        variables = self._program.copied(self._resting or self._program.variables())
        return dataclasses.replace(self, _resting=variables)

    def facts(self) -> object:
        """Return the game's numbers and words. A global in capitals is taken to be a constant."""
        variables = self._resting or self._program.variables()
        names = [value for name, value in variables.names.items() if not name.isupper()]
        return self.scores, list(_plain_values([variables.game, names]))

    def _leaders(self) -> tuple[int, ...]:
        best = [seat for seat, score in enumerate(self.scores) if score == max(self.scores)]
        return tuple(best) if len(best) < len(self.scores) else ()

    def _read_scores(self) -> None:
        players = self._program.source.players
        name = "score" if players == 1 else "scores"
        given: Any = getattr(self._program.game, name, 0)
        try:
            scores = [round(it) for it in ([given] if players == 1 else given)]
        except (TypeError, ValueError, OverflowError):
            scores = []
        if len(scores) != players or max(map(abs, scores)) > MAX_SCORE:
            wanted = "a number" if players == 1 else "a list of two numbers"
            cause = f"game.{name} must be {wanted} of up to 15 digits, not {quoted(given)}"
            raise self._program.mistake(self._program.source.line_that_sets(name), cause)
        self.scores = scores


def _plain_values(root: object) -> Iterator[object]:
    """Yield each number and text that can be reached from an object, the same on any computer."""
    seen: dict[int, object] = {}
    waiting = deque[Any]([root])
    while waiting:
        thing = waiting.popleft()
        if isinstance(thing, str):
            yield ascii(thing)
        elif isinstance(thing, int):
            yield thing % MAX_SCORE
        elif isinstance(thing, float):
            yield round(float(thing), FACT_DECIMALS) + 0.0 if thing == thing else "nan"
        elif isinstance(thing, set | frozenset):
            yield len(thing)
        elif isinstance(thing, tuple):  # Whether equal tuples are one object differs by version.
            waiting += thing
        elif id(thing) not in seen and not (callable(thing) or isinstance(thing, ModuleType)):
            seen[id(thing)] = thing
            if isinstance(thing, list | deque | OrderedSet):
                waiting += thing
            else:
                waiting += _parts_of(thing)


def _parts_of(thing: object) -> Iterable[object]:
    if isinstance(thing, dict):
        return thing.values()
    return [it for name, it in getattr(thing, "__dict__", {}).items() if not name.startswith("_")]
