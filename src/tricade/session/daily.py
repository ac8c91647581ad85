"""Each date's daily game, its par, and a player's streak. Dates are UTC's, in ISO 8601."""

import datetime
import time
import zlib
from bisect import bisect_left
from collections.abc import Collection

from tricade.core.challenges import DailyGame, DailyScore
from tricade.core.game import HUMAN
from tricade.core.match import Match
from tricade.core.rng import Rng
from tricade.session import catalog
from tricade.session.lineup import Lineup, seated

PAR_LIMIT_SECONDS = 600
"""The game time after which the par bot is stopped, and its result so far is the par."""


def today() -> str:
    return datetime.datetime.now(datetime.UTC).date().isoformat()


def add_days(date: str, days: int) -> str:
    return (datetime.date.fromisoformat(date) + datetime.timedelta(days)).isoformat()


def seed_of(game: str, date: str) -> int:
    return zlib.crc32(f"{game} {date}".encode())


def game_of_day(spec: catalog.Spec, date: str) -> DailyGame:
    if spec.daily.make:
        return spec.daily.make(Rng.stream(seed_of(spec.name, date), "daily"))
    mode = spec.modes[spec.default_mode]
    return DailyGame(spec.default_mode, mode.rules, f"{mode.title}, the same for everyone.")


def streak(played: Collection[str], date: str) -> int:
    """Count the consecutive days played, up to `date` or the day before.

    A run that ends after `date` counts too: the clock was put back, which must cost nothing.
    """
    dates = sorted(played)

    def days_missed(place: int) -> int:
        """Count the days not played before this one. The days of one run all get the same count."""
        return datetime.date.fromisoformat(dates[place]).toordinal() - place

    def run_ending_at(place: int) -> int:
        return place + 1 - bisect_left(range(place), days_missed(place), key=days_missed)

    yesterday = bisect_left(dates, add_days(date, -1))
    return max(map(run_ending_at, range(yesterday, len(dates))), default=0)


class ParFinder:
    """A bot's run through a new daily game, a little in each frame, to find the par."""

    def __init__(self, match: Match) -> None:
        self.par: DailyScore | None = None
        self._match = match
        bots = [match.spec.daily.par_bot if who == HUMAN else who for who in seated(match, [])]
        self._lineup = Lineup.of(match, bots)

    def work(self, seconds: float) -> None:
        match, deadline = self._match, time.perf_counter() + seconds
        while self.par is None and time.perf_counter() < deadline:
            self._lineup.step()
            if match.outcome or match.seconds >= PAR_LIMIT_SECONDS:
                self.par = match.spec.daily.standing(match.game)
