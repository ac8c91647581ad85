"""Power-ups: one at a time lies on the board, until it is taken or its time is up."""

from tricade.games.snake.events import Kind
from tricade.games.snake.state import State, Supply
from tricade.games.snake.state.things import Pickup
from tricade.games.snake.systems.places import random_free_cell


def update(game: State, supply: Supply) -> None:
    if supply.pickup and supply.pickup.cell in game.occupied:
        _take(game, supply, supply.pickup)
    elif game.tick >= supply.changes_at:
        if supply.pickup:
            hide(game, supply)
        else:
            _show(game, supply)
    for seat in game.acting:
        _run_timers(game, supply, seat)


def await_next(game: State, supply: Supply) -> None:
    gaps = game.ticks(supply.rules.min_gap_seconds), game.ticks(supply.rules.max_gap_seconds)
    supply.pickup, supply.changes_at = None, game.tick + game.rng.between(*gaps)


def hide(game: State, supply: Supply) -> None:
    if supply.pickup:
        game.announce(Kind.PICKUP_HIDDEN, *supply.pickup.cell, detail=supply.pickup.power)
    await_next(game, supply)


def _show(game: State, supply: Supply) -> None:
    powers = [kind.id for kind in supply.kinds if len(game.snakes) > 1 or not kind.hits_rivals]
    if powers and (cell := random_free_cell(game)):
        supply.pickup = Pickup(game.rng.choice(powers), cell)
        supply.changes_at = game.tick + game.ticks(supply.rules.shown_seconds)
        game.announce(Kind.PICKUP_SHOWN, *cell, detail=supply.pickup.power)


def _take(game: State, supply: Supply, pickup: Pickup) -> None:
    seats = [seat for seat in game.acting if game.snakes[seat].head == pickup.cell]
    if len(seats) != 1:  # Two shielded heads have met on it.
        hide(game, supply)
        return
    seat, kind = seats[0], supply.kind(pickup.power)
    if kind.seconds is not None and not kind.until:
        game.snakes[seat].timers[kind.id] = game.tick + game.ticks(kind.seconds)
    value = kind.on_take(game, seat, kind.numbers)
    game.announce(kind.id, *pickup.cell, seat=seat, value=value or 0)
    await_next(game, supply)


def _run_timers(game: State, supply: Supply, seat: int) -> None:
    """A timer ends only on a beat, so that a fast snake falls back in step with the rest."""
    snake = game.snakes[seat]
    keeps_step = game.ticks_per_move == supply.rules.ticks_per_move  # Unless a twist sets the pace.
    for kind in supply.kinds if snake.timers else ():
        if kind.id not in snake.timers:
            continue
        if game.tick < snake.timers[kind.id] or (keeps_step and not game.on_beat):
            kind.on_move(game, seat, kind.numbers)
        else:
            del snake.timers[kind.id]
            game.announce(Kind.POWER_ENDED, *snake.body[0], seat=seat, detail=kind.id)
