"""The campaign's power-ups: what each does, and when one appears.

To add one, write what it does and give it a line in `POWER_UPS`. It shows as its first letter
until you draw it an icon in `view/icons.py`.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

from msgspec import Meta

from tricade.core.errors import unknown
from tricade.core.options import bounds
from tricade.games.breakout import balls, physics
from tricade.games.breakout.events import Kind
from tricade.games.breakout.things import Pickup

if TYPE_CHECKING:
    from tricade.games.breakout.game import Breakout

KEY = "key"
SHORTEST_WAIT = 0.5
"""In seconds, between two power-ups."""
RADIUS = 7
RISE_DEGREES = 30
"""A power-up sets off within this of straight up."""


def _take_key(game: Breakout) -> None:
    game.has_key = True
    game.announce(Kind.KEY_GAINED, game.paddle.x, game.paddle.y)


def _needs_key(game: Breakout) -> bool:
    on_its_way = any(pickup.kind == KEY for pickup in game.pickups)
    return game.bricks.locked > 0 and not game.has_key and not on_its_way


def _always(game: Breakout) -> bool:
    return True


@dataclass(frozen=True)
class PowerUp:
    title: str
    about: str
    """One line for the how-to-play page."""
    apply: Callable[[Breakout], None]
    can_appear: Callable[[Breakout], bool] = _always


POWER_UPS = {
    "double_ball": PowerUp("Double ball", "One more ball leaves the paddle.", balls.add_ball),
    KEY: PowerUp("Key", "Lets a hit break a locked brick.", _take_key, can_appear=_needs_key),
}


@dataclass(frozen=True)
class PowerUps:
    """One appears after enough time or enough points, whichever is first."""

    kinds: Annotated[tuple[Annotated[str, Meta(max_length=40)], ...], Meta(max_length=40)] = tuple(
        POWER_UPS
    )
    """A replay holds this list, so that a new power-up does not change an old game."""
    every_seconds: Annotated[float, bounds(SHORTEST_WAIT, 3600)] = 20.0
    every_points: Annotated[int, bounds(1, 1_000_000)] = 1500
    cooldown_seconds: Annotated[float, bounds(SHORTEST_WAIT, 3600)] = 5.0
    urgent_key_seconds: Annotated[float, bounds(0.1, 60)] = 1.5
    """The wait for the key when nothing but locked bricks is left."""
    speed: Annotated[float, bounds(30, 500)] = 90
    bounce_seconds: Annotated[float, bounds(0.1, 60)] = 12
    """After this it falls straight through the bricks, so none is trapped for ever."""

    def __post_init__(self) -> None:
        for kind in self.kinds:
            if kind not in POWER_UPS:
                raise unknown("power-up", kind, POWER_UPS)


@dataclass(slots=True)
class Supply:
    """How things stood when the last power-up appeared, and how long the key is overdue."""

    tick: int = 0
    score: int = 0
    key_wait_ticks: int = 0


def offer(game: Breakout, rules: PowerUps) -> None:
    """Release a power-up, if one is due."""
    supply, tick_rate = game.supply, game.rules.field.tick_rate
    if game.bricks.locked == game.bricks.needed and _needs_key(game):
        supply.key_wait_ticks += 1
        if supply.key_wait_ticks >= rules.urgent_key_seconds * tick_rate:
            _release(game, rules, KEY)
        return
    seconds = (game.tick - supply.tick) / tick_rate
    if seconds >= rules.cooldown_seconds and (
        seconds >= rules.every_seconds or game.score - supply.score >= rules.every_points
    ):
        _release_any(game, rules)


def _release_any(game: Breakout, rules: PowerUps) -> None:
    if kinds := [kind for kind in rules.kinds if POWER_UPS[kind].can_appear(game)]:
        _release(game, rules, game.rng.choice(kinds))


def _release(game: Breakout, rules: PowerUps, kind: str) -> None:
    x = min(max(game.paddle.x, RADIUS), game.rules.field.width - RADIUS)
    y = game.paddle.y - RADIUS - 2
    pickup = Pickup(x, y, 0.0, 0.0, RADIUS, game.new_number(), kind, width=2 * RADIUS)
    pickup.falls_from_tick = game.tick + game.ticks(rules.bounce_seconds)
    physics.send(pickup, game.rng.uniform(-RISE_DEGREES, RISE_DEGREES), rules.speed)
    game.pickups.append(pickup)
    game.supply = Supply(game.tick, game.score)
    game.announce(Kind.POWER_UP_APPEARED, x, y, detail=kind)


def catch(game: Breakout, pickup: Pickup) -> None:
    game.announce(Kind.POWER_UP_CAUGHT, pickup.x, pickup.y, detail=pickup.kind)
    POWER_UPS[pickup.kind].apply(game)
