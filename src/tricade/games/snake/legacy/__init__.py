"""Support for the stored games of earlier releases. Nothing here affects a new game."""

from tricade.games.snake.legacy.numbers import ADDED, ADDED_TO_CONTENT, ORIGINAL_POWER_UPS
from tricade.kit import ContentRecord, StoredRules, fill_in, fill_in_content

POWER_UP_FIELDS = {
    "speed_seconds": ("speed", "seconds"),
    "fast_ticks_per_move": ("speed", "move_ticks"),
    "invincible_seconds": ("shield", "seconds"),
    "bonus_points": ("bonus", "points"),
    "penalty_points": ("penalty", "points"),
}
"""The power-up and the number that each field of `powerups` in 1.0 and 1.1 became."""


def migrate(stored: StoredRules) -> StoredRules:
    """Convert an older replay's rules to the current shape."""
    numbers = {record.id: dict(record.numbers) for record in ORIGINAL_POWER_UPS}
    spawner = stored.get("powerups") or {}
    for field, (piece, name) in POWER_UP_FIELDS.items():
        if field in spawner:
            numbers[piece][name] = spawner.pop(field)
    stored = fill_in_content(fill_in(stored, ADDED), ADDED_TO_CONTENT)
    stored.setdefault("power_up_kinds", [ContentRecord(*each) for each in numbers.items()])
    return stored
