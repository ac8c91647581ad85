"""An agent's observations and actions in one seat. Environments and `as_bot` share this code."""

from operator import index
from typing import Any

import numpy as np
from mypy_extensions import mypyc_attr

from tricade.core.errors import BadInput, quoted
from tricade.core.rng import Rng
from tricade.envs.config import EnvConfig
from tricade.envs.observers import Observation
from tricade.kit.senses import Buttons, ContinuousActions

Commands = list[Any]
"""The commands that one action stands for: one for each coming tick in which the seat acts."""


@mypyc_attr(serializable=True)
class AgentSeat:
    def __init__(self, config: EnvConfig, seat: int) -> None:
        self.seat = seat
        self.config = config
        self._observer = config.new_observer()
        self._frameskip, self._sticky_chance = config.frameskip, config.sticky_chance
        actions = config.senses.actions
        self._continuous_actions = actions if isinstance(actions, ContinuousActions) else None
        buttons = actions.commands if isinstance(actions, Buttons) else []
        self.buttons: list[Commands] = [[command] * config.held_ticks for command in buttons]
        self._lives_of = config.senses.lives
        self._rng = Rng(0)
        self._last: Commands = []

    def begin(self, game: Any, seed: int) -> None:
        """Seed the sticky actions, from the game's generator if it has one: bots get no seed."""
        if self._sticky_chance:
            game_rng = getattr(game, "rng", None)
            seed = game_rng.state if isinstance(game_rng, Rng) else seed
            self._rng, self._last = Rng.stream(seed, f"sticky {self.seat}"), []

    def observe(self, game: Any) -> Observation:
        """Return the seat's observation. The array may be reused, so give a learner a copy."""
        return self._observer(game, self.seat)

    def commands_for(self, action: Any, game: Any) -> Commands:
        actions = self._continuous_actions
        chosen = self._continuous(actions, action, game) if actions else self._discrete(action)
        if not self._sticky_chance:
            return chosen if self._frameskip == 1 else chosen * self._frameskip
        commands: Commands = []
        for _ in range(self._frameskip):
            if not self._last or not self._rng.chance(self._sticky_chance):
                self._last = chosen
            commands += self._last
        return commands

    def check(self, action: Any) -> None:
        """Raise the error that `commands_for` would, and change nothing."""
        if actions := self._continuous_actions:
            self._numbers(actions, action)
        else:
            self._discrete(action)

    def lives(self, game: Any) -> int:
        return 1 if self._lives_of is None else int(self._lives_of(game, self.seat))

    def last_info(self, game: Any) -> dict[str, Any]:
        """Return the `info` of the agent's last step, however the episode ends."""
        won = game.outcome is not None and self.seat in game.outcome.winners
        info: dict[str, Any] = {"score": game.scores[self.seat], "won": won}
        if self._lives_of:
            info["lives"] = self._lives_of(game, self.seat)
        return info | self.config.scoring_info(game)

    def _discrete(self, action: Any) -> Commands:
        try:
            number = action if type(action) is int else index(action)  # Accept numpy's too.
        except TypeError:
            number = -1
        if 0 <= number < len(self.buttons):
            return self.buttons[number]
        allowed = f"a whole number from 0 to {len(self.buttons) - 1}"
        raise BadInput(f"an action is {allowed}, not {quoted(action)}")

    def _continuous(self, actions: ContinuousActions, action: Any, game: Any) -> Commands:
        return actions.commands(game, self.seat, self._numbers(actions, action))

    def _numbers(self, actions: ContinuousActions, action: Any) -> list[float]:
        count = actions.count(self.config.rules)
        try:
            numbers = np.asarray(action, float)
        except (TypeError, ValueError):
            numbers = np.empty(0)
        if numbers.shape != (count,) or np.isnan(numbers).any():
            raise BadInput(f"an action is {count} numbers from -1 to 1, not {quoted(action)}")
        clipped: list[float] = numbers.clip(-1, 1).tolist()
        return clipped
