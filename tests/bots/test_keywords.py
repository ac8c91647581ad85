"""What researchers expect of an environment: pixels, frame skip, sticky actions and the rest."""

import dataclasses

import gymnasium
import numpy as np
import pygame
import pytest
from gymnasium.utils import play
from gymnasium.utils.env_checker import check_env
from pettingzoo import test as zoo

import tricade
from tricade.cli import main
from tricade.envs import artillery_duel, register, snake_duel
from tricade.games.snake import senses as snake_senses

GAMES = ["Breakout", "Snake", "Artillery"]
UP, DOWN, LEFT, RIGHT = range(4)


def started(game, seed=1, **keywords):
    env = gymnasium.make(f"tricade/{game}-v0", **keywords)
    observation, _ = env.reset(seed=seed)
    return env, env.unwrapped.match.game, observation


def spots(picture, shade):
    """Return the left, top, right and bottom of the pixels that have this shade."""
    rows, columns, _ = (picture == shade).nonzero()
    return columns.min(), rows.min(), columns.max() + 1, rows.max() + 1


@pytest.mark.parametrize("game", GAMES)
def test_pixels_are_an_image_that_a_network_for_atari_takes(game):
    env, _, first = started(game, obs_type="pixels")
    assert env.observation_space == gymnasium.spaces.Box(0, 255, (84, 84, 1), np.uint8)
    check_env(env.unwrapped, skip_render_check=True)
    env.reset(seed=1)
    action = [0, 0, 1] if game == "Artillery" else 1
    assert (env.step(action)[0] != first).any()
    assert (env.reset(seed=1)[0] == first).all()


def test_breakouts_pixels_show_the_paddle_the_ball_and_the_bricks_that_stand():
    env, game, first = started("Breakout", obs_type="pixels", frameskip=4)
    assert spots(first[77:], 255) == (38, 0, 46, 2)  # 32 × 8 units, of a field of 336 × 276.
    assert spots(first[:77], 255) == (41, 74, 43, 77)
    bricks = len(game.bricks)
    while len(game.bricks) > bricks - 2:
        picture = env.step(1 if game.balls[0].x < game.paddle.x else 2)[0]
    for row, cells in enumerate(game.bricks.grid):
        for column, brick in enumerate(cells):
            shade = picture[int((row + 0.5) * 12 * 84 / 276), 6 * column + 3, 0]
            assert shade == 255 or bool(shade) == bool(brick)


def test_snakes_pixels_are_whole_cells_and_each_seat_is_brightest_to_itself():
    env = snake_duel(obs_type="pixels", width=20, height=10, start_length=3)
    seen, _ = env.reset(seed=1)
    for seat, snake in enumerate(env.match.game.snakes):
        x, y = snake.head
        head = (4 * x, 4 * y, 4 * x + 4, 4 * y + 4)
        assert spots(seen[f"player_{seat}"], 255) == spots(seen[f"player_{1 - seat}"], 155) == head
    assert spots(seen["player_0"], 0) == (0, 0, 80, 40)


def test_artillerys_pixels_are_mirrored_and_show_the_wind():
    env = artillery_duel(obs_type="pixels")
    env.reset(seed=1)
    env.match.game.wind = 4
    left, right = env.state()
    assert spots(left, 255) == spots(right, 255) == (5, 74, 9, 78)
    assert (spots(left, 130), spots(right, 130)) == ((42, 2, 56, 4), (28, 2, 42, 4))


@pytest.mark.parametrize(
    ("game", "keywords", "actions"),
    [
        ("Breakout", {"speed_factor": 4}, [0, 1, 2, 2] * 20),
        ("Snake", {"wrap": True, "powerups": True, "width": 7, "height": 7}, [UP, LEFT] * 20),
        ("Artillery", {}, [[0, 0.8, 0]]),
    ],
)
def test_a_skipped_frame_is_a_step_with_the_same_action(game, keywords, actions):
    (skipping, _, _), (plain, _, _) = (started(game, frameskip=n, **keywords) for n in (3, 1))
    for action in actions:
        observation, reward, terminated, _, _ = skipping.step(action)
        steps = [plain.step(action) for _ in range(3)]
        assert (observation == steps[-1][0]).all()
        assert (reward, terminated) == (sum(step[1] for step in steps), steps[-1][2])
    assert skipping.unwrapped.match.ticks == plain.unwrapped.match.ticks > 100


@pytest.mark.parametrize(("probability", "share"), [(0, 0), (0.25, 0.2), (1, 0.5)])
def test_an_action_sticks_as_often_as_was_asked(probability, share):
    """With alternating actions, a share p / (1 + p) of those played differ from those given."""
    env, _, _ = started("Breakout", repeat_action_probability=probability, difficulty="easy")
    for step in range(400):
        env.step(1 + step % 2)
    history = env.unwrapped.match.history
    moves = [history.moves[number][0].move for number in history.log[::2]]
    assert np.mean(np.array(moves) != [-1, 1] * 200) == pytest.approx(share, abs=0.04)


@pytest.mark.parametrize(("game", "keywords"), [("Breakout", {}), ("Snake", {"lives": 3})])
def test_an_episode_can_end_on_a_lost_life(game, keywords):
    env, state, _ = started(game, terminal_on_life_loss=True, **keywords)
    while not (result := env.step(1))[2]:
        pass
    assert (result[4]["lives"], state.outcome) == (2, None)


def test_a_duel_can_end_on_a_lost_life_and_skip_frames():
    env = snake_duel(lives=3, terminal_on_life_loss=True, frameskip=6)
    env.reset(seed=1)
    terminations = env.step({"player_0": UP, "player_1": LEFT})[2]
    assert (terminations, env.match.ticks) == ({"player_0": True, "player_1": False}, 6)


