import math

import numpy as np
import pytest

import tricade
from tests.playing import STARTER, play_bots
from tricade.games import artillery, breakout, snake


def test_a_command_is_rounded_and_held_to_its_bounds_before_the_game_sees_it():
    match = tricade.new_match("artillery", "classic", 1)
    (seat,) = match.acting
    match.step({seat: artillery.Command(elevation=np.float32(44.6), strength=500)})
    assert (match.game.tanks[seat].elevation, match.game.tanks[seat].strength) == (45, 100)


def test_no_bot_can_move_faster_than_a_key():
    honest, greedy = (tricade.new_match("breakout", "classic", 1) for _ in range(2))
    honest.step({0: breakout.Command(move=1)})
    greedy.step({0: breakout.Command(move=math.inf)})
    assert greedy.game == honest.game


@pytest.mark.parametrize(
    ("command", "message"),
    [
        (None, "expected this game's Command, not None"),
        ([1], r"expected this game's Command, not \[1\]"),
        (snake.Command(), "expected this game's Command"),
        (breakout.Command(move=math.nan), "Command.move must be a number, not nan"),
        (breakout.Command(launch="yes"), "Command.launch must be True or False, not 'yes'"),
    ],
)
def test_nonsense_is_refused_and_leaves_no_trace(command, message):
    match = tricade.new_match("breakout", "classic", 1)
    with pytest.raises(tricade.BadInput, match=message):
        match.step({0: command})
    assert (match.ticks, len(match.history.log)) == (0, 0)


def test_a_missing_command_does_nothing():
    left_out, idle = (tricade.new_match("snake", "classic", 1) for _ in range(2))
    left_out.step({})
    idle.step({0: snake.Command()})
    assert left_out.game == idle.game


def test_an_ended_match_stays_as_it_ended():
    match = play_bots("snake", "classic", bot="random", ticks=100_000)
    ticks = match.ticks
    assert (match.step({0: snake.Command()}), match.ticks) == ([], ticks)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (
            {"game": "snek"},
            r"unknown game 'snek' \(did you mean 'snake'\?\); choose from: breakout",
        ),
        ({"mode": "clasic"}, r"did you mean 'classic'"),
        ({"widht": 8}, r"unknown option 'widht' \(did you mean 'width'\?\)"),
        ({"width": 3}, "width must be a whole number from 4 to 100, not 3"),
        ({"width": 8.5}, "width must be a whole number from 4 to 100, not 8.5"),
        ({"width": True}, "width must be a whole number"),
        ({"width": 10**400}, "width must be a whole number"),
        ({"width": "nan"}, "width must be a whole number"),
        ({"poison": "maybe"}, "poison must be on or off, not 'maybe'"),
        ({"seed": -1}, "seed must be a whole number from 0"),
        ({"seed": "7"}, "seed must be a whole number from 0"),
        ({"game": "artillery", "levels": "x"}, "artillery has no level files"),
        ({"game": "breakout", "mode": "classic", "levels": "x"}, "played in the mode sets"),
        ({"game": "./nowhere"}, "not a game folder"),
    ],
)
def test_bad_arguments_say_what_is_allowed(arguments, message):
    with pytest.raises(tricade.BadInput, match=message):
        tricade.new_match(**{"game": "snake", **arguments})


def test_options_take_python_values_and_command_line_text_alike():
    typed = tricade.new_match("snake", seed=1, poison=True, width=12, ends="first_death")
    text = tricade.new_match("snake", seed=1, poison=" ON", width="12", ends="First_Death")
    assert typed.rules == text.rules != tricade.new_match("snake", seed=1).rules


def test_a_checkpoint_does_not_tell_a_whole_number_from_its_float():
    whole, real = (tricade.new_match(STARTER, seed=1) for _ in range(2))
    whole.game.ball.x, whole.game.ball.y = 300, 0
    real.game.ball.x, real.game.ball.y = 300.0, -0.0
    assert whole.digest() == real.digest() != tricade.new_match(STARTER, seed=1).digest()


def test_the_log_holds_each_distinct_move_once():
    match = play_bots(STARTER, bot="random", ticks=500)
    assert (len(match.history.log), len(match.history.moves)) == (500, 9)
