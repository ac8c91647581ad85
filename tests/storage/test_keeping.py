"""What may be deleted, and what is saved from damage."""

import contextlib
import errno
import os
import random
import shutil
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import filelock
import pytest

from tests.arcade import Arcade
from tests.playing import ROOT
from tests.storage.tally_game import TABLE, RecordedGame, add_score, replayed
from tricade.storage import files
from tricade.storage.lenient_toml import parse_leniently
from tricade.storage.lock import locked
from tricade.storage.replay_index import ReplayIndex
from tricade.storage.scores import HighScore, Leaderboard
from tricade.storage.store import PlayerData

FIXTURES = ROOT / "tests" / "fixtures"
HOLDER = """
import pathlib, sys
from tricade.storage.lock import locked
with locked(pathlib.Path(sys.argv[1])):
    print("held", flush=True)
    input()
"""
ARCADE = Leaderboard("snake", "arcade")


def play_many(store, count=52, points=0):
    for seed in range(1000, 1000 + count):
        RecordedGame(store, seed, "other").finish(points)


def seeds(stored):
    return [each.header.seed for each in stored]


def test_a_renamed_replay_is_kept_and_its_score_still_finds_it(home):
    store = PlayerData(home)
    for points in (0, 5):
        RecordedGame(store, seed=points).finish(points)
        path = store.replays.last_saved
        path.rename(path.with_stem(f"{path.stem}-best-of-2026"))
    play_many(store)
    assert seeds(store.replays.past()) == [*range(1051, 1001, -1), 5, 0]
    assert store.replays.path_of(store.scores.top(TABLE)[0]).stem.endswith("-best-of-2026")


def test_a_file_that_someone_else_put_there_is_kept(home, tmp_path):
    RecordedGame(PlayerData(tmp_path / "friend"), seed=7).finish()
    shutil.copytree(tmp_path / "friend" / "replays", home / "replays")
    play_many(PlayerData(home))
    assert 7 in seeds(PlayerData(home).replays.past())


def test_a_beaten_scores_replay_goes_in_the_end(home):
    store = PlayerData(home)
    for points in range(1, 13):
        RecordedGame(store, seed=points).finish(points)
    play_many(store, 50)
    assert seeds(store.replays.past())[50:] == list(range(12, 2, -1))


def test_what_was_just_stored_is_the_newest_whatever_the_clock_says(home):
    store = PlayerData(home)
    RecordedGame(store, seed=1).play()
    play_many(store)
    for path in store.replays.folder.iterdir():
        os.utime(path, (time.time() + 3600,) * 2)
    RecordedGame(store, seed=2, ends=store.replays.unfinished()[0]).play()
    RecordedGame(store, seed=3, mode="other").finish()
    assert seeds(store.replays.past())[:3] == [3, 1, 1051]
    assert len(store.replays.past()) == 50


@pytest.mark.parametrize("deleted", [False, True])
def test_lost_scores_cost_no_replay(home, deleted):
    RecordedGame(PlayerData(home), seed=1).finish(9)
    (home / "scores.sqlite").unlink() if deleted else (home / "scores.sqlite").write_bytes(b"")
    store = PlayerData(home)
    play_many(store)
    assert seeds(store.replays.past())[50:] == [1]
    assert ["was damaged" in message for message in store.messages.take()] == [True] * (not deleted)


def test_one_game_continued_in_two_windows_keeps_both_endings(home):
    RecordedGame(PlayerData(home)).play(1)
    stores = [PlayerData(home), PlayerData(home)]
    open_games = [RecordedGame(store, continues=store.replays.unfinished()[0]) for store in stores]
    for game, points in [*zip(open_games, (10, 20), strict=True)] * 2:
        game.play(points)
    for game in open_games:
        game.finish()
    paths = [home / "replays" / score.replay for score in stores[0].scores.top(TABLE)]
    assert [replayed(path).scores for path in paths] == [[41], [21]]
    assert (len(stores[0].replays.past()), stores[0].replays.unfinished()) == (2, [])


