"""Upgrading the stored rules of earlier releases' replays. Nothing here affects a new game."""

from tricade.games.breakout.legacy.numbers import ADDED, ORIGINAL_CAPSULES
from tricade.kit import ContentRecord, StoredRules, fill_in

RUN_FIELDS = ("heat", "upgrades", "start_with", "world", "bosses", "course")
"""The fields that only Run has now, but that release 1.1 stored for every mode."""


def migrate(stored: StoredRules) -> StoredRules:
    """Return the stored rules of a replay of any mode but Run, in today's shape."""
    return migrate_shared({name: stored[name] for name in stored if name not in RUN_FIELDS})


def migrate_shared(stored: StoredRules) -> StoredRules:
    """Return stored rules in which the fields that Run shares have today's shape."""
    stored = fill_in(stored, ADDED)
    kinds = (stored["power_ups"] or {}).pop("kinds", ())
    stored.setdefault("power_up_kinds", [ContentRecord(kind) for kind in kinds])
    stored.setdefault("capsule_kinds", ORIGINAL_CAPSULES if stored["capsules"] else ())
    return stored
