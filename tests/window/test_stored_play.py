"""Scores, continuing, replays and the daily challenge, as a player meets them."""

import pygame
import pytest

from tests.arcade import Arcade
from tests.playing import STARTER
from tricade import cli
from tricade.core.playback import Playback
from tricade.session import catalog, daily
from tricade.storage import replays
from tricade.storage.scores import Leaderboard
from tricade.storage.store import PlayerData


def win(arcade, **options):
    """Play a short game that the first person wins, because the second misses the ball."""
    arcade.start(STARTER, "sudden_death", seed=0, players=["human", "human"], **options)
    arcade.key("UP")
    arcade.until("Results")
    arcade.key("UP", down=False)
    assert arcade.scene.result.presenter.match.scores == [1, 0]


PEOPLE = Leaderboard("starter", "sudden_death", "", "human vs human")


@pytest.mark.slow
def test_a_score_is_stored_at_once_and_the_name_is_remembered(starter, home):
    win(starter)
    assert [score[:3] for score in PlayerData(home).scores.top(PEOPLE)] == [("Player", 1, 0)]
    starter.select("Enter name")
    starter.type("Zoë \x00<b>")
    starter.press("RETURN", "RETURN")
    win(starter)
    assert [score.name for score in PlayerData(home).scores.top(PEOPLE)] == ["Zoë <b>"] * 2
    starter.press("ESCAPE", "ESCAPE")
    assert starter.home.cards[0].best == "1–0"


def test_a_name_can_be_entered_by_pad(starter, plug, home):
    pad = plug(starter)
    win(starter)
    starter.wait(0.5)
    starter.focus("Enter name")
    pad.press("A", "DPAD_DOWN", "A", "DPAD_RIGHT", "A", "A", "X", "START")
    assert PlayerData(home).scores.top(PEOPLE)[0].name == "LM"


def test_changed_rules_rank_apart_and_slowed_games_are_marked(starter, home):
    starter.app.store.settings.change(game_speed=50)
    win(starter, paddle_height=160)
    scores = PlayerData(home).scores
    (table,) = scores.leaderboards("starter")
    assert table.variant == "paddle_height=160, human vs human"
    starter.press("ESCAPE", "ESCAPE")
    starter.select("Scores")
    assert "at 50% speed" in starter.scene.menu.rows[1].note
    starter.press("DOWN", "RETURN")
    assert starter.showing == "ReplayViewer"


@pytest.mark.parametrize(("debug", "players"), [(True, ["human", "random"]), (False, ["best"])])
def test_bots_and_debug_games_are_recorded_but_do_not_rank(home, debug, players):
    with Arcade([STARTER], debug=debug) as arcade:
        arcade.start(STARTER, "sudden_death", players=players)
        arcade.until("Results", 600, frame=0.25)
    store = PlayerData(home)
    assert (store.scores.leaderboards("starter"), len(store.replays.past())) == ([], 1)


@pytest.mark.parametrize("game", catalog.BUILT_IN)
def test_a_game_that_is_left_resumes_exactly_and_paused(game):
    with Arcade() as arcade:
        arcade.start(game)
        arcade.press("SPACE", "UP")
        arcade.wait(2.2, frame=0.1)
        left = arcade.match
    with Arcade() as arcade:
        arcade.select("Continue")
        arcade.press("RETURN")
        arcade.until("Pause")
        assert left.ticks > 0
        assert (arcade.match.game, arcade.match.history.log) == (left.game, left.history.log)


def test_a_computer_rival_resumes_with_the_same_state():
    def after(stops):
        with Arcade([STARTER]) as arcade:
            arcade.start(STARTER, players=["human", "random"], score_limit=2)
            for _ in range(stops):
                arcade.wait(0.3)
                arcade.press("ESCAPE")
                arcade.select("Save and leave")
                arcade.press("RETURN")
                arcade.select("Continue")
                arcade.until("Pause")
                arcade.press("RETURN")
            match = arcade.match
            arcade.until("Results")
            return match.game, match.ticks

    assert after(stops=3) == after(stops=0)


