"""The step limit is a wrapper outside an environment, which never learns that it has struck."""

from typing import Any

import gymnasium

from tricade.envs.base import MatchEnv, Step


class LastInfo(gymnasium.Wrapper[Any, Any, Any, Any], gymnasium.utils.RecordConstructorArgs):
    """Gives a truncated step the info that a terminated one has. Loggers read it there."""

    def __init__(self, env: gymnasium.Env[Any, Any]) -> None:
        gymnasium.utils.RecordConstructorArgs.__init__(self)
        super().__init__(env)

    def step(self, action: Any) -> Step:
        observation, reward, terminated, truncated, info = self.env.step(action)
        if truncated and isinstance(game := self.unwrapped, MatchEnv):
            info = game.last_info(0) | info
        return observation, float(reward), terminated, truncated, info
