"""High scores and levels reached. They are in SQLite, so that two running copies lose none."""

from collections.abc import Sequence
from typing import NamedTuple

from tricade.core.revisions import FIRST_REVISION
from tricade.storage import revised
from tricade.storage.database import Database, Statement
from tricade.storage.save_queue import SaveQueue
from tricade.storage.schema import marks

TOP = 10
KEY_COLUMNS = ("game", "mode", "levels", "variant")
ORDER = "points DESC, against, seconds, id"
IS_DAILY = "variant >= 'daily ' AND variant < 'daily!'"
"""The SQL test for a daily's score. As a range of text, unlike `LIKE`, it can use an index."""
NOT_DAILY = ("variant < 'daily '", "variant >= 'daily!'")
SAME_BOARD = " AND ".join(f"other.{column} = scores.{column}" for column in KEY_COLUMNS)
UPSERT_LEVEL = """
INSERT INTO progress VALUES (?, ?, ?, ?) ON CONFLICT (game, mode, levels)
DO UPDATE SET level = max(level, excluded.level)
"""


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
    def date(self) -> str:
        """The date of a daily's leaderboard, or "" for any other."""
        kind, _, rest = self.variant.partition(" ")
        return rest.partition(",")[0] if kind == "daily" else ""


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
    sql = f"INSERT INTO scores ({', '.join(columns)}) VALUES ({marks(columns)})"
    return f"{sql} RETURNING id", (*board.row, *score)


class ScoreStore:
    """The leaderboards and the levels reached. A failed query finds nothing, and never raises."""

    def __init__(self, database: Database, queue: SaveQueue) -> None:
        self._database = database
        self._queue = queue

    def rename(self, score: HighScore, name: str) -> None:
        """Change a score's name. The id only breaks ties: a repair or another tab can change it."""
        found = "SELECT id FROM scores WHERE replay = ? AND played = ? AND points = ?"
        sql = f"UPDATE scores SET name = ? WHERE id = ({found} ORDER BY id != ? LIMIT 1)"
        self._save(score, (sql, (name, score.replay, score.played, score.points, score.id)))
        self._queue.wait()

    def top(self, board: Leaderboard) -> list[HighScore]:
        where = "game = ? AND mode = ? AND levels = ? AND variant = ?"
        sql = f"SELECT {', '.join(HighScore._fields)} FROM scores WHERE {where} ORDER BY {ORDER}"
        return [HighScore(*row) for row in self._database.read(f"{sql} LIMIT {TOP}", *board.row)]

    def leaderboards(self, game: str) -> list[Leaderboard]:
        """Return a game's leaderboards, other than its dailies', the one last played first."""
        select = "SELECT mode, levels, variant, max(id) AS last FROM scores WHERE game = ?1"
        parts = [f"{select} AND {test} GROUP BY variant, mode, levels" for test in NOT_DAILY]
        return self._boards(f"{' UNION ALL '.join(parts)} ORDER BY last DESC", game)

    def daily_leaderboards(self, game: str, count: int) -> list[Leaderboard]:
        """Return the leaderboards of a game's latest dailies, newest first."""
        sql = f"SELECT DISTINCT mode, levels, variant FROM scores WHERE game = ? AND {IS_DAILY}"
        return self._boards(
            f"{sql} ORDER BY variant DESC, mode DESC, levels DESC LIMIT ?", game, count
        )

    def best_by_levels(self, game: str, mode: str, revision: int) -> dict[str, int]:
        """Return the most points under any options, by level file name."""
        sql = "SELECT levels, max(points) FROM scores WHERE game = ? AND mode = ? GROUP BY levels"
        return dict(self._database.read(sql, game, revised.join(mode, revision)))

    def progress(self, game: str, mode: str) -> dict[str, int]:
        """Return the furthest level reached, by level file name, where that is past the first."""
        self._queue.wait()
        sql = "SELECT levels, level FROM progress WHERE game = ? AND mode = ?"
        return dict(self._database.read(sql, game, mode))

    def save_level_reached(self, board: Leaderboard, level: int) -> None:
        row = board.game, board.mode, board.levels, level
        self._save(row, (UPSERT_LEVEL, row))

    def by_replay(self, names: Sequence[str]) -> dict[str, list[tuple[int, bool]]] | None:
        """Return some replays' scores as (points, is in a top ten), or None if the query failed."""
        top = f"SELECT id FROM scores AS other WHERE {SAME_BOARD} ORDER BY {ORDER} LIMIT {TOP}"
        sql = f"SELECT replay, points, id IN ({top}) FROM scores WHERE replay IN ({marks(names)})"
        if (rows := self._database.try_read(sql, *names)) is None:
            return None
        found: dict[str, list[tuple[int, bool]]] = {}
        for replay, points, is_top in rows:
            found.setdefault(replay, []).append((points, bool(is_top)))
        return found

    def just_beaten(self, replay: str, count: int) -> list[str]:
        """Return the replays of the first scores below the top ten, where this replay's rank."""
        columns = ", ".join(KEY_COLUMNS)
        board = f"SELECT {columns} FROM scores WHERE replay = ? LIMIT 1"
        sql = f"SELECT replay FROM scores WHERE ({columns}) = ({board}) ORDER BY {ORDER}"
        return [row[0] for row in self._database.read(f"{sql} LIMIT ? OFFSET {TOP}", replay, count)]

    def _save(self, key: tuple[object, ...], statement: Statement) -> None:
        self._queue.add(key, lambda: self._database.write(statement) is not None)

    def _boards(self, sql: str, game: str, *values: object) -> list[Leaderboard]:
        boards = []
        for stored, levels, variant, *_ in self._database.read(sql, game, *values):
            mode, revision = revised.split(stored)
            boards.append(Leaderboard(game, mode, levels, variant, revision))
        return boards
