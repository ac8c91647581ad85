"""A vector environment, which gives the same results as many single ones in less time."""

import functools
import sys
from typing import Any

import numpy as np
from gymnasium import error
from gymnasium.vector import AutoresetMode, SyncVectorEnv, VectorEnv
from numpy.typing import NDArray

from tricade.core.errors import BadInput, quoted, unknown
from tricade.envs.base import NOT_RESET, Info
from tricade.envs.config import whole_number
from tricade.envs.episode import all_commands, step_all
from tricade.envs.observers import Observation
from tricade.envs.single import GameEnv
from tricade.session import catalog

MAX_ENVS = 100_000
HAS_ENDED = "environment {} has ended, and autoreset is off"
AUTORESET_MODES = {mode.value: mode for mode in AutoresetMode}


class BatchEnv(SyncVectorEnv):
    """A SyncVectorEnv whose `step` goes straight to the episodes, past every wrapper."""

    envs: list[GameEnv]  # type: ignore[assignment]

    def __init__(
        self,
        num_envs: int,
        max_episode_steps: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        disable_env_checker: bool | None = None,  # Ignored, but `gymnasium.make` takes it.
        **keywords: Any,
    ) -> None:
        count = whole_number("num_envs", num_envs, MAX_ENVS)
        name = getattr(autoreset_mode, "value", str(autoreset_mode))
        if name not in AUTORESET_MODES:
            raise unknown("autoreset_mode", autoreset_mode, AUTORESET_MODES)
        self._max_steps = sys.maxsize
        if max_episode_steps not in (None, -1):
            self._max_steps = whole_number("max_episode_steps", max_episode_steps)
        new_env = functools.partial(GameEnv, **keywords)
        super().__init__([new_env] * count, autoreset_mode=AUTORESET_MODES[name])
        for env in self.envs:
            env.note_step_limit(self._max_steps)
        self._episodes = [env.episode for env in self.envs]
        self._ended: list[int] = []
        """The indexes of the environments that have ended, and wait to be reset."""

    def reset(self, *, seed: Any = None, options: Info | None = None) -> tuple[Any, Info]:
        options = dict(options or {})
        has_begun = self._episodes[-1].has_begun
        mask = reset_mask(options.pop("reset_mask", None), self.num_envs, has_begun)
        seeds = seeds_of(seed, self.num_envs)
        for index in np.flatnonzero(mask):
            self.envs[index].begin(seeds[index], options)
        self._ended = [index for index in self._ended if not mask[index]]
        return self._stacked([each.agent.observe(each.game) for each in self._episodes]), {}

    def step(self, actions: Any) -> tuple[Any, NDArray[Any], NDArray[Any], NDArray[Any], Info]:
        actions, episodes, ended = action_list(actions, self), self._episodes, self._ended
        if not episodes[-1].has_begun:
            raise error.ResetNeeded(NOT_RESET)
        if ended and self.autoreset_mode is AutoresetMode.DISABLED:
            raise error.ResetNeeded(HAS_ENDED.format(ended[0]))
        commands = all_commands(episodes, actions, ended)
        for index in ended:
            self.envs[index].begin()
        renderers = [env.renderer() for env in self.envs] if self.render_mode else []
        rewards = np.zeros(self.num_envs)
        observed, self._ended = step_all(episodes, commands, renderers, rewards, self._max_steps)

        terminated, truncated = np.zeros(self.num_envs, bool), np.zeros(self.num_envs, bool)
        for index in self._ended:
            terminated[index] = episodes[index].terminated
            truncated[index] = episodes[index].steps >= self._max_steps
        infos = self._last_infos() if self._ended else {}
        if self._ended and self.autoreset_mode is AutoresetMode.SAME_STEP:
            infos = {"final_info": infos, "_final_info": terminated | truncated}
            for index in self._ended:
                infos = self._add_info(infos, {"final_obs": observed[index].copy()}, index)
                observed[index], _ = self.envs[index].reset()
            self._ended = []
        return self._stacked(observed), rewards, terminated, truncated, infos

    def _last_infos(self) -> Info:
        """Merge the ended episodes' infos: an array for each key, and its mask under `_key`."""
        infos: Info = {}
        for index in self._ended:
            for key, value in self.envs[index].last_info().items():
                if key not in infos:
                    infos[key] = np.zeros(self.num_envs, type(value))
                    infos[f"_{key}"] = np.zeros(self.num_envs, bool)
                infos[key][index], infos[f"_{key}"][index] = value, True
        return infos

    def _stacked(self, observed: list[Observation]) -> Observation:
        """Stack observations as `np.stack` does, in a fifth of its time."""
        joined = np.frombuffer(bytearray().join(observed), observed[0].dtype)  # type: ignore[arg-type]
        return joined.reshape(self.num_envs, *observed[0].shape)


def action_list(actions: Any, batch: VectorEnv[Any, Any, Any]) -> list[Any]:
    listed = actions.tolist() if hasattr(actions, "tolist") else actions
    if not isinstance(listed, list | tuple) or len(listed) != batch.num_envs:
        shape = batch.action_space.shape
        raise BadInput(f"a batch's actions have the shape {shape}, not {quoted(actions)}")
    return list(listed)


def seeds_of(seed: Any, count: int) -> list[int | None]:
    """Return a seed for each of a batch's environments, given one for the first, or a list."""
    if seed is None:
        return [None] * count
    if np.ndim(seed) == 0:
        seed = range(first := catalog.choose_seed(seed), first + count)
    if len(seed) != count:
        raise BadInput(f"a list of seeds needs {count} of them, not {len(seed)}")
    return [each if each is None else catalog.choose_seed(each) for each in seed]


def reset_mask(mask: Any, count: int, has_begun: bool) -> NDArray[np.bool_]:
    """Return which environments a reset is for. With no mask, it is for all."""
    if mask is None:
        return np.ones(count, bool)
    if np.shape(mask) != (count,) or np.asarray(mask).dtype != bool:
        raise BadInput(f"reset_mask is {count} bools, not {quoted(mask)}")
    if not has_begun and not np.all(mask):
        raise error.ResetNeeded("the first reset must be of all environments")
    return np.asarray(mask)
