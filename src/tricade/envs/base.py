"""The base class of every environment, which holds its settings, its match and its renderer."""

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
FRAME_LIST = "rgb_array_list"
FRAME_LIST_FPS = 15
"""Frames a second in `rgb_array_list`. A step there is a turn, too long for a single picture."""
NOT_RESET = "call reset() before step() or render()"
AGENT = "agent"
"""The name on the screen for the player of an agent's seat."""


def random_seed(rng: np.random.Generator) -> int:
    """Return a seed of 32 bits, for a reset that was given none."""
    return int(rng.bit_generator.random_raw()) >> 32


class MatchEnv:
    """The base class that the Gymnasium and PettingZoo environments share."""

    match: Match
    """The episode in play, from the first reset on. A bot can read its `game`."""

    def __init__(self, config: EnvConfig, render_mode: str | None) -> None:
        is_turn_based = isinstance(config.senses.actions, ContinuousActions)
        render_modes = [*RENDER_MODES, FRAME_LIST] if is_turn_based else RENDER_MODES
        if render_mode is not None and render_mode not in render_modes:
            raise unknown("render_mode", render_mode, render_modes)
        self.render_mode = render_mode
        steps_per_second = 1 if is_turn_based else config.steps_per_second
        fps = FRAME_LIST_FPS if render_mode == FRAME_LIST else steps_per_second
        self.metadata: dict[str, Any] = {"render_modes": render_modes, "render_fps": fps}
        self._config = config
        self._opponent: catalog.Player = AGENT
        self._renderer: EnvRenderer | None = None

    def render(self) -> Any:
        """Return 360 × 640 × 3 bytes for `rgb_array`. A window draws itself in `step`."""
        if self.render_mode is None:
            gymnasium.logger.warn("render() needs render_mode='rgb_array' or 'human'")
            return None
        if not hasattr(self, "match"):
            raise gymnasium.error.ResetNeeded(NOT_RESET)
        return self.renderer().render()

    def close(self) -> None:
        if self._renderer:
            self._renderer.close()
        self._renderer = None

    def __getstate__(self) -> dict[str, Any]:
        """Leave the renderer out of a copy, which makes its own."""
        return {**self.__dict__, "_renderer": None}

    def _start(self, mode: str, rules: Any, seed: int) -> None:
        """Start the match that `new_match` makes from this seed."""
        self.match = Match(self._config.game, mode, rules, seed)
        if self.render_mode == "human":
            self.render()
        elif self.render_mode == FRAME_LIST:
            self.renderer()

    def renderer(self) -> EnvRenderer:
        """Return the renderer of the current match. The caller must tell it of every tick."""
        if self._renderer is None:
            from tricade.envs.renderer import EnvRenderer  # Only now is a back end needed.

            list_fps = FRAME_LIST_FPS if self.render_mode == FRAME_LIST else 0
            self._renderer = EnvRenderer(self.render_mode == "human", list_fps)
        if self._renderer.match is not self.match:
            others = [self._opponent] * (self._config.seats - 1)
            self._renderer.attach(self.match, short_names([AGENT, *others]))
        return self._renderer