def test_saving_a_game_ends_no_other_but_the_one_that_was_given_up(home):
    store = PlayerData(home)
    for seed in (1, 2, 3):
        RecordedGame(store, seed).play()
    given_up, played_on = store.replays.unfinished()[:2]
    RecordedGame(store, continues=played_on).play()  # In another window, since the question.
    for seed, ends in ((4, given_up), (5, played_on)):
        RecordedGame(store, seed, ends=ends).play()
    assert (seeds(store.replays.unfinished()), seeds(store.replays.past())) == ([5, 4, 2, 1], [3])


def test_a_real_kill_leaves_a_score_and_its_replay_or_neither_and_no_litter(home, monkeypatch):
    # Here too: the store that finishes a killed game's work would delete the oldest replays.
    monkeypatch.setattr("tricade.storage.replay_store.MAX_RECENT_REPLAYS", 100_000)
    code = """
from tests.storage.tally_game import RecordedGame
from tricade.storage.files import data_folder
from tricade.storage.store import PlayerData
import tricade.storage.replay_store
tricade.storage.replay_store.MAX_RECENT_REPLAYS = 100_000
store = PlayerData(data_folder())
RecordedGame(store).finish(1)
print("playing", flush=True)
for seed in range(100_000):
    RecordedGame(store, seed).finish(1)
"""
    rng = random.Random(1)
    for _ in range(6):
        command = [sys.executable, "-c", code]
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
            assert process.stdout.readline() == "playing\n"
            time.sleep(rng.uniform(0.05, 0.15))
            process.kill()
        store = PlayerData(home)
        scored = [name for (name,) in store.database.read("SELECT replay FROM scores")]
        assert sorted(scored) == sorted(p.name for p in home.glob("replays/*"))
        assert (list(home.rglob("*.tmp")), store.messages.take()) == ([], [])
    assert store.scores.top(TABLE)


@pytest.mark.parametrize(("name", "good"), [("odd_points", 2), ("stuck", 3)])
def test_a_flipped_bit_is_set_aside_with_the_good_rows_kept(home, name, good):
    home.mkdir()
    damaged = shutil.copyfile(FIXTURES / "scores" / f"{name}.sqlite", home / "scores.sqlite")
    before = damaged.read_bytes()
    with Arcade(["snake"]) as arcade:
        arcade.select("Scores")
        assert len(arcade.scene.menu.rows) == 1 + good
        (notice,) = arcade.notices
        assert f"set aside as scores.sqlite.damaged. {good} scores could be read" in notice
        assert add_score(arcade.app.store.scores, ARCADE, HighScore("Ada", 7))
    assert (home / "scores.sqlite.damaged").read_bytes() == before


def test_no_flipped_bit_raises_or_stops_scoring(home):
    whole = (FIXTURES / "1.0" / "home" / "scores.sqlite").read_bytes()
    in_use = [place for place, byte in enumerate(whole) if byte or place < 100]
    rng, stuck = random.Random(2), []
    for place in rng.sample(in_use, 150):
        shutil.rmtree(home, ignore_errors=True)
        home.mkdir()
        data = bytearray(whole)
        data[place] ^= 1 << rng.randrange(8)
        (home / "scores.sqlite").write_bytes(data)
        store = PlayerData(home)
        assert all(score.text for score in store.scores.top(ARCADE))
        add_score(store.scores, ARCADE, HighScore("Ada", 10**9))
        is_newer = any("newer Tricade" in message for message in store.messages.take())
        if not is_newer and "Ada" not in [score.name for score in store.scores.top(ARCADE)]:
            stuck.append(place)
    assert stuck == []


