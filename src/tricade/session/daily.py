"""The game that the date makes, its par, and a player's streak. Dates are UTC's, in ISO 8601."""

import datetime
import time
import zlib
from collections.abc import Collection

from tricade.core.challenges import DailyGame, DailyScore
from tricade.core.game import HUMAN
from tricade.core.match import Match
from tricade.core.rng import Rng
from tricade.session import catalog
from tricade.session.lineup import Lineup, seated

PAR_LIMIT_SECONDS = 600
"""Of game time. A bot that is still playing then is judged as it stands."""


def today() -> str:
    return datetime.datetime.now(datetime.UTC).date().isoformat()


def after(date: str, days: int) -> str:
    return (datetime.date.fromisoformat(date) + datetime.timedelta(days)).isoformat()


def seed_of(game: str, date: str) -> int:
    return zlib.crc32(f"{game} {date}".encode())


def day_of(spec: catalog.Spec, date: str) -> DailyGame:
    if spec.daily.make:
        return spec.daily.make(Rng.stream(seed_of(spec.name, date), "daily"))
    mode = spec.default_mode
    return DailyGame(
        mode, spec.modes[mode].rules, f"{spec.modes[mode].title}, the same for everyone."
    )


def streak(played: Collection[str], date: str) -> int:
    """The days in a row. It lives through today, which may yet be played.

    Days that are still to come mean that the clock was put back, which must cost nothing.
    """
    longest = 0
    for last in played:
        if last >= after(date, -1):
            length = 1
            while after(last, -length) in played:
                length += 1
            longest = max(longest, length)
    return longest


class ParFinder:
    """A bot plays this new match, a little in each frame."""

    def __init__(self, match: Match) -> None:
        spec = match.spec
        self.standing: DailyScore | None = None
        self._match = match
        players = seated(self._match, [], HUMAN, spec.modes[match.mode].rival)
        bots = [spec.daily.par_bot if who == HUMAN else who for who in players]
        self._lineup = Lineup.of(self._match, bots)

    def work(self, seconds: float) -> None:
        match, deadline = self._match, time.perf_counter() + seconds
        while self.standing is None and time.perf_counter() < deadline:
            self._lineup.step()
            if match.outcome or match.seconds >= PAR_LIMIT_SECONDS:
                self.standing = match.spec.daily.standing(match.game)
