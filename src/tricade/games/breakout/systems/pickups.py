"""How power-ups and capsules move. What a catch does is in `prizes.py`."""

from tricade.games.breakout.rules import Steering
from tricade.games.breakout.state import State
from tricade.games.breakout.state.things import Pickup
from tricade.games.breakout.systems import physics
from tricade.kit import Box, maths

CAPSULE_SPEED = 30
"""Units a second."""
BOUNCING = Steering(min_degrees_from_horizontal=35)
"""A power-up flies steeper than a ball may, so that it soon comes back."""


def drop(game: State, kind: str, brick: Box) -> None:
    """Let a capsule fall from where a brick was."""
    x, y = brick.centre
    number = game.new_number()
    game.pickups.append(
        Pickup(x, y, 0.0, CAPSULE_SPEED, brick.height / 2, number, kind, width=brick.width)
    )


def move(game: State) -> list[Pickup]:
    """Move every pickup, and return those that the paddle has caught."""
    field, paddle = game.rules.field, game.paddle
    seconds = 1 / field.tick_rate
    leaving = []
    for pickup in game.pickups:
        if game.tick < pickup.falls_from_tick:
            _bounce_around(game, pickup, seconds)
        else:
            if game.tick == pickup.falls_from_tick:  # Its time is up: it may be trapped.
                pickup.vx, pickup.vy = 0.0, maths.length(pickup.vx, pickup.vy)
            pickup.x += pickup.vx * seconds
            pickup.y += pickup.vy * seconds
        if pickup.y + pickup.radius >= paddle.y and (
            pickup.y - pickup.radius > field.height or _is_caught(game, pickup)
        ):
            leaving.append(pickup)
    for pickup in leaving:
        game.pickups.remove(pickup)
    return [pickup for pickup in leaving if _is_caught(game, pickup)]


def _bounce_around(game: State, pickup: Pickup, seconds: float) -> None:
    contacts = 0
    while contacts < physics.MAX_CONTACTS and (
        hit := physics.advance(game.bricks, pickup, seconds)
    ):
        physics.rebound(pickup, hit, BOUNCING)
        seconds *= 1 - hit.time
        contacts += 1


def _is_caught(game: State, pickup: Pickup) -> bool:
    paddle = game.paddle
    return (
        paddle.solid
        and abs(pickup.x - paddle.x) <= (pickup.width + paddle.width) / 2
        and pickup.y - pickup.radius <= paddle.y + paddle.height
    )
