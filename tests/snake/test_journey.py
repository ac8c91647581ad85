"""The journey's boards, and playing it from the home screen."""

import pytest

from tests.recording import RecordedArcade
from tests.snake.helpers import own_files
from tricade.games.snake.challenges.journey import BOARDS, JOURNEY
from tricade.games.snake.expedition.modes import EXPEDITION
from tricade.games.snake.levels.maze_file import read_mazes
from tricade.games.snake.modes import MODES
from tricade.games.snake.step import new_game
from tricade.games.snake.systems.places import free_ahead
from tricade.games.snake.twists import TWISTS


@pytest.fixture
def arcade():
    with RecordedArcade(["snake"]) as arcade:
        arcade.mode_select("snake")
        arcade.select("Journey")
        yield arcade


def test_each_world_has_six_in_a_row_and_each_challenge_a_board_and_an_idea_of_its_own():
    assert tuple(read_mazes(path)[0] for path in sorted(own_files("journey"))) == BOARDS
    worlds = list(dict.fromkeys(board.world for board in BOARDS))
    assert [board.world for board in BOARDS] == [world for world in worlds for _ in range(6)]
    ideas = {each.about for each in JOURNEY.challenges}
    assert len({board.rows for board in BOARDS}) == len(ideas) == len(BOARDS)


def test_every_challenge_after_the_first_has_a_twist():
    assert all(each.rules.twists for each in JOURNEY.challenges[1:])


def test_every_twist_is_played_in_the_journey_or_in_a_mode():
    games = [each.rules for each in (*JOURNEY.challenges, *MODES.values())]
    used = {record.id for rules in games for record in rules.all_twists + rules.round_twists}
    own = [record for room in EXPEDITION.rooms for record in room.twists]
    used |= {record.id for record in (*EXPEDITION.twists, *EXPEDITION.room_twists, *own)}
    assert used == {twist.id for twist in TWISTS}


@pytest.mark.parametrize("challenge", JOURNEY.challenges, ids=lambda challenge: challenge.id)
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
