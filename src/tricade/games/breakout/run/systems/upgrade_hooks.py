"""Calling the held upgrades' hooks for each tick, and for each return of a ball."""

from tricade.games.breakout.run.fixed import HEAT_OF_NARROW_PADDLE
from tricade.games.breakout.run.state import RunProgress, RunState
from tricade.games.breakout.state.things import Ball


def on_tick(game: RunState, run: RunProgress) -> None:
    scale = run.powers.paddle_scale
    scale *= game.rules.shrunk_share if game.tick < run.shrunk_until else 1.0
    scale *= game.rules.heat_3_paddle if game.rules.heat >= HEAT_OF_NARROW_PADDLE else 1.0
    game.paddle.scale = scale
    for upgrade in run.held:
        upgrade.on_tick(game, upgrade.numbers)


def on_return(game: RunState, run: RunProgress, ball: Ball) -> None:
    ball.hits = 0
    for upgrade in run.held:
        upgrade.on_return(game, ball, upgrade.numbers)
