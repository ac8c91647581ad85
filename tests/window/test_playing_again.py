"""One game after another: what the next inherits, and what it must not."""

import weakref

import pytest

from tests.arcade import Arcade
from tricade import cli
from tricade.core.game import Outcome


def end(arcade, reason, level=1):
    game = arcade.match.game
    game.level, game.outcome = level, Outcome(reason)
    arcade.frames()


@pytest.mark.slow
def test_debug_divides_the_thresholds_once_however_many_games_follow():
    with Arcade(debug=True) as arcade:
        arcade.start("breakout")
        for _ in range(2):
            assert arcade.match.rules.adaptation.points == 350
            while not arcade.match.outcome:  # Out of the ball's way, and with no frames.
                arcade.match.step({0: arcade.match.spec.command(move=-1, launch=True)})
            arcade.until("Results", frame=0.25)
            arcade.wait(0.5)
            arcade.select("Play again")
        latest = arcade.app.store.replays.past()[0]
        assert cli.main(["replay", str(latest.path), "--verify"]) == 0


def test_breakthrough_retries_a_wall_and_after_a_win_starts_where_it_was_asked_to(arcade):
    arcade.start("breakout", "breakthrough", level=3)
    end(arcade, "floor", level=10)
    arcade.press("RETURN")
    assert arcade.match.game.level == 10
    end(arcade, "cleared", level=10)
    arcade.press("RETURN")
    assert arcade.match.game.level == 3


@pytest.mark.parametrize(("seconds", "again"), [(0.2, False), (0.7, True)])
def test_a_pad_plays_again_from_the_banner_but_not_by_a_last_shot(arcade, plug, seconds, again):
    pad = plug(arcade)
    arcade.start("breakout", "classic")
    first = arcade.match
    end(arcade, "no_lives")
    arcade.wait(seconds)
    pad.press("A")
    assert (arcade.match is not first) == again


def leave_after(arcade, seconds):
    """Leave a game of Breakout that has lasted this long, for the mode-select screen."""
    arcade.frames()
    while arcade.match.seconds < seconds:
        arcade.play.presenter.single_step()
    arcade.press("ESCAPE")
    arcade.select("Save and leave")


def saved_seconds(arcade):
    return sorted(round(game.header.seconds) for game in arcade.app.store.replays.unfinished())


@pytest.mark.slow
def test_a_new_game_asks_before_it_replaces_a_long_one(arcade):
    arcade.start("breakout", "classic")
    leave_after(arcade, 40)
    arcade.select("Classic")
    arcade.press("RETURN")
    assert arcade.showing == "WaitingGameDialog"  # Nothing is chosen yet.
    arcade.select("Continue")
    arcade.until("Pause")
    assert round(arcade.match.seconds) == 40
    arcade.select("Save and leave")
    arcade.select("Classic")
    arcade.select("New game")
    leave_after(arcade, 2)
    assert saved_seconds(arcade) == [2]


def test_the_daily_game_is_announced_and_leaves_the_saved_one_alone(arcade):
    arcade.start("breakout")
    leave_after(arcade, 5)
    arcade.select("Daily")
    assert arcade.play.context.mode_title == "Daily"
    leave_after(arcade, 2)
    assert saved_seconds(arcade) == [2, 5]
    arcade.select("Campaign")
    arcade.select("Continue")
    arcade.until("Pause")
    assert round(arcade.match.seconds) == 5


def test_restart_asks_about_a_long_game_and_leaves_it_as_a_replay(arcade):
    arcade.start("breakout", "classic")
    first = arcade.match
    while first.seconds < 40:
        arcade.play.presenter.single_step()
    arcade.press("ESCAPE")
    arcade.select("Restart")
    arcade.select("Cancel")
    assert (arcade.showing, arcade.match) == ("Pause", first)
    arcade.select("Restart")
    arcade.select("Restart")
    assert (arcade.showing, arcade.match is first, saved_seconds(arcade)) == ("Play", False, [])
    assert [game.header.ticks for game in arcade.app.store.replays.past()] == [first.ticks]


def test_the_serve_key_does_not_skip_the_results(arcade):
    arcade.start("breakout", "classic")
    end(arcade, "no_lives")
    arcade.until("Results")
    arcade.press("SPACE")
    assert arcade.showing == "Results"


def test_play_stands_still_until_the_pause_menu_has_faded(arcade):
    arcade.start("breakout")
    arcade.press("SPACE", "ESCAPE", "RETURN")
    ticks = arcade.match.ticks
    arcade.wait(0.35)
    assert arcade.match.ticks == ticks
    arcade.wait(0.3)
    assert arcade.match.ticks > ticks


def test_a_game_that_was_left_lets_go_of_its_pictures(arcade):
    arcade.start("artillery")
    view = weakref.ref(arcade.play.presenter.view)
    arcade.app.pop_to(arcade.home)
    arcade.frames()
    assert view() is None
