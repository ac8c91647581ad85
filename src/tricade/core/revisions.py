"""Revisions and migrations, which let a game's rules change while its old replays still play.

Rules may have a field `revision`, which goes up when a game plays differently. A replay's rules
pass through their rule set's `migrate` as they are loaded, and come out in today's shape.
docs/compatibility.md has the steps for each kind of change.
"""

import copy
from collections.abc import Mapping
from typing import Any, TypeVar

T = TypeVar("T")

FIRST_REVISION = 1

StoredRules = dict[str, Any]
"""A replay's rules as plain data, in the shape of the release that wrote them."""


def revision_of(rules: object) -> int:
    return int(getattr(rules, "revision", FIRST_REVISION))


def for_revision(revision: int, earlier: Mapping[int, T], today: T) -> T:
    """Pick the value for a revision. `earlier` lists each old value under its last revision."""
    return next((earlier[last] for last in sorted(earlier) if revision <= last), today)


def fill_in(stored: StoredRules, added: Mapping[str, Any]) -> StoredRules:
    """Give stored rules each field that was added after they were written.

    `added` has the shape of the rules. An optional part that is off stays off.
    """
    for name, value in added.items():
        if name not in stored:
            stored[name] = copy.deepcopy(value)
        elif isinstance(value, Mapping) and stored[name] is not None:
            fill_in(stored[name], value)
    return stored


def fill_in_content(stored: StoredRules, added: Mapping[str, Mapping[str, Any]]) -> StoredRules:
    """Give stored pieces each number that was added after they were written.

    `added` has a table for each list of content in the rules, with the numbers by a piece's id.
    """
    for name, table in added.items():
        for record in stored.get(name, ()):
            record["numbers"] = table.get(record["id"], {}) | record["numbers"]
    return stored
