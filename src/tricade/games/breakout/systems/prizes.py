"""Catching a prize, applying it and timing it, in the same way for power-ups and capsules."""

from typing import Any

from tricade.games.breakout.events import EventKind
from tricade.games.breakout.rules import Command
from tricade.games.breakout.state import Prize, PrizeNature, State
from tricade.games.breakout.state.parts import PrizeModifiers
from tricade.games.breakout.state.things import PrizePickup
from tricade.games.breakout.systems import score


def catch(game: State, pickup: PrizePickup) -> None:
    prize = game.prize_in(pickup)
    prize = prize.on_open(game, prize.numbers) or prize
    kind = EventKind.POWER_UP_CAUGHT
    if prize.is_capsule:
        is_bad = prize.nature is PrizeNature.BAD
        kind = EventKind.BAD_CAPSULE_CAUGHT if is_bad else EventKind.CAPSULE_CAUGHT
    points = prize.on_pay(game, prize.numbers)
    game.announce(kind, pickup.x, pickup.y, value=points, detail=prize.kind)
    game.tally.prizes += 1
    apply(game, prize)


def apply(game: State, prize: Prize[Any]) -> None:
    if points := prize.on_pay(game, prize.numbers):
        score.earn(game, points)
    if prize.seconds:
        _start(game, prize)
    prize.on_take(game, prize.numbers)


def _start(game: State, prize: Prize[Any]) -> None:
    for other in game.active_prizes:
        if prize.group and other.group == prize.group and other.kind != prize.kind:
            del game.effects[other.kind]
    left = 0 if prize.restarts else game.effects.get(prize.kind, 0)
    game.effects[prize.kind] = left + game.ticks(prize.seconds)
    _update_modifiers(game)


def update(game: State, command: Command) -> None:
    """Call each active prize's `on_tick`, and count its time down."""
    for prize in game.active_prizes:
        prize.on_tick(game, command, prize.numbers)
    for kind in list(game.effects):
        game.effects[kind] -= 1
        if game.effects[kind] <= 0:
            del game.effects[kind]
            _update_modifiers(game)
            game.announce(EventKind.EFFECT_ENDED, game.paddle.x, game.paddle.y, detail=kind)


def move_kept(game: State) -> None:
    for kind in game.kept:
        prize = game.prizes.by_kind[kind]
        prize.on_move(game, prize.numbers)


def end_all(game: State) -> None:
    game.effects = {}
    _update_modifiers(game)


def clear(game: State) -> None:
    """End all active prizes and remove their objects, as a life or a level ends."""
    end_all(game)
    for prize in game.prizes.by_kind.values():
        prize.on_clear(game, prize.numbers)


def _update_modifiers(game: State) -> None:
    game.modifiers = PrizeModifiers()
    for prize in game.active_prizes:
        game.modifiers = prize.on_modifiers(game.modifiers, prize.numbers)
