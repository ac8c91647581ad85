"""What every environment has: rules, a match, and perhaps a picture of it."""

from __future__ import annotations

import importlib
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from tricade.core.errors import unknown
from tricade.core.game import HUMAN, Event
from tricade.core.match import Match
from tricade.session import catalog
from tricade.session.lineup import Lineup, short_names

if TYPE_CHECKING:
    from tricade.envs.screen import Screen

Observation = NDArray[Any]
Info = dict[str, Any]
Step = tuple[Observation, float, bool, bool, Info]

RENDER_MODES = ["human", "rgb_array"]
NOT_RESET = "call reset() before step() or render()"
AGENT = "agent"
"""What the screen calls the player of a seat that actions steer."""


class MatchEnv:
    """The part that Gymnasium's environments and PettingZoo's share."""

    match: Match
    """The episode in play, from the first reset on. A bot can read its `game`."""

    def __init__(
        self, game: str, mode: str | None, render_mode: str | None, options: dict[str, Any]
    ) -> None:
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise unknown("render_mode", render_mode, RENDER_MODES)
        self.render_mode = render_mode
        self._game = catalog.find_game(game)
        levels = options.pop("levels", None)
        self._mode, self._rules = catalog.choose_rules(self._game, mode, options, levels)
        senses = importlib.import_module(f"{self._game.package}.senses")
        lists = [name for name in options if self._game.options[name].kind == "list"]
        if self._mode in senses.V0_MODES and not lists:  # So that no new content changes them.
            self._rules = senses.v0_rules(self._rules)
        self._opponent = AGENT
        self._screen: Screen | None = None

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

    def __getstate__(self) -> dict[str, Any]:
        """A copy goes on from the same moment, and makes a screen of its own."""
        return {**self.__dict__, "_screen": None}

    def _start(self, seed: int | None, chance: np.random.Generator) -> None:
        """A new match: the same as `new_match` makes from this seed."""
        seed = (
            chance.bit_generator.random_raw() >> 32 if seed is None else catalog.choose_seed(seed)
        )
        self.match = Match(self._game, self._mode, self._rules, seed)
        if self.render_mode == "human":
            self.render()

    def _stepper(self) -> Callable[[Mapping[int, Any]], list[Event]]:
        """What plays a tick. It must go through the screen, if there is one, to be seen."""
        return self._watching().step if self.render_mode else self.match.step

    def _watching(self) -> Screen:
        if self._screen is None:
            from tricade.envs.screen import Screen  # Only now is a back end needed.

            self._screen = Screen(in_window=self.render_mode == "human")
        if self._screen.match is not self.match:
            others = [self._opponent] * (len(self.match.scores) - 1)
            self._screen.watch(self.match, short_names([AGENT, *others]))
        return self._screen

    def _ending(self, seat: int) -> Info:
        """The info of a seat's last step."""
        game = self.match.game
        won = game.outcome is not None and seat in game.outcome.winners
        return {"score": game.scores[seat], "won": won}


class SoloEnv(MatchEnv, gymnasium.Env[Observation, Any]):
    """The agent sits in seat 0, and bots in any others."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 60}  # noqa: RUF012 (Gymnasium's own)

    def _oppose(self, opponent: catalog.PathLike) -> None:
        self._opponent = str(opponent)
        catalog.check_bot(self._game, self._opponent)

    def _opponents(self) -> Lineup:
        return Lineup(self.match, [HUMAN, *[self._opponent] * (len(self.match.scores) - 1)])

    def _reset(self, seed: int | None) -> None:
        if seed is not None:
            gymnasium.Env.reset(self, seed=catalog.choose_seed(seed))
        self._start(seed, self.np_random)
