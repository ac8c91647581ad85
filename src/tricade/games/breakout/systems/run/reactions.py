"""Telling the upgrades of a tick, a return or a bounce."""

from tricade.games.breakout.state import State
from tricade.games.breakout.state.run import Run
from tricade.games.breakout.state.things import Ball, Surface

HEAT_OF_NARROW_PADDLE = 3


def tick(game: State, run: Run) -> None:
    scale = run.powers.paddle_scale
    scale *= run.rules.shrunk_share if game.tick < run.shrunk_until else 1.0
    scale *= run.rules.heat_3_paddle if game.rules.heat >= HEAT_OF_NARROW_PADDLE else 1.0
    game.paddle.scale = scale
    for upgrade in run.held:
        upgrade.on_tick(game, upgrade.numbers)


def returned(game: State, run: Run, ball: Ball) -> None:
    ball.hits = 0
    for upgrade in run.held:
        upgrade.on_return(game, ball, upgrade.numbers)


def bounced(game: State, run: Run, ball: Ball, surface: Surface) -> None:
    for upgrade in run.held:
        upgrade.on_bounce(game, ball, surface, upgrade.numbers)
