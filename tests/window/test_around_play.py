"""Cards, remembered choices, the results screen, skipping, clips and first meetings."""

import shutil
import time

import pygame
import pytest
from PIL import Image

from tests.arcade import Arcade
from tests.playing import STARTER
from tests.recording import RecordedArcade
from tricade.arcade.play.discoveries import exhibits
from tricade.arcade.replays.viewer import watch
from tricade.draw.presenter import view_spec
from tricade.session import catalog
from tricade.storage.level_names import score_name
from tricade.storage.store import PlayerData


@pytest.fixture
def seen():
    """An arcade whose `words` are those on the screen."""
    with RecordedArcade() as arcade:
        yield arcade


def let_a_bot_play(arcade, name):
    bot, view = catalog.find_bot(arcade.match.spec, name, 1), arcade.play.presenter.view
    view.command = lambda seat, _: bot(view.game, seat)


@pytest.mark.parametrize("place", range(len(catalog.BUILT_IN)))
def test_launch_to_play_is_two_confirmations_but_for_instructions_once(place):
    for launch in range(2):
        with RecordedArcade() as arcade:
            arcade.press(*["RIGHT"] * place, "RETURN", "RETURN")
            is_artillery = catalog.BUILT_IN[place] == "artillery"
            assert arcade.showing == ("Help" if is_artillery and not launch else "Play")
            arcade.press("RETURN")
            arcade.press("ESCAPE")
        shutil.rmtree(arcade.app.store.folder / "unfinished", ignore_errors=True)


@pytest.mark.parametrize("name", catalog.BUILT_IN)
def test_arrows_reach_every_card_and_each_mode_has_one(name, seen):
    seen.lobby(name)
    labels = [tile.label for tile in seen.scene.tiles()]
    assert {mode.title for mode in seen.scene.spec.modes.values()} <= set(labels)
    for label in labels:
        seen.focus(label)
        assert label in seen.words


def test_snakes_arcade_card_opens_its_welcome_menu(seen):
    seen.lobby("snake")
    seen.select("Arcade")
    assert "Welcome" in seen.words


def test_choices_are_remembered_between_launches():
    with RecordedArcade() as arcade:
        arcade.open("artillery", "duel")
        arcade.focus("Gravity")
        arcade.press("RIGHT")
        arcade.focus("Player 2")
        arcade.press("RIGHT")
        rules, players = arcade.scene.rules, arcade.scene.players
        assert rules != arcade.scene.spec.modes["duel"].rules
    with RecordedArcade() as arcade:
        arcade.lobby("artillery")
        arcade.select("Duel")
        arcade.press("RETURN")
        assert (arcade.match.rules, list(arcade.play.context.players)) == (rules, players)


@pytest.mark.parametrize("note", [[{"gone": "1"}, ["nobody"]], [{"gravity": "1e9"}, []], "text"])
def test_choices_that_no_longer_fit_give_way_to_the_modes_own(note, seen):
    seen.app.store.notes.put("artillery", "choices duel", note)
    seen.open("artillery", "duel")
    assert seen.scene.rules == seen.scene.spec.modes["duel"].rules


def win_against_a_person(arcade):
    arcade.start(STARTER, "sudden_death", seed=0, players=["human", "human"])
    arcade.key("UP")
    arcade.until("Results")
    arcade.key("UP", down=False)


def test_each_seats_name_is_remembered():
    with Arcade([STARTER]) as arcade:
        win_against_a_person(arcade)
        arcade.wait(0.5)
        arcade.select("Enter name")
        for name in ("Ada", "Bo"):
            arcade.type(name)
            arcade.press("RETURN")
    with RecordedArcade([STARTER]) as arcade:
        win_against_a_person(arcade)
        assert {"Ada", "Bo"} <= arcade.words


def test_a_name_is_used_in_the_game_and_in_its_verdict(seen):
    seen.app.store.rename(0, "Nora")
    seen.start("artillery", "duel", players=["human", "random"], score_limit=1)
    assert "NORA" in seen.words
    let_a_bot_play(seen, "best")
    seen.until("Results", frame=0.5)
    assert {"Nora wins", "New best!"} <= seen.words


