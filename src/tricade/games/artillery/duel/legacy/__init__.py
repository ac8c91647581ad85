"""The migration of duels stored by earlier releases. Nothing here affects a new game."""

from tricade.games.artillery.duel.legacy.numbers import ADDED, ADDED_TO_CONTENT, ORIGINAL_SHELLS
from tricade.kit import ContentRecord, StoredRules, fill_in, fill_in_content

UNUSED_FIELDS = ("tanks", "rounds", "teams", "world", "gear", "rivals", "war")
"""The fields that a duel of release 1.1 stored but never read."""
ARSENAL_FIELDS = {
    "blast_radius": ("blast", "radius"),
    "split_speed": ("split", "speed"),
    "bounces": ("bouncer", "bounces"),
    "rebound": ("bouncer", "rebound"),
    "skid": ("bouncer", "skid"),
    "blocks_dug": ("digger", "blocks"),
    "wall_blocks": ("wall", "blocks"),
    "wall_top_row": ("wall", "top_row"),
}
"""Each field of the rules' `arsenal` in 1.0 and 1.1, with the shell and number that it became."""


def migrate(stored: StoredRules) -> StoredRules:
    """Return an older replay's stored rules in today's shape."""
    stored = {name: stored[name] for name in stored if name not in UNUSED_FIELDS}
    stored = fill_in_content(fill_in(stored, ADDED), ADDED_TO_CONTENT)
    numbers = {record.id: dict(record.numbers) for record in ORIGINAL_SHELLS}
    arsenal = stored["arsenal"] or {}
    for field, (shell, name) in ARSENAL_FIELDS.items():
        if field in arsenal:
            numbers[shell][name] = arsenal.pop(field)
    stored.setdefault(
        "weapons", [ContentRecord(*each) for each in numbers.items()] if arsenal else []
    )
    return stored
