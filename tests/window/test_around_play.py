"""Cards, remembered choices, the results screen, skipping, clips and first-time hints."""

import time

import pygame
import pytest
from PIL import Image

from tests.arcade import Arcade
from tests.playing import STARTER
from tests.recording import RecordedArcade
from tricade.arcade.play.discoveries import collection_items
from tricade.arcade.replays.viewer import watch
from tricade.draw.presenter import view_spec
from tricade.session import catalog
from tricade.storage.level_names import claim_name
from tricade.storage.store import PlayerData


@pytest.fixture
def recorded():
    """An arcade whose `words` are those on the screen."""
    with RecordedArcade() as arcade:
        yield arcade


def let_a_bot_play(arcade, name):
    bot, view = catalog.find_bot(arcade.match.spec, name, 1), arcade.play.presenter.view
    view.command = lambda seat, _: bot(view.game, seat)


@pytest.mark.parametrize("place", range(len(catalog.BUILT_IN)))
def test_launch_to_play_is_two_confirmations_with_no_page_of_text(place):
    with RecordedArcade() as arcade:
        arcade.press(*["RIGHT"] * place, "RETURN", "RETURN")
        assert (arcade.showing, arcade.play.context.is_first_game) == ("Play", True)


@pytest.mark.parametrize("name", catalog.BUILT_IN)
def test_arrows_reach_every_card_and_each_mode_has_one(name, recorded):
    recorded.mode_select(name)
    spec, seen = recorded.scene.spec, set()
    for screen in ("ModeSelect", "Classics"):
        assert recorded.showing == screen
        for label in [tile.label for tile in recorded.scene.tiles()]:
            recorded.focus(label)
            assert label in recorded.words
            seen.add(label)
        if screen == "ModeSelect":
            recorded.select("Classics")
    assert {spec.modes[name].title for name in spec.listed_modes} <= seen


def test_snakes_arcade_card_opens_its_welcome_menu(recorded):
    recorded.mode_select("snake")
    recorded.select("Arcade")
    assert "Welcome" in recorded.words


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
        arcade.mode_select("artillery")
        arcade.select("Duel")
        arcade.press("RETURN")
        assert (arcade.match.rules, list(arcade.play.context.players)) == (rules, players)


@pytest.mark.parametrize("note", [[{"gone": "1"}, ["nobody"]], [{"gravity": "1e9"}, []], "text"])
def test_choices_that_no_longer_fit_give_way_to_the_modes_own(note, recorded):
    recorded.app.store.notes.put("artillery", "choices duel", note)
    recorded.open("artillery", "duel")
    assert recorded.scene.rules == recorded.scene.spec.modes["duel"].rules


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


def test_a_name_is_used_in_the_game_and_in_its_verdict(recorded):
    recorded.app.store.rename(0, "Nora")
    recorded.start("artillery", "duel", players=["human", "random"], score_limit=1)
    assert "Nora" in recorded.words
    let_a_bot_play(recorded, "best")
    recorded.until("Results", frame=0.5)
    assert {"Nora wins", "New best!"} <= recorded.words


def test_a_lost_duel_is_never_a_new_best(recorded):
    recorded.start("artillery", "duel", players=["human", "best"], score_limit=1)
    let_a_bot_play(recorded, "random")
    recorded.until("Results", frame=0.5)
    assert recorded.scene.result.presenter.match.outcome.winners == (1,)
    assert "New best!" not in recorded.words
    assert "record" not in recorded.app.audio.heard
    recorded.press("ESCAPE", "ESCAPE")
    assert (recorded.showing, recorded.home.cards[2].best) == ("Home", "")


@pytest.mark.parametrize(("own", "rival"), [("best", "random"), ("random", "best")])
def test_only_a_win_is_celebrated(recorded, own, rival):
    recorded.start("artillery", "duel", players=["human", rival], score_limit=1)
    let_a_bot_play(recorded, own)
    recorded.until("Results", frame=0.5)
    result = recorded.scene.result
    assert (result.is_win, bool(result.effects.bursts)) == (own == "best", own == "best")
    assert {"You", f"Computer: {rival}"} <= set(recorded.words)


