"""How power-ups and capsules appear and move. What a catch does is in `prizes.py`."""

from typing import Any

from tricade.games.breakout.events import Kind
from tricade.games.breakout.fixed import MAX_CONTACTS
from tricade.games.breakout.rules import Steering
from tricade.games.breakout.state import Prize, State
from tricade.games.breakout.state.parts import Supply
from tricade.games.breakout.state.things import Pickup
from tricade.games.breakout.systems import physics
from tricade.kit import Box, maths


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
    rules, radius = supply.rules, supply.rules.radius
    x = maths.clamp(game.paddle.x, radius, game.rules.field.width - radius)
    y = game.paddle.y - radius - rules.start_gap
    pickup = Pickup(x, y, 0.0, 0.0, radius, game.new_number(), prize.kind, width=2 * radius)
    pickup.falls_from_tick = game.tick + game.ticks(rules.bounce_seconds)
    physics.send(pickup, game.rng.uniform(-rules.rise_degrees, rules.rise_degrees), rules.speed)
    game.pickups.append(pickup)
    game.supply = Supply(supply.rules, game.tick, game.score)
    game.announce(Kind.POWER_UP_APPEARED, x, y, detail=prize.kind)


def drop(game: State, kind: str, brick: Box) -> None:
    """Let a capsule fall from where a brick was."""
    (x, y), radius, number = brick.centre, brick.height / 2, game.new_number()
    speed = game.rules.capsule_speed
    game.pickups.append(Pickup(x, y, 0.0, speed, radius, number, kind, brick.width))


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


def steering(game: State) -> Steering | None:
    """How a power-up bounces. Capsules never do."""
    return game.rules.power_ups.steering if game.rules.power_ups else game.rules.steering


def _bounce_around(game: State, pickup: Pickup, seconds: float) -> None:
    for _ in range(MAX_CONTACTS):
        if not (hit := physics.advance(game.bricks, pickup, seconds)):
            return
        physics.rebound(pickup, hit, steering(game))
        seconds *= 1 - hit.time


def _is_caught(game: State, pickup: Pickup) -> bool:
    paddle = game.paddle
    return (
        paddle.solid
        and abs(pickup.x - paddle.x) <= (pickup.width + paddle.width) / 2
        and pickup.y - pickup.radius <= paddle.y + paddle.height
    )
