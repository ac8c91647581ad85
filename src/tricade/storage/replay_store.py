"""A player's replay files: past games in `replays/`, and games to continue in `unfinished/`.

A file is deleted only if the index says that Tricade wrote these very contents under this very
name, and no top ten needs it. A file that is in any doubt stays.
"""

import contextlib
from collections.abc import Iterable, Sequence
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
from tricade.storage.save_queue import SaveQueue
from tricade.storage.scores import HighScore, Leaderboard, ScoreStore, insert_statement

OUTBOX = "outbox"
MAX_RECENT_REPLAYS = 50
PRUNE_MARGIN = 20
"""How far past the recent replays, and below a top ten, to look for files to delete.

A replay can become needless only as it crosses one of those two lines. So storing a game never has
to read the thousands of replays that years of dailies leave.
"""


class StoredReplay(NamedTuple):
    path: Path
    header: ReplayHeader
    fingerprint: int


class SaveSlot(NamedTuple):
    """A kind of game, of which one usually waits. Dailies, challenges and take-overs are apart."""

    game: str
    mode: str
    ranked: bool
    daily: bool
    challenge: bool

    @classmethod
    def of(cls, game: str, mode: str, ranked: bool, daily: str, challenge: str) -> "SaveSlot":
        """Return a game's slot. All of a game's dailies share one, whichever modes they use."""
        return cls(game, "" if daily else mode, ranked, bool(daily), bool(challenge))


def slot(header: ReplayHeader) -> SaveSlot:
    info = header.info
    return SaveSlot.of(header.game, header.mode, info.ranked, info.daily, info.challenge)


