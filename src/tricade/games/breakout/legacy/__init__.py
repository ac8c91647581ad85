"""Upgrading the stored rules of earlier releases' replays. Nothing here affects a new game."""

from tricade.games.breakout.legacy.numbers import (
    ADDED,
    ADDED_TO_RUN,
    ADDED_TO_RUN_CONTENT,
    ORIGINAL_CAPSULES,
)
from tricade.kit import ContentRecord, StoredRules, fill_in, fill_in_content

RUN_FIELDS = ("heat", "upgrades", "start_with", "world", "bosses", "course")
"""The fields that only Run has now, but that release 1.1 stored for every mode."""


def migrate(stored: StoredRules) -> StoredRules:
    """Return the stored rules of a replay of any mode but Run, in today's shape."""
    return _migrate_shared({name: stored[name] for name in stored if name not in RUN_FIELDS})


def migrate_run(stored: StoredRules) -> StoredRules:
    """Return the stored rules of a replay of Run, in today's shape."""
    course = stored.pop("course", {})
    stored = fill_in(_migrate_shared(stored | course), ADDED_TO_RUN)
    return fill_in_content(stored, ADDED_TO_RUN_CONTENT)


def _migrate_shared(stored: StoredRules) -> StoredRules:
    stored = fill_in(stored, ADDED)
    kinds = (stored["power_ups"] or {}).pop("kinds", ())
    stored.setdefault("power_up_kinds", [ContentRecord(kind) for kind in kinds])
    stored.setdefault("capsule_kinds", ORIGINAL_CAPSULES if stored["capsules"] else ())
    return stored
