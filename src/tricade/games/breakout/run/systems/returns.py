"""The ball's way to the paddle and back: its slowed fall from a low brick, and the quick smash."""

from tricade.games.breakout.events import EventKind
from tricade.games.breakout.run.state import RunState
from tricade.games.breakout.state.things import Ball
from tricade.kit import maths


def is_smash(game: RunState, x: float) -> bool:
    """Return whether a ball that lands at some x meets the paddle's middle."""
    return abs(x - game.paddle.x) < game.run.powers.smash_share * game.paddle.width / 2


def on_return(game: RunState, ball: Ball) -> None:
    ball.hits, ball.smash = 0, 0
    if is_smash(game, ball.x):
        start_smash(game, ball)
    for upgrade in game.run.held:
        upgrade.on_return(game, ball, upgrade.numbers)


def start_smash(game: RunState, ball: Ball) -> None:
    ball.smash = game.run.powers.smash_bricks
    game.announce(EventKind.SMASH, ball.x, ball.y)


def set_speed_scales(game: RunState) -> None:
    """Set each ball's `speed_scale` for this tick. Upgrades may then lower it further."""
    shortest = game.rules.min_fall_seconds
    for ball in game.balls:
        if ball.vy <= 0 or not shortest:
            ball.turn_y, ball.speed_scale = ball.y, game.rules.smash_speed if ball.smash else 1.0
        else:
            ball.smash = 0
            seconds = (game.paddle.y - ball.turn_y) / ball.vy
            ball.speed_scale = maths.clamp(seconds / shortest, game.rules.min_fall_scale, 1.0)
