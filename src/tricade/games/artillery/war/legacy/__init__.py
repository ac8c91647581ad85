"""What the stored wars of earlier releases need. Nothing here decides a new game."""

from tricade.games.artillery.war.legacy.numbers import ADDED, ADDED_TO_CONTENT
from tricade.games.artillery.war.legacy.revision_1 import Revision1
from tricade.games.artillery.war.step import Game
from tricade.kit import StoredRules, fill_in, fill_in_content

GAMES: dict[int, type[Game]] = {1: Revision1}
"""The class that plays each earlier revision."""

UNUSED_FIELDS = (
    *("score_limit", "arsenal", "practice", "stalemate", "start_x", "rest_seconds_after_point"),
    *("first_wind", "fresh_wind_after_point", "lowest_peak", "highest_peak"),
)
"""A war of 1.1 stored these, and they made no difference to it."""


def migrate(stored: StoredRules) -> StoredRules:
    """A replay's rules in today's shape."""
    nested = stored.pop("war", {})  # 1.1 kept most of the numbers in a part of that name.
    flat = {name: stored[name] for name in stored if name not in UNUSED_FIELDS} | nested
    return fill_in_content(fill_in(flat, ADDED), ADDED_TO_CONTENT)
