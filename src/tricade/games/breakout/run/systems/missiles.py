"""The flight of small balls, and of the missiles that upgrades throw."""

from tricade.games.breakout.run.state import RunState
from tricade.games.breakout.run.things import UpgradeMissile
from tricade.games.breakout.state.things import Ball
from tricade.games.breakout.systems import balls, paddle


def move(game: RunState) -> None:
    run = game.run
    if run.small_balls:
        for ball in run.small_balls[:]:  # A copy, since more may appear meanwhile.
            if not _fly_small(game, ball):
                run.small_balls.remove(ball)
    if run.missiles:
        run.missiles = [each for each in run.missiles if _fly_missile(game, each)]


def _fly_small(game: RunState, ball: Ball) -> bool:
    """Move a small ball, and return whether it stays. A paddle that runs over it removes it."""
    if paddle.is_inside(game, ball):
        return False
    balls.fly(game, ball, 1 / game.tick_rate)
    if ball.hits >= game.run.powers.small_hits:
        for upgrade in game.run.held:
            upgrade.on_pop(game, ball, upgrade.numbers)
        return False
    is_idle = game.tick - ball.active_tick > game.ticks(game.rules.forces.small_idle_seconds)
    return ball.y < game.measures.height and not is_idle


def _fly_missile(game: RunState, missile: UpgradeMissile) -> bool:
    seconds = 1 / game.tick_rate
    missile.vy += missile.gravity * seconds
    missile.x += missile.vx * seconds
    missile.y += missile.vy * seconds
    x, y = missile.x, missile.y
    if y <= game.bricks.bottom and (struck := game.bricks.near(x, y, x, y)):
        for upgrade in game.run.held:
            if upgrade.id == missile.upgrade:
                upgrade.on_land(game, missile, struck[0], upgrade.numbers)
        return False
    if missile.vy > 0:
        is_spent = y > game.bricks.bottom and missile.gravity >= 0
    else:
        is_spent = y < 0 and missile.gravity <= 0
    return 0 < x < game.measures.width and not is_spent
