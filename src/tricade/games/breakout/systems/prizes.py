"""Catching a prize, applying it and timing it: one way for power-ups and capsules alike."""

from typing import Any

from tricade.games.breakout.events import Kind
from tricade.games.breakout.rules import Command
from tricade.games.breakout.state import Nature, Prize, State
from tricade.games.breakout.state.parts import Traits
from tricade.games.breakout.state.things import Pickup
from tricade.games.breakout.systems import score


def catch(game: State, pickup: Pickup) -> None:
    prize = game.prize_in(pickup)
    prize = prize.on_open(game, prize.numbers) or prize
    kind = Kind.POWER_UP_CAUGHT
    if prize.is_capsule:
        kind = Kind.BAD_CAPSULE_CAUGHT if prize.nature is Nature.BAD else Kind.CAPSULE_CAUGHT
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
    for other in game.running:
        if prize.group and other.group == prize.group and other.kind != prize.kind:
            del game.effects[other.kind]
    left = 0 if prize.restarts else game.effects.get(prize.kind, 0)
    game.effects[prize.kind] = left + game.ticks(prize.seconds)
    _work_out_traits(game)


def run(game: State, command: Command) -> None:
    """Let each running prize act, and count its time down."""
    for prize in game.running:
        prize.on_tick(game, command, prize.numbers)
    for kind in list(game.effects):
        game.effects[kind] -= 1
        if game.effects[kind] <= 0:
            del game.effects[kind]
            _work_out_traits(game)
            game.announce(Kind.EFFECT_ENDED, game.paddle.x, game.paddle.y, detail=kind)


def move_kept(game: State) -> None:
    for kind in game.kept:
        prize = game.prizes.by_kind[kind]
        prize.on_move(game, prize.numbers)


def end_all(game: State) -> None:
    game.effects = {}
    _work_out_traits(game)


def clear(game: State) -> None:
    """A life or a level has ended, and with it all that prizes were doing."""
    end_all(game)
    for prize in game.prizes.by_kind.values():
        prize.on_clear(game, prize.numbers)


def _work_out_traits(game: State) -> None:
    game.traits = Traits()
    for prize in game.running:
        game.traits = prize.on_traits(game.traits, prize.numbers)