def test_a_lost_duel_is_never_a_new_best(seen):
    seen.start("artillery", "duel", players=["human", "best"], score_limit=1)
    let_a_bot_play(seen, "random")
    seen.until("Results", frame=0.5)
    assert seen.scene.result.presenter.match.outcome.winners == (1,)
    assert "New best!" not in seen.words
    assert "record" not in seen.app.audio.heard
    seen.press("ESCAPE", "ESCAPE")
    assert (seen.showing, seen.home.cards[2].best) == ("Home", "")


def test_when_only_bots_are_left_a_key_skips_to_a_ranking_in_their_colours(seen):
    seen.start("snake", "party", players=["human", "easy", "normal", "easy"])
    seen.press("RETURN")
    assert not seen.play.skip.is_on
    match = seen.match
    seen.until(lambda: seen.play.skip.is_offered, frame=0.25)
    assert "Skip to the result" in seen.words
    left_at = match.seconds
    seen.press("RETURN")
    seen.until("Results", seconds=10, frame=0.02)
    assert match.seconds > left_at + 10
    ranking = seen.scene.result.ranking
    assert ranking[0] in match.outcome.winners
    assert [match.scores[n] for n in ranking[1:]] == sorted(match.scores[n] for n in ranking[1:])[
        ::-1
    ]
    assert len(set(view_spec(match.spec).seat_colours)) == 8


def test_snakes_menu_shows_a_record_and_ignores_a_key_that_was_still_steering(seen):
    seen.open("snake", "arcade")
    rules = seen.scene.rules
    seen.select("Play")
    let_a_bot_play(seen, "normal")
    seen.until(lambda: seen.match.scores[0] > 1, frame=0.25)
    del seen.play.presenter.view.command
    seen.until("SnakeSetup", frame=0.05)
    assert {"You lost!", "A new record!"} <= seen.words
    focused = seen.scene.menu.focused.label
    seen.press("UP", "LEFT", "W", "D", "S")
    seen.hold("RIGHT", 1.5)
    assert (seen.scene.rules, seen.scene.menu.focused.label) == (rules, focused)
    seen.press("UP")
    assert seen.scene.menu.focused.label != focused


def test_after_a_loss_one_key_goes_on_from_that_level_and_one_plays_again(seen):
    seen.start("breakout", "campaign")
    let_a_bot_play(seen, "best")
    seen.until(lambda: seen.match.game.level == 2, frame=0.5)
    let_a_bot_play(seen, "random")
    seen.until("Results", seconds=600, frame=0.5)
    results = seen.scene
    assert "From level 2" in seen.words
    seen.wait(0.5)
    seen.press("N")
    assert seen.match.game.level == 2
    seen.app.replace(results)
    seen.press("R")
    assert seen.match.game.level == 1


def saved_clip(arcade, home):
    behind = arcade.showing
    arcade.press("C")
    assert arcade.showing == "GifExport"
    while arcade.showing != behind:
        arcade.frames()
        time.sleep(0.01)  # As the real loop does. Without it, the writer's thread starves.
    (path,) = (home / "clips").iterdir()
    assert str(path) in arcade.notices[-1]
    with Image.open(path) as clip:
        return clip.n_frames


def test_the_results_screen_saves_a_clip(court, home):
    win_against_a_person(court)
    assert saved_clip(court, home) > 20


def test_the_viewer_saves_a_clip_and_escape_cancels_one(court, home):
    win_against_a_person(court)
    court.app.store.replays.wait()
    watch(court.app, next((home / "replays").iterdir()))
    court.press("C", "ESCAPE")
    assert (court.showing, (home / "clips").exists()) == ("ReplayViewer", False)
    assert saved_clip(court, home) > 20


