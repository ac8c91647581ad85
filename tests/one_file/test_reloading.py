"""Saving a game in one file while it runs, in the real main loop."""

import pytest
from PIL import Image

from tests.one_file.games import HOPPER, Workbench, save
from tricade.arcade.reloading import catch_up_scene
from tricade.core.playback import Playback
from tricade.storage import replays


@pytest.fixture
def bench(tmp_path):
    """A game in which the star jumped ten ticks ago."""
    (tmp_path / "mine").mkdir()
    with Workbench(save(tmp_path / "mine", HOPPER)) as opened:
        opened.past_countdown()
        opened.wait(1)
        opened.press("SPACE")
        opened.until(lambda: opened.game.speed == -10, frame=1 / 60)
        opened.press("ESCAPE")
        yield opened


def place(bench):
    return bench.game.x, bench.game.y, bench.game.score


def test_the_same_jump_lands_elsewhere_under_new_gravity(bench):
    x, y, score = place(bench)
    assert y == 600 - sum(range(10, 20))
    bench.save(HOPPER.replace("GRAVITY = 1", "GRAVITY = 2"))
    assert bench.showing == "Reloaded"
    assert place(bench) == (x, 600 - sum(range(0, 20, 2)), score)
    bench.save(HOPPER)
    assert place(bench) == (x, y, score)


def test_the_game_goes_on_after_a_save_and_its_replay_verifies(bench):
    x = bench.game.x
    bench.save(HOPPER.replace("skyblue", "teal"))
    assert bench.picture().get_at((320, 100))[:3] == (0, 128, 128)
    bench.select("Play on")
    bench.until(lambda: bench.game.x > x + 5)
    bench.hold("Q", 0.1)
    bench.until("Results")
    assert bench.app.store.replays.unfinished() == []
    newest = max(
        bench.app.store.replays.folder.glob("**/*.tricade"), key=lambda it: it.stat().st_mtime_ns
    )
    playback = Playback(replays.load(newest, bench.app.games))
    playback.run_to(10_000)
    assert playback.match.outcome
    assert playback.match.game.program.game.x > x + 5


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("game.x += 1", "game.x += ", 15),
        ("game.speed = -20", "game.speed = -jump", 10),
        ('"star"', '"moon"', 21),
        ("0, 600, 0", "0, 600", 6),
    ],
)
def test_a_save_that_breaks_shows_its_line_and_the_next_mends_it(bench, capsys, old, new, line):
    before = place(bench)
    bench.save(HOPPER.replace(old, new))
    assert bench.showing == "Mistake"
    assert bench.scene.heading == f"hopper.py, line {line}"
    said = capsys.readouterr().err.splitlines()
    assert len(said) == 2
    assert f"hopper.py, line {line}: " in said[0]
    bench.save(HOPPER)
    assert (bench.showing, place(bench)) == ("Reloaded", before)


def test_a_mistake_in_play_waits_for_a_save_and_goes_on_from_there(tmp_path):
    with Workbench(save(tmp_path, HOPPER.replace("-20", "-jump"))) as bench:
        bench.past_countdown()
        bench.wait(1)
        x = bench.game.x
        bench.press("SPACE")
        bench.until("Mistake")
        bench.save(HOPPER)
        assert bench.showing == "Reloaded"
        assert x <= bench.game.x <= x + 2


def test_a_file_that_is_broken_from_the_start_begins_once_it_is_mended(tmp_path):
    with Workbench(save(tmp_path, "def draw(game, canvas)\n")) as bench:
        assert bench.scene.heading == "hopper.py, line 1"
        bench.save(HOPPER)
        assert bench.showing == "Play"


def test_keys_outlast_code_that_ends_the_game_sooner(bench):
    before = place(bench)
    bench.save(HOPPER.replace('keys.held("q")', "game.x == 5"))
    assert (bench.game.x, bench.scene.status()) == (5, "Reloaded. Now the game ends sooner.")
    bench.save(HOPPER)
    assert place(bench) == before


def test_a_new_picture_is_shown_and_another_file_is_no_save(bench):
    (bench.path.parent / "notes.txt").write_text("Later: clouds.")
    bench.wait(0.2)
    assert bench.showing == "Pause"
    Image.new("RGB", (1400, 1400), "red").save(bench.path.parent / "star.png")
    bench.until("Reloaded")
    assert bench.picture().get_at((200, 120))[:3] == pytest.approx((255, 0, 0), abs=3)


def test_the_number_of_players_may_change(bench):
    two = "PLAYERS = 2\n" + HOPPER.replace("keys.", "keys[0].").replace('"q"', '"shift"')
    x, _, score = place(bench)
    bench.save(two.replace("game.score", "game.scores[0]"))
    assert (bench.game.x, bench.game.scores) == (x, [score, 0])
    bench.select("Play on")
    bench.until(lambda: bench.game.x > x)
    bench.save(HOPPER)
    assert bench.game.score == score


def test_a_slow_game_shows_a_bar_and_a_save_meanwhile_loses_no_keys(bench, monkeypatch):
    before, clock = place(bench), iter(range(10**6))
    ticking = type("Clock", (), {"perf_counter": lambda: next(clock) / 30})
    monkeypatch.setattr(catch_up_scene, "time", ticking)
    save(bench.path.parent, HOPPER.replace("GRAVITY = 1", "GRAVITY = 2"))
    bench.until("CatchUp", frame=1 / 60)
    assert 0 < bench.scene.share < 1
    bench.save(HOPPER)
    assert place(bench) == before


def test_going_back_after_a_save_keeps_the_game(tmp_path):
    with Workbench(save(tmp_path, HOPPER)) as bench:
        bench.past_countdown()
        bench.wait(1)
        bench.save(HOPPER.replace("GRAVITY = 1", "GRAVITY = 2"))
        x = bench.game.x
        bench.press("ESCAPE")
        assert (bench.showing, bench.game.x) == ("Pause", x)


def test_a_window_closed_after_a_save_leaves_the_game_waiting(tmp_path):
    with Workbench(save(tmp_path, HOPPER)) as bench:
        bench.past_countdown()
        bench.wait(1)
        bench.save(HOPPER + "# A comment.\n")
        assert (bench.showing, len(bench.app.store.replays.unfinished())) == ("Reloaded", 1)


@pytest.mark.parametrize(("seconds", "score", "asks"), [(1, 0, False), (1, 1, True), (6, 0, True)])
def test_a_waiting_game_does_not_stand_in_the_way_of_its_author(tmp_path, seconds, score, asks):
    path = save(tmp_path, HOPPER.replace("game.x += 1", f"game.x += 1; game.score = {score}"))
    with Workbench(path) as bench:
        bench.past_countdown()
        bench.wait(seconds)
    with Workbench(path) as bench:
        assert (bench.showing != "Play") == asks
        if asks:
            bench.save(HOPPER.replace("0, 600, 0", "5000, 600, 0"))
            assert (bench.showing, bench.game.x >= 5000) == ("Play", True)
        else:
            assert bench.app.store.replays.unfinished() == []
            assert len(list(bench.app.store.replays.folder.glob("*.tricade"))) == 1
