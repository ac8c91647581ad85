"""What a player has earned besides scores: stars, days played, and wins.

It is stored in the same transaction as the game's replay, so a kill leaves both or neither.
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
from tricade.storage.database import Database, Rows, Statement

CLOCK_DOUBT_DAYS = 30
"""A day that is played after a later one means a clock put back, and mends no streak. But a later
one that is further off than this was more likely a wrong clock itself."""

STAR = """
INSERT INTO stars VALUES (?, ?, ?, ?, ?) ON CONFLICT (game, challenge, goal)
DO UPDATE SET seconds = excluded.seconds, speed = excluded.speed WHERE excluded.seconds < seconds
"""
DAY = f"""
INSERT INTO days VALUES (?1, ?2, ?3, ?4, NOT EXISTS (
    SELECT 1 FROM days
    WHERE game = ?1 AND date > ?2 AND date <= date(?2, '+{CLOCK_DOUBT_DAYS} days')
)) ON CONFLICT (game, date)
DO UPDATE SET merit = excluded.merit, result = excluded.result WHERE excluded.merit > merit
"""
TALLY = """
INSERT INTO tallies VALUES (?, ?, 1, ?) ON CONFLICT (game, mode)
DO UPDATE SET played = played + 1, won = won + excluded.won
"""


class BestTime(NamedTuple):
    """The quickest finish of a challenge."""

    seconds: float
    """In game time."""
    speed: int = 100
    """The game speed, in percent."""


@dataclass
class ChallengeProgress:
    """What a player has earned in one challenge, in all tries together."""

    stars: set[int] = field(default_factory=set)
    records: dict[int, BestTime] = field(default_factory=dict)
    """By the revision of the rules. Stars count whichever that was."""


class WinCount(NamedTuple):
    played: int = 0
    won: int = 0


def earnings(match: Match, info: MatchInfo) -> list[Statement]:
    """What a game adds, if it is over and the first player was a person who played in earnest."""
    spec, game = match.spec, match.game
    if match.outcome is None or not info.ranked or info.players[0] != HUMAN:
        return []
    if info.challenge:
        challenge = spec.challenges.get(info.challenge)
        name = revised.join(info.challenge, revision_of(match.rules))
        return [
            (STAR, (spec.name, name, goal, match.seconds, info.speed))
            for goal in sorted(challenge.stars(game) if challenge else ())
        ]
    if info.daily:
        row = (spec.name, info.daily, *spec.daily.standing(game))
        return [(DAY, row)] if is_date(info.daily) else []
    return [(TALLY, (spec.name, match.mode, has_won(game)))]


class ProgressStore:
    """No call raises: when the file fails, the player is told, and answers come back empty."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def earned(self, game: str) -> dict[str, ChallengeProgress]:
        """By the id of each challenge that has been finished."""
        sql = "SELECT challenge, goal, seconds, speed FROM stars WHERE game = ? ORDER BY goal"
        found: dict[str, ChallengeProgress] = {}
        for stored, goal, seconds, speed in self._read(sql, game):
            challenge, revision = revised.split(stored)
            earned = found.setdefault(challenge, ChallengeProgress())
            earned.stars.add(goal)
            earned.records.setdefault(revision, BestTime(seconds, speed))
        return found

    def days(self, game: str) -> set[str]:
        """Those that count for the streak. Version 1.0 kept only a score for each."""
        counts = dict(self._read("SELECT date, counts FROM days WHERE game = ?", game))
        sql = "SELECT DISTINCT variant FROM scores WHERE game = ? AND variant LIKE 'daily %'"
        scored = [variant.split()[1].rstrip(",") for (variant,) in self._read(sql, game)]
        return {date for date in [*counts, *scored] if is_date(date) and counts.get(date, True)}

    def best_of_day(self, game: str, date: str) -> DailyScore | None:
        rows = self._read("SELECT merit, result FROM days WHERE game = ? AND date = ?", game, date)
        return DailyScore(*rows[0]) if rows else None

    def tallies(self, game: str) -> dict[str, WinCount]:
        """By mode."""
        rows = self._read("SELECT mode, played, won FROM tallies WHERE game = ?", game)
        return {mode: WinCount(played, won) for mode, played, won in rows}

    def _read(self, sql: str, *values: str) -> Rows:
        return self._database.read(sql, values) or []


def is_date(text: str) -> bool:
    try:
        return datetime.date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False
