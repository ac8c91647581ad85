"""What a learner sees and does. This is version 0: its layout and its meanings never change.

Each tank sees the field as if it stood on the left, so that one policy can play both seats.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tricade.games.artillery.rules import (
    GROUND_Y,
    MAX_ELEVATION,
    MAX_STRENGTH,
    MAX_WIND,
    MIN_ELEVATION,
    MIN_STRENGTH,
    TICK_RATE,
    WIDTH,
    Command,
    Rules,
    ShellKind,
)
from tricade.games.artillery.state import State
from tricade.kit import ABSENT, BadInput, quoted

Stepper = Callable[[Mapping[int, Command]], object]

V0_MODES = ("duel", "classic", "arsenal", "practice")
SHELLS = tuple(ShellKind)
LONGEST_DRIVE = 60
"""Units, in one turn."""
LIMIT = 2
"""Of an observation's numbers. Only a shell that lands far outside the field reaches it."""


def v0_rules(rules: Rules) -> Rules:
    """With the shells of version 1.0, whatever the mode lists today."""
    return replace(rules, weapons=ABSENT, stalemate=None)


def action_size(rules: Rules) -> int:
    """Elevation, strength, the drive before the shot and, if there is a choice, the shell."""
    return 4 if _has_shells(rules) else 3


def _has_shells(rules: Rules) -> bool:
    return rules.arsenal is not None or len(rules.weapons) > 1


def observe(game: State, seat: int) -> NDArray[np.float32]:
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
    if _has_shells(rules):
        seen += [tank.has(kind) for kind in SHELLS[1:]]
    if rules.practice:
        for target in game.targets:
            seen += [along(target.x), 1 - target.y / GROUND_Y]
        seen += [0, 0] * (goal - len(game.targets))
    return np.array(seen, np.float32).clip(-LIMIT, LIMIT)


def take_turn(game: State, step: Stepper, action: Any) -> None:
    """Drive, fire, and wait until all is still."""
    rules, seat = game.rules, game.turn
    elevation, strength, drive, *shell = _numbers(action, action_size(rules))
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
    wait(game, step)


def merit(game: State, seat: int) -> int:
    """The lead. A reward is the change in this."""
    return 2 * game.scores[seat] - sum(game.scores)


def wait(game: State, step: Stepper) -> None:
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
