"""What every environment has: a task, a match, and perhaps a picture of it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import gymnasium
import numpy as np

from tricade.core.errors import unknown
from tricade.core.match import Match
from tricade.envs.config import EnvConfig
from tricade.kit.senses import ContinuousActions
from tricade.session import catalog
from tricade.session.lineup import short_names

if TYPE_CHECKING:
    from tricade.envs.renderer import EnvRenderer

Info = dict[str, Any]

RENDER_MODES = ["human", "rgb_array"]
FILM = "rgb_array_list"
FILM_RATE = 15
"""Frames a second, where a step is a turn, and so long that one picture would show nothing."""
NOT_RESET = "call reset() before step() or render()"
AGENT = "agent"
"""What the screen calls the player of a seat that actions steer."""


class MatchEnv:
    """The part that Gymnasium's environments and PettingZoo's share."""

    match: Match
    """The episode in play, from the first reset on. A bot can read its `game`."""

    def __init__(self, task: EnvConfig, render_mode: str | None) -> None:
        in_turns = isinstance(task.senses.actions, ContinuousActions)
        render_modes = [*RENDER_MODES, FILM] if in_turns else RENDER_MODES
        if render_mode is not None and render_mode not in render_modes:
            raise unknown("render_mode", render_mode, render_modes)
        self.render_mode = render_mode
        fps = FILM_RATE if render_mode == FILM else 1 if in_turns else task.steps_per_second
        self.metadata: dict[str, Any] = {"render_modes": render_modes, "render_fps": fps}
        self._task = task
        self._opponent: catalog.Player = AGENT
        self._screen: EnvRenderer | None = None

    def render(self) -> Any:
        """An array of 360 × 640 × 3 bytes for `rgb_array`. A window draws itself in `step`."""
        if self.render_mode is None:
            gymnasium.logger.warn("render() needs render_mode='rgb_array' or 'human'")
            return None
        if not hasattr(self, "match"):
            raise gymnasium.error.ResetNeeded(NOT_RESET)
        return self._watching().render()

    def close(self) -> None:
        if self._screen:
            self._screen.close()
        self._screen = None

    def screen(self) -> EnvRenderer | None:
        """It must be told of every tick, if there is one."""
        return self._watching() if self.render_mode else None

    def __getstate__(self) -> dict[str, Any]:
        """A copy goes on from the same moment, and makes a screen of its own."""
        return {**self.__dict__, "_screen": None}

    def _start(self, mode: str, rules: Any, seed: int | None, chance: np.random.Generator) -> None:
        """A new match: the same as `new_match` makes from this seed."""
        if seed is None:
            seed = int(chance.bit_generator.random_raw()) >> 32
        self.match = Match(self._task.game, mode, rules, seed)
        if self.render_mode == "human":
            self.render()
        elif self.render_mode == FILM:
            self._watching()

    def _watching(self) -> EnvRenderer:
        if self._screen is None:
            from tricade.envs.renderer import EnvRenderer  # Only now is a back end needed.

            self._screen = EnvRenderer(
                self.render_mode == "human", FILM_RATE * (self.render_mode == FILM)
            )
        if self._screen.match is not self.match:
            others = [self._opponent] * (self._task.seats - 1)
            self._screen.watch(self.match, short_names([AGENT, *others]))
        return self._screen
