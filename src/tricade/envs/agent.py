"""One seat as a learner meets it. Environments and `as_bot` share it, so they cannot disagree."""

from operator import index
from typing import Any

import numpy as np
from mypy_extensions import mypyc_attr

from tricade.core.errors import BadInput, quoted
from tricade.core.rng import Rng
from tricade.envs.config import EnvConfig
from tricade.envs.observers import Observation
from tricade.kit.senses import Buttons, ContinuousActions

Plan = list[Any]
"""What an action stands for: a command for each of the next ticks in which the seat acts."""


@mypyc_attr(serializable=True)
class AgentSeat:
    def __init__(self, task: EnvConfig, seat: int) -> None:
        self.seat = seat
        self.task = task
        self._sight = task.new_sight()
        self._frameskip, self._stickiness = task.frameskip, task.stickiness
        actions = task.senses.actions
        self._dials = actions if isinstance(actions, ContinuousActions) else None
        buttons = actions.commands if isinstance(actions, Buttons) else []
        self.buttons: list[Plan] = [[command] * task.held_ticks for command in buttons]
        self._luck = Rng(0)
        self._last: Plan = []

    def begin(self, game: Any, seed: int) -> None:
        """A bot is not told the seed, so actions stick by the game's generator, if it has one."""
        if self._stickiness:
            theirs = getattr(game, "rng", None)
            seed = theirs.state if isinstance(theirs, Rng) else seed
            self._luck, self._last = Rng.stream(seed, f"sticky {self.seat}"), []

    def observe(self, game: Any) -> Observation:
        """The array may be used again, so a learner must be given a copy."""
        return self._sight(game, self.seat)

    def plan(self, action: Any, game: Any) -> Plan:
        chosen = self._turn(self._dials, action, game) if self._dials else self._press(action)
        if not self._stickiness:
            return chosen if self._frameskip == 1 else chosen * self._frameskip
        plan: Plan = []
        for _ in range(self._frameskip):
            if not self._last or not self._luck.chance(self._stickiness):
                self._last = chosen
            plan += self._last
        return plan

    def last_info(self, game: Any) -> dict[str, Any]:
        """The info of its last step, however the episode ends."""
        won = game.outcome is not None and self.seat in game.outcome.winners
        info = {"score": game.scores[self.seat], "won": won}
        if lives := self.task.senses.lives:
            info["lives"] = lives(game, self.seat)
        return info

    def _press(self, action: Any) -> Plan:
        try:
            number = action if type(action) is int else index(action)  # Numpy's will do too.
        except TypeError:
            number = -1
        if 0 <= number < len(self.buttons):
            return self.buttons[number]
        allowed = f"a whole number from 0 to {len(self.buttons) - 1}"
        raise BadInput(f"an action is {allowed}, not {quoted(action)}")

    def _turn(self, dials: ContinuousActions, action: Any, game: Any) -> Plan:
        count = dials.count(self.task.rules)
        try:
            numbers = np.asarray(action, float)
        except (TypeError, ValueError):
            numbers = np.empty(0)
        if numbers.shape != (count,) or np.isnan(numbers).any():
            raise BadInput(f"an action is {count} numbers from -1 to 1, not {quoted(action)}")
        return dials.commands(game, self.seat, numbers.clip(-1, 1).tolist())