def test_a_hint_that_was_read_does_not_come_back_after_a_busy_moment(recorded):
    recorded.start("snake", "arcade", twists="poison,boost,rush", wrap=True)
    let_a_bot_play(recorded, "normal")
    hints, view = recorded.play.discoveries, recorded.play.presenter.view
    recorded.until(lambda: hints.showing)
    first = hints.showing
    for seconds, stays in ((0.5, True), (1.5, False)):
        recorded.wait(seconds, frame=0.1)
        view.is_busy = lambda: True
        recorded.frames()
        del view.is_busy
        assert (hints.showing is first) == stays


def test_when_only_bots_are_left_a_key_skips_to_a_ranking_in_their_colours(recorded):
    recorded.start("snake", "party", players=["human", "easy", "normal", "easy"])
    recorded.press("RETURN")
    assert not recorded.play.skip.is_on
    match = recorded.match
    recorded.until(lambda: recorded.play.skip.is_offered, frame=0.25)
    assert "Skip to the result" in recorded.words
    left_at = match.seconds
    recorded.press("RETURN")
    recorded.until("Results", seconds=10, frame=0.02)
    assert match.seconds > left_at + 10
    ranking = recorded.scene.result.ranking
    assert ranking[0] in match.outcome.winners
    assert [match.scores[n] for n in ranking[1:]] == sorted(match.scores[n] for n in ranking[1:])[
        ::-1
    ]
    assert len(set(view_spec(match.spec).seat_colours)) == 8


def test_snakes_menu_shows_a_record_and_ignores_a_key_that_was_still_steering(recorded):
    recorded.open("snake", "arcade")
    rules = recorded.scene.rules
    recorded.select("Play")
    let_a_bot_play(recorded, "normal")
    recorded.until(lambda: recorded.match.scores[0] > 1, frame=0.25)
    del recorded.play.presenter.view.command
    recorded.until("SnakeSetup", frame=0.05)
    assert {"You lost!", "A new record! 2 points"} <= recorded.words
    focused = recorded.scene.menu.focused.label
    recorded.press("UP", "LEFT", "W", "D", "S")
    recorded.hold("RIGHT", 1.5)
    assert (recorded.scene.rules, recorded.scene.menu.focused.label) == (rules, focused)
    recorded.press("UP")
    assert recorded.scene.menu.focused.label != focused


def test_after_a_loss_one_key_goes_on_from_that_level_and_one_plays_again(recorded):
    recorded.start("breakout", "campaign")
    let_a_bot_play(recorded, "best")
    recorded.until(lambda: recorded.match.game.level == 2, frame=0.5)
    let_a_bot_play(recorded, "random")
    recorded.until("Results", seconds=600, frame=0.5)
    results = recorded.scene
    assert "From level 2" in recorded.words
    recorded.wait(0.5)
    recorded.press("N")
    assert recorded.match.game.level == 2
    recorded.app.replace(results)
    recorded.press("R")
    recorded.select("New game")  # The game from level 2 is waiting.
    assert recorded.match.game.level == 1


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


def test_the_results_screen_saves_a_clip(starter, home):
    win_against_a_person(starter)
    assert saved_clip(starter, home) > 20


def test_the_viewer_saves_a_clip_and_escape_cancels_one(starter, home):
    win_against_a_person(starter)
    starter.app.store.replays.wait()
    watch(starter.app, next((home / "replays").iterdir()))
    starter.press("C", "ESCAPE")
    assert (starter.showing, (home / "clips").exists()) == ("ReplayViewer", False)
    assert saved_clip(starter, home) > 20


