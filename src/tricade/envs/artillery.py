"""Artillery for Gymnasium. A step is the agent's turn, and then the opponent's."""

from dataclasses import replace
from typing import Any

import numpy as np
from gymnasium import spaces

from tricade.core.game import Bot
from tricade.envs.base import (
    FILM,
    FILM_RATE,
    RENDER_MODES,
    Info,
    MatchEnv,
    Observation,
    SoloEnv,
    Step,
)
from tricade.games.artillery import senses
from tricade.games.artillery.rules import TICK_RATE, Command, Rules
from tricade.games.artillery.step import Game, new_game
from tricade.session.catalog import PathLike

OPPONENTS_TICKS = 60 * TICK_RATE
"""An opponent that has not fired by then fires as it stands."""


def action_space(rules: Rules) -> spaces.Box:
    return spaces.Box(-1, 1, (senses.action_size(rules),), np.float32)


def observation_space(rules: Rules) -> spaces.Box:
    shape = senses.observe(new_game(rules, 0), 0).shape
    return spaces.Box(-senses.LIMIT, senses.LIMIT, shape, np.float32)


class ArtilleryMatchEnv(MatchEnv):
    render_modes = [*RENDER_MODES, FILM]  # noqa: RUF012

    def _layout(self, rules: Any) -> object:
        return observation_space(rules), action_space(rules)


class ArtilleryEnv(ArtilleryMatchEnv, SoloEnv):
    metadata = {"render_modes": ArtilleryMatchEnv.render_modes, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        mode: str | None = None,
        render_mode: str | None = None,
        opponent: PathLike | Bot = "normal",
        **options: Any,
    ) -> None:
        super().__init__("artillery", mode, render_mode, options)
        self._oppose(opponent)
        self.metadata = {**self.metadata, "render_fps": FILM_RATE if render_mode == FILM else 1}
        self.action_space = action_space(self._rules)
        self.observation_space = observation_space(self._rules)

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        self._reset(seed, options)
        return senses.observe(self.match.game, 0), {}

    def step(self, action: Any) -> Step:
        game, step = self.match.game, self._stepper()
        before = senses.merit(game, 0)
        senses.take_turn(game, step, action)
        if 1 in game.acting:
            self._let_rival_play(game, step)
        over = game.outcome is not None
        info = self.last_info(0) if over else {}
        return senses.observe(game, 0), float(senses.merit(game, 0) - before), over, False, info

    def _choose_rules(self, changes: Info) -> tuple[str, Any]:
        mode, rules = super()._choose_rules(changes)
        return mode, replace(rules, first_seat=0)  # Or it could lose within `reset`.

    def _let_rival_play(self, game: Game, step: senses.Stepper) -> None:
        assert self._rivals is not None
        deadline = self.match.ticks + OPPONENTS_TICKS
        while not game.shot:
            command = self._rivals.command(self.match, 1)
            step({1: command if self.match.ticks < deadline else Command(fire=True)})
        senses.wait(game, step)
