"""The options `twists` and `power_up_kinds`, and what 1.0 stored in their place."""

import dataclasses

import msgspec
import pytest

import tricade
from tests.layout_faults import help_text
from tests.playing import play_randomly
from tests.snake.helpers import RIGHT, circle, line, new, offer, staged, step
from tests.snake.test_view import Screen
from tricade import BadInput
from tricade.core.options import changed_options, option_values
from tricade.core.replay import decode_rules
from tricade.games.snake import SPEC
from tricade.games.snake.legacy.numbers import ORIGINAL_POWER_UPS
from tricade.games.snake.rules import Rules


def test_the_switch_and_the_list_give_the_same_poison_and_both_give_one():
    common = {"seed": 4, "speed": 1, "lives": 9, "wrap": True, "width": 6, "height": 6}
    asked = [{"poison": True}, {"twists": "poison"}, {"poison": True, "twists": ["poison"]}]
    games = [play_randomly(tricade.new_match("snake", **common, **each), 400) for each in asked]
    assert games[0] == games[1] == games[2]
    assert "poison_shown" in {event.kind for events in games[0] for event in events}


@pytest.mark.parametrize(
    ("listed", "seen"),
    [("bonus", {"bonus"}), ("shield,speed", {"speed", "shield"}), ("penalty", set()), ("", set())],
)
def test_only_the_listed_power_ups_come_to_a_lone_snake(listed, seen):
    game = staged(line(RIGHT, 5, 5, 1), powerups=True, power_up_kinds=listed, speed=1)
    powers = set()
    for _ in range(600):
        circle(game)
        powers.add(game.pickup and game.pickup.power)
    assert powers - {None} == seen


def test_a_list_of_power_ups_is_refused_while_they_are_off():
    with pytest.raises(BadInput, match="power_up_kinds does nothing while powerups is off"):
        new(power_up_kinds="speed")
    assert new("party", powerups=False).pickup is None


def test_the_keys_that_1_0_stored_are_honoured():
    stored = {"poison": {"min_seconds": 1, "max_seconds": 1}, "powerups": {"bonus_points": 40}}
    rules = decode_rules(msgspec.msgpack.encode(stored), SPEC, "arcade")
    arcade = dataclasses.replace(SPEC.modes["arcade"].rules, power_up_kinds=ORIGINAL_POWER_UPS)
    assert changed_options(rules, option_values(arcade)) == {"poison": True, "powerups": True}
    game = SPEC.new_game(rules, 1)
    offer(game, "bonus", (11, 9))
    assert (step(game), game.scores) == (["bonus"], [40])
    assert "poison_shown" in [kind for _ in range(23) for kind in step(game)]


def test_poison_with_contradictory_numbers_is_refused():
    with pytest.raises(BadInput, match="min_seconds is more than max_seconds"):
        SPEC.new_game(Rules(poison={"min_seconds": 30}), 1)


@pytest.mark.parametrize("twists", [0, 3, 5, 6, 40])
def test_help_has_room_for_any_list(twists):
    game = new("party")
    poison = game.twist("poison")
    titles = [f"Twist {number}" for number in range(twists)]
    game.twists += tuple(dataclasses.replace(poison, title=each) for each in titles)
    assert set(help_text(Screen(game).view)) >= {"Apple", *titles, "Deduction"}
