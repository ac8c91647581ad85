"""A player's replays: past games in `replays/`, and games to go on with in `unfinished/`.

A file is deleted only if the ledger says that we wrote these very contents under this very name,
and no top ten needs it. Whatever is in doubt stays.
"""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from tricade.core.errors import BadInput
from tricade.core.game import HUMAN
from tricade.core.replay import NewerReplayError, Replay, ReplayHeader, decode_header, encode
from tricade.storage import files, snapshots
from tricade.storage.database import Statement
from tricade.storage.lock import locked
from tricade.storage.messages import StorageMessages
from tricade.storage.replay_index import (
    START_BYTES,
    IndexedReplay,
    PendingWrite,
    ReplayIndex,
    fingerprint_of,
)
from tricade.storage.replays import SUFFIX
from tricade.storage.scores import HighScore, Leaderboard, ScoreStore, adding
from tricade.storage.worker import Worker

LATEST_KEPT = 50


class StoredReplay(NamedTuple):
    path: Path
    header: ReplayHeader
    fingerprint: int


class SaveSlot(NamedTuple):
    """Holds one unfinished game. So no daily, challenge or take-over costs an ordinary one."""

    game: str
    mode: str
    ranked: bool
    daily: bool
    challenge: bool


def slot(header: ReplayHeader) -> SaveSlot:
    terms = header.info
    return SaveSlot(
        header.game, header.mode, terms.ranked, bool(terms.daily), bool(terms.challenge)
    )


