"""The migration of wars stored by earlier releases. Nothing here affects a new game."""

from tricade.games.artillery.war.legacy.numbers import ADDED, ADDED_TO_CONTENT
from tricade.games.artillery.war.legacy.revision_1 import WarRevision1
from tricade.games.artillery.war.step import Game
from tricade.kit import StoredRules, fill_in, fill_in_content

GAMES: dict[int, type[Game]] = {1: WarRevision1}
"""The classes that play earlier revisions, each by the last revision that it plays."""

OPTIONS: dict[int, dict[str, str | tuple[str, ...]]] = {
    1: {
        "order": "turns",
        "weapons": (
            *("shell", "heavy", "nuke", "trident", "cluster", "air_strike", "homing", "tracer"),
            *("roller", "skipper", "drill", "napalm", "rail", "lightning"),
            *("dirt_ball", "rampart", "quake", "mine", "shove", "teleport", "vortex", "leech"),
        ),
        "gear": ("shield", "parachute", "repair", "jump_jets"),
        "world": ("meadow", "canyon", "glacier", "moon", "volcano"),
    },
}
"""The content of an ordinary war in each earlier revision. See `Mode.earlier_options`."""

UNUSED_FIELDS = (
    *("score_limit", "arsenal", "practice", "stalemate", "start_x", "rest_seconds_after_point"),
    *("first_wind", "fresh_wind_after_point", "lowest_peak", "highest_peak"),
)
"""The fields that a war of release 1.1 stored but never read."""


def migrate(stored: StoredRules) -> StoredRules:
    """Return an older replay's stored rules in today's shape."""
    nested = stored.pop("war", {})  # 1.1 kept most of the numbers in a part of that name.
    flat = {name: stored[name] for name in stored if name not in UNUSED_FIELDS} | nested
    return fill_in_content(fill_in(flat, ADDED), ADDED_TO_CONTENT)
