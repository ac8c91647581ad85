"""Whatever happens to the data folder, in whatever order, nothing that was promised is lost."""

import contextlib
import errno
import os
import sqlite3
import tempfile
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from tests.storage.tally_game import MODES, RecordedGame, replayed
from tricade.storage import files
from tricade.storage.database import Database
from tricade.storage.store import PlayerData

TOP, KEPT = 2, 3
windows = st.integers(0, 1)
faults = st.none() | st.tuples(st.sampled_from(["kill", "full", "blip"]), st.integers(0, 14))
picks = st.integers(0, 30)


class Killed(BaseException):
    pass


class Disk:
    """Counts writes, and at the chosen one kills the process, fills up, or fails just once."""

    def __init__(self, patch):
        self.fault, self.struck, self.clock = None, False, 1_800_000_000
        move, remove, run = files.move, files.remove, Database._run

        def moving(path, target):
            self.writing()
            if path.suffix == ".tmp":
                self.clock += 1
                os.utime(path, (self.clock, self.clock))
            move(path, target)

        def running(database, statements):
            try:
                if not statements[0][0].startswith("SELECT"):
                    self.writing()
            except OSError:
                return None
            return run(database, statements)

        patch.setattr(os, "fsync", lambda _: self.writing())
        patch.setattr(files, "move", moving)
        patch.setattr(files, "remove", lambda path: (self.writing(frees=True), remove(path)))
        patch.setattr(Database, "_run", running)

    def writing(self, frees=False):
        if self.fault is None:
            return
        kind, left = self.fault
        self.fault = kind, left - 1
        if left <= 0 and kind == "kill":
            self.struck = True
            raise Killed
        if not frees and (left == 0 or (left < 0 and kind == "full")):
            self.struck = True
            raise OSError(errno.ENOSPC, "No space left on device")


