"""Levels that are won at the ceiling and lost at the floor."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

from tricade.core.options import bounds
from tricade.games.breakout import physics
from tricade.games.breakout.events import Kind

if TYPE_CHECKING:
    from tricade.games.breakout.game import Breakout

BEATS = 3
START_DEGREES = (10, 50)
"""From vertical, up or down and to either side."""
ROOM_ABOVE_PADDLE = 48
"""The countdown is time enough to cross the field, and this is room enough to see the ball come."""


@dataclass(frozen=True)
class Breakthrough:
    countdown_seconds: Annotated[float, bounds(1.5, 10)] = 2.1
    bonus_points: Annotated[int, bounds(0, 100_000)] = 3000
    bonus_loss_per_second: Annotated[int, bounds(0, 10_000)] = 25


def place_ball(game: Breakout, rules: Breakthrough) -> None:
    """Take the ball off the paddle, and hang it somewhere below the bricks."""
    field, rng, ball = game.rules.field, game.rng, game.balls[0]
    highest = game.bricks.bottom + 2 * ball.radius
    ball.x = rng.uniform(4 * ball.radius, field.width - 4 * ball.radius)
    ball.y = rng.uniform(highest, max(highest, field.paddle_y - ROOM_ABOVE_PADDLE))
    degrees = rng.uniform(*START_DEGREES)
    physics.send(ball, rng.choice((degrees, -degrees, 180 - degrees, degrees - 180)), game.speed)
    game.wait_ticks = game.ticks(rules.countdown_seconds)
    game.level_tick = ball.active_tick = game.tick + game.wait_ticks
    ball.held_at, game.serving = None, False


def beat(game: Breakout, rules: Breakthrough) -> int:
    """The number that the countdown has come to."""
    return -(-game.wait_ticks * BEATS // game.ticks(rules.countdown_seconds))


def count_down(game: Breakout, rules: Breakthrough) -> None:
    before = beat(game, rules) if game.wait_ticks < game.ticks(rules.countdown_seconds) else None
    game.wait_ticks -= 1
    if (now := beat(game, rules)) != before:
        ball = game.balls[0]
        game.announce(Kind.COUNTDOWN if now else Kind.SERVE, ball.x, ball.y, now)


def bonus(game: Breakout, rules: Breakthrough) -> int:
    """What touching the ceiling now would pay."""
    seconds = max(0, game.tick - game.level_tick) // game.rules.field.tick_rate
    return max(0, rules.bonus_points - seconds * rules.bonus_loss_per_second)
