"""Whatever happens to the data folder, in whatever order, nothing that was promised is lost."""

import contextlib
import os
import shutil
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

from tests.storage.faulty_disk import Disk, Killed
from tests.storage.tally_game import MODES, RecordedGame, replayed
from tricade.core.errors import BadInput
from tricade.games.breakout.levels.reader import read_set
from tricade.games.breakout.screens.editor.draft import LevelSetDraft
from tricade.games.breakout.screens.editor.draft_file import DraftFile, stored_drafts
from tricade.storage import backup, files
from tricade.storage.level_names import claim_name, score_name
from tricade.storage.restore import restore
from tricade.storage.store import PlayerData

TOP, KEPT = 2, 3
windows = st.integers(0, 1)
faults = st.none() | st.tuples(st.sampled_from(["kill", "full", "blip"]), st.integers(0, 14))
picks = st.integers(0, 30)


class TwoWindows(RuleBasedStateMachine):
    """Two windows on one data folder, whose disk fails on demand."""

    def __init__(self):
        super().__init__()
        self.stack = contextlib.ExitStack()
        self.home = Path(self.stack.enter_context(tempfile.TemporaryDirectory()), "home")
        patch = self.stack.enter_context(pytest.MonkeyPatch.context())
        patch.setattr("tricade.storage.scores.TOP", TOP)
        patch.setattr("tricade.storage.replay_store.MAX_RECENT_REPLAYS", KEPT)
        self.disk = Disk(patch)
        self.stores = [PlayerData(self.home), PlayerData(self.home)]
        self.games = 0

    def teardown(self):
        self.stack.close()

    def attempt(self, window, fault, work):
        """Do some work with a fault in wait, and return whether it went without one."""
        self.disk.fault, self.disk.struck = fault, False
        try:
            work()
        except Killed:
            self.disk.fault = None
            self.start_again(window)
        self.disk.fault = None
        return not self.disk.struck

    def start_again(self, window):
        self.stores[window] = PlayerData(self.home)


class GamesAndScores(TwoWindows):
    """Games, scores and replays, under faults, damage, renaming and a clock that jumps."""

    def __init__(self):
        super().__init__()
        self.open_games = [None, None]
        self.scores = set()
        """Those that were stored, as a mode and points. No two games end on the same points."""
        self.top_replays = set()
        """Every top ten's, by their points: also those whose scores a damaged file took along."""
        self.orphans = set()
        self.ruined = set()
        self.renamed = {}
        self.latest = {}
        """By mode, the seed and the ticks of the unfinished game that was stored last."""

    def attempt(self, window, fault, work):
        is_whole = super().attempt(window, fault, work)
        self.stores[window].close()  # What the fault held up is tried again, as the arcade does.
        return is_whole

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
        super().start_again(window)
        self.open_games[window] = None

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