@pytest.mark.parametrize("obs_type", ["state", "pixels"])
def test_pettingzoo_has_a_state(obs_type):
    snakes, tanks = snake_duel("party", obs_type=obs_type), artillery_duel(obs_type=obs_type)
    zoo.parallel_api_test(snakes, 30)
    for env in (snakes, tanks):
        env.reset(seed=1)
        assert env.state() in env.state_space
        assert (env.state()[1] == env.observe("player_1")).all()


@pytest.mark.parametrize(
    ("game", "key", "action"),
    [("Breakout", pygame.K_LEFT, 1), ("Snake", pygame.K_s, 1), ("Artillery", pygame.K_5, 0.5)],
)
def test_gymnasiums_own_play_knows_the_keys(game, key, action):
    env = gymnasium.make(f"tricade/{game}-v0", render_mode="rgb_array")
    taken = []

    def press_and_leave(before, after, given, *_):
        taken.append(given[1] if np.ndim(given) else given)
        event = pygame.QUIT if len(taken) == 2 else pygame.KEYDOWN
        pygame.event.post(pygame.event.Event(event, key=key))

    noop = np.zeros(3, np.float32) if game == "Artillery" else 0
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pygame, "quit", lambda: None)  # Other tests share it.
        play.play(env, fps=1000, callback=press_and_leave, noop=noop)
    assert taken == [0, action]


@pytest.mark.parametrize(
    ("game", "keywords", "said"),
    [
        ("Breakout", {"frame_skip": 4}, "unknown option 'frame_skip' .did you mean 'frameskip'"),
        ("Breakout", {"frameskip": 0}, "frameskip must be a whole number from 1 to 1000, not 0"),
        ("Breakout", {"frameskip": (2, 5)}, r"frameskip must be .*, not \(2, 5\)"),
        ("Breakout", {"obs_type": "rgb"}, "unknown obs_type 'rgb'; choose from: state, pixels"),
        ("Breakout", {"opponent": "best"}, "unknown option 'opponent'"),
        ("Snake", {"widht": 8}, "^(?!.*height.*height).*did you mean 'width'"),
        ("Snake", {"seed": 1}, "give it to reset"),
        ("SnakeTwists", {"seed": 1}, "give it to reset"),
        ("Snake", {"repeat_action_probability": 25}, "must be a number from 0 to 1, not 25"),
        ("Snake", {"repeat_action_probability": float("nan")}, "from 0 to 1, not nan"),
        ("Snake", {"terminal_on_life_loss": "no"}, "must be True or False, not 'no'"),
        ("Artillery", {"terminal_on_life_loss": True}, "needs lives, and artillery has none"),
    ],
)
def test_a_wrong_keyword_is_named(game, keywords, said):
    for make in (gymnasium.make, gymnasium.make_vec):
        with pytest.raises(tricade.BadInput, match=said):
            make(f"tricade/{game}-v0", **keywords)


def test_a_mode_that_an_id_cannot_play_is_refused_by_name(monkeypatch):
    fewer = dataclasses.replace(snake_senses.SENSES, modes=("arcade", "classic"))
    monkeypatch.setattr(snake_senses, "SENSES", fewer)
    said = "tricade/Snake-v0 cannot play the mode 'party'; choose from: arcade, classic"
    with pytest.raises(tricade.BadInput, match=said):
        started("Snake", mode="party")
    with pytest.raises(tricade.BadInput, match="the mode 'practice' seats one"):
        artillery_duel("practice")
    with pytest.raises(tricade.BadInput, match="frameskip must be 1 here"):
        artillery_duel(frameskip=2)


@pytest.fixture
def own_game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    main(["new", "air_hockey"])
    yield tmp_path / "air_hockey"
    gymnasium.registry.pop("tricade/AirHockey-v0", None)


def test_a_new_game_is_an_environment(own_game):
    env_id = register("./air_hockey")
    assert env_id == register(own_game) == "tricade/AirHockey-v0"
    for obs_type in ("state", "pixels"):
        check_env(gymnasium.make(env_id, obs_type=obs_type).unwrapped, skip_render_check=True)
    envs = gymnasium.make_vec(env_id, 2, score_limit=1, opponent="best", frameskip=4)
    envs.reset(seed=1)
    while not (result := envs.step([1, 1]))[2][0]:
        pass
    assert (result[0].shape, result[1][0], result[4]["won"][0]) == ((2, 6), -1, False)


def test_what_is_wrong_with_a_games_senses_is_named(own_game):
    senses = own_game / "senses.py"
    text = senses.read_text("utf-8")
    senses.unlink()
    with pytest.raises(tricade.BadInput, match=r"air_hockey needs a senses\.py"):
        register(own_game)
    text = text.replace("    paint=paint,\n", "")
    senses.write_text(
        text.replace("    return [\n", "    return [0] * (game.wait_ticks > 88) + [\n")
    )
    env_id = register(own_game)
    with pytest.raises(tricade.BadInput, match="no pixels: its SENSES needs a `paint`"):
        gymnasium.make(env_id, obs_type="pixels")
    env = gymnasium.make(env_id)
    env.reset()
    with pytest.raises(tricade.BadInput, match=r"gave the shape \(7,\) and then \(6,\)"):
        env.step(0)


def test_an_opponent_with_no_seat_gets_a_warning():
    with pytest.warns(UserWarning, match="will never play; add snakes=2"):
        gymnasium.make("tricade/Snake-v0", opponent="hard")