def test_a_thing_is_explained_once_without_stopping_and_joins_the_collection():
    shown = []
    for _ in range(2):
        with RecordedArcade() as arcade:
            arcade.start("snake", "arcade", twists="poison,boost,rush", wrap=True)
            let_a_bot_play(arcade, "normal")
            hints = set()
            while arcade.match.seconds < 20:
                arcade.frames(1, 0.25)
                hints.add(arcade.play.discoveries.showing and arcade.play.discoveries.showing.name)
            shown.append(hints - {None})
            arcade.app.pop_to(arcade.home)
            arcade.frames()
            arcade.mode_select("snake")
            arcade.select("Collection")
            assert any(f"{len(shown[0])} of " in words for words in arcade.words)
    assert shown == [{"Poison apple", "Boost", "Rush"}, set()]


@pytest.mark.parametrize("name", catalog.BUILT_IN)
def test_every_page_of_the_collection_draws(name, recorded):
    spec = catalog.find_game(name)
    for item in collection_items(spec):
        recorded.app.store.notes.put(name, item.topic)
    recorded.mode_select(name)
    recorded.select("Collection")
    for place, item in enumerate(collection_items(spec)):
        recorded.scene.move_to(place)
        recorded.press("RETURN")
        assert item.entry.name in recorded.words


def test_a_resting_pointer_does_not_take_the_focus(arcade):
    arcade.mode_select("breakout")
    x, y = next(tile.box for tile in arcade.scene.tiles() if tile.label == "Daily").centre
    arcade.mouse(x, y)
    assert arcade.scene.focused.label == "Daily"
    arcade.press("UP")
    arcade.mouse(x + 2, y)
    assert arcade.scene.focused.label == "Walls"
    arcade.mouse(x + 40, y)
    assert arcade.scene.focused.label == "Daily"


def test_mouse_sensitivity_stretches_the_paddles_travel(arcade):
    distances = []
    for percent in (100, 200):
        arcade.app.store.settings.change(mouse_sensitivity=percent)
        arcade.start("breakout")
        start = arcade.match.game.paddle.x
        arcade.mouse(660, 400)
        arcade.mouse(720, 400)
        arcade.wait(1)
        distances.append(arcade.match.game.paddle.x - start)
    assert distances[1] == pytest.approx(2 * distances[0], rel=0.05)


def test_stick_sensitivity_makes_more_of_a_slight_tilt(arcade, plug):
    pad, distances = plug(arcade), []
    for percent in (100, 200):
        arcade.app.store.settings.change(stick_sensitivity=percent)
        arcade.start("breakout")
        start = arcade.match.game.paddle.x
        pad.tilt("LEFTX", 0.45)
        arcade.wait(0.3)
        distances.append(arcade.match.game.paddle.x - start)
        pad.tilt("LEFTX", 0)
    assert distances[1] > 1.5 * distances[0] > 0


def test_two_level_files_of_one_name_rank_apart_even_when_edited_or_moved(home, tmp_path):
    notes = PlayerData(home).notes
    first, second, moved = (tmp_path / name for name in "abc")
    first.write_text("one")
    second.write_text("two")

    def name(path):
        return claim_name(notes, "breakout", "Wall", path)

    assert (name(first), name(second)) == ("Wall", "Wall (2)")
    first.write_text("edited")
    assert (name(first), name(second.rename(moved))) == ("Wall", "Wall (2)")


def test_the_browser_keeps_the_ball_speed_and_asks_before_replacing_a_game(recorded):
    recorded.open("breakout", "sets")
    recorded.focus("Ball speed")
    recorded.press("LEFT")
    speed = recorded.scene.rules.speed_factor
    recorded.select("Browse sets")
    recorded.press("RETURN")
    assert recorded.match.rules.speed_factor == speed < 1
    let_a_bot_play(recorded, "best")
    recorded.until(lambda: recorded.match.seconds > 31, frame=0.5)
    recorded.press("ESCAPE")
    recorded.select("Save and leave")
    recorded.press("RETURN")
    assert "You have a game waiting" in recorded.words


def test_closing_the_window_over_unsaved_levels_asks_first(arcade):
    arcade.mode_select("breakout")
    arcade.select("Editor")
    arcade.press("SPACE")
    arcade.post(pygame.QUIT)
    arcade.frames()
    assert (arcade.showing, arcade.app.running) == ("ChoiceDialog", True)
    arcade.select("Discard")
    assert not arcade.app.running