class ReplayStore:
    """Saving is left to a worker, so that it need not cost a frame. Reading waits for it."""

    def __init__(
        self,
        home: Path,
        scores: ScoreStore,
        ledger: ReplayIndex,
        messages: StorageMessages,
        worker: Worker,
    ) -> None:
        self.folder = home / "replays"
        self.unfinished_folder = home / "unfinished"
        self.last_saved: Path | None = None
        self._home = home
        self._scores = scores
        self._ledger = ledger
        self._messages = messages
        self._worker = worker

    def keep(
        self,
        name: str,
        replay: Replay,
        *,
        unfinished: bool = False,
        replaces: int | None = None,
        then: Callable[[], None] = lambda: None,
    ) -> None:
        """Store a game in place of its earlier saves, and call `then` if that has worked.

        An unfinished one takes its slot, and what was there becomes an ordinary replay.
        """

        def work() -> None:
            parcel = PendingWrite(name, encode(replay), unfinished, replaces)
            with locked(self._home):
                if self._ledger.post(parcel) is None:
                    self._deliver_due()
                    self._deliver(parcel)
                then()
                self._deliver_due()

        self._in_background(work)

    def keep_snapshot(self, beside: Path, snapshot: snapshots.Snapshot) -> None:
        """It is written after any save that is under way."""
        self._worker.add(lambda: snapshots.write(beside, snapshot))

    def keep_with_scores(
        self,
        name: str,
        replay: Replay,
        replaces: int | None,
        table: Leaderboard,
        scores: Sequence[HighScore],
        earnings: Sequence[Statement] = (),
    ) -> list[int] | None:
        """Store an ended game with all that it earned. Gives its scores' ids, if that worked."""
        self.wait()
        try:
            parcel = PendingWrite(name, encode(replay), False, replaces)
        except BadInput as problem:  # Too long for a replay, which must not cost the score.
            self._messages.cannot_save(problem)
            self._ledger.post_alone(earnings)
            return [self._scores.add(table, score._replace(replay="")) or 0 for score in scores]
        answers = self._ledger.post(parcel, [*(adding(table, it) for it in scores), *earnings])
        if answers is None:
            self._in_background(lambda: self._deliver(parcel))
            return None
        self._in_background(self._deliver_due)
        return [rows[0][0] for rows in answers[: len(scores)]]

    def past(self) -> list[StoredReplay]:
        """The latest first."""
        self.catch_up()
        return self._listed(self.folder)

    def unfinished(self) -> list[StoredReplay]:
        """The latest first."""
        self.catch_up()
        ended = [parcel for parcel in self._ledger.due() if not parcel.unfinished]
        return [  # But for those whose ending is stored, and cannot yet be written to its file.
            stored
            for stored in self._listed(self.unfinished_folder)
            if not any(_goes_on_from(parcel, stored) for parcel in ended)
        ]

    def path_of(self, score: HighScore) -> Path | None:
        """A score's replay, even if it has been renamed."""
        alike = [
            path
            for path, header, _ in self.past()
            if (header.info.started, header.seconds) == (score.played, score.seconds)
            and score.points in header.scores
        ]
        return min(alike, key=lambda path: path.name != score.replay, default=None)

    def set_aside(self, path: Path) -> None:
        if files.exists(path):
            files.set_aside(path, self._messages)
        else:
            self._messages.say("That game has gone on in another window.", topic=str(path))

    def wait(self) -> None:
        self._worker.wait()

    def catch_up(self) -> None:
        """Finish what a killed copy, or a full disk, has left undone."""
        self._in_background(self._deliver_due)
        self.wait()

    def _in_background(self, work: Callable[[], None]) -> None:
        def reporting() -> None:
            with self._reporting():
                work()

        self._worker.add(reporting)

    @contextlib.contextmanager
    def _reporting(self) -> Iterator[None]:
        """Trouble with one file is told, and holds up no other."""
        try:
            yield
        except (OSError, BadInput) as error:
            self._messages.cannot_save(error)

    def _deliver_due(self) -> None:
        if self._ledger.due():
            with locked(self._home):
                for parcel in self._ledger.due():  # Again: another copy may have been quicker.
                    with self._reporting():
                        self._deliver(parcel)
                        self._ledger.delivered(parcel)

    def _deliver(self, parcel: PendingWrite) -> None:
        """The new file first, so that a kill leaves too much and never too little."""
        here, there = self.folder, self.unfinished_folder
        if parcel.unfinished:
            here, there = there, here
        ticks, ticks_there = _ticks(parcel.data), _ticks_in(there / parcel.name)
        was_shelved = parcel.unfinished and ticks_there == ticks
        if max(_ticks_in(here / parcel.name), ticks_there) > ticks or was_shelved:
            return  # It lay in the outbox while later saves went past it.
        files.write_atomically(here / parcel.name, parcel.data)
        self.last_saved = here / parcel.name
        files.remove(there / parcel.name)  # An earlier save: a name belongs to one sitting.

        waiting = self._listed(self.unfinished_folder)
        taken = [slot(each.header) for each in waiting if each.path == here / parcel.name]
        others = [each for each in waiting if each.path.name != parcel.name]
        old = [each for each in others if _goes_on_from(parcel, each) or slot(each.header) in taken]
        for stored in old:
            with self._reporting():
                if _goes_on_from(parcel, stored) and _is_ours(stored, self._ledger.entries()):
                    self._delete(stored)
                else:
                    self._shelve(stored)
        if old or not parcel.unfinished:
            snapshots.remove_strays(self.unfinished_folder)
            self._prune()

    def _shelve(self, stored: StoredReplay) -> None:
        """Make an unfinished game an ordinary replay."""
        target = files.free_path(self.folder / stored.path.stem, SUFFIX)
        ours = target.name == stored.path.name and _is_ours(stored, self._ledger.entries())
        self._ledger.note(IndexedReplay(target.name, stored.fingerprint, ours))
        files.move(stored.path, target)

    def _prune(self) -> None:
        entries = self._ledger.entries()
        ours = [stored for stored in self._listed(self.folder) if _is_ours(stored, entries)]
        scores = self._scores.by_replay()
        if scores is None:
            return
        for stored in ours[LATEST_KEPT:]:
            # Its scores must be found, and found beaten: a missing one may have been lost.
            beaten = [(stored.header.scores[seat], False) for seat in ranked_seats(stored.header)]
            if sorted(scores.get(stored.path.name, [])) == sorted(beaten):
                with contextlib.suppress(OSError):  # It does no harm by staying.
                    self._delete(stored)

    def _delete(self, stored: StoredReplay) -> None:
        files.remove(stored.path)
        self._ledger.forget(stored.path.name)

    def _listed(self, folder: Path) -> list[StoredReplay]:
        """The latest first, and then any that the ledger does not know."""
        found = []
        for path in files.latest_first(folder, f"*{SUFFIX}"):
            try:
                start = _start_of(path)
                found.append(StoredReplay(path, decode_header(start), fingerprint_of(start)))
            except NewerReplayError:
                self._messages.say("Some replays need a newer Tricade. They are left as they are.")
            except BadInput:
                self.set_aside(path)
            except OSError:
                continue  # Another copy has just moved it.
        entries = self._ledger.entries()
        by_name = {entry[:2]: place for place, entry in enumerate(entries)}
        renamed = {entry.fingerprint: place for place, entry in enumerate(entries)}

        def age(stored: StoredReplay) -> int:
            unknown = renamed.get(stored.fingerprint, len(entries))
            return by_name.get((stored.path.name, stored.fingerprint), unknown)

        return sorted(found, key=age)


def _start_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(START_BYTES)


def _ticks(data: bytes) -> int:
    try:
        return decode_header(data).ticks
    except BadInput:
        return 0


def _ticks_in(path: Path) -> int:
    try:
        return _ticks(_start_of(path))
    except OSError:
        return -1


def _goes_on_from(parcel: PendingWrite, stored: StoredReplay) -> bool:
    return stored.path.name == parcel.name or stored.fingerprint == parcel.replaces


def _is_ours(stored: StoredReplay, entries: Sequence[IndexedReplay]) -> bool:
    return IndexedReplay(stored.path.name, stored.fingerprint, ours=True) in entries


def ranked_seats(header: ReplayHeader) -> list[int]:
    """The seats whose scores go into a top ten. A challenge has stars and a record instead."""
    if header.outcome is None or not header.info.ranked or header.info.challenge:
        return []
    seats = enumerate(zip(header.info.players, header.scores, strict=False))
    return [seat for seat, (who, points) in seats if who == HUMAN and points > 0]