class PlayersWork(TwoWindows):
    """Notes, stars, drafts, level names and backups, in a folder that is unwritable for a while.

    Each action makes a promise: a function that says whether a data folder has what was done.
    """

    def __init__(self):
        super().__init__()
        self.kept = {}
        """The promises that the folder must keep, by name."""
        self.owed = [{}, {}]
        """Each window's promises that it must keep once it can write, unless it is killed first."""
        self.editors = [None, None]
        self.backups = []

    def do(self, window, fault, work, name, promise):
        self.owed[window][name] = promise
        self.attempt(window, fault, work)
        self.catch_up(window)

    def catch_up(self, window):
        self.stores[window].close()
        if not self.disk.is_read_only:
            assert not self.stores[window].queue.is_failing
            self.kept |= self.owed[window]
            self.owed[window] = {}

    @rule(window=windows)
    def start_again(self, window):
        super().start_again(window)
        self.owed[window], self.editors[window] = {}, None

    @rule(window=windows)
    def lock_or_unlock_the_folder(self, window):
        self.disk.is_read_only = not self.disk.is_read_only
        self.catch_up(window)

    @rule(window=windows, feat=picks, fault=faults)
    def earn_a_feat(self, window, feat, fault):
        def work():
            self.stores[window].notes.put("tally", f"feat {feat}")

        self.do(window, fault, work, feat, lambda store: store.notes.has("tally", f"feat {feat}"))

    @rule(window=windows, stars=st.integers(1, 3), fault=faults)
    def earn_stars(self, window, stars, fault):
        def work():
            RecordedGame(self.stores[window], challenge="hill").finish(10 * stars - 5)

        def promise(store):
            return store.progress.earned("tally")["hill"].stars >= set(range(stars))

        self.do(window, fault, work, ("stars", stars), promise)

    @rule(window=windows, fault=faults)
    def score(self, window, fault):
        self.games += 1
        points = self.games

        def work():
            RecordedGame(self.stores[window], points).finish(points)

        def promise(store):
            return len(store.database.read("SELECT 1 FROM scores WHERE points = ?", points)) == 1

        self.do(window, fault, work, ("score", points), promise)

    @rule(window=windows, fault=faults, reopen=st.booleans())
    def edit_a_level(self, window, fault, reopen):
        store = self.stores[window]
        if self.editors[window] is None or reopen:
            self.games += 1
            self.editors[window] = (draft := LevelSetDraft()), DraftFile(store, draft)
            draft.change_level({"author": str(self.games)})
        draft, file = self.editors[window]
        draft.duplicate()
        author, count = draft.level.author, len(draft.levels)

        def promise(store):
            found = [read_set(path).levels for path in stored_drafts(store)]
            return any(levels[0].author == author and len(levels) >= count for levels in found)

        self.do(window, fault, file.store_now, ("draft", author), promise)

    @precondition(lambda self: not self.disk.is_read_only)
    @rule(window=windows, folder=st.integers(0, 3))
    def play_a_level_file(self, window, folder):
        (path := self.home.parent / str(folder) / "mine.txt").parent.mkdir(exist_ok=True)
        path.write_text(str(folder))
        name = claim_name(self.stores[window].notes, "tally", "mine", path)
        self.owed[window]["name", folder] = lambda store: (
            score_name(store.notes, "tally", "mine", path) == name
        )
        assert self.kept.get(("name", folder), bool)(self.stores[window])
        self.catch_up(window)

    @precondition(lambda self: not self.disk.is_read_only)
    @rule(window=windows)
    def back_up(self, window):
        self.catch_up(window)
        data = backup.encode(backup.collect(self.stores[window]))
        self.backups.append((data, dict(self.kept)))

    @precondition(lambda self: self.backups and not self.disk.is_read_only)
    @rule(window=windows, pick=picks, fault=faults, from_nothing=st.booleans())
    def restore_a_backup(self, window, pick, fault, from_nothing):
        data, promises = self.backups[pick % len(self.backups)]
        if from_nothing:
            shutil.rmtree(self.home)
            self.start_again(0), self.start_again(1)
            self.kept, self.backups = {}, [(data, promises)]

        def work():
            with contextlib.suppress(BadInput):
                restore(self.stores[window], backup._decode(data))

        if not self.attempt(window, fault, work):
            work()
        self.kept = promises | self.kept
        self.catch_up(window)

    @invariant()
    def every_promise_is_kept(self):
        store = PlayerData(self.home)
        assert [name for name, promise in self.kept.items() if not promise(store)] == []
        scores = store.database.read("SELECT points FROM scores")
        assert (
            len(scores)
            == len(set(scores))
            == sum(it.played for it in store.progress.tallies("tally").values())
        )


@pytest.mark.parametrize("machine", [GamesAndScores, PlayersWork])
def test_nothing_that_was_promised_is_ever_lost(machine):
    usual = 30 if "TRICADE_LONG" in os.environ else 10
    examples = int(os.environ.get("DATA_FOLDER_EXAMPLES", usual))
    run_state_machine_as_test(
        machine, settings=settings(max_examples=examples, stateful_step_count=30)
    )
