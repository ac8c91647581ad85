"""Levels that are won at the ceiling and lost at the floor."""

from tricade.games.breakout.events import COUNTDOWN_BEATS, Kind
from tricade.games.breakout.rules import Breakthrough
from tricade.games.breakout.state import Phase, State
from tricade.games.breakout.systems import physics


def place_ball(game: State, rules: Breakthrough) -> None:
    """Take the ball off the paddle, and hang it somewhere below the bricks."""
    field, rng, ball = game.rules.field, game.rng, game.balls[0]
    highest = game.bricks.bottom + 2 * ball.radius
    side_room = rules.side_room_radii * ball.radius
    ball.x = rng.uniform(side_room, field.width - side_room)
    ball.y = rng.uniform(highest, max(highest, field.paddle_y - rules.room_above_paddle))
    degrees = rng.uniform(rules.min_start_degrees, rules.max_start_degrees)
    physics.send(ball, rng.choice((degrees, -degrees, 180 - degrees, degrees - 180)), game.speed)
    game.wait_ticks = game.ticks(rules.countdown_seconds)
    game.level_tick = ball.active_tick = game.tick + game.wait_ticks
    ball.held_at, game.phase = None, Phase.COUNTDOWN


def beat(game: State, rules: Breakthrough) -> int:
    """The number that the countdown has come to."""
    return -(-game.wait_ticks * COUNTDOWN_BEATS // game.ticks(rules.countdown_seconds))


def count_down(game: State, rules: Breakthrough) -> None:
    before = beat(game, rules) if game.wait_ticks < game.ticks(rules.countdown_seconds) else None
    game.wait_ticks -= 1
    if (now := beat(game, rules)) != before:
        ball = game.balls[0]
        game.announce(Kind.COUNTDOWN if now else Kind.SERVE, ball.x, ball.y, value=now)
    if game.wait_ticks == 0:
        game.phase = Phase.PLAYING


def bonus(game: State, rules: Breakthrough) -> int:
    """What touching the ceiling now would pay."""
    seconds = max(0, game.tick - game.level_tick) // game.rules.field.tick_rate
    return max(0, rules.bonus_points - seconds * rules.bonus_loss_per_second)
