"""High scores and levels reached. They are in SQLite, so that two running copies lose none."""

from typing import NamedTuple

from tricade.core.revisions import FIRST_REVISION
from tricade.storage import revised
from tricade.storage.database import Database, Statement

TOP = 10
KEY_COLUMNS = ("game", "mode", "levels", "variant")
ORDER = "points DESC, against, seconds, id"


class Leaderboard(NamedTuple):
    """The key of one top ten. Scores rank together when all of these fields agree."""

    game: str
    mode: str
    levels: str = ""
    """The name of the level file, or "" for the game's own levels."""
    variant: str = ""
    """The options and rivals that differ from the mode's own, as text, or "" if none do."""
    revision: int = FIRST_REVISION

    @property
    def row(self) -> tuple[str, str, str, str]:
        """The leaderboard's values for the columns in `KEY_COLUMNS`."""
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
    """The name of the score's replay file."""
    id: int | None = None

    @property
    def text(self) -> str:
        return f"{self.points:,}" if self.against is None else f"{self.points:,}–{self.against:,}"


def insert_statement(board: Leaderboard, score: HighScore) -> Statement:
    """Return the SQL that inserts a score and selects its id."""
    columns = KEY_COLUMNS + HighScore._fields
    sql = f"INSERT INTO scores ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
    return f"{sql} RETURNING id", (*board.row, *score)


class ScoreStore:
    """The leaderboards and the levels reached. A failed query finds nothing, and never raises."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, board: Leaderboard, score: HighScore) -> int | None:
        """Store a score, and return its id, or None if it could not be stored."""
        results = self._database.write(insert_statement(board, score))
        return results[0][0][0] if results else None

    def rename(self, score: HighScore, name: str) -> None:
        """Change a score's name. The id only breaks ties: a repair or another tab can change it."""
        found = "SELECT id FROM scores WHERE replay = ? AND played = ? AND points = ?"
        sql = f"UPDATE scores SET name = ? WHERE id = ({found} ORDER BY id != ? LIMIT 1)"
        self._database.write((sql, (name, score.replay, score.played, score.points, score.id)))

    def top(self, board: Leaderboard) -> list[HighScore]:
        where = "game = ? AND mode = ? AND levels = ? AND variant = ?"
        sql = f"SELECT {', '.join(HighScore._fields)} FROM scores WHERE {where} ORDER BY {ORDER}"
        return [HighScore(*row) for row in self._database.read(f"{sql} LIMIT {TOP}", *board.row)]

    def leaderboards(self, game: str) -> list[Leaderboard]:
        """Return a game's leaderboards that hold a score, the one last played first."""
        sql = "SELECT mode, levels, variant FROM scores WHERE game = ?"
        sql += " GROUP BY mode, levels, variant ORDER BY max(id) DESC"
        boards = []
        for stored, levels, variant in self._database.read(sql, game):
            mode, revision = revised.split(stored)
            boards.append(Leaderboard(game, mode, levels, variant, revision))
        return boards

    def best_by_levels(self, game: str, mode: str, revision: int) -> dict[str, int]:
        """Return the most points under any options, by level file name."""
        sql = "SELECT levels, max(points) FROM scores WHERE game = ? AND mode = ? GROUP BY levels"
        return dict(self._database.read(sql, game, revised.join(mode, revision)))

    def progress(self, game: str, mode: str) -> dict[str, int]:
        """Return the furthest level reached, by level file name, where that is past the first."""
        sql = "SELECT levels, level FROM progress WHERE game = ? AND mode = ?"
        return dict(self._database.read(sql, game, mode))

    def save_level_reached(self, board: Leaderboard, level: int) -> None:
        sql = "INSERT INTO progress VALUES (?, ?, ?, ?) ON CONFLICT (game, mode, levels)"
        sql += " DO UPDATE SET level = max(level, excluded.level)"
        self._database.write((sql, (board.game, board.mode, board.levels, level)))

    def by_replay(self) -> dict[str, list[tuple[int, bool]]] | None:
        """Return each replay's scores as (points, is in a top ten), or None if the query failed."""
        place = f"row_number() OVER (PARTITION BY game, mode, levels, variant ORDER BY {ORDER})"
        rows = self._database.try_read(f"SELECT replay, points, {place} <= {TOP} FROM scores")
        if rows is None:
            return None
        found: dict[str, list[tuple[int, bool]]] = {}
        for replay, points, is_top in rows:
            found.setdefault(replay, []).append((points, bool(is_top)))
        return found
