"""Locked bricks, laid at random as a level starts. The key is one of `powerups.py`."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

from tricade.core.options import bounds
from tricade.games.breakout.levels.level import PLAIN

if TYPE_CHECKING:
    from tricade.games.breakout.game import Breakout


@dataclass(frozen=True)
class Locks:
    chance_per_level: Annotated[float, bounds(0, 1)] = 0.08
    """Each level after the first is this much likelier to have locks than the one before."""
    levels_per_lock: Annotated[int, bounds(1, 100)] = 4
    """A level with locks has one, and one more for every so many levels."""
    max_locks: Annotated[int, bounds(1, 252)] = 10
    points: Annotated[int, bounds(0, 100_000)] = 250


def lay(game: Breakout, rules: Locks) -> None:
    if game.rng.chance((game.level - 1) * rules.chance_per_level):
        plain = [brick for brick in game.bricks if brick.char in PLAIN]
        game.rng.shuffle(plain)
        for brick in plain[: min(1 + game.level // rules.levels_per_lock, rules.max_locks)]:
            game.bricks.lock(brick)
