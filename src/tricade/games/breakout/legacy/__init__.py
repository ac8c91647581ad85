"""What the stored games of earlier releases need. Nothing here decides a new game."""

from tricade.games.breakout.legacy import original
from tricade.games.breakout.legacy.numbers import ADDED, ADDED_TO_RUN, ADDED_TO_RUN_CONTENT
from tricade.kit import Record, StoredRules, fill_in, fill_in_content

RUN_FIELDS = ("heat", "upgrades", "start_with", "world", "bosses", "course")
"""In 1.1 the rules of every mode had these."""


def migrate(stored: StoredRules) -> StoredRules:
    """The rules of a replay of any mode but Run, in today's shape."""
    return _migrate_shared({name: stored[name] for name in stored if name not in RUN_FIELDS})


def migrate_run(stored: StoredRules) -> StoredRules:
    """The rules of a replay of Run, in today's shape."""
    course = stored.pop("course", {})
    stored = fill_in(_migrate_shared(stored | course), ADDED_TO_RUN)
    return fill_in_content(stored, ADDED_TO_RUN_CONTENT)


def _migrate_shared(stored: StoredRules) -> StoredRules:
    stored = fill_in(stored, ADDED)
    kinds = (stored["power_ups"] or {}).pop("kinds", ())
    stored.setdefault("power_up_kinds", [Record(kind) for kind in kinds])
    stored.setdefault("capsule_kinds", original.CAPSULE_RECORDS if stored["capsules"] else ())
    return stored