@pytest.mark.parametrize("place", [0, 17, 18, 21, 47, 59, 60, 62])
def test_a_flipped_bit_in_the_header_costs_no_score(home, place):
    home.mkdir()
    data = bytearray((FIXTURES / "1.0" / "home" / "scores.sqlite").read_bytes())
    data[place] ^= 0x20
    (home / "scores.sqlite").write_bytes(data)
    scores = PlayerData(home).scores
    add_score(scores, ARCADE, HighScore("Ada", 7))
    assert [score.points for score in scores.top(ARCADE)] == [12, 7]


def test_a_replay_whose_score_has_gone_missing_is_kept(home):
    RecordedGame(PlayerData(home), seed=1).finish(9)
    with contextlib.closing(sqlite3.connect(home / "scores.sqlite")) as database, database:
        database.execute("UPDATE scores SET replay = 'x' || replay")
    play_many(PlayerData(home))
    assert 1 in seeds(PlayerData(home).replays.past())


def test_a_folder_that_takes_no_file_holds_up_no_other_and_scores_once(home):
    store = PlayerData(home)
    first = RecordedGame(store, seed=1)
    first.play(6)
    (home / "replays").write_text("a file where the folder should be")
    first.finish()
    RecordedGame(store, seed=2, mode="other").play()
    assert seeds(PlayerData(home).replays.unfinished()) == [2]
    (home / "replays").unlink()
    assert replayed(store.replays.path_of(store.scores.top(TABLE)[0])).seed == 1


def test_replays_may_be_a_link_to_another_disk(home, monkeypatch):
    replace = Path.replace

    def within_a_folder(path, target):
        if path.parent.resolve() != target.parent.resolve():
            raise OSError(errno.EXDEV, "Invalid cross-device link")
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", within_a_folder)
    store = PlayerData(home)
    RecordedGame(store, seed=1).play()
    RecordedGame(store, seed=2, ends=store.replays.unfinished()[0]).play()
    assert (seeds(store.replays.past()), seeds(store.replays.unfinished())) == ([1], [2])


def test_an_old_save_in_the_outbox_does_not_take_the_slot_back(home, monkeypatch):
    store = PlayerData(home)
    with monkeypatch.context() as nearly_full:
        nearly_full.setattr(ReplayIndex, "dequeue", lambda *_: None)
        RecordedGame(store, seed=1).play()
        nearly_full.setattr(ReplayIndex, "queue", lambda *_: None)
        RecordedGame(store, seed=2, ends=store.replays.unfinished()[0]).play()
    assert seeds(PlayerData(home).replays.unfinished()) == [2]


def test_a_suspended_copy_is_waited_for_only_once(home, monkeypatch):
    store, waits, acquire = PlayerData(home), [], filelock.FileLock.acquire
    RecordedGame(store).finish(1)

    def noting(lock, timeout, poll_interval):
        waits.append(timeout)
        return acquire(lock, timeout and 0.01, poll_interval)

    with holding_the_lock(home):
        monkeypatch.setattr(filelock.FileLock, "acquire", noting)
        assert [placing.place for placing in RecordedGame(store).finish(2)] == [1]
    assert waits[0] == 2 and set(waits[1:]) == {0}


@contextlib.contextmanager
def holding_the_lock(home):
    """Another copy holds the folder's lock, until it is killed at the end of the block."""
    command = [sys.executable, "-c", HOLDER, home]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        try:
            assert holder.stdout.readline().strip() == b"held"
            yield
        finally:
            holder.kill()


def is_free(home):
    """Whether another thread could take the folder's lock now."""

    def take():
        with filelock.FileLock(home / ".lock", timeout=0):
            pass

    with ThreadPoolExecutor() as other:
        return other.submit(take).exception() is None


def test_a_killed_copy_lets_go_of_the_lock(home):
    with holding_the_lock(home):
        assert not is_free(home)
    assert is_free(home)


