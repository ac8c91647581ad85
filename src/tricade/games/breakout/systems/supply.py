"""When a power-up appears, and which."""

from typing import Any

from tricade.games.breakout.events import Kind
from tricade.games.breakout.state import Prize, State
from tricade.games.breakout.state.parts import Supply
from tricade.games.breakout.state.things import Pickup
from tricade.games.breakout.systems import physics
from tricade.kit import maths

RADIUS = 7
RISE_DEGREES = 30
"""A power-up sets off within this of straight up."""


def offer(game: State, supply: Supply) -> None:
    """Release a power-up, if one is due."""
    rules, key = supply.rules, game.prizes.key
    if game.bricks.locked == game.bricks.needed and key and key.can_appear(game):
        supply.key_wait_ticks += 1
        if supply.key_wait_ticks >= rules.urgent_key_seconds * game.tick_rate:
            _release(game, supply, key)
        return
    seconds = (game.tick - supply.tick) / game.tick_rate
    due = seconds >= rules.every_seconds or game.score - supply.score >= rules.every_points
    if not due or seconds < rules.cooldown_seconds:
        return
    if possible := [prize for prize in game.prizes.power_ups if prize.can_appear(game)]:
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
