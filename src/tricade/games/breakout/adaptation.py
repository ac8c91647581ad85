"""The paddle that adapts: it shrinks while the player does well, and grows after a miss."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

from tricade.core.options import bounds
from tricade.games.breakout import paddle

if TYPE_CHECKING:
    from tricade.games.breakout.game import Breakout


@dataclass(frozen=True)
class Adaptation:
    points: Annotated[int, bounds(1, 1_000_000)] = 3500
    """The first threshold."""
    rise_percent: Annotated[int, bounds(0, 100)] = 25
    """How much higher each threshold is than the one before."""


@dataclass(slots=True)
class Streak:
    """The points since the paddle last adapted, and how many make it adapt again."""

    threshold: int
    points: int = 0


def step_for_points(game: Breakout) -> int:
    """Which way a streak changes the paddle's size. A lost life does the opposite."""
    return +1 if game.rules.reverse_paddle else -1


def count_points(game: Breakout, rules: Adaptation, points: int) -> None:
    streak = game.streak
    streak.points += points
    if streak.points >= streak.threshold and paddle.can_resize(game, step_for_points(game)):
        paddle.resize(game, step_for_points(game))
        game.streak = Streak(streak.threshold * (100 + rules.rise_percent) // 100)


def forgive(game: Breakout, rules: Adaptation) -> None:
    """A life was lost."""
    game.streak = Streak(rules.points)
    paddle.resize(game, -step_for_points(game))
