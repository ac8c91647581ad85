"""The aura that three evolutions have: an effect round the ball, which acts at intervals."""

from dataclasses import dataclass

from tricade.games.breakout.run.rules import Distance, Ticks, UpgradeNumbers
from tricade.games.breakout.run.state import RunState
from tricade.games.breakout.state.things import Ball


@dataclass(frozen=True, kw_only=True)
class AuraUpgradeNumbers(UpgradeNumbers):
    """The numbers of an evolution that acts round the ball as it flies."""

    reach: Distance
    period_ticks: Ticks


def balls_due(game: RunState, numbers: AuraUpgradeNumbers) -> list[Ball]:
    """Return the balls in flight, in the ticks in which their aura acts."""
    if game.tick % numbers.period_ticks:
        return []
    return [ball for ball in game.balls if ball.held_at is None]
