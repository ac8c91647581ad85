"""How power-ups and capsules appear and move. What a catch does is in `prizes.py`."""

from typing import Any

from tricade.games.breakout.events import EventKind
from tricade.games.breakout.fixed import MAX_CONTACTS
from tricade.games.breakout.rules import SteeringRules
from tricade.games.breakout.state import Prize, State
from tricade.games.breakout.state.parts import PowerUpTimer
from tricade.games.breakout.state.things import PrizePickup
from tricade.games.breakout.systems import physics
from tricade.kit import Box, maths


def release_if_due(game: State, timer: PowerUpTimer) -> None:
    rules, key = timer.rules, game.prizes.key
    if game.bricks.locked == game.bricks.needed and key and key.on_offer(game, key.numbers):
        timer.key_wait_ticks += 1
        if timer.key_wait_ticks >= rules.urgent_key_seconds * game.tick_rate:
            _release(game, timer, key)
        return
    seconds = (game.tick - timer.tick) / game.measures.tick_rate
    points, measures = game.score - timer.score, game.measures
    due = seconds >= measures.power_up_seconds or points >= measures.power_up_points
    if not due or seconds < rules.cooldown_seconds:
        return
    if possible := [each for each in game.prizes.power_ups if each.on_offer(game, each.numbers)]:
        _release(game, timer, game.rng.choice(possible))


def _release(game: State, timer: PowerUpTimer, prize: Prize[Any]) -> None:
    rules, radius = timer.rules, timer.rules.radius
    x = maths.clamp(game.paddle.x, radius, game.rules.field.width - radius)
    y = game.paddle.y - radius - rules.start_gap
    pickup = PrizePickup(x, y, 0.0, 0.0, radius, game.new_id(), prize.kind, width=2 * radius)
    pickup.falls_from_tick = game.tick + game.ticks(rules.bounce_seconds)
    degrees = game.rng.uniform(-rules.rise_degrees, rules.rise_degrees)
    physics.set_velocity(pickup, degrees, rules.speed)
    game.pickups.append(pickup)
    game.power_up_timer = PowerUpTimer(timer.rules, game.tick, game.score)
    game.announce(EventKind.POWER_UP_APPEARED, x, y, detail=prize.kind)


def drop(game: State, kind: str, brick: Box) -> None:
    """Let a capsule fall from where a brick was."""
    (x, y), radius, number = brick.centre, brick.height / 2, game.new_id()
    speed = game.rules.capsule_speed
    game.pickups.append(PrizePickup(x, y, 0.0, speed, radius, number, kind, brick.width))


def move(game: State) -> list[PrizePickup]:
    """Move every pickup, and return those that the paddle has caught."""
    field, paddle = game.measures, game.paddle
    seconds = 1 / field.tick_rate
    leaving = []
    for pickup in game.pickups:
        if game.tick < pickup.falls_from_tick:
            _bounce_around(game, pickup, seconds)
        else:
            if game.tick == pickup.falls_from_tick:  # It drops now, in case it is trapped.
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


def steering(game: State) -> SteeringRules | None:
    """Return the limits on the angles at which a power-up bounces. Capsules never bounce."""
    return game.rules.power_ups.steering if game.rules.power_ups else game.rules.steering


def _bounce_around(game: State, pickup: PrizePickup, seconds: float) -> None:
    for _ in range(MAX_CONTACTS):
        if not (hit := physics.advance(game.bricks, pickup, seconds)):
            return
        physics.rebound(pickup, hit, steering(game))
        seconds *= 1 - hit.time


def _is_caught(game: State, pickup: PrizePickup) -> bool:
    paddle = game.paddle
    return (
        paddle.solid
        and abs(pickup.x - paddle.x) <= (pickup.width + paddle.width) / 2
        and pickup.y - pickup.radius <= paddle.y + paddle.height
    )
