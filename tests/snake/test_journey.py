"""The journey's boards, and playing it from the home screen."""

import pytest

from tests import traces
from tests.playing import recorded
from tests.recording import RecordedArcade
from tests.screens import let_a_bot_play
from tests.snake.helpers import bots, own_files
from tricade import Match
from tricade.arcade.play import starting
from tricade.arcade.play.progress import star_count
from tricade.games.snake import SPEC
from tricade.games.snake.challenges.journey import JOURNEY, STOPS
from tricade.games.snake.expedition.modes import EXPEDITION
from tricade.games.snake.levels.maze_file import read_mazes
from tricade.games.snake.step import new_game
from tricade.games.snake.systems.places import free_ahead
from tricade.games.snake.twists import TWISTS
from tricade.storage.store import PlayerData


@pytest.fixture
def arcade():
    with RecordedArcade(["snake"]) as arcade:
        arcade.mode_select("snake")
        arcade.select("Journey")
        yield arcade


ERRANDS = [each for each in JOURNEY.challenges if each.mode == "journey"]


def test_each_world_has_three_errands_two_puzzles_and_then_a_boss():
    for first in range(0, 30, 6):
        stops = STOPS[first : first + 6]
        modes = [stop.challenge.mode for stop in stops]
        assert (sorted(modes[:5]), modes[5]) == (["journey"] * 3 + ["puzzle"] * 2, "expedition")
        assert len({stop.board.world for stop in stops}) == 1
    assert len(STOPS) == 30


def test_each_stop_has_a_board_and_an_idea_of_its_own():
    files = tuple(read_mazes(path)[0] for path in sorted(own_files("journey")))
    assert files == tuple(stop.board for stop in STOPS if not stop.secret)
    ideas = {stop.secret or stop.challenge.about for stop in STOPS}
    assert len({stop.board.rows for stop in STOPS}) == len(ideas) == 30


def test_every_errand_has_a_twist_and_no_star_counts_turns():
    assert all(each.rules.twists for each in ERRANDS)
    assert not [
        it for each in SPEC.challenges.values() for it in each.goals if "Turn at" in it.text
    ]


def test_stars_of_replaced_stops_stay_and_their_waiting_games_still_end(home):
    old = traces.load(next(traces.FIXTURES.glob("1.1/*/snake-mode-journey.tricade")))
    match = Match(SPEC, "journey", old.rules, 1)
    store = PlayerData(home)
    store.replays.save(
        "old.tricade", recorded(match, ranked=True, challenge="thaw"), unfinished=True
    )
    store.database.write(("INSERT INTO stars VALUES ('snake', 'the_den', 2, 30, 100)", ()))
    with RecordedArcade(["snake"]) as arcade:
        starting.resume(arcade.app, arcade.app.store.replays.unfinished()[0])
        arcade.until("Pause")
        arcade.select("Resume")
        let_a_bot_play(arcade)
        arcade.until("Results", frame=0.25)
        earned = arcade.app.store.progress.earned("snake")
        assert (earned["thaw"].stars, earned["the_den"].stars) == ({0}, {2})
        assert star_count(arcade.app.store, SPEC)[0] == 2
        arcade.wait(0.6)
        arcade.select("Play again")
        assert arcade.match.mode == "journey"


def test_every_twist_is_played_in_the_journey_or_in_a_mode():
    games = [each.rules for each in (*JOURNEY.challenges, *SPEC.modes.values())]
    used = {record.id for rules in games for record in rules.all_twists + rules.round_twists}
    own = [record for room in EXPEDITION.rooms for record in room.twists]
    used |= {record.id for record in (*EXPEDITION.twists, *EXPEDITION.room_twists, *own)}
    assert used == {twist.id for twist in TWISTS}


@pytest.mark.parametrize("challenge", ERRANDS, ids=lambda challenge: challenge.id)
def test_a_start_has_a_second_of_clear_road(challenge):
    game = new_game(challenge.rules, 1)
    snake, speed = game.snakes[0], challenge.rules.speed
    assert free_ahead(game, snake.head, snake.heading, speed) == speed


def test_a_challenge_tells_its_idea_and_waits_for_the_first_key(arcade):
    arcade.wait(3, frame=0.25)
    assert arcade.match.ticks == 0 and "Windfalls" in arcade.words
    assert any(line.startswith("Steer to begin") for line in arcade.words)
    arcade.press("ESCAPE")
    arcade.select("How to play")
    arcade.press("ESCAPE", "ESCAPE")
    arcade.wait(3, frame=0.25)
    assert arcade.match.ticks == 0
    arcade.press("DOWN")
    arcade.wait(0.4)
    assert arcade.match.game.snakes[0].heading == "down"


@pytest.mark.parametrize("key", ["R", "RETURN"])
@pytest.mark.parametrize("seconds_dead", [0.5, 3])
def test_a_retry_is_one_key_and_under_a_second(arcade, key, seconds_dead):
    arcade.press("RIGHT")
    arcade.until(lambda: arcade.match.outcome)
    arcade.wait(seconds_dead, frame=0.1)
    lost = arcade.match if arcade.showing == "Play" else None
    arcade.press(key)
    arcade.wait(0.8, frame=0.1)
    assert arcade.match is not lost and arcade.match.ticks > 0


def test_finishing_one_leads_to_the_next_and_to_its_worlds_tune(arcade):
    view, bot = arcade.play.presenter.view, arcade.match.spec.bots["normal"](1)
    view.command = lambda seat, _: bot(view.game, seat)
    arcade.press("RIGHT")
    assert arcade.play.music.endswith("garden")
    arcade.until("Results", frame=0.25)
    arcade.wait(0.6)
    arcade.press("RETURN")
    assert (
        arcade.match.game.board.maze.name == "Catch me" and arcade.play.presenter.view.is_waiting()
    )


@pytest.mark.sweep
@pytest.mark.parametrize(
    "challenge", [it for it in JOURNEY.challenges if it not in ERRANDS], ids=lambda it: it.id
)
def test_a_bot_of_1_1_always_finds_food_on_a_stop_that_was_an_errand(challenge):
    game, (bot,) = Match(SPEC, challenge.mode, challenge.rules, 1).game, bots("best")
    while game.outcome is None and game.tick < 20 * game.tick_rate:
        assert game.food or not game.acting
        game.step({seat: bot(game, seat) for seat in game.acting})
