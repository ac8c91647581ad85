"""The numbers that older replays do not store, with the values under which they were played.

When a number is added to the rules or to a piece, add it here too. Never change one.
"""

from typing import Any

from tricade.kit import ContentRecord, Records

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

# The content of release 1.0, whose replays list none. The `-v0` environments play it too.
ORIGINAL_SHELLS: Records = (
    ContentRecord("blast", {"radius": 44}),
    ContentRecord("split", {"speed": 45}),
    ContentRecord("bouncer", {"bounces": 3, "rebound": 0.35, "skid": 0.7}),
    ContentRecord("digger", {"blocks": 7}),
    ContentRecord("wall", {"blocks": 5, "top_row": 12, "drop": 48}),
)
