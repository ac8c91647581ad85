"""The way out of a level that is nearly done, or that cannot be done at all."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

from tricade.core.options import bounds
from tricade.games.breakout.events import Kind
from tricade.games.breakout.levels.level import GROWN

if TYPE_CHECKING:
    from tricade.games.breakout.game import Breakout


@dataclass(frozen=True)
class Skip:
    percent_left: Annotated[int, bounds(0, 100)] = 20
    """It is offered once fewer than this share of the level's own needed bricks stand."""
    stalled_seconds: Annotated[float, bounds(1, 3600)] = 30
    """And also when no brick has gone for this long, so that no level is a trap."""


def own_bricks_left(game: Breakout) -> int:
    return sum(1 for brick in game.bricks if brick.needed and brick.char not in GROWN)


def offer(game: Breakout, rules: Skip) -> None:
    """Once made, the offer stands until the level ends."""
    stalled = game.tick - game.progress_tick >= rules.stalled_seconds * game.rules.field.tick_rate
    if stalled or (
        game.progress_tick == game.tick  # The bricks are worth counting only when one has gone.
        and own_bricks_left(game) < game.bricks_at_start * rules.percent_left // 100
    ):
        game.can_skip = True
        game.announce(Kind.SKIP_OFFERED)
