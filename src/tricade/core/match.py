"""A game in progress, with the record of how it got there."""

import copy
from collections.abc import Mapping, Sequence
from typing import Any

from tricade.core.game import Event, GameSpec, Outcome
from tricade.core.hashing import hash_by_value
from tricade.core.history import CommandHistory
from tricade.core.rng import first_state

CHECKPOINT_SECONDS = 5
"""The seconds of game time between checkpoints. This is part of the replay format."""


class Match:
    """One game in progress. People, bots, replays and environments all play through `step`."""

    def __init__(self, spec: GameSpec[Any, Any], mode: str, rules: Any, seed: int) -> None:
        self.spec = spec
        self.mode = mode
        self.rules = rules
        self.seed = seed
        self.rule_set = spec.rule_set(mode)
        self.game: Any = self.rule_set.new_game(rules, first_state(seed))
        checkpoint_ticks = max(1, round(CHECKPOINT_SECONDS * self.game.tick_rate))
        self._history = CommandHistory(spec.command, self.rule_set.facts, checkpoint_ticks)
        self._rules_hash = ""

    @property
    def ticks(self) -> int:
        return self._history.ticks

    @property
    def checkpoint_ticks(self) -> int:
        return self._history.checkpoint_ticks

    @property
    def acting(self) -> Sequence[int]:
        """The seats whose commands the next tick needs."""
        seats: Sequence[int] = self.game.acting
        return seats

    @property
    def turn_id(self) -> object:
        """A value that changes with each new turn, or `None` in a game without turns."""
        return self.rule_set.turn(self.game) if self.rule_set.turn else None

    @property
    def is_secret(self) -> bool:
        """Whether the seats now choose in secret, so that none may be sent another's command."""
        return bool(self.choosing_in_secret)

    @property
    def choosing_in_secret(self) -> Sequence[int]:
        """The seats that have yet to finish a secret choice, whether or not they act just now."""
        choosing = self.rule_set.choosing_in_secret
        return choosing(self.game) if choosing else ()

    @property
    def scores(self) -> list[int]:
        return list(self.game.scores)

    @property
    def outcome(self) -> Outcome | None:
        outcome: Outcome | None = self.game.outcome
        return outcome

    @property
    def seconds(self) -> float:
        """The game time that has been played, in seconds."""
        return float(self.ticks / self.game.tick_rate)

    @property
    def stats(self) -> dict[str, Any]:
        return self.rule_set.stats(self.game)

    @property
    def history(self) -> CommandHistory:
        self._history = self._history.flattened()
        return self._history

    def step(self, commands: Mapping[int, Any]) -> list[Event]:
        """Play one tick. An acting seat with no command does nothing, and so does an ended game."""
        game, history = self.game, self._history
        if game.outcome is not None:
            return []
        events: list[Event] = history.play(game, history.prepare(game.acting, commands))
        return events

    def digest(self) -> int:
        return self._history.digest(self.game)

    def state_hash(self) -> str:
        """Return a hash of the whole state. Equal games have the same hash on any computer."""
        self._rules_hash = self._rules_hash or hash_by_value(self.rules)
        return hash_by_value(self.game, known=[(self.rules, self._rules_hash)])

    def copy(self) -> "Match":
        """Return an independent match that plays on exactly as this one would."""
        clone = object.__new__(type(self))
        clone.spec, clone.mode, clone.seed = self.spec, self.mode, self.seed
        clone.rules, clone.rule_set, clone._rules_hash = self.rules, self.rule_set, self._rules_hash
        clone._history = self._history.branch()
        if self.rule_set.copy:
            clone.game = self.rule_set.copy(self.game)
        else:  # The rules are shared: they never change, and may hold many levels.
            clone.game = copy.deepcopy(self.game, {id(self.rules): self.rules})
        return clone

    def __getstate__(self) -> dict[str, Any]:
        """Flatten the history, so that a copy's pickle leaves out the matches it came from."""
        return {**self.__dict__, "_history": self.history}
