"""Keys and menus, through the real loop."""

import itertools

import pytest

from tests.arcade import Arcade
from tests.snake.helpers import DOWN, LEFT, RIGHT, UP, line, staged
from tricade.draw.actions import Keymap
from tricade.draw.seat_input import SeatInput
from tricade.draw.view import Context
from tricade.games.snake.view import VIEW

BACKWARDS = {UP: DOWN, DOWN: UP, LEFT: RIGHT, RIGHT: LEFT}


@pytest.fixture
def arcade():
    with Arcade(games=["snake"]) as arcade:
        yield arcade


def headings_after(keys, heading, one_frame):
    """The snake's heading in each of four moves, when these keys all came before the first."""
    game = staged(line(heading, 10, 10))
    view, pressed = VIEW.view(game, Context(["human"], "", Keymap("", ()))), SeatInput()
    for key in keys:
        pressed.change(key.value, key, True)
        if not one_frame:
            view.on_input(0, pressed)
    headings = []
    for _ in range(4):
        command = view.command(0, pressed)
        assert command.turn is not BACKWARDS[game.snakes[0].heading]
        game.step({0: command})
        headings.append(game.snakes[0].heading)
    assert game.outcome is None
    return headings


@pytest.mark.parametrize("one_frame", [False, True])
@pytest.mark.parametrize("heading", BACKWARDS)
def test_no_sequence_of_up_to_four_keys_in_one_move_reverses_or_steers_for_long(heading, one_frame):
    for count in range(5):
        for keys in itertools.product(BACKWARDS, repeat=count):
            headings = headings_after(keys, heading, one_frame)
            assert all(b is not BACKWARDS[a] for a, b in itertools.pairwise([heading, *headings]))
            assert headings[1] is headings[2] is headings[3]


@pytest.mark.parametrize(
    ("keys", "headings"),
    [
        ([UP, LEFT], [UP, LEFT]),
        ([UP, RIGHT], [UP, RIGHT]),
        ([UP, DOWN], [UP, UP]),
        ([RIGHT, LEFT, UP, UP], [UP, UP]),
        ([RIGHT, RIGHT, DOWN, LEFT], [DOWN, LEFT]),
        ([UP, LEFT, DOWN], [UP, LEFT]),
    ],
)
def test_turns_are_used_in_order_two_deep_without_repeats_or_reversals(keys, headings):
    assert headings_after(keys, RIGHT, one_frame=True)[:2] == headings


def moves(arcade, count):
    goal = arcade.match.ticks + count
    arcade.until(lambda: arcade.match.ticks >= goal, frame=0.05)
    return [snake.heading for snake in arcade.match.game.snakes]


def test_classic_from_the_home_screen_by_arrow_keys_to_game_over(arcade):
    arcade.open("snake", "classic")
    arcade.select("Play")
    arcade.wait(1.2)
    assert arcade.match.ticks == 0  # The countdown.
    for key, heading in (("UP", UP), ("LEFT", LEFT), ("DOWN", DOWN), ("RIGHT", RIGHT)):
        arcade.press(key)
        assert moves(arcade, 2) == [heading]
    arcade.until("Results")
    assert arcade.scene.heading == "Game Over"


def test_alone_both_sets_of_keys_steer(arcade):
    arcade.start("snake")
    moves(arcade, 1)
    arcade.press("W", "LEFT")
    assert (moves(arcade, 1), moves(arcade, 1)) == ([UP], [LEFT])


def test_wasd_steers_player_1_and_the_arrows_player_2_at_once(arcade):
    arcade.start("snake", snakes=2)
    moves(arcade, 1)
    for key in ("S", "UP", "A", "RIGHT"):
        arcade.key(key)
    assert (moves(arcade, 1), moves(arcade, 1)) == ([DOWN, UP], [LEFT, RIGHT])


def test_four_people_have_a_set_of_keys_each(arcade):
    arcade.start("snake", "party", players=["human"] * 4)
    arcade.press("S", "UP", "K", "T")
    assert moves(arcade, 1) == [DOWN, UP, DOWN, UP]


def test_keys_from_before_and_during_a_pause_do_not_steer_and_a_countdown_follows(arcade):
    arcade.start("snake", speed=2)
    moves(arcade, 1)
    arcade.press("UP", "ESCAPE")
    arcade.press("W", "S", "DOWN", "UP", "ESCAPE")
    arcade.wait(1.2)
    assert (arcade.showing, arcade.match.ticks) == ("Play", 1)
    assert moves(arcade, 2) == [RIGHT]


