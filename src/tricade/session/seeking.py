"""Copies of a match that are kept while its replay is watched, so that seeking back is quick."""

import bisect

from tricade.core.match import Match

SECONDS_APART = 2
"""Of game time. A seek plays at most so much again."""
MAX_COPIES = 2000
"""A replay of over an hour has them further apart, so that memory stays bounded."""


class SeekCache:
    def __init__(self, start: Match, length: int) -> None:
        """`length` is the replay's, in ticks."""
        self._copies = [start.copy()]
        self._ticks_apart = max(SECONDS_APART * start.game.tick_rate, length / MAX_COPIES)

    def note(self, match: Match) -> None:
        """Call it after each tick."""
        if match.ticks >= self._copies[-1].ticks + self._ticks_apart:
            self._copies.append(match.copy())

    def before(self, tick: int) -> Match:
        """The last copy that is not past a tick. Copy it again before playing it."""
        return self._copies[bisect.bisect(self._copies, tick, key=lambda copy: copy.ticks) - 1]
