"""A player's replay files: past games in `replays/`, and games to continue in `unfinished/`.

A file is deleted only if the index says that Tricade wrote these very contents under this very
name, and no top ten needs it. A file that is in any doubt stays.
"""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from tricade.core.errors import BadInput
from tricade.core.game import HUMAN
from tricade.core.replay import NewerReplayError, Replay, ReplayHeader, decode_header, encode
from tricade.storage import files, snapshots
from tricade.storage.database import Database, Statement
from tricade.storage.lock import locked
from tricade.storage.messages import StorageMessages
from tricade.storage.replay_index import IndexedReplay, PendingWrite, ReplayIndex
from tricade.storage.replays import START_BYTES, SUFFIX, fingerprint_of
from tricade.storage.scores import HighScore, Leaderboard, ScoreStore, insert_statement
from tricade.storage.worker import Worker

MAX_RECENT_REPLAYS = 50


class StoredReplay(NamedTuple):
    path: Path
    header: ReplayHeader
    fingerprint: int


class SaveSlot(NamedTuple):
    """A slot for one unfinished game. No daily, challenge or take-over evicts an ordinary one."""

    game: str
    mode: str
    ranked: bool
    daily: bool
    challenge: bool


def slot(header: ReplayHeader) -> SaveSlot:
    info = header.info
    return SaveSlot(header.game, header.mode, info.ranked, bool(info.daily), bool(info.challenge))


