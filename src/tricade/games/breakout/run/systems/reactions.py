"""Telling the upgrades of a tick, a return or a bounce."""

from tricade.games.breakout.run.fixed import HEAT_OF_NARROW_PADDLE
from tricade.games.breakout.run.state import Run, RunState
from tricade.games.breakout.state.things import Ball, Surface


def tick(game: RunState, run: Run) -> None:
    scale = run.powers.paddle_scale
    scale *= game.rules.shrunk_share if game.tick < run.shrunk_until else 1.0
    scale *= game.rules.heat_3_paddle if game.rules.heat >= HEAT_OF_NARROW_PADDLE else 1.0
    game.paddle.scale = scale
    for upgrade in run.held:
        upgrade.on_tick(game, upgrade.numbers)


def returned(game: RunState, run: Run, ball: Ball) -> None:
    ball.hits = 0
    for upgrade in run.held:
        upgrade.on_return(game, ball, upgrade.numbers)


def bounced(game: RunState, run: Run, ball: Ball, surface: Surface) -> None:
    for upgrade in run.held:
        upgrade.on_bounce(game, ball, surface, upgrade.numbers)
