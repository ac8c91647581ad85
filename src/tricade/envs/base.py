"""What every environment has: rules, a match, and perhaps a picture of it."""

from __future__ import annotations

import importlib
import warnings
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from tricade.core.errors import BadInput, unknown
from tricade.core.game import HUMAN, Bot, Event
from tricade.core.match import Match
from tricade.session import catalog
from tricade.session.lineup import Lineup, short_names

if TYPE_CHECKING:
    from tricade.envs.screen import Screen

Observation = NDArray[Any]
Info = dict[str, Any]
Step = tuple[Observation, float, bool, bool, Info]

RENDER_MODES = ["human", "rgb_array"]
FILM = "rgb_array_list"
FILM_RATE = 15
"""Frames a second, where a step is so long that one picture of it would show nothing."""
NOT_RESET = "call reset() before step() or render()"
AGENT = "agent"
"""What the screen calls the player of a seat that actions steer."""


class MatchEnv:
    """The part that Gymnasium's environments and PettingZoo's share."""

    match: Match
    """The episode in play, from the first reset on. A bot can read its `game`."""
    render_modes = RENDER_MODES

    def __init__(
        self, game: str, mode: str | None, render_mode: str | None, options: dict[str, Any]
    ) -> None:
        if render_mode is not None and render_mode not in self.render_modes:
            raise unknown("render_mode", render_mode, self.render_modes)
        self.render_mode = render_mode
        self._game = catalog.find_game(game)
        self._asked_for = mode, options
        self._mode, self._rules = self._choose_rules({})
        self._opponent: catalog.Player = AGENT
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

    def last_info(self, seat: int) -> Info:
        """The info of a seat's last step, however its episode ends."""
        game = self.match.game
        won = game.outcome is not None and seat in game.outcome.winners
        return {"score": game.scores[seat], "won": won}

    def _layout(self, rules: Any) -> object:
        """All of the spaces that the rules decide."""
        return None

    def _choose_rules(self, changes: Info) -> tuple[str, Any]:
        mode, keywords = self._asked_for
        options = keywords | changes
        levels = options.pop("levels", None)
        mode, rules = catalog.choose_rules(self._game, mode, options, levels)
        senses = importlib.import_module(f"{self._game.package}.senses")
        lists = [name for name in options if self._game.options[name].kind == "list"]
        is_v0 = mode in senses.V0_MODES and not lists
        return mode, senses.v0_rules(rules) if is_v0 else rules  # No new content changes those.

    def _rules_for(self, options: Info) -> tuple[str, Any]:
        """Libraries pass options of their own to `reset`, so an unknown one is only a warning."""
        known = [*self._game.options, "levels"]
        for name in options:
            if name not in (*known, "options"):  # PettingZoo's own check passes that one.
                warnings.warn(f"reset() ignores an {unknown('option', name, known)}", stacklevel=5)
        changes = {name: options[name] for name in options if name in known}
        mode, rules = self._choose_rules(changes)
        if self._layout(rules) != self._layout(self._rules):
            raise BadInput(
                f"{', '.join(changes)} would change the spaces: make a new environment for that"
            )
        return mode, rules

    def _start(self, seed: int | None, chance: np.random.Generator, options: Info | None) -> None:
        """A new match: the same as `new_match` makes from this seed."""
        mode, rules = self._rules_for(options) if options else (self._mode, self._rules)
        seed = (
            chance.bit_generator.random_raw() >> 32 if seed is None else catalog.choose_seed(seed)
        )
        self.match = Match(self._game, mode, rules, seed)
        if self.render_mode == "human":
            self.render()
        elif self.render_mode == FILM:
            self._watching()

    def _stepper(self) -> Callable[[Mapping[int, Any]], list[Event]]:
        """What plays a tick. It must go through the screen, if there is one, to be seen."""
        return self._watching().step if self.render_mode else self.match.step

    def _watching(self) -> Screen:
        if self._screen is None:
            from tricade.envs.screen import Screen  # Only now is a back end needed.

            self._screen = Screen(
                self.render_mode == "human", FILM_RATE * (self.render_mode == FILM)
            )
        if self._screen.match is not self.match:
            others = [self._opponent] * (len(self.match.scores) - 1)
            self._screen.watch(self.match, short_names([AGENT, *others]))
        return self._screen


class SoloEnv(MatchEnv, gymnasium.Env[Observation, Any]):
    """The agent sits in seat 0, and bots in any others."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 60}  # noqa: RUF012 (Gymnasium's own)

    _rivals: Lineup | None = None

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        if self._rivals:
            self._rivals.remind_files(self.match)

    def _oppose(self, opponent: catalog.PathLike | Bot) -> None:
        self._opponent = catalog.as_player(opponent)
        catalog.check_bot(self._game, self._opponent)

    def _reset(self, seed: int | None, options: Info | None) -> None:
        if seed is not None:
            gymnasium.Env.reset(self, seed=catalog.choose_seed(seed))
        self._start(seed, self.np_random, options)
        others = [self._opponent] * (len(self.match.scores) - 1)
        self._rivals = Lineup(self.match, [HUMAN, *others]) if others else None