def test_each_mode_keeps_one_game_and_the_older_becomes_a_replay(starter, home):
    for mode, seed in [("match", 5), ("sudden_death", 6), ("match", 7)]:
        starter.start(STARTER, mode, seed)
        starter.wait(0.2)
    starter.press("ESCAPE")
    replay_store = starter.app.store.replays
    assert sorted(stored.header.seed for stored in replay_store.unfinished()) == [6, 7]
    assert [stored.header.seed for stored in replay_store.past()] == [5]


def test_a_finished_game_is_no_longer_offered(starter):
    starter.start(STARTER, score_limit=2)
    starter.until("Results")
    assert starter.app.store.replays.unfinished() == []


def test_a_kill_would_lose_less_than_ten_seconds(starter):
    starter.start(STARTER, score_limit=21)
    starter.wait(6, frame=0.25)
    for _ in range(10):
        starter.wait(2, frame=0.25)
        (saved,) = starter.app.store.replays.unfinished()
        assert starter.match.seconds - saved.header.seconds <= 5.3


def test_a_crash_prints_where_its_replay_is_and_keeps_the_game(home, capsys, monkeypatch):
    game = type(catalog.new_match(STARTER).game)
    real_step = game.step

    def step(self, commands):
        if self.wait_ticks == 60:
            raise ZeroDivisionError("a bug")
        return real_step(self, commands)

    monkeypatch.setattr(game, "step", step)
    monkeypatch.setattr("tricade.storage.recorder.SAVE_EVERY_SECONDS", 0)
    monkeypatch.setattr("tricade.arcade.app.MAX_CATCH_UP_SECONDS", 0.05)
    monkeypatch.setattr("tricade.arcade.app.LONG_GAP_SECONDS", 1000)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    pygame.display.quit()  # Drops the events that earlier tests left behind.
    with pytest.raises(ZeroDivisionError):
        cli.main(["play", STARTER])
    path = capsys.readouterr().err.split(" is in ")[1].strip()
    assert cli.main(["replay", path, "--verify", "--game", STARTER]) == 1
    assert "ZeroDivisionError('a bug') at tick 30" in capsys.readouterr().err
    assert len(PlayerData(home).replays.unfinished()) == 1


def test_a_damaged_unfinished_game_is_set_aside(starter, home):
    starter.wait(0.5)
    starter.press("ESCAPE")
    starter.select("Save and leave")
    (path,) = (home / "unfinished").iterdir()
    path.write_bytes(path.read_bytes()[:-3])
    starter.press("RETURN")
    starter.select("Continue")
    assert (starter.showing, "set aside" in starter.notices[0]) == ("ModeSelect", True)
    assert starter.scene.cards.statuses["match"] == ""


def test_an_unwritable_folder_is_said_once_and_play_goes_on(home):
    home.write_text("a file where the folder should be")
    with Arcade([STARTER]) as arcade:
        said = []
        arcade.app.notify = said.append
        win(arcade)
        win(arcade)
    assert [message.startswith("Cannot save") for message in said] == [True]


@pytest.fixture
def viewer(starter):
    starter.start(STARTER, score_limit=4)
    starter.until("Results")
    starter.press("ESCAPE", "ESCAPE")
    starter.select("Replays")
    starter.press("RETURN")
    return starter


def test_the_viewer_pauses_steps_and_changes_speed(viewer):
    match = viewer.scene.playback.match
    viewer.select("Pause")
    ticks = match.ticks
    viewer.wait(0.5)
    viewer.select("One step")
    assert match.ticks == ticks + 1
    viewer.select("Speed 1×")
    viewer.select("Play")
    ticks = match.ticks
    viewer.wait(1)
    assert match.ticks - ticks == pytest.approx(240, abs=1)