class ReplayStore:
    """The replay folders. Saving is done in the background, and reads wait for it."""

    def __init__(
        self, home: Path, database: Database, messages: StorageMessages, queue: SaveQueue
    ) -> None:
        self.folder = home / "replays"
        self.unfinished_folder = home / "unfinished"
        self.last_saved: Path | None = None
        self._home = home
        self._database = database
        self._scores = ScoreStore(database, queue)
        self._index = ReplayIndex(database)
        self._messages = messages
        self._queue = queue

    def save(
        self,
        name: str,
        replay: Replay,
        *,
        unfinished: bool = False,
        replaces: int | None = None,
        ends: StoredReplay | None = None,
    ) -> None:
        """Save a game in place of its earlier saves, one of which has the fingerprint `replaces`.

        No other game is touched but `ends`, which the player has agreed to give up for this one.
        """

        def write() -> bool:
            if (pending := self._encoded(name, replay, unfinished, replaces)) is None:
                return True  # Trying again would not help.
            with locked(self._home):
                if self._index.queue(pending) is None:
                    self._write_pending()
                    self._write_file(pending)
                self._end(ends)
            return True

        self._queue.add(name, write)
        self._queue.add(OUTBOX, self._write_pending)

    def _encoded(
        self, name: str, replay: Replay, unfinished: bool, replaces: int | None
    ) -> PendingWrite | None:
        """Return a replay ready to be written, or tell the player why no file can hold it."""
        try:
            return PendingWrite(name, encode(replay), unfinished, replaces)
        except BadInput as problem:
            self._messages.add(f"No replay was kept: {problem}.")
            return None

    def save_snapshot(self, replay_path: Path, snapshot: snapshots.Snapshot) -> None:
        """Write a snapshot beside a replay, after any save that is under way."""
        self._queue.add_once(lambda: snapshots.write(replay_path, snapshot))

    def save_with_scores(
        self,
        name: str,
        replay: Replay,
        board: Leaderboard,
        scores: Sequence[HighScore],
        progress: Sequence[Statement] = (),
        *,
        replaces: int | None = None,
        ends: StoredReplay | None = None,
    ) -> list[int]:
        """Save an ended game with its scores and progress. Return the ids of scores stored."""
        pending, ids = self._encoded(name, replay, False, replaces), list[int]()
        if pending is None:
            scores = [score._replace(replay="") for score in scores]
        rows = [*(insert_statement(board, score) for score in scores), *progress]

        def write() -> bool:
            results = self._index.queue(pending, rows) if pending else self._database.write(*rows)
            ids.extend(result[0][0] for result in (results or [])[: len(scores)])
            return results is not None

        def write_files() -> bool:
            if pending and not is_stored:  # The replay need not wait for the database.
                self._write_file(pending)
            self._end(ends)
            return True

        self._queue.add(name, write)
        self.wait()
        is_stored = not self._queue.has_failed(name)
        self._queue.add((name, "files"), write_files)
        self._queue.add(OUTBOX, self._write_pending)
        return ids if is_stored else []

    def past(self) -> list[StoredReplay]:
        """Return the past games, newest first."""
        self.flush()
        return self._newest_first(self._read_folder(self.folder))

    def unfinished(self) -> list[StoredReplay]:
        """Return the games to continue, newest first, less any whose ending is pending."""
        self.flush()
        ended = [write for write in self._index.pending() if not write.unfinished]
        saves = self._newest_first(self._read_folder(self.unfinished_folder))
        return [save for save in saves if not any(_continues(end, save) for end in ended)]

    def pending(self) -> list[PendingWrite]:
        """Return the replays that are only in the database, since their files cannot be written."""
        self.flush()
        return self._index.pending()

    def path_of(self, score: HighScore) -> Path | None:
        """Return the path of a score's replay, even if the file has been renamed."""

        def among(found: Iterable[StoredReplay]) -> Path | None:
            for path, header, _ in found:
                is_same = header.info.started == score.played and header.seconds == score.seconds
                if is_same and score.points in header.scores:
                    return path
            return None

        self.flush()
        return among(self._read_named([score.replay])) or among(self.past())

    def archive_overtaken(self) -> None:
        """Move to the past games each unfinished one that another file has played further."""
        waiting = self.unfinished()
        furthest = furthest_ticks(stored.header for stored in [*waiting, *self.past()])
        for stored in waiting:
            if stored.header.ticks < furthest[game_id(stored.header)]:
                self._end(stored)

    def set_aside(self, path: Path) -> None:
        if files.exists(path):
            files.set_aside(path, self._messages)
        else:
            self._messages.add("That game has gone on in another window.", topic=str(path))

    def end(self, waiting: StoredReplay) -> None:
        """Make an unfinished game a past one, if that can be done."""
        with contextlib.suppress(OSError):
            self._end(waiting)

    def wait(self) -> None:
        self._queue.wait()

    def flush(self) -> None:
        """Write the replays that a killed process or a full disk has left pending, and wait."""
        self._queue.retry()
        self._queue.add(OUTBOX, self._write_pending)
        self.wait()

    def _write_pending(self) -> bool:
        """Move each replay from the outbox to its file. One that fails holds up no other."""
        if not self._index.pending():
            return True
        with locked(self._home):
            for write in self._index.pending():  # Read again, now under the lock.
                try:
                    self._write_file(write)
                    self._index.dequeue(write)
                except OSError as error:
                    self._messages.cannot_save(error)
            return not self._index.pending()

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
        for stored in self._read_folder(self.unfinished_folder):
            if stored.path.name != write.name and _continues(write, stored):
                (self._delete if self._ours([stored]) else self._archive)(stored)
        snapshots.remove_orphans(self.unfinished_folder)
        if not write.unfinished:
            self._prune(self._scores.just_beaten(write.name, PRUNE_MARGIN))

    def _end(self, waiting: StoredReplay | None) -> None:
        """Make an unfinished game a past one, unless it has been played on since it was listed."""
        if waiting and files.exists(waiting.path):
            with locked(self._home):
                if waiting in self._read([waiting.path]):
                    self._archive(waiting)
                    snapshots.remove_orphans(self.unfinished_folder)
                    self._prune()

    def _archive(self, stored: StoredReplay) -> None:
        """Move an unfinished game to the folder of past games."""
        target = files.free_path(self.folder / stored.path.stem, SUFFIX)
        ours = target.name == stored.path.name and bool(self._ours([stored]))
        self._index.add(IndexedReplay(target.name, stored.fingerprint, ours))
        files.move(stored.path, target)

    def _prune(self, beaten: Sequence[str] = ()) -> None:
        """Delete the replays that are neither recent nor in a top ten."""
        waiting = len(files.latest_first(self.unfinished_folder, f"*{SUFFIX}"))
        newest = self._index.newest(MAX_RECENT_REPLAYS + waiting + PRUNE_MARGIN)
        names = dict.fromkeys([*(entry.name for entry in newest), *beaten])
        old = self._ours(self._read_named(names))[MAX_RECENT_REPLAYS:]
        scores = self._scores.by_replay([stored.path.name for stored in old])
        if scores is None:
            return
        for stored in old:
            # Each of its scores must be found outside the top ten: a missing one may be lost.
            outside = [(stored.header.scores[seat], False) for seat in ranked_seats(stored.header)]
            if sorted(scores.get(stored.path.name, [])) == sorted(outside):
                with contextlib.suppress(OSError):  # A file that stays does no harm.
                    self._delete(stored)

    def _delete(self, stored: StoredReplay) -> None:
        files.remove(stored.path)
        self._index.remove(stored.path.name)

    def _ours(self, found: Sequence[StoredReplay]) -> list[StoredReplay]:
        """Return the replays that Tricade wrote just as they are, newest first."""
        by_entry = {IndexedReplay(it.path.name, it.fingerprint, ours=True): it for it in found}
        entries = self._index.matching([stored.fingerprint for stored in found])
        return [by_entry[entry] for entry in entries if entry in by_entry]

    def _read_folder(self, folder: Path) -> list[StoredReplay]:
        return self._read(files.latest_first(folder, f"*{SUFFIX}"))

    def _read_named(self, names: Iterable[str]) -> list[StoredReplay]:
        """Read past games by names from the database, which must not lead out of the folder."""
        fit = [name for name in names if name == files.portable_name(name)]
        return self._read(self.folder / name for name in fit if name.endswith(SUFFIX))

    def _read(self, paths: Iterable[Path]) -> list[StoredReplay]:
        found = []
        for path in paths:
            try:
                start = files.read_start(path, START_BYTES)
                found.append(StoredReplay(path, decode_header(start), fingerprint_of(start)))
            except NewerReplayError:
                self._messages.add("Some replays need a newer Tricade. They are left as they are.")
            except BadInput:
                self.set_aside(path)
            except OSError:
                continue  # The player, or another copy, has moved it.
        return found

    def _newest_first(self, found: Sequence[StoredReplay]) -> list[StoredReplay]:
        """Sort replays by the index. Any that it does not know come last, by their dates."""
        entries = self._index.matching([stored.fingerprint for stored in found])
        by_name = {entry[:2]: rank for rank, entry in enumerate(entries)}
        by_fingerprint = {entry.fingerprint: rank for rank, entry in enumerate(entries)}

        def age(stored: StoredReplay) -> int:
            unknown = by_fingerprint.get(stored.fingerprint, len(entries))
            return by_name.get((stored.path.name, stored.fingerprint), unknown)

        return sorted(sorted(found, key=lambda it: it.header.info.started, reverse=True), key=age)


def game_id(header: ReplayHeader) -> tuple[object, ...]:
    """Return what every save of one game has in common, whatever their files are called."""
    return header.game, header.mode, header.seed, header.info.started


def furthest_ticks(headers: Iterable[ReplayHeader]) -> dict[object, int]:
    """Return the length of the longest save of each game, by its id."""
    return {game_id(it): it.ticks for it in sorted(headers, key=lambda it: it.ticks)}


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


def ranked_seats(header: ReplayHeader) -> list[int]:
    """Return the seats whose scores go on a leaderboard. A challenge has stars instead."""
    if header.outcome is None or not header.info.ranked or header.info.challenge:
        return []
    seats = enumerate(zip(header.info.players, header.scores, strict=False))
    return [seat for seat, (who, points) in seats if who == HUMAN and points > 0]
