"""The Breakthrough mode, whose levels are won at the ceiling and lost at the floor."""

from tricade.games.breakout.events import COUNTDOWN_BEATS, EventKind
from tricade.games.breakout.rules import BreakthroughRules
from tricade.games.breakout.state import Phase, State
from tricade.games.breakout.systems import physics


def place_ball(game: State, rules: BreakthroughRules) -> None:
    """Take the ball off the paddle, and put it at a random place below the bricks."""
    field, rng, ball = game.rules.field, game.rng, game.balls[0]
    highest = game.bricks.bottom + 2 * ball.radius
    side_room = rules.side_room_radii * ball.radius
    ball.x = rng.uniform(side_room, field.width - side_room)
    ball.y = rng.uniform(highest, max(highest, field.paddle_y - rules.room_above_paddle))
    degrees = rng.uniform(rules.min_start_degrees, rules.max_start_degrees)
    directions = degrees, -degrees, 180 - degrees, degrees - 180
    physics.set_velocity(ball, rng.choice(directions), game.speed)
    game.wait_ticks = game.ticks(rules.countdown_seconds)
    game.level_tick = ball.active_tick = game.tick + game.wait_ticks
    ball.held_at, game.phase = None, Phase.COUNTDOWN


def countdown_number(game: State, rules: BreakthroughRules) -> int:
    """Return the number that the countdown shows now."""
    return -(-game.wait_ticks * COUNTDOWN_BEATS // game.ticks(rules.countdown_seconds))


def count_down(game: State, rules: BreakthroughRules) -> None:
    has_begun = game.wait_ticks < game.ticks(rules.countdown_seconds)
    before = countdown_number(game, rules) if has_begun else None
    game.wait_ticks -= 1
    if (now := countdown_number(game, rules)) != before:
        ball = game.balls[0]
        game.announce(EventKind.COUNTDOWN if now else EventKind.SERVE, ball.x, ball.y, value=now)
    if game.wait_ticks == 0:
        game.phase = Phase.PLAYING


def bonus(game: State, rules: BreakthroughRules) -> int:
    """Return the points that touching the ceiling now would pay."""
    seconds = max(0, game.tick - game.level_tick) // game.rules.field.tick_rate
    return max(0, rules.bonus_points - seconds * rules.bonus_loss_per_second)
