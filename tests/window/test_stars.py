"""From a fresh home to a first star, by each device alone; and who earns none."""

import dataclasses
import shutil

import pytest

from tests.arcade import Arcade
from tests.playing import ROOT, STARTER
from tricade.arcade.home.mode_select import ModeSelectScene
from tricade.arcade.play import game_request, starting
from tricade.arcade.replays.viewer import watch
from tricade.kit import Challenge, Goal, Series
from tricade.session import catalog
from tricade.storage.scores import Leaderboard
from tricade.storage.store import PlayerData

SNAKE = catalog.find_game("snake")
GARDEN = SNAKE.challenge("garden")
PAD = {"RETURN": "A", "ESCAPE": "B"}


def steer(arcade, press):
    """Press the arrows that a good player would, until the results show."""
    bot, match = catalog.find_bot(SNAKE, "normal", 0), arcade.match
    while arcade.showing == "Play":
        ticks, turn = match.ticks, None if match.outcome else bot(match.game, 0).turn
        if turn and turn != match.game.snakes[0].heading:
            press(turn.name)
        arcade.until(lambda ticks=ticks: match.ticks > ticks or match.outcome, frame=0.04)
        arcade.frames(bool(match.outcome), 0.1)


def stars_after_a_restart(game, series):
    with Arcade() as arcade:
        arcade.mode_select(game)
        arcade.select(series)
        progress = arcade.scene.progress
        assert [progress.is_open(each) for each in progress.series.challenges[:4]] == [True] * 3 + [
            False
        ]
        assert arcade.scene.focus == 1
        return progress.stars(progress.series.challenges[0])


@pytest.fixture(autouse=True)
def one_seed(monkeypatch):
    monkeypatch.setattr(catalog, "choose_seed", lambda seed=None: seed or 0)


@pytest.mark.parametrize("device", ["keys", "pad"])
def test_a_first_star_is_there_after_a_restart(device, plug):
    with Arcade() as arcade:
        pad = plug(arcade) if device == "pad" else None

        def press(*keys):
            for key in keys:
                pad.press(PAD.get(key, f"DPAD_{key}")) if pad else arcade.press(key)

        press("RIGHT", "RETURN", "RIGHT", "RETURN", "RETURN")
        assert arcade.match.rules == GARDEN.rules
        steer(arcade, press)
        assert (arcade.showing, arcade.scene.heading) == ("Results", "Garden: done!")
        arcade.wait(0.6)
        press("RETURN")
        assert arcade.match.rules == SNAKE.challenge("four_gates").rules
    assert stars_after_a_restart("snake", "Trials")[0]


@pytest.mark.slow
def test_a_first_star_by_mouse_alone():
    with Arcade() as arcade:
        arcade.click(240, 300)
        arcade.click("Walls")
        arcade.click("Rainbow")
        game, field = arcade.match.game, arcade.play.presenter.view.box
        while arcade.showing == "Play":
            x = max(game.balls, key=lambda ball: ball.y).x if game.balls else game.paddle.x
            place = field.x + field.width * (x + game.tick % 9 - 4) / game.rules.field.width, 400
            if any(ball.held_at is not None for ball in game.balls):
                arcade.click(*place)
            arcade.mouse(*place)
            arcade.frames(1, 0.1)
        assert arcade.scene.heading == "Rainbow: done!"
        arcade.wait(0.6)
        arcade.click("Menu")
        assert arcade.showing == "SeriesMap"
    assert stars_after_a_restart("breakout", "Walls")[0]


def test_a_locked_challenge_does_not_start(arcade):
    arcade.mode_select("snake")
    arcade.select("Trials")
    arcade.select("Looking glass")
    assert arcade.showing == "SeriesMap"


def finish_garden(arcade, player="human"):
    starting.begin(arcade.app, game_request.for_challenge(SNAKE, GARDEN, player))
    finish(arcade)


def finish(arcade, player="normal"):
    bot, view = catalog.find_bot(arcade.match.spec, player, 0), arcade.play.presenter.view
    view.command = lambda seat, _: bot(view.game, seat)
    arcade.until("Results", frame=0.25)
    assert arcade.scene.stars


def test_a_lowered_speed_earns_stars_and_marks_the_record(arcade, home):
    arcade.app.store.settings.change(game_speed=70)
    finish_garden(arcade)
    earned = PlayerData(home).progress.earned("snake")["garden"]
    assert (earned.stars, earned.records[1].speed) == ({0, 1, 2}, 70)


def test_bots_debugging_and_take_overs_earn_none(home):
    with Arcade(debug=True) as arcade:
        finish_garden(arcade)
    with Arcade() as arcade:
        finish_garden(arcade, "normal")
        watch(arcade.app, next((ROOT / "tests" / "fixtures" / "stars").glob("snake-garden-1*")))
        arcade.frames()
        arcade.select("Take over from here")
        arcade.until(lambda: arcade.showing in ("Play", "Pause"))
        if arcade.showing == "Pause":
            arcade.select("Resume")
        bot, view = catalog.find_bot(SNAKE, "normal", 0), arcade.play.presenter.view
        view.command = lambda seat, _: bot(view.game, seat)
        arcade.until("Results", frame=0.25)
        assert arcade.scene.result.presenter.match.outcome.winners == (0,)
    assert PlayerData(home).progress.earned("snake") == {}


def test_a_challenge_that_was_left_goes_on_and_still_earns_stars(home):
    with Arcade() as arcade:
        starting.begin(arcade.app, game_request.for_challenge(SNAKE, GARDEN))
        arcade.until(lambda: arcade.match.ticks, frame=0.05)
    with Arcade() as arcade:
        arcade.select("Continue")
        arcade.press("RETURN")
        arcade.until("Pause")
        arcade.select("Resume")
        finish(arcade)
    assert 0 in PlayerData(home).progress.earned("snake")["garden"].stars


def test_a_students_game_gets_a_map_and_stars_against_its_rivals(home):
    spec = catalog.find_game(STARTER)
    clean = Goal("Concede nothing", lambda game: game.scores[1], at_most=0)
    bold = Goal("Score 5", lambda game: game.scores[0], at_least=5)
    rules = spec.modes["sudden_death"].rules
    first = Challenge("first", "First", "sudden_death", rules, "Win", (clean, bold), ("random",))
    with Arcade([STARTER]) as arcade:
        ladder = Series("ladder", "Ladder", "", (first,))
        spec = dataclasses.replace(spec, series=(ladder,))
        arcade.app.push(ModeSelectScene(arcade.app, spec))
        arcade.frames()
        arcade.select("Ladder")
        arcade.press("RETURN")
        assert list(arcade.play.context.players) == ["human", "random"]
        finish(arcade, "best")
    assert PlayerData(home).progress.earned(spec.name)["first"].stars == {0, 1}


def test_the_cards_show_what_a_player_of_1_0_had(home):
    shutil.copytree(ROOT / "tests" / "fixtures" / "1.0" / "home", home)
    with Arcade() as arcade:
        store = arcade.app.store
        store.scores.save_level_reached(Leaderboard("snake", "maze"), 5)
        arcade.mode_select("snake")
        assert "12" in arcade.scene.cards.statuses["arcade"]
        arcade.select("Trials")
        progress = arcade.scene.progress
        assert [progress.is_open(each) for each in progress.series.challenges[:6]] == [True] * 5 + [
            False
        ]
        arcade.press("ESCAPE", "ESCAPE")
        arcade.mode_select("breakout")
        assert arcade.scene.cards.statuses["campaign"] == "A game waits"