class DataFolder(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.stack = contextlib.ExitStack()
        self.home = Path(self.stack.enter_context(tempfile.TemporaryDirectory()))
        patch = self.stack.enter_context(pytest.MonkeyPatch.context())
        patch.setattr("tricade.storage.scores.TOP", TOP)
        patch.setattr("tricade.storage.replay_store.MAX_RECENT_REPLAYS", KEPT)
        self.disk = Disk(patch)
        self.stores = [PlayerData(self.home), PlayerData(self.home)]
        self.open_games = [None, None]
        self.games = 0
        self.scores = set()
        """Those that were stored, as a mode and points. No two games end on the same points."""
        self.top_replays = set()
        """Every top ten's, by their points: also those whose scores a damaged file took along."""
        self.orphans = set()
        self.ruined = set()
        self.renamed = {}
        self.latest = {}
        """By mode, the seed and the ticks of the unfinished game that was stored last."""

    def teardown(self):
        self.stack.close()

    def attempt(self, window, fault, work):
        """Gives whether it went without a fault."""
        self.disk.fault, self.disk.struck = fault, False
        try:
            work()
        except Killed:
            self.disk.fault = None
            self.stores[window], self.open_games[window] = PlayerData(self.home), None
        self.disk.fault = None
        return not self.disk.struck

    def game_in(self, window, mode):
        if self.open_games[window] is None:
            self.games += 1
            started = f"2026-01-02T03:{self.disk.clock // 60 % 60:02}:00"
            self.open_games[window] = RecordedGame(
                self.stores[window], self.games, mode, None, started
            )
        return self.open_games[window]

    @rule(window=windows, mode=st.sampled_from(list(MODES)), fault=faults, leave=st.booleans())
    def play(self, window, mode, fault, leave):
        game = self.game_in(window, mode)
        match = game.match
        if self.attempt(window, fault, game.play) or self.waiting(match.seed, match.ticks):
            self.latest[match.mode] = match.seed, match.ticks
        if leave:
            self.open_games[window] = None

    @rule(window=windows, points=st.lists(st.integers(0, 5), min_size=1, max_size=4), fault=faults)
    def finish(self, window, points, fault):
        for hundreds in points:
            game = self.game_in(window, "plain")
            self.games += 1
            match, earned = game.match, hundreds and 1000 * hundreds + self.games
            whole = self.attempt(window, fault, lambda: game.finish(earned))  # noqa: B023
            self.open_games[window] = None
            if self.latest.get(match.mode, (None,))[0] == match.seed:
                del self.latest[match.mode]
            if whole:
                newest = self.stores[window].replays.past()[:KEPT]
                assert (match.seed, match.ticks) in [
                    (s.header.seed, s.header.ticks) for s in newest
                ]
            is_stored = (match.mode, earned) in self.stored_scores()
            assert is_stored or not earned or not whole
            if earned and fault and fault[0] == "kill":
                assert is_stored == (earned in self.replays_by_points()), "both or neither"
            if is_stored:
                self.scores.add((match.mode, earned))

    @rule(window=windows, pick=picks)
    def go_on(self, window, pick):
        if waiting := self.stores[window].replays.unfinished():
            saved = waiting[pick % len(waiting)]
            self.open_games[window] = RecordedGame(self.stores[window], continues=saved)

    @rule(pick=picks, ending=st.sampled_from(["-best-of-2026", "-beef", "-deadbeef", " (mine)"]))
    def rename(self, pick, ending):
        if paths := self.replay_files():
            path = paths[pick % len(paths)]
            target = files.free_path(path.with_name(path.stem[:27] + ending), path.suffix)
            self.renamed.pop(path.name, None)
            if target.name not in self.renamed:
                self.renamed[target.name] = path.read_bytes()
            path.rename(target)

    @rule(seconds=st.sampled_from([-3600, 3600, -(10**8), 10**8]))
    def jump_the_clock(self, seconds):
        self.disk.clock = max(10**9, self.disk.clock + seconds)

    @rule(window=windows)
    def start_again(self, window):
        self.stores[window], self.open_games[window] = PlayerData(self.home), None

    @precondition(lambda self: self.scores)
    @rule(how=st.sampled_from(["empty", "delete", "cut", "blank a page"]), pick=picks, fault=faults)
    def damage_the_scores(self, how, pick, fault):
        path = self.home / "scores.sqlite"
        data, at = path.read_bytes(), 4096 * (pick % 9)
        path.unlink()
        if how != "delete":
            blanked = data[:at] + bytes(4096) + data[at + 4096 :]
            path.write_bytes({"empty": b"", "cut": data[:at]}.get(how, blanked))
            os.utime(path, (pick, pick))
        self.attempt(0, fault, lambda: self.stores[0].scores.leaderboards("tally"))
        left = self.stored_scores()
        if how != "delete" and at > 4096 and how != "empty":
            assert left == self.scores, "the scores' own page was whole"
        self.orphans |= self.top_replays
        self.scores &= left

    @precondition(lambda self: self.scores)
    @rule(pick=picks)
    def lose_a_score_without_a_trace(self, pick):
        lost = sorted(self.scores)[pick % len(self.scores)]
        with contextlib.closing(sqlite3.connect(self.home / "scores.sqlite")) as database, database:
            database.execute("DELETE FROM scores WHERE mode = ? AND points = ?", lost)
        self.orphans |= self.top_replays & {lost[1]}
        self.ruined |= {points for _, points in self.scores} - self.top_replays  # Perhaps pruned.
        self.scores.remove(lost)

    @rule(pick=picks, keep=st.sampled_from([0, 12]))
    def damage_a_replay(self, pick, keep):
        if paths := self.replay_files():
            path = paths[pick % len(paths)]
            match = replayed(path)
            path.write_bytes(path.read_bytes()[:keep])
            self.renamed.pop(path.name, None)
            self.ruined.add(match.scores[0])
            if self.latest.get(match.mode, (None,))[0] == match.seed:
                del self.latest[match.mode]

    @rule(window=windows)
    def play_many(self, window):
        self.finish(window, [0] * (KEPT + 1), None)

    @invariant()
    def nothing_is_lost(self):
        assert self.stored_scores() >= self.scores
        self.top_replays = {
            points
            for mode in MODES
            for points in sorted(points for its, points in self.scores if its == mode)[-TOP:]
        }
        assert set(self.replays_by_points()) >= (self.top_replays | self.orphans) - self.ruined
        contents = [path.read_bytes() for path in self.replay_files()]
        assert [name for name, data in self.renamed.items() if data not in contents] == []
        for seed, ticks in self.latest.values():
            assert self.waiting(seed, ticks)

    @invariant()
    def no_score_points_at_another_game(self):
        for table in self.stores[0].scores.leaderboards("tally"):
            for score in self.stores[0].scores.top(table):
                path = self.stores[0].replays.path_of(score)
                assert path or score.points in self.ruined or not self.is_top(score.points)
                for each in (path, self.home / "replays" / score.replay):
                    assert not each or not each.exists() or replayed(each).scores == [score.points]

    @invariant()
    def there_is_no_litter(self):
        assert list(self.home.rglob("*.tmp")) == []

    def is_top(self, points):
        return not self.orphans and points in self.top_replays

    def stored_scores(self):
        if not self.stores[1].scores.leaderboards("tally"):
            return set()
        with contextlib.closing(sqlite3.connect(self.home / "scores.sqlite")) as database:
            return set(database.execute("SELECT mode, points FROM scores"))

    def replay_files(self):
        saves = self.stores[0].replays
        stored = [*saves.past(), *saves.unfinished()]
        return [each.path for each in sorted(stored, key=lambda each: each.fingerprint)]

    def replays_by_points(self):
        return [stored.header.scores[0] for stored in self.stores[1].replays.past()]

    def waiting(self, seed, ticks):
        headers = [stored.header for stored in self.stores[1].replays.unfinished()]
        return any(header.seed == seed and header.ticks >= ticks for header in headers)


def test_nothing_that_was_promised_is_ever_lost():
    examples = int(
        os.environ.get("DATA_FOLDER_EXAMPLES", 30 if "TRICADE_LONG" in os.environ else 10)
    )
    run_state_machine_as_test(
        DataFolder, settings=settings(max_examples=examples, stateful_step_count=30)
    )
