"""The migration of runs stored by earlier releases. Nothing here affects a new game."""

from tricade.games.breakout.legacy import migrate_shared
from tricade.games.breakout.run.legacy.numbers import ADDED, ADDED_TO_CONTENT
from tricade.games.breakout.run.legacy.revision_1 import RunRevision1
from tricade.games.breakout.run.step import RunGame
from tricade.kit import StoredRules, fill_in, fill_in_content

GAMES: dict[int, type[RunGame]] = {1: RunRevision1}
"""The classes that play earlier revisions, each by the last revision that it plays."""

OPTIONS: dict[int, dict[str, str | tuple[str, ...]]] = {
    1: {
        "upgrades": (
            *("ember", "wildfire", "powder", "dragon", "hot_knife", "furnace"),
            *("arc", "live_rails", "echo", "flint", "fork", "voltage"),
            *("brood", "prism", "seeker", "teeth", "popcorn", "hail"),
            *("boulder", "lance", "hammer", "rubble", "tremor", "aftershock"),
            *("turrets", "wide", "focus", "net", "catch", "mirror"),
            *("needle", "rush", "pact", "fever", "dice", "brink"),
        ),
        "capsule_kinds": (
            *("points_1000", "points_5000", "wider", "extra_ball", "joker", "sticky", "explosive"),
            *("floor", "gun", "slow", "good_magnet", "energy", "narrower", "frozen", "weak"),
        ),
    },
}
"""The content of an ordinary run in each earlier revision. See `Mode.earlier_options`."""


def migrate(stored: StoredRules) -> StoredRules:
    """Return an older replay's stored rules in today's shape."""
    course = stored.pop("course", {})  # 1.1 kept most of the numbers in a part of that name.
    return fill_in_content(fill_in(migrate_shared(stored | course), ADDED), ADDED_TO_CONTENT)