def test_a_thread_may_take_the_lock_again_while_others_wait(home):
    order = []

    def take():
        with locked(home):
            order.append("other")

    with ThreadPoolExecutor() as other, locked(home):
        began = time.monotonic()
        with locked(home):
            assert time.monotonic() - began < 1
        other.submit(take)
        time.sleep(0.1)
        order.append("holder")
    assert order == ["holder", "other"] and is_free(home)


def test_a_first_release_folder_that_cannot_be_written_opens_quietly(home, monkeypatch):
    shutil.copytree(FIXTURES / "1.0" / "home", home)
    connect = sqlite3.connect

    def read_only(path, **more):
        is_scores = Path(path).name == "scores.sqlite"
        return connect(f"{path.as_uri()}?mode=ro" if is_scores else path, uri=True, **more)

    monkeypatch.setattr(sqlite3, "connect", read_only)
    store = PlayerData(home)
    assert (len(store.replays.past()), store.scores.top(ARCADE)[0].points) == (1, 12)
    assert store.messages.take() == []


def test_the_first_releases_folder_is_taken_over_with_nothing_lost(home):
    shutil.copytree(FIXTURES / "1.0" / "home", home)
    before = {path.name: path.read_bytes() for path in home.rglob("*.tricade")}
    with Arcade() as arcade:
        arcade.select("Continue")
        arcade.press("RETURN")
        arcade.until("Pause")
        arcade.press("RETURN")
        arcade.wait(1)
    store = PlayerData(home)
    play_many(store)
    assert {name: (home / "replays" / name).read_bytes() for name in before} == before
    assert [stored.header.mode for stored in store.replays.unfinished()] == ["campaign"]
    assert (store.scores.top(ARCADE)[0].points, store.messages.take()) == (12, [])


def refusing(monkeypatch, times):
    """As Windows does while another process reads the file."""
    replace, left = Path.replace, [times]

    def refuse(path, target):
        left[0] -= 1
        if left[0] >= 0:
            raise PermissionError(13, "Access is denied")
        return replace(path, target)

    monkeypatch.setattr(files, "RETRY_SECONDS", (0, 0, 0))
    monkeypatch.setattr(Path, "replace", refuse)
    return left


def test_a_file_in_use_is_tried_again(home, monkeypatch):
    store = PlayerData(home)
    refusing(monkeypatch, 3)
    RecordedGame(store).play(4)
    assert (replayed(store.replays.last_saved).scores, store.messages.take()) == ([4], [])


def test_a_game_that_could_not_be_saved_is_saved_as_the_window_closes(home, monkeypatch):
    store, left = PlayerData(home), refusing(monkeypatch, 1000)
    paused, ended = RecordedGame(store, mode="other"), RecordedGame(store)
    paused.play(4)
    assert (ended.finish(6), "Cannot save" in store.messages.take()[0]) == ([], True)
    left[0] = 0
    store.close()
    store = PlayerData(home)
    assert [stored.header.scores for stored in store.replays.unfinished()] == [(4,)]
    assert replayed(store.replays.path_of(store.scores.top(TABLE)[0])).scores == [6]


@pytest.mark.skipif(os.name != "nt", reason="only Windows refuses to replace an open file")
def test_a_save_outlasts_a_real_reader(home):
    game = RecordedGame(store := PlayerData(home))
    game.play(1)
    code = "import sys, time; file = open(sys.argv[1]); print(flush=True); time.sleep(0.3)"
    command = [sys.executable, "-c", code, store.replays.last_saved]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as reader:
        reader.stdout.readline()
        game.play(1)
        assert (replayed(store.replays.last_saved).scores, store.messages.take()) == ([2], [])


@pytest.mark.timeout(20)
@pytest.mark.parametrize("line", ["a = {0}!", "a = b{0}!", "{0}a{0}={0}b{0}c{0}!", "a{0}"])
def test_a_bad_line_of_very_many_spaces_is_skipped(line):
    """At this length, work that grows with the square would take hours."""
    assert parse_leniently([line.format(" " * 500_000), "b = On  # bare"]) == ({"b": "On"}, [1])
