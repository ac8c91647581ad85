"""Scores and progress, in SQLite, so that two running copies cannot lose each other's."""

from typing import NamedTuple

from tricade.core.revisions import FIRST_REVISION
from tricade.storage import revised
from tricade.storage.database import Database, Statement

TOP = 10
TABLE_COLUMNS = ("game", "mode", "levels", "variant")
ORDER = "points DESC, against, seconds, id"


class Leaderboard(NamedTuple):
    """Scores rank together when all of these agree."""

    game: str
    mode: str
    levels: str = ""
    """The name of the level file. Empty for the game's own levels."""
    variant: str = ""
    """What was changed from the mode's rules and rivals. Empty for nothing."""
    revision: int = FIRST_REVISION

    @property
    def row(self) -> tuple[str, str, str, str]:
        """Its values for the columns in `TABLE_COLUMNS`."""
        return self.game, revised.join(self.mode, self.revision), self.levels, self.variant

    @property
    def is_daily(self) -> bool:
        return self.variant.startswith("daily ")


class HighScore(NamedTuple):
    name: str
    points: int
    against: int | None = None
    """The best rival's points, where there was a rival."""
    seconds: float = 0.0
    speed: int = 100
    played: str = ""
    replay: str = ""
    """The name of its file in the replays folder."""
    id: int | None = None

    @property
    def text(self) -> str:
        return f"{self.points:,}" if self.against is None else f"{self.points:,}–{self.against:,}"


def adding(table: Leaderboard, score: HighScore) -> Statement:
    """It gives the new score's id."""
    columns = TABLE_COLUMNS + HighScore._fields
    sql = f"INSERT INTO scores ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
    return f"{sql} RETURNING id", (*table.row, *score)


class ScoreStore:
    """No call raises: when the file fails, the player is told, and answers come back empty."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, table: Leaderboard, score: HighScore) -> int | None:
        """Returns the new score's id, if it could be stored."""
        answers = self._database.write(adding(table, score))
        return answers[0][0][0] if answers else None

    def rename(self, score: HighScore, name: str) -> None:
        """Found by its game: after damage, or in a second tab, its id may be another score's."""
        found = "SELECT id FROM scores WHERE replay = ? AND played = ? AND points = ?"
        sql = f"UPDATE scores SET name = ? WHERE id = ({found} ORDER BY id != ? LIMIT 1)"
        self._database.write((sql, (name, score.replay, score.played, score.points, score.id)))

    def top(self, table: Leaderboard) -> list[HighScore]:
        where = "game = ? AND mode = ? AND levels = ? AND variant = ?"
        sql = f"SELECT {', '.join(HighScore._fields)} FROM scores WHERE {where} ORDER BY {ORDER}"
        return [
            HighScore(*row) for row in self._database.read(f"{sql} LIMIT {TOP}", table.row) or ()
        ]

    def tables(self, game: str) -> list[Leaderboard]:
        """A game's tables that hold a score, the one last played first."""
        sql = "SELECT mode, levels, variant FROM scores WHERE game = ?"
        rows = self._database.read(
            f"{sql} GROUP BY mode, levels, variant ORDER BY max(id) DESC", (game,)
        )
        tables = []
        for stored, levels, variant in rows or ():
            mode, revision = revised.split(stored)
            tables.append(Leaderboard(game, mode, levels, variant, revision))
        return tables

    def best_by_levels(self, game: str, mode: str, revision: int) -> dict[str, int]:
        """For each level file's name, the most points under any options."""
        sql = "SELECT levels, max(points) FROM scores WHERE game = ? AND mode = ? GROUP BY levels"
        return dict(self._database.read(sql, (game, revised.join(mode, revision))) or ())

    def progress(self, game: str, mode: str) -> dict[str, int]:
        """For each level file's name, the furthest level reached, if that is past the first."""
        sql = "SELECT levels, level FROM progress WHERE game = ? AND mode = ?"
        return dict(self._database.read(sql, (game, mode)) or ())

    def reach(self, table: Leaderboard, level: int) -> None:
        sql = "INSERT INTO progress VALUES (?, ?, ?, ?) ON CONFLICT (game, mode, levels)"
        sql += " DO UPDATE SET level = max(level, excluded.level)"
        self._database.write((sql, (table.game, table.mode, table.levels, level)))

    def by_replay(self) -> dict[str, list[tuple[int, bool]]] | None:
        """Every score's points, and whether it is in a top ten. None if that cannot be known."""
        place = f"row_number() OVER (PARTITION BY game, mode, levels, variant ORDER BY {ORDER})"
        rows = self._database.read(f"SELECT replay, points, {place} <= {TOP} FROM scores")
        if rows is None:
            return None
        found: dict[str, list[tuple[int, bool]]] = {}
        for replay, points, is_top in rows:
            found.setdefault(replay, []).append((points, bool(is_top)))
        return found
