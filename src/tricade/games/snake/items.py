"""Apples: the red ones and the poisoned one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tricade.core.game import Event
from tricade.games.snake import powerups
from tricade.games.snake.events import Kind
from tricade.games.snake.places import near_heads, random_free_cell
from tricade.games.snake.rules import Poison

if TYPE_CHECKING:
    from tricade.games.snake.game import SnakeGame


def add_food(game: SnakeGame, events: list[Event]) -> None:
    """Top the food up. When it needs the last cell, a power-up gives way, and then the poison."""
    rules = game.rules
    while len(game.food) < rules.apples:
        if cell := random_free_cell(game):
            game.food.append(cell)
        elif not game.food and game.pickup and rules.powerups:
            powerups.hide(game, rules.powerups, events)
        elif not game.food and game.poison and rules.poison:
            _hide_poison(game, rules.poison, events)
        else:
            return


def update_poison(game: SnakeGame, poison: Poison, events: list[Event]) -> None:
    if game.tick < game.poison_changes_at:
        return
    if game.poison:
        _hide_poison(game, poison, events)
    elif cell := random_free_cell(game, avoiding=near_heads(game, poison.clear_steps)):
        game.poison = cell
        wind_poison_clock(game, poison)
        events.append(Event(Kind.POISON_SHOWN, *cell))


def wind_poison_clock(game: SnakeGame, poison: Poison) -> None:
    wait = game.rng.between(game.ticks(poison.min_seconds), game.ticks(poison.max_seconds))
    game.poison_changes_at = game.tick + wait


def _hide_poison(game: SnakeGame, poison: Poison, events: list[Event]) -> None:
    if game.poison:
        events.append(Event(Kind.POISON_HIDDEN, *game.poison))
    game.poison = None
    wind_poison_clock(game, poison)
