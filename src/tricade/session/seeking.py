"""Copies of a match that are kept while its replay is watched, so that seeking back is quick."""

import bisect

from tricade.core.match import Match

SECONDS_APART = 2
"""The game time between copies, which is the most that a seek has to play again."""
MAX_COPIES = 2000
"""The most copies kept. A replay of over an hour spaces them further apart, to bound memory."""


class SeekCache:
    def __init__(self, start: Match, length: int) -> None:
        """Start with a copy of the new match. `length` is the replay's length in ticks."""
        self._copies = [start.copy()]
        self._ticks_apart = max(SECONDS_APART * start.game.tick_rate, length / MAX_COPIES)

    def remember(self, match: Match) -> None:
        """Keep a copy of the match if the last one is old enough. Call this after each tick."""
        if match.ticks >= self._copies[-1].ticks + self._ticks_apart:
            self._copies.append(match.copy())

    def before(self, tick: int) -> Match:
        """Return the last copy that is not past a tick. Copy it again before playing it."""
        return self._copies[bisect.bisect(self._copies, tick, key=lambda copy: copy.ticks) - 1]
