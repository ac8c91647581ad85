"""Snake for Gymnasium. A step is one move of the agent's snake."""

from typing import Any

import numpy as np
from gymnasium import error, spaces

from tricade.core.game import Bot
from tricade.envs.actions import command_for
from tricade.envs.base import NOT_RESET, Info, MatchEnv, Observation, SoloEnv, Step
from tricade.games.snake import Command
from tricade.games.snake.senses import ACTIONS, Sight, is_out, merit
from tricade.session.catalog import PathLike


def observation_space(sight: Sight) -> spaces.Box:
    return spaces.Box(-1, 1, sight.array.shape, np.int8)


class SnakeMatchEnv(MatchEnv):
    def last_info(self, seat: int) -> Info:
        return super().last_info(seat) | {"lives": self.match.game.snakes[seat].lives}

    def _layout(self, rules: Any) -> object:
        return Sight(rules, 0).array.shape, rules.snakes


class SnakeEnv(SnakeMatchEnv, SoloEnv):
    def __init__(
        self,
        mode: str | None = None,
        render_mode: str | None = None,
        opponent: PathLike | Bot = "normal",
        **options: Any,
    ) -> None:
        super().__init__("snake", mode, render_mode, options)
        self._oppose(opponent)
        self._sight = Sight(self._rules, 0)
        self.metadata = {**self.metadata, "render_fps": self._rules.speed}
        self.action_space = spaces.Discrete(len(ACTIONS))
        self.observation_space = observation_space(self._sight)

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        self._reset(seed, options)
        game = self.match.game
        self._merit = merit(game, 0)
        self._sight.redraw(game)
        return self._sight.array.copy(), {}

    def step(self, action: Any) -> Step:
        try:
            match = self.match
        except AttributeError:
            raise error.ResetNeeded(NOT_RESET) from None
        game, sight = match.game, self._sight
        self._move(command_for(action, ACTIONS))
        over = is_out(game, 0)
        before, self._merit = self._merit, merit(game, 0)
        info = self.last_info(0) if over else {}
        return sight.array.copy(), float(self._merit - before), over, False, info

    def _move(self, command: Command) -> None:
        """One move, and then the ticks until the agent is asked again."""
        game = self.match.game
        if not is_out(game, 0):
            self._tick({0: command})
        while not is_out(game, 0) and 0 not in game.acting:
            self._tick({})

    def _tick(self, commands: dict[int, Command]) -> None:
        match = self.match
        if self._rivals:
            commands |= {seat: self._rivals.command(match, seat) for seat in match.acting if seat}
        self._stepper()(commands)
        self._sight.follow(match.game)