def test_a_thing_is_explained_once_without_stopping_and_joins_the_collection():
    shown = []
    for _ in range(2):
        with RecordedArcade() as arcade:
            arcade.start("snake", "arcade", poison=True, wrap=True)
            let_a_bot_play(arcade, "normal")
            hints = set()
            while arcade.match.seconds < 20:
                arcade.frames(1, 0.25)
                hints.add(arcade.play.meetings.showing and arcade.play.meetings.showing.name)
            shown.append(hints - {None})
            arcade.app.pop_to(arcade.home)
            arcade.frames()
            arcade.lobby("snake")
            arcade.select("Collection")
            assert any(f"{len(shown[0])} of " in words for words in arcade.words)
    assert shown == [{"Poison apple"}, set()]


@pytest.mark.parametrize("name", catalog.BUILT_IN)
def test_every_page_of_the_collection_draws(name, seen):
    spec = catalog.find_game(name)
    for exhibit in exhibits(spec):
        seen.app.store.notes.put(name, exhibit.topic)
    seen.lobby(name)
    seen.select("Collection")
    for place, exhibit in enumerate(exhibits(spec)):
        seen.scene.move_to(place)
        seen.press("RETURN")
        assert exhibit.entry.name in seen.words


def test_a_resting_pointer_does_not_take_the_focus(arcade):
    arcade.lobby("breakout")
    x, y = next(tile.box for tile in arcade.scene.tiles() if tile.label == "Daily").centre
    arcade.mouse(x, y)
    assert arcade.scene.focused.label == "Daily"
    arcade.press("UP")
    arcade.mouse(x + 2, y)
    assert arcade.scene.focused.label == "Walls"
    arcade.mouse(x + 40, y)
    assert arcade.scene.focused.label == "Daily"


def test_mouse_sensitivity_stretches_the_paddles_way(arcade):
    ways = []
    for percent in (100, 200):
        arcade.app.store.settings.change(mouse_sensitivity=percent)
        arcade.start("breakout")
        start = arcade.match.game.paddle.x
        arcade.mouse(660, 400)
        arcade.mouse(720, 400)
        arcade.wait(1)
        ways.append(arcade.match.game.paddle.x - start)
    assert ways[1] == pytest.approx(2 * ways[0], rel=0.05)


def test_stick_sensitivity_makes_more_of_a_slight_tilt(arcade, plug):
    pad, ways = plug(arcade), []
    for percent in (100, 200):
        arcade.app.store.settings.change(stick_sensitivity=percent)
        arcade.start("breakout")
        start = arcade.match.game.paddle.x
        pad.tilt("LEFTX", 0.45)
        arcade.wait(0.3)
        ways.append(arcade.match.game.paddle.x - start)
        pad.tilt("LEFTX", 0)
    assert ways[1] > 1.5 * ways[0] > 0


def test_two_level_files_of_one_name_rank_apart_even_when_edited_or_moved(home, tmp_path):
    notes = PlayerData(home).notes
    first, second, moved = (tmp_path / name for name in "abc")
    first.write_text("one")
    second.write_text("two")

    def name(path):
        return score_name(notes, "breakout", "Wall", path, claim=True)

    assert (name(first), name(second)) == ("Wall", "Wall (2)")
    first.write_text("edited")
    assert (name(first), name(second.rename(moved))) == ("Wall", "Wall (2)")


def test_the_browser_keeps_the_ball_speed_and_asks_before_replacing_a_game(seen):
    seen.open("breakout", "sets")
    seen.focus("Ball speed")
    seen.press("LEFT")
    speed = seen.scene.rules.speed_factor
    seen.select("Browse sets")
    seen.press("RETURN")
    assert seen.match.rules.speed_factor == speed < 1
    let_a_bot_play(seen, "best")
    seen.until(lambda: seen.match.seconds > 31, frame=0.5)
    seen.press("ESCAPE")
    seen.select("Save and leave")
    seen.press("RETURN")
    assert "You have a game waiting" in seen.words


def test_closing_the_window_over_unsaved_levels_asks_first(arcade):
    arcade.lobby("breakout")
    arcade.select("Editor")
    arcade.press("SPACE")
    arcade.post(pygame.QUIT)
    arcade.frames()
    assert (arcade.showing, arcade.app.running) == ("ChoiceDialog", True)
    arcade.select("Discard")
    assert not arcade.app.running