class ReplayStore:
    """The replay folders. A worker saves, so that no frame is delayed, and reads wait for it."""

    def __init__(
        self, home: Path, database: Database, messages: StorageMessages, worker: Worker
    ) -> None:
        self.folder = home / "replays"
        self.unfinished_folder = home / "unfinished"
        self.last_saved: Path | None = None
        self._home = home
        self._database = database
        self._scores = ScoreStore(database)
        self._index = ReplayIndex(database)
        self._messages = messages
        self._worker = worker

    def save(
        self,
        name: str,
        replay: Replay,
        *,
        unfinished: bool = False,
        replaces: int | None = None,
        on_saved: Callable[[], None] = lambda: None,
    ) -> None:
        """Save a game in place of its earlier saves, and call `on_saved` if that has worked.

        An unfinished game takes its slot, and the game that was there becomes an ordinary replay.
        """

        def work() -> None:
            write = PendingWrite(name, encode(replay), unfinished, replaces)
            with locked(self._home):
                if self._index.queue(write) is None:
                    self._write_pending()
                    self._write_file(write)
                on_saved()
                self._write_pending()

        self._in_background(work)

    def save_snapshot(self, replay_path: Path, snapshot: snapshots.Snapshot) -> None:
        """Write a snapshot beside a replay, after any save that is under way."""
        self._worker.add(lambda: snapshots.write(replay_path, snapshot))

    def save_with_scores(
        self,
        name: str,
        replay: Replay,
        replaces: int | None,
        board: Leaderboard,
        scores: Sequence[HighScore],
        progress: Sequence[Statement] = (),
    ) -> list[int] | None:
        """Save an ended game with its scores and progress. Return the scores' ids, or None."""
        self.wait()
        try:
            write = PendingWrite(name, encode(replay), False, replaces)
        except BadInput as problem:  # The game is too long for a replay. Still keep its scores.
            self._messages.cannot_save(problem)
            self._database.write(*progress)
            return [self._scores.add(board, score._replace(replay="")) or 0 for score in scores]
        inserts = [insert_statement(board, score) for score in scores]
        results = self._index.queue(write, [*inserts, *progress])
        if results is None:
            self._in_background(lambda: self._write_file(write))
            return None
        self._in_background(self._write_pending)
        return [rows[0][0] for rows in results[: len(scores)]]

    def past(self) -> list[StoredReplay]:
        """Return the past games, newest first."""
        self.flush()
        return self._list(self.folder)

    def unfinished(self) -> list[StoredReplay]:
        """Return the games to continue, newest first, less any whose ending is pending."""
        self.flush()
        ended = [write for write in self._index.pending() if not write.unfinished]
        saves = self._list(self.unfinished_folder)
        return [save for save in saves if not any(_continues(end, save) for end in ended)]

    def path_of(self, score: HighScore) -> Path | None:
        """Return the path of a score's replay, even if the file has been renamed."""
        matching = [
            path
            for path, header, _ in self.past()
            if (header.info.started, header.seconds) == (score.played, score.seconds)
            and score.points in header.scores
        ]
        return min(matching, key=lambda path: path.name != score.replay, default=None)

    def set_aside(self, path: Path) -> None:
        if files.exists(path):
            files.set_aside(path, self._messages)
        else:
            self._messages.add("That game has gone on in another window.", topic=str(path))

    def wait(self) -> None:
        self._worker.wait()

    def flush(self) -> None:
        """Write the replays that a killed process or a full disk has left pending, and wait."""
        self._in_background(self._write_pending)
        self.wait()

    def _in_background(self, work: Callable[[], None]) -> None:
        self._worker.add(self._reporting_errors()(work))  # A `contextmanager` is also a decorator.

    @contextlib.contextmanager
    def _reporting_errors(self) -> Iterator[None]:
        """Report an error instead of raising it, so that one bad file holds up no other."""
        try:
            yield
        except (OSError, BadInput) as error:
            self._messages.cannot_save(error)

    def _write_pending(self) -> None:
        if self._index.pending():
            with locked(self._home):
                for write in self._index.pending():  # Read again, now under the lock.
                    with self._reporting_errors():
                        self._write_file(write)
                        self._index.dequeue(write)

    def _write_file(self, write: PendingWrite) -> None:
        """Write a replay's file, and only then clear older saves, so that a kill loses nothing."""
        folder, other = self.folder, self.unfinished_folder
        if write.unfinished:
            folder, other = other, folder
        ticks, other_ticks = _ticks(write.data), _ticks_in(other / write.name)
        was_archived = write.unfinished and other_ticks == ticks
        if max(_ticks_in(folder / write.name), other_ticks) > ticks or was_archived:
            return  # Later saves overtook this one while it was pending.
        files.write_atomically(folder / write.name, write.data)
        self.last_saved = folder / write.name
        files.remove(other / write.name)  # Only an earlier save of this game has the name.

        saves = self._list(self.unfinished_folder)
        taken = [slot(each.header) for each in saves if each.path == folder / write.name]
        others = [each for each in saves if each.path.name != write.name]
        old = [each for each in others if _continues(write, each) or slot(each.header) in taken]
        for stored in old:
            with self._reporting_errors():
                if _continues(write, stored) and _is_ours(stored, self._index.entries()):
                    self._delete(stored)
                else:
                    self._archive(stored)
        if old or not write.unfinished:
            snapshots.remove_orphans(self.unfinished_folder)
            self._prune()

    def _archive(self, stored: StoredReplay) -> None:
        """Move an unfinished game to the folder of past games."""
        target = files.free_path(self.folder / stored.path.stem, SUFFIX)
        ours = target.name == stored.path.name and _is_ours(stored, self._index.entries())
        self._index.add(IndexedReplay(target.name, stored.fingerprint, ours))
        files.move(stored.path, target)

    def _prune(self) -> None:
        """Delete the replays that are neither recent nor in a top ten."""
        entries = self._index.entries()
        ours = [stored for stored in self._list(self.folder) if _is_ours(stored, entries)]
        scores = self._scores.by_replay()
        if scores is None:
            return
        for stored in ours[MAX_RECENT_REPLAYS:]:
            # Each of its scores must be found outside the top ten: a missing one may be lost.
            beaten = [(stored.header.scores[seat], False) for seat in ranked_seats(stored.header)]
            if sorted(scores.get(stored.path.name, [])) == sorted(beaten):
                with contextlib.suppress(OSError):  # A file that stays does no harm.
                    self._delete(stored)

    def _delete(self, stored: StoredReplay) -> None:
        files.remove(stored.path)
        self._index.remove(stored.path.name)

    def _list(self, folder: Path) -> list[StoredReplay]:
        """List a folder's replays, newest first, and then any that the index does not know."""
        found = []
        for path in files.latest_first(folder, f"*{SUFFIX}"):
            try:
                start = files.read_start(path, START_BYTES)
                found.append(StoredReplay(path, decode_header(start), fingerprint_of(start)))
            except NewerReplayError:
                self._messages.add("Some replays need a newer Tricade. They are left as they are.")
            except BadInput:
                self.set_aside(path)
            except OSError:
                continue  # Another copy has just moved it.
        entries = self._index.entries()
        by_name = {entry[:2]: rank for rank, entry in enumerate(entries)}
        by_fingerprint = {entry.fingerprint: rank for rank, entry in enumerate(entries)}

        def age(stored: StoredReplay) -> int:
            unknown = by_fingerprint.get(stored.fingerprint, len(entries))
            return by_name.get((stored.path.name, stored.fingerprint), unknown)

        return sorted(found, key=age)


def _ticks(data: bytes) -> int:
    try:
        return decode_header(data).ticks
    except BadInput:
        return 0


def _ticks_in(path: Path) -> int:
    try:
        return _ticks(files.read_start(path, START_BYTES))
    except OSError:
        return -1


def _continues(write: PendingWrite, stored: StoredReplay) -> bool:
    return stored.path.name == write.name or stored.fingerprint == write.replaces


def _is_ours(stored: StoredReplay, entries: Sequence[IndexedReplay]) -> bool:
    return IndexedReplay(stored.path.name, stored.fingerprint, ours=True) in entries


def ranked_seats(header: ReplayHeader) -> list[int]:
    """Return the seats whose scores go on a leaderboard. A challenge has stars instead."""
    if header.outcome is None or not header.info.ranked or header.info.challenge:
        return []
    seats = enumerate(zip(header.info.players, header.scores, strict=False))
    return [seat for seat, (who, points) in seats if who == HUMAN and points > 0]
