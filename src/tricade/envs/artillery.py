"""Artillery for Gymnasium. A step is the agent's turn, and then the opponent's.

Each tank sees the field as if it stood on the left, so that one policy can play both seats.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

import numpy as np
from gymnasium import spaces

from tricade.core.errors import BadInput, quoted
from tricade.envs.base import Info, Observation, SoloEnv, Step
from tricade.games.artillery import Command, ShellKind
from tricade.games.artillery.game import Artillery, new_game
from tricade.games.artillery.rules import (
    GROUND_Y,
    MAX_ELEVATION,
    MAX_STRENGTH,
    MAX_WIND,
    MIN_ELEVATION,
    MIN_STRENGTH,
    TICK_RATE,
    WIDTH,
    Rules,
)
from tricade.session.catalog import PathLike

Stepper = Callable[[Mapping[int, Command]], object]

LONGEST_DRIVE = 60
"""Units, in one turn."""
OPPONENTS_TICKS = 60 * TICK_RATE
"""An opponent that has not fired by then fires as it stands."""
SHELLS = tuple(ShellKind)
LIMIT = 2
"""Of an observation's numbers. Only a shell that lands far outside the field reaches it."""


def action_space(rules: Rules) -> spaces.Box:
    """Elevation, strength, the drive before the shot and, if there is a choice, the shell."""
    return spaces.Box(-1, 1, (4 if rules.arsenal else 3,), np.float32)


def observation_space(rules: Rules) -> spaces.Box:
    return spaces.Box(-LIMIT, LIMIT, observe(new_game(rules, 0), 0).shape, np.float32)


def observe(game: Artillery, seat: int) -> Observation:
    rules, tank = game.rules, game.tanks[seat]

    def along(x: float) -> float:
        return x / WIDTH if tank.facing > 0 else 1 - x / WIDTH

    duel = len(game.tanks) > 1
    goal = rules.practice.targets if rules.practice else rules.score_limit
    seen = [
        along(tank.x),
        along(game.tanks[1 - seat].x) if duel else 0,
        tank.facing * game.wind / MAX_WIND,
        game.scores[seat] / goal,
        game.scores[1 - seat] / goal if duel else 0,
        _as_action(tank.elevation, MIN_ELEVATION, MAX_ELEVATION),
        _as_action(tank.strength, MIN_STRENGTH, MAX_STRENGTH),
        along(tank.last_shot.landing.x) if tank.last_shot else 0,
    ]
    columns = game.blocks.columns[:: tank.facing]
    seen += [1 - column[-1].y / GROUND_Y if column else 0 for column in columns]
    if rules.arsenal:
        seen += [tank.has(kind) for kind in SHELLS[1:]]
    if rules.practice:
        for target in game.targets:
            seen += [along(target.x), 1 - target.y / GROUND_Y]
        seen += [0, 0] * (goal - len(game.targets))
    return np.array(seen, np.float32).clip(-LIMIT, LIMIT)


def take_turn(game: Artillery, step: Stepper, action: Any) -> None:
    """Drive, fire, and wait until all is still."""
    rules, seat = game.rules, game.turn
    elevation, strength, drive, *shell = _numbers(action, 4 if rules.arsenal else 3)
    distance = abs(drive) * min(LONGEST_DRIVE, rules.fuel)
    driving = {seat: Command(game.tanks[seat].facing * (1 if drive > 0 else -1))}
    for _ in range(round(distance / rules.drive_speed * TICK_RATE)):
        step(driving)
    shot = Command(
        elevation=_from_action(elevation, MIN_ELEVATION, MAX_ELEVATION),
        strength=_from_action(strength, MIN_STRENGTH, MAX_STRENGTH),
        shell=SHELLS[_from_action(shell[0], 0, len(SHELLS) - 1)] if shell else None,
        fire=True,
    )
    step({seat: shot})
    _wait(game, step)


def lead(game: Artillery, seat: int) -> int:
    """A reward is the change in this."""
    return 2 * game.scores[seat] - sum(game.scores)


class ArtilleryEnv(SoloEnv):
    def __init__(
        self,
        mode: str | None = None,
        render_mode: str | None = None,
        opponent: PathLike = "normal",
        **options: Any,
    ) -> None:
        super().__init__("artillery", mode, render_mode, options)
        self._oppose(opponent)
        self._rules = replace(self._rules, first_seat=0)  # Or it could lose within `reset`.
        self.metadata = {**self.metadata, "render_fps": 1}
        self.action_space = action_space(self._rules)
        self.observation_space = observation_space(self._rules)

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        self._reset(seed)
        self._rival = self._opponents()
        return observe(self.match.game, 0), {}

    def step(self, action: Any) -> Step:
        game, step = self.match.game, self._stepper()
        before = lead(game, 0)
        take_turn(game, step, action)
        if 1 in game.acting:
            self._let_rival_play(game, step)
        over = game.outcome is not None
        info = self._ending(0) if over else {}
        return observe(game, 0), float(lead(game, 0) - before), over, False, info

    def _let_rival_play(self, game: Artillery, step: Stepper) -> None:
        for _ in range(OPPONENTS_TICKS):
            step({1: self._rival.command(self.match, 1)})
            if game.shot:
                break
        else:
            step({1: Command(fire=True)})
        _wait(game, step)


def _wait(game: Artillery, step: Stepper) -> None:
    while game.shot:
        step({})


def _numbers(action: Any, count: int) -> list[float]:
    try:
        numbers = np.asarray(action, float)
    except (TypeError, ValueError):
        numbers = np.empty(0)
    if numbers.shape != (count,) or np.isnan(numbers).any():
        raise BadInput(f"an action is {count} numbers from -1 to 1, not {quoted(action)}")
    return [float(number) for number in numbers.clip(-1, 1)]


def _from_action(number: float, low: int, high: int) -> int:
    return round(low + (number + 1) / 2 * (high - low))


def _as_action(value: int, low: int, high: int) -> float:
    return 2 * (value - low) / (high - low) - 1
