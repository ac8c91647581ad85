"""Showing, taking and timing power-ups. At most one lies on the board at a time."""

from tricade.games.snake.events import EventKind
from tricade.games.snake.state import PowerUpSpawner, State
from tricade.games.snake.state.things import PlacedPowerUp
from tricade.games.snake.systems.places import random_free_cell


def update(game: State, spawner: PowerUpSpawner) -> None:
    if spawner.pickup and spawner.pickup.cell in game.occupied:
        _take(game, spawner, spawner.pickup)
    elif game.tick >= spawner.changes_at:
        if spawner.pickup:
            hide(game, spawner)
        else:
            _show(game, spawner)
    for seat in game.acting:
        _run_timers(game, spawner, seat)


def schedule_next(game: State, spawner: PowerUpSpawner) -> None:
    gaps = game.ticks(spawner.rules.min_gap_seconds), game.ticks(spawner.rules.max_gap_seconds)
    spawner.pickup, spawner.changes_at = None, game.tick + game.rng.between(*gaps)


def hide(game: State, spawner: PowerUpSpawner) -> None:
    if spawner.pickup:
        game.announce(EventKind.PICKUP_HIDDEN, *spawner.pickup.cell, detail=spawner.pickup.power)
    schedule_next(game, spawner)


def _show(game: State, spawner: PowerUpSpawner) -> None:
    powers = [kind.id for kind in spawner.kinds if len(game.snakes) > 1 or not kind.hits_rivals]
    if powers and (cell := random_free_cell(game)):
        spawner.pickup = PlacedPowerUp(game.rng.choice(powers), cell)
        spawner.changes_at = game.tick + game.ticks(spawner.rules.shown_seconds)
        game.announce(EventKind.PICKUP_SHOWN, *cell, detail=spawner.pickup.power)


def _take(game: State, spawner: PowerUpSpawner, pickup: PlacedPowerUp) -> None:
    seats = [seat for seat in game.acting if game.snakes[seat].head == pickup.cell]
    if len(seats) != 1:  # Two shielded heads have met on it.
        hide(game, spawner)
        return
    seat, kind = seats[0], spawner.kind(pickup.power)
    if kind.seconds is not None and not kind.until:
        game.snakes[seat].timers[kind.id] = game.tick + game.ticks(kind.seconds)
    value = kind.on_take(game, seat, kind.numbers)
    game.announce(kind.id, *pickup.cell, seat=seat, value=value or 0)
    schedule_next(game, spawner)


def _run_timers(game: State, spawner: PowerUpSpawner, seat: int) -> None:
    """Apply a snake's timed power-ups. Each ends on an ordinary move, to keep snakes in step."""
    snake = game.snakes[seat]
    keeps_step = game.ticks_per_move == spawner.rules.ticks_per_move  # False if a twist sets it.
    for kind in spawner.kinds if snake.timers else ():
        if kind.id not in snake.timers:
            continue
        if game.tick < snake.timers[kind.id] or (keeps_step and not game.is_move_tick):
            kind.on_move(game, seat, kind.numbers)
        else:
            del snake.timers[kind.id]
            game.announce(EventKind.POWER_ENDED, *snake.body[0], seat=seat, detail=kind.id)
