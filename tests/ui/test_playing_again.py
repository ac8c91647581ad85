"""One game after another: what the next inherits, and what it must not."""

import pytest

from tests.arcade import Arcade
from tricade import cli
from tricade.core.game import Outcome


def end(arcade, reason, level=1):
    game = arcade.match.game
    game.level, game.outcome = level, Outcome(reason)
    arcade.frames()


def test_debug_divides_the_thresholds_once_however_many_games_follow():
    with Arcade(debug=True) as arcade:
        arcade.start("breakout")
        for _ in range(4):
            assert arcade.match.rules.adaptation.points == 350
            arcade.until("Results", seconds=600, frame=0.25)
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
