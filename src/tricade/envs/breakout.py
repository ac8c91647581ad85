"""Breakout for Gymnasium. docs/bots.md lists what is in an observation."""

from typing import Any

import numpy as np
from gymnasium import error, spaces

from tricade.envs.actions import command_for
from tricade.envs.base import NOT_RESET, Info, Observation, SoloEnv, Step
from tricade.games.breakout.senses import ACTIONS, SIZE, Sight, merit

STEPS_PER_SECOND = 60


class BreakoutEnv(SoloEnv):
    def __init__(
        self, mode: str | None = None, render_mode: str | None = None, **options: Any
    ) -> None:
        super().__init__("breakout", mode, render_mode, options)
        tick_rate = self._rules.field.tick_rate
        self._ticks = max(1, round(tick_rate / STEPS_PER_SECOND))
        self.metadata = {**self.metadata, "render_fps": tick_rate // self._ticks}
        self.action_space = spaces.Discrete(len(ACTIONS))
        self.observation_space = spaces.Box(-2, 2, (SIZE,), np.float32)

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        self._reset(seed, options)
        self._sight = Sight()
        return self._sight.observe(self.match.game, 0), {}

    def last_info(self, seat: int) -> Info:
        return super().last_info(seat) | {"lives": self.match.game.lives}

    def step(self, action: Any) -> Step:
        try:
            match = self.match
        except AttributeError:
            raise error.ResetNeeded(NOT_RESET) from None
        game = match.game
        before = merit(game, 0)
        step, commands = self._stepper(), {0: command_for(action, ACTIONS)}
        for _ in range(self._ticks):
            step(commands)
        over = game.outcome is not None
        info = self.last_info(0) if over else {}
        return self._sight.observe(game, 0), merit(game, 0) - before, over, False, info
