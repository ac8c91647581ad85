"""Power-ups. One at a time lies on the board, until a snake takes it or its time is up."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING

from tricade.core.game import Event
from tricade.core.geometry import Box
from tricade.games.snake.events import Kind
from tricade.games.snake.grid import Cell
from tricade.games.snake.places import random_free_cell
from tricade.games.snake.rules import Powerups

if TYPE_CHECKING:
    from tricade.games.snake.game import SnakeGame


class Power(StrEnum):
    SPEED = "speed"
    SHIELD = "shield"  # Invincibility.
    BONUS = "bonus"  # Points without growth.
    PENALTY = "penalty"  # Points off every rival.


@dataclass(frozen=True, slots=True)
class Pickup:
    power: Power
    cell: Cell

    @property
    def box(self) -> Box:
        return Box(*self.cell, 1, 1)


def update(game: SnakeGame, powerups: Powerups, events: list[Event]) -> None:
    if game.pickup and game.pickup.cell in game.occupied:
        _take(game, game.pickup, powerups, events)
    elif game.tick >= game.pickup_changes_at:
        if game.pickup:
            hide(game, powerups, events)
        else:
            _show(game, powerups, events)
    _hurry_fast_snakes(game, powerups, events)


def wind_clock(game: SnakeGame, powerups: Powerups) -> None:
    shortest, longest = game.ticks(powerups.min_gap_seconds), game.ticks(powerups.max_gap_seconds)
    game.pickup_changes_at = game.tick + game.rng.between(shortest, longest)


def hide(game: SnakeGame, powerups: Powerups, events: list[Event]) -> None:
    if game.pickup:
        events.append(Event(Kind.PICKUP_HIDDEN, *game.pickup.cell, detail=game.pickup.power))
    game.pickup = None
    wind_clock(game, powerups)


def _show(game: SnakeGame, powerups: Powerups, events: list[Event]) -> None:
    if cell := random_free_cell(game):
        has_rival = len(game.snakes) > 1
        power = game.rng.choice([power for power in Power if has_rival or power != Power.PENALTY])
        game.pickup = Pickup(power, cell)
        game.pickup_changes_at = game.tick + game.ticks(powerups.shown_seconds)
        events.append(Event(Kind.PICKUP_SHOWN, *cell, detail=power))


def _take(game: SnakeGame, pickup: Pickup, powerups: Powerups, events: list[Event]) -> None:
    seats = [seat for seat in game.acting if game.snakes[seat].body[0] == pickup.cell]
    if len(seats) != 1:  # Two shielded heads have met on it.
        hide(game, powerups, events)
        return
    snake = game.snakes[seats[0]]
    points = 0
    match pickup.power:
        case Power.SPEED:
            snake.fast_until = game.tick + game.ticks(powerups.speed_seconds)
        case Power.SHIELD:
            snake.shield_until = game.tick + game.ticks(powerups.invincible_seconds)
        case Power.BONUS:
            points = powerups.bonus_points
            snake.score += points
        case Power.PENALTY:
            points = powerups.penalty_points
            for rival in game.snakes:
                if rival is not snake:
                    rival.score = max(0, rival.score - points)
    events.append(Event(Kind(pickup.power), *pickup.cell, seats[0], points))
    game.pickup = None
    wind_clock(game, powerups)


def _hurry_fast_snakes(game: SnakeGame, powerups: Powerups, events: list[Event]) -> None:
    """Bring a fast snake's next move forward. It slows only once it is in step with the rest."""
    for seat in game.acting:
        snake = game.snakes[seat]
        if not snake.fast_until:
            continue
        if game.tick < snake.fast_until or not game.on_beat:
            snake.moves_at = game.tick + powerups.fast_ticks_per_move
        else:
            snake.fast_until = 0
            events.append(Event(Kind.POWER_ENDED, *snake.body[0], seat, detail=Power.SPEED))
