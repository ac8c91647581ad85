"""How power-ups and capsules appear and move. What a catch does is in `prizes.py`."""

from typing import Any

from tricade.games.breakout.events import Kind
from tricade.games.breakout.rules import Steering
from tricade.games.breakout.state import Prize, State
from tricade.games.breakout.state.parts import Supply
from tricade.games.breakout.state.things import Pickup
from tricade.games.breakout.systems import physics
from tricade.kit import Box, maths

CAPSULE_SPEED = 30
"""Units a second."""
RADIUS = 7
RISE_DEGREES = 30
"""A power-up sets off within this of straight up."""
BOUNCING = Steering(min_degrees_from_horizontal=35)
"""A power-up flies steeper than a ball may, so that it soon comes back."""


def offer(game: State, supply: Supply) -> None:
    """Release a power-up, if one is due."""
    rules, key = supply.rules, game.prizes.key
    if game.bricks.locked == game.bricks.needed and key and key.on_offer(game, key.numbers):
        supply.key_wait_ticks += 1
        if supply.key_wait_ticks >= rules.urgent_key_seconds * game.tick_rate:
            _release(game, supply, key)
        return
    seconds = (game.tick - supply.tick) / game.measures.tick_rate
    points, measures = game.score - supply.score, game.measures
    due = seconds >= measures.supply_seconds or points >= measures.supply_points
    if not due or seconds < rules.cooldown_seconds:
        return
    if possible := [each for each in game.prizes.power_ups if each.on_offer(game, each.numbers)]:
        _release(game, supply, game.rng.choice(possible))


def _release(game: State, supply: Supply, prize: Prize[Any]) -> None:
    x = maths.clamp(game.paddle.x, RADIUS, game.rules.field.width - RADIUS)
    y = game.paddle.y - RADIUS - 2
    pickup = Pickup(x, y, 0.0, 0.0, RADIUS, game.new_number(), prize.kind, width=2 * RADIUS)
    pickup.falls_from_tick = game.tick + game.ticks(supply.rules.bounce_seconds)
    physics.send(pickup, game.rng.uniform(-RISE_DEGREES, RISE_DEGREES), supply.rules.speed)
    game.pickups.append(pickup)
    game.supply = Supply(supply.rules, game.tick, game.score)
    game.announce(Kind.POWER_UP_APPEARED, x, y, detail=prize.kind)


def drop(game: State, kind: str, brick: Box) -> None:
    """Let a capsule fall from where a brick was."""
    (x, y), radius, number = brick.centre, brick.height / 2, game.new_number()
    game.pickups.append(Pickup(x, y, 0.0, CAPSULE_SPEED, radius, number, kind, brick.width))


def move(game: State) -> list[Pickup]:
    """Move every pickup, and return those that the paddle has caught."""
    field, paddle = game.measures, game.paddle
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
    for _ in range(physics.MAX_CONTACTS):
        if not (hit := physics.advance(game.bricks, pickup, seconds)):
            return
        physics.rebound(pickup, hit, BOUNCING)
        seconds *= 1 - hit.time


def _is_caught(game: State, pickup: Pickup) -> bool:
    paddle = game.paddle
    return (
        paddle.solid
        and abs(pickup.x - paddle.x) <= (pickup.width + paddle.width) / 2
        and pickup.y - pickup.radius <= paddle.y + paddle.height
    )
