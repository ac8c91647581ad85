"""A player's progress besides scores: stars, daily games played, and wins.

Progress is stored in the same transaction as the game's replay, so a kill leaves both or neither.
"""

import datetime
from dataclasses import dataclass, field
from typing import NamedTuple

from tricade.core.challenges import DailyScore, has_won
from tricade.core.game import HUMAN
from tricade.core.match import Match
from tricade.core.replay import MatchInfo
from tricade.core.revisions import revision_of
from tricade.storage import revised
from tricade.storage.database import Database, Statement

CLOCK_CHECK_DAYS = 30
"""How many days ahead to look for a daily game that has already been played.

Finding one means that the clock was put back, so the earlier day does not count for the streak. A
date that is further ahead more likely came from a wrong clock itself.
"""

ORIGIN_MARK = "/"
"""The mark in a restored count of wins, between its mode and the id of the folder that counted."""

UPSERT_STAR = """
INSERT INTO stars VALUES (?, ?, ?, ?, ?) ON CONFLICT (game, challenge, goal)
DO UPDATE SET seconds = excluded.seconds, speed = excluded.speed WHERE excluded.seconds < seconds
"""
UPSERT_DAY = f"""
INSERT INTO days VALUES (?1, ?2, ?3, ?4, NOT EXISTS (
    SELECT 1 FROM days
    WHERE game = ?1 AND date > ?2 AND date <= date(?2, '+{CLOCK_CHECK_DAYS} days')
)) ON CONFLICT (game, date)
DO UPDATE SET merit = excluded.merit, result = excluded.result WHERE excluded.merit > merit
"""
UPSERT_WIN_COUNT = """
INSERT INTO tallies VALUES (?, ?, 1, ?) ON CONFLICT (game, mode)
DO UPDATE SET played = played + 1, won = won + excluded.won
"""


class BestTime(NamedTuple):
    """The quickest finish of a challenge."""

    seconds: float
    """The time taken, in seconds of game time."""
    speed: int = 100
    """The game speed, in percent."""


@dataclass
class ChallengeProgress:
    """The stars and best times that a player has earned in one challenge, over all tries."""

    stars: set[int] = field(default_factory=set)
    records: dict[int, BestTime] = field(default_factory=dict)
    """The best time under each revision of the rules. Stars count under any revision."""


class WinCount(NamedTuple):
    played: int = 0
    won: int = 0


def progress_statements(match: Match, info: MatchInfo) -> list[Statement]:
    """Return the SQL that stores a game's progress, if it is over, ranked, and seat 0 is human."""
    spec, game = match.spec, match.game
    if match.outcome is None or not info.ranked or info.players[0] != HUMAN:
        return []
    if info.challenge:
        challenge = spec.challenge_played(info.challenge, match.mode)
        # Of a challenge that has since been replaced, only the star for finishing can be judged.
        stars = challenge.stars(game) if challenge else {0} if has_won(game) else set()
        name = revised.join(info.challenge, revision_of(match.rules))
        return [(UPSERT_STAR, (spec.name, name, it, match.seconds, info.speed)) for it in stars]
    if info.daily:
        row = (spec.name, info.daily, *spec.daily.standing(game))
        return [(UPSERT_DAY, row)] if is_date(info.daily) else []
    return [(UPSERT_WIN_COUNT, (spec.name, match.mode, has_won(game)))]


class ProgressStore:
    """Queries for a player's stars, daily results and wins. A failed one finds nothing."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def earned(self, game: str) -> dict[str, ChallengeProgress]:
        """Return the progress in each challenge that has been finished, by its id."""
        sql = "SELECT challenge, goal, seconds, speed FROM stars WHERE game = ? ORDER BY goal"
        found: dict[str, ChallengeProgress] = {}
        for stored, goal, seconds, speed in self._database.read(sql, game):
            challenge, revision = revised.split(stored)
            earned = found.setdefault(challenge, ChallengeProgress())
            earned.stars.add(goal)
            earned.records.setdefault(revision, BestTime(seconds, speed))
        return found

    def days(self, game: str, since: str = "") -> set[str]:
        """Return the dates that count for the streak. Version 1.0 kept only a score for each."""
        sql = "SELECT date, counts FROM days WHERE game = ? AND date >= ?"
        counts = dict(self._database.read(sql, game, since))
        sql = "SELECT substr(variant, 7, 10) FROM scores"
        sql += " WHERE game = ? AND variant >= 'daily ' || ? AND variant < 'daily!'"
        dates = {*counts, *(date for (date,) in self._database.read(sql, game, since))}
        return {date for date in dates if is_date(date) and counts.get(date, True)}

    def best_of_day(self, game: str, date: str) -> DailyScore | None:
        sql = "SELECT merit, result FROM days WHERE game = ? AND date = ?"
        rows = self._database.read(sql, game, date)
        return DailyScore(*rows[0]) if rows else None

    def tallies(self, game: str) -> dict[str, WinCount]:
        """Return the counts of games played and won, by mode, with those from other devices."""
        found: dict[str, WinCount] = {}
        sql = "SELECT mode, played, won FROM tallies WHERE game = ?"
        for stored, played, won in self._database.read(sql, game):
            mode = stored.partition(ORIGIN_MARK)[0]
            before = found.get(mode, WinCount())
            found[mode] = WinCount(before.played + played, before.won + won)
        return found


def is_date(text: str) -> bool:
    try:
        return datetime.date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False
