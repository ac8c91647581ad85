"""Losing a heart: to a lost ball, to the wall, or to a boss."""

from tricade.games.breakout.run.state import RunState
from tricade.games.breakout.run.things import HeartLoss
from tricade.games.breakout.systems import progress


def lose(game: RunState, loss: HeartLoss) -> None:
    """Take a heart, unless one has only just gone. One mistake must not cost two."""
    run = game.run
    if game.tick < run.mercy_until:
        return
    run.combo, run.mercy_until = 0, game.tick + game.ticks(game.rules.mercy_seconds)
    run.stats.hearts_lost = (*run.stats.hearts_lost, loss)
    progress.take_life(game)
