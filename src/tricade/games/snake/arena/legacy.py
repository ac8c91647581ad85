"""Support for the arena games of release 1.1. Nothing here affects a new game."""

from collections.abc import Callable

from tricade.games.snake import legacy, step
from tricade.games.snake.arena.rules import ArenaRules
from tricade.kit import StoredRules, fill_in

NEW_GAMES: dict[int, Callable[[ArenaRules, int], step.Game]] = {1: step.new_game}
"""What starts each earlier revision. The first was plain Snake, for points, and had no stakes."""

OPTIONS: dict[int, dict[str, int | tuple[str, ...]]] = {
    1: {"start_length": 6, "speed": 9, "twists": ("boost", "remains")}
}
"""The options of an ordinary game in each earlier revision. See `Mode.earlier_options`."""


NO_STAKES = {
    "kill_growth": 0,
    "crown_length": 999,
    "crown_lead": 0,
    "first_bounty": 0,
    "bounty_seconds": 600,
    "max_bounty": 0,
    "fame_a_kill": 0,
    "fame_seconds": 600,
    "max_fame": 0,
    "cells_a_morsel": 1,
    "morsel_seconds": 0,
}


def migrate(stored: StoredRules) -> StoredRules:
    """Convert an older replay's rules to the current shape."""
    return fill_in(legacy.migrate(stored), {"stakes": NO_STAKES})
