"""From the home screen to the results of each game, by keys alone, pad alone and mouse alone."""

import pytest

from tests.arcade import Arcade
from tests.playing import MODES
from tricade.desktop.audio import DesktopAudio
from tricade.session import catalog


def play_out(arcade, poke, choose=None):
    """Keep pressing the one thing that keeps each game going, until it has ended."""
    match = arcade.match
    for _ in range(3000):
        if match.outcome:
            arcade.until(lambda: arcade.showing != "Play")
            return match
        if choose and getattr(match.game, "phase", "") == "choosing":  # No card is chosen at first.
            choose()
        poke()
        arcade.frames(2, seconds=0.25)
    raise AssertionError("the game did not end")


GAMES = [("breakout", "Results"), ("snake", "SnakeSetup"), ("artillery", "Results")]


@pytest.mark.parametrize(("game", "end"), GAMES)
def test_by_keys_from_the_form_to_the_end_and_one_key_to_play_again(arcade, game, end):
    arcade.open(game)
    arcade.press("RETURN")
    if arcade.showing == "Help":
        arcade.press("RETURN")
    arcade.key("LEFT")
    first = play_out(arcade, lambda: arcade.press("SPACE"))
    assert arcade.showing == end
    arcade.press("RETURN")
    assert (arcade.showing, arcade.match is first, arcade.match.outcome) == ("Play", False, None)


@pytest.mark.parametrize(("place", "game"), list(enumerate(catalog.BUILT_IN)))
@pytest.mark.sweep
def test_by_a_pad_alone(arcade, plug, place, game):
    pad = plug(arcade)
    pad.press(*["DPAD_RIGHT"] * place, "A", "A")
    if arcade.showing == "Help":
        pad.press("A")
    pad.press("START")
    assert arcade.showing == "Pause"
    pad.press("START", "DPAD_UP")
    pad.tilt("LEFTX", -1)
    match = play_out(arcade, lambda: pad.press("A"), lambda: pad.press("DPAD_RIGHT"))
    assert (match.spec.name, arcade.showing) == (game, "Results")
    assert any(command != match.spec.command() for move in match.history.moves for command in move)
    pad.press("B")
    assert arcade.showing == "ModeSelect"


@pytest.mark.slow
def test_by_mouse_alone_through_every_menu(arcade):
    for button, page in [("Scores", "Scores"), ("Replays", "ReplayList")]:
        arcade.click(button)
        assert arcade.showing == page
        arcade.click("Back")
    arcade.click("Settings")
    arcade.click("Music volume ›")
    assert arcade.row("Music volume") == "70%"
    arcade.click("Music volume ‹")
    assert arcade.row("Music volume") == "60%"
    arcade.click(5, 5, button=3)
    arcade.click(240, 300)
    arcade.click("Run: Customise")
    arcade.click("Play")
    arcade.click(640, 400, button=3)
    arcade.click("Resume")
    play_out(arcade, lambda: arcade.click(250, 500))  # In Run, that is on a card too.
    arcade.wait(0.6)
    arcade.click("Menu")
    assert arcade.showing == "Setup"
    arcade.click(5, 5, button=3)
    arcade.click("Back")
    arcade.click("Quit")
    assert not arcade.app.running


@pytest.mark.parametrize(
    ("game", "mode"), [it for it in MODES if it[1] not in ("journey", "puzzle")]
)
@pytest.mark.sweep
def test_every_mode_and_its_help_are_reached_from_the_home_screen(arcade, game, mode):
    # The journey has a map in place of a form, and only that leads to the puzzles.
    arcade.open(game, mode)
    arcade.select("How to play")
    assert arcade.showing == "Help"
    arcade.press("ESCAPE", "RETURN")
    if arcade.showing == "Help":
        arcade.press("RETURN")
    if arcade.play.presenter.view.is_waiting():
        arcade.press("UP")
    arcade.until(lambda: arcade.match.ticks > 2)
    assert (arcade.match.spec.name, arcade.match.mode) == (game, mode)


def test_bots_really_play_on_the_cards(arcade):
    arcade.wait(1)
    assert [card.demo.presenter.match.seconds > 0.7 for card in arcade.home.cards] == [True] * 3


def test_the_inspector_freezes_steps_and_slows_any_game(monkeypatch):
    played = []
    monkeypatch.setattr(DesktopAudio, "music", lambda _, name: played.append(name))
    for game in ("breakout", "snake", "artillery"):
        with Arcade(debug=True) as arcade:
            arcade.start(game, players=["best"])
            arcade.press("F5")
            ticks = arcade.match.ticks
            arcade.wait(0.2)
            arcade.press("F6")
            assert arcade.match.ticks == ticks + 1
            arcade.press("F7", "F5")
            before = arcade.match.seconds
            arcade.wait(2, frame=0.25)
            assert arcade.match.seconds - before == pytest.approx(1, abs=0.13)
            assert set(played) == {"off"}