def test_seeking_either_way_gives_the_state_of_that_moment(viewer):
    scene = viewer.scene
    viewer.select("Pause")
    for share in (0.9, 0.25, 0.5):
        viewer.seek(share)
        viewer.until(lambda: not scene.animating)
        straight = Playback(scene.playback.replay)
        straight.run_to(scene.position)
        assert scene.position == pytest.approx(share * straight.replay.header.ticks, rel=0.02)
        assert scene.presenter.match.game == straight.match.game


def test_taking_over_goes_on_from_that_moment_unranked(viewer, home):
    viewer.wait(1)
    viewer.select("Pause")
    shown = viewer.scene.playback.match
    viewer.select("Take over from here")
    taken = viewer.match
    assert (viewer.showing, taken.game == shown.game, taken is shown) == ("Pause", True, False)
    before = viewer.app.store.scores.leaderboards("starter")
    viewer.press("RETURN")
    viewer.hold("W", 0.5)
    viewer.until("Results")
    assert viewer.scene.result.placings == {}
    assert viewer.app.store.scores.leaderboards("starter") == before
    latest = viewer.app.store.replays.past()[0]
    assert not latest.header.info.ranked
    assert cli.main(["replay", str(latest.path), "--verify", "--game", STARTER]) == 0


def test_a_dropped_replay_opens_and_a_dropped_stranger_is_named(viewer, tmp_path):
    viewer.press("ESCAPE", "ESCAPE")
    (tmp_path / "x.tricade").write_text("hello")
    viewer.post(pygame.DROPFILE, file=str(tmp_path / "x.tricade"))
    viewer.frames()
    assert (viewer.showing, "not a Tricade replay" in viewer.notices[0]) == ("Home", True)
    viewer.post(pygame.DROPFILE, file=str(viewer.app.store.replays.past()[0].path))
    viewer.frames()
    assert viewer.showing == "ReplayViewer"


def test_progress_opens_levels_in_the_menu_and_lasts(home):
    with Arcade(["snake"]) as arcade:
        arcade.start("snake", "maze")
        match, bot = arcade.match, catalog.new_bot("snake", "best", 1)
        arcade.play.presenter.view.command = lambda seat, _: bot(match.game, seat)
        arcade.until(lambda: match.spec.reached(match.game) == 2, frame=0.25)
    with Arcade(["snake"]) as arcade:
        arcade.open("snake", "maze")
        (title,) = [o.title for o in arcade.scene._options() if o.progress]
        arcade.focus(title)
        arcade.press("RIGHT", "RIGHT", "RIGHT")
        assert arcade.scene.rules.level == 2


def test_the_daily_game_is_the_same_for_everyone(arcade):
    assert daily.seed_of("snake", "2026-12-25") == 3283495663
    arcade.open("snake")
    arcade.press("RIGHT", "P", "ESCAPE", "ESCAPE")
    arcade.select("Daily")
    arcade.press("UP")
    arcade.until(lambda: arcade.match.ticks > 0)
    arcade.press("ESCAPE")
    (saved,) = arcade.app.store.replays.unfinished()
    date, spec = saved.header.info.daily, arcade.match.spec
    assert saved.header.seed == daily.seed_of("snake", date)
    assert replays.load(saved.path, arcade.app.games).rules == daily.game_of_day(spec, date).rules


def test_taking_over_leaves_the_saved_game_of_that_mode_alone(viewer):
    viewer.start(STARTER)
    viewer.wait(0.5)
    viewer.press("ESCAPE")
    viewer.app.pop_to(viewer.home)
    viewer.frames()
    [saved] = viewer.app.store.replays.unfinished()
    viewer.select("Replays")
    viewer.press("RETURN")
    viewer.wait(0.5)
    viewer.select("Take over from here")
    kept = viewer.app.store.replays.unfinished()
    assert (len(kept), saved in kept) == (2, True)
