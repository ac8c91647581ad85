"""Kills, full disks, other copies and other versions never damage what is stored."""

import contextlib
import errno
import os
import random
import sqlite3
import subprocess
import sys
import time

import pytest

from tests.playing import ROOT, play_bots, recorded
from tests.storage.tally_game import add_score
from tricade.core.playback import verify
from tricade.session import catalog
from tricade.storage import replays
from tricade.storage.scores import HighScore, Leaderboard
from tricade.storage.store import PlayerData

TABLE = Leaderboard("snake", "arcade")
PRELUDE = """
from tests.storage.tally_game import add_score
from tests.playing import play_bots, recorded
from tricade.storage.files import data_folder
from tricade.storage.scores import HighScore, Leaderboard
from tricade.storage.store import PlayerData
store, table = PlayerData(data_folder()), Leaderboard("snake", "arcade")
"""


def script(code):
    command = [sys.executable, "-c", PRELUDE + code]
    return subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True)


def count_scores(home):
    with contextlib.closing(sqlite3.connect(home / "scores.sqlite")) as database:
        assert database.execute("PRAGMA integrity_check").fetchone() == ("ok",)
        return database.execute("SELECT count(*) FROM scores").fetchone()[0]


@pytest.fixture
def stocked(home):
    store = PlayerData(home)
    store.settings.change(name="Ada")
    add_score(store.scores, TABLE, HighScore("Ada", 7))
    store.replays.save("a.tricade", recorded(play_bots("snake", ticks=30)), unfinished=True)
    store.replays.wait()
    return store


def assert_whole(home):
    store = PlayerData(home)
    assert store.settings.values.name == "Ada"
    assert store.scores.top(TABLE)[0][:2] == ("Ada", 7)
    (saved,) = store.replays.unfinished()
    assert verify(replays.load(saved.path, catalog.built_in_games())).ticks >= 30
    assert store.messages.take() == []


def test_two_processes_that_add_100_scores_each_end_with_200(home):
    code = "for n in range(100): add_score(store.scores, table, HighScore('x', n))"
    copies = [script(code), script(code)]
    assert [copy.communicate() and copy.returncode for copy in copies] == [0, 0]
    assert count_scores(home) == 200


@pytest.mark.slow
def test_being_killed_while_saving_damages_nothing(home, stocked):
    code = """
replay = recorded(play_bots("snake", ticks=60))
store.settings.change(dead_zone=1)
add_score(store.scores, table, HighScore("x", 1))
print("saving", flush=True)
for n in range(100_000):
    store.replays.save("a.tricade", replay, unfinished=True)
    store.settings.change(dead_zone=n % 80)
    add_score(store.scores, table, HighScore("x", 1))
"""
    rng = random.Random(3)
    for _ in range(8):
        with script(code) as process:
            assert process.stdout.readline() == "saving\n"
            time.sleep(rng.uniform(0, 0.08))
            process.kill()
        assert_whole(home)
    assert count_scores(home) > 1


@pytest.mark.skipif(os.name == "nt", reason="needs a limit on the size of files")
def test_a_full_disk_keeps_the_old_data_and_is_said_once(home, stocked):
    code = """
import resource, signal, sys
sys.dont_write_bytecode = True  # Or a late import would leave .pyc files that are cut short.
replay = recorded(play_bots("snake", ticks=60))
signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))
store.settings.change(name="Bob")
add_score(store.scores, table, HighScore("Bob", 9))
store.replays.save("b.tricade", replay, unfinished=True)
store.replays.save("a.tricade", replay)
store.replays.wait()
print(*store.messages.take(), sep="\\n")
"""
    (said,) = script(code).communicate()[0].splitlines()
    assert said.startswith("Cannot save")
    assert_whole(home)
    assert list(home.rglob("*.tmp")) == []


def test_a_failure_at_the_last_moment_of_a_write_keeps_the_old_file(home, stocked, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        stocked.settings.change(name="Bob")
    assert "No space left on device" in stocked.messages.take()[0]
    assert_whole(home)


def test_a_damaged_score_file_is_set_aside_and_scoring_goes_on(home):
    home.mkdir()
    (home / "scores.sqlite").write_bytes(b"not a database" * 100)
    store = PlayerData(home)
    add_score(store.scores, TABLE, HighScore("Ada", 7))
    assert [score.points for score in store.scores.top(TABLE)] == [7]
    assert (home / "scores.sqlite.damaged").read_bytes() == b"not a database" * 100
    assert "set aside" in store.messages.take()[0]


def test_newer_files_are_never_touched(home, stocked):
    with contextlib.closing(sqlite3.connect(home / "scores.sqlite")) as database:
        database.execute("PRAGMA user_version = 2")
    saved = home / "unfinished" / "a.tricade"
    saved.write_bytes(b"TRICADE\x1a\x04\x00 of the future")
    before = [path.read_bytes() for path in (saved, home / "scores.sqlite")]
    add_score(stocked.scores, TABLE, HighScore("Bob", 9))
    stocked.replays.save("b.tricade", recorded(play_bots("snake", ticks=5)), unfinished=True)
    stocked.replays.wait()
    assert [path.read_bytes() for path in (saved, home / "scores.sqlite")] == before
    assert ["newer Tricade" in message for message in stocked.messages.take()] == [True, True]


def test_names_stay_text(home):
    scores = PlayerData(home).scores
    table = Leaderboard("snake", "maze", "x'; DROP TABLE scores; --\udcff")
    add_score(scores, table, HighScore("Robert'); --", 1))
    assert [score.name for score in scores.top(table)] == ["Robert'); --"]


def test_the_top_ten_is_by_points_then_margin_then_time(home):
    scores = PlayerData(home).scores
    for points in range(1, 12):
        add_score(scores, TABLE, HighScore("filler", points))
    for name, against, seconds in [("c", 2, 1), ("b", 0, 9), ("a", 0, 5)]:
        add_score(scores, TABLE, HighScore(name, 20, against, seconds))
    top = scores.top(TABLE)
    assert (len(top), [s.name for s in top[:3]], top[0].text) == (10, ["a", "b", "c"], "20–0")


def test_the_latest_50_replays_are_kept_and_all_that_hold_a_score(home):
    store, replay = PlayerData(home), recorded(play_bots("snake", ticks=5))
    names = [f"20260101-0000{n:02}-snake-arcade-0000.tricade" for n in range(55)]
    add_score(store.scores, TABLE, HighScore("Ada", 7, replay=names[1]))
    for name in ["mine.tricade", *names]:
        store.replays.save(name, replay)
        if name == "mine.tricade":
            store.replays.last_saved.rename(store.replays.folder / "favourite.tricade")
    kept = [stored.path.name for stored in store.replays.past()]
    assert [name for name in kept if name in names] == [*names[:4:-1], names[1]]
    assert set(kept) - set(names) == {"favourite.tricade"}
