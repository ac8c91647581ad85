"""The numbers that older replays do not store, with the values under which they were played.

When a number is added to the rules or to a piece, add it here too. Never change one.
"""

from typing import Any

ADDED: dict[str, Any] = {
    "first_elevation": 50,
    "first_strength": 60,
    "revision": 1,
    "stalemate": None,
    "half_hill_columns": 9,
    "max_rise": 2,
    "max_drop_past_peak": 2,
    "max_rise_past_peak": 1,
    "practice": {"from_x": 290, "to_x": 930, "min_clearance": 10, "max_clearance": 110},
}

ADDED_TO_CONTENT: dict[str, Any] = {"weapons": {"wall": {"drop": 48}}}