def test_keys_pressed_while_dead_do_not_steer_the_next_life(arcade):
    arcade.start("snake", lives=2)
    snake = arcade.match.game.snakes[0]
    arcade.until(lambda: not snake.alive)
    arcade.press("UP", "LEFT")
    arcade.until(lambda: snake.alive and len(snake.body) > 2)
    assert snake.heading is RIGHT


def test_holding_a_key_does_not_speed_the_game_up(arcade):
    arcade.start("snake", wrap=True)
    moves(arcade, 1)
    arcade.hold("RIGHT", 2)
    assert arcade.match.ticks == 1 + 16


def test_the_menu_says_welcome_and_has_left_right_s_and_p(arcade):
    arcade.open("snake")

    def settings():
        return [arcade.row(name) for name in ("Start length", "Snakes", "Poison apples")]

    assert (arcade.scene.heading, settings()) == ("Welcome", ["5", "1", "Off"])
    arcade.press("RIGHT", "RIGHT", "LEFT", "S", "P")
    assert settings() == ["6", "2", "On"]
    arcade.press("S", "P", *["LEFT"] * 9)
    assert settings() == ["1", "1", "Off"]


@pytest.mark.slow
def test_holding_right_speeds_up_as_far_as_the_limit(arcade):
    arcade.open("snake")
    arcade.key("RIGHT")
    arcade.wait(1, frame=0.06)
    assert arcade.scene.rules.start_length < 50
    arcade.until(lambda: arcade.row("Start length") == "1,000,000", seconds=30, frame=0.06)


def test_after_a_loss_the_same_menu_says_you_lost_and_keeps_its_settings(arcade, monkeypatch):
    arcade.open("snake")
    menu, sounds = arcade.scene, []
    monkeypatch.setattr(arcade.app.audio, "play", lambda name, *_: sounds.append(name))
    arcade.press("RIGHT", "P", "RETURN")
    assert arcade.match.game.snakes[0].length == 6 and arcade.match.rules.poison
    arcade.until(lambda: arcade.match.outcome, frame=0.05)
    for _ in range(6):  # Half a second of the keys that were steering.
        arcade.press("S", "LEFT", "P", "DOWN", "RETURN")
    assert arcade.showing == "Play" and arcade.match.outcome
    arcade.until("SnakeSetup")
    assert (arcade.scene, menu.heading) == (menu, "You lost!")
    kept = [arcade.row(name) for name in ("Start length", "Snakes", "Poison apples")]
    assert (kept, menu.menu.focused.label) == (["6", "1", "On"], "Start length")
    assert sounds.index("wall") < sounds.index("lost")
    arcade.press("RETURN")
    assert (arcade.showing, arcade.match.ticks) == ("Play", 0)


def test_after_a_duel_the_heading_names_the_winner(arcade):
    arcade.open("snake")
    arcade.press("S", "RETURN")
    arcade.match.game.food[:] = [(0, 0)]
    arcade.press("W")
    arcade.until("SnakeSetup")
    assert arcade.scene.heading == "Player 2 wins!"


def test_after_a_full_board_the_heading_names_the_winner(arcade):
    arcade.start("snake", players=["best"], width=4, height=4, speed=60)
    arcade.until("SnakeSetup")
    assert (arcade.scene.heading, arcade.scene.subheading) == (
        "Player 1 wins!",
        "The board is full.",
    )


def test_the_second_snake_can_be_a_bot(arcade):
    arcade.open("snake")
    arcade.press("S")
    arcade.focus("Player 2")
    arcade.press("RIGHT", "RETURN")
    assert list(arcade.play.context.players) == ["human", "easy"]


def test_the_bots_finish_quickly_once_the_person_is_out(arcade):
    arcade.start("snake", players=["human", "normal"], snakes=2)
    arcade.until(lambda: not arcade.match.game.snakes[0].body)
    before = arcade.match.ticks
    arcade.wait(0.5)
    assert arcade.match.ticks - before > 40


def test_the_menu_offers_the_mazes_that_were_reached(arcade):
    arcade.open("snake", "maze")
    arcade.select("Play")
    game = arcade.match.game
    game.eaten, game.food = 5, [(6, 3)]
    arcade.until("Results")
    arcade.press("ESCAPE")
    arcade.wait(0.5)
    arcade.focus("First maze")
    arcade.press("RIGHT", "RIGHT", "RIGHT")
    assert arcade.row("First maze") == "2"
