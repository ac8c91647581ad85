"""The environments: the libraries' own checks, and what observations and rewards mean."""

import pickle
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from pettingzoo import test as zoo

import tricade
from tricade.core import replay
from tricade.core.playback import verify
from tricade.envs import artillery_duel, snake_duel
from tricade.games.breakout import senses as breakout_senses
from tricade.games.snake.senses import SnakeObserver
from tricade.session import catalog

pytestmark = pytest.mark.filterwarnings("error")

GAMES = ["Breakout", "Snake", "Artillery"]
DEEP = {"war", "run", "remix", "showdown", "arena", "journey", "puzzle", "expedition"}
"""A `-v0` environment has only the modes of 1.0."""
MODES = [(game, mode) for game in GAMES for mode in catalog.find_game(game.lower()).modes]
MODES = [(game, mode) for game, mode in MODES if mode not in DEEP]
UP, DOWN, LEFT, RIGHT = range(4)


def make(game, **keywords):
    return gymnasium.make(f"tricade/{game}-v0", **keywords)


def started(game, seed=1, **keywords):
    env = make(game, **keywords)
    env.action_space.seed(seed)
    observation, _ = env.reset(seed=seed)
    return env, env.unwrapped.match.game, observation


@pytest.mark.parametrize(("game", "mode"), MODES)
def test_check_env(game, mode):
    first_mode = mode == catalog.find_game(game.lower()).default_mode
    check_env(make(game, mode=mode).unwrapped, skip_render_check=not first_mode)


@pytest.mark.parametrize(("game", "mode"), MODES)
def test_an_episode_stays_in_its_space_and_is_a_match_that_verifies(game, mode):
    env, _, _ = started(game, mode=mode, max_episode_steps=4 if game == "Artillery" else 400)
    over = False
    while not over:
        observation, _, terminated, truncated, _ = env.step(env.action_space.sample())
        assert observation in env.observation_space
        over = terminated or truncated
    match = env.unwrapped.match
    recorded = replay.record(match, replay.MatchInfo(("agent",) * len(match.scores)))
    assert verify(replay.decode(replay.encode(recorded), [match.spec])).game == match.game


@pytest.mark.parametrize("options", [{}, {"mode": "party"}, {"mode": "maze"}])
def test_pettingzoo_accepts_snake(options):
    zoo.parallel_api_test(snake_duel(**options), 200)
    zoo.parallel_seed_test(lambda: snake_duel(**options), 100)


@pytest.mark.parametrize("options", [{"score_limit": 1}, {"mode": "arsenal", "max_cycles": 3}])
def test_pettingzoo_accepts_artillery(options):
    zoo.api_test(artillery_duel(**options), 10)
    zoo.seed_test(lambda: artillery_duel(**options), 5)


@pytest.mark.parametrize("game", GAMES)
def test_vector_environments_agree_and_reset_themselves(game):
    runs = []
    for how, keywords in (("sync", {}), ("async", {"context": "spawn"})):
        envs = gymnasium.make_vec(f"tricade/{game}-v0", 2, how, keywords, max_episode_steps=2)
        envs.action_space.seed(0)
        envs.reset(seed=0)
        runs.append([envs.step(envs.action_space.sample()) for _ in range(4)])
        envs.close()
    assert data_equivalence(*runs)
    assert [bool(step[3].all()) for step in runs[0]] == [False, True, False, False]


@pytest.mark.parametrize("game", GAMES)
def test_a_pickled_environment_plays_on_the_same(game):
    env, _, _ = started(game, render_mode="rgb_array")
    env.step(env.action_space.sample())
    first = env.render()
    twin = pickle.loads(pickle.dumps(env))
    for _ in range(2):
        action = env.action_space.sample()
        assert data_equivalence(env.step(action), twin.step(action))
    assert (first.shape, first.dtype) == ((360, 640, 3), np.uint8)
    assert (twin.render() != first).any()
    assert data_equivalence(env.reset(), twin.reset())


def test_pickled_duels_play_on_the_same():
    snakes, tanks = snake_duel(), artillery_duel()
    snakes.reset(seed=1)
    tanks.reset(seed=1)
    snakes_twin, tanks_twin = pickle.loads(pickle.dumps((snakes, tanks)))
    actions = {"player_0": UP, "player_1": DOWN}
    assert data_equivalence(snakes.step(actions), snakes_twin.step(actions))
    tanks.step([0, 0, 0])
    tanks_twin.step([0, 0, 0])
    assert data_equivalence(tanks.last(), tanks_twin.last())


def test_only_rendering_imports_pygame():
    code = f"""if True:
        import sys, gymnasium, tricade.envs
        for game in {GAMES}:
            env = gymnasium.make(f"tricade/{{game}}-v0")
            env.reset()
            env.step(env.action_space.sample())
        assert "pygame" not in sys.modules"""
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize("game", GAMES)
def test_misuse_is_named(game):
    with pytest.raises(gymnasium.error.ResetNeeded):
        make(game).step(0)
    with pytest.raises(tricade.BadInput, match="unknown option 'colour'"):
        make(game, colour=1)
    for action in (-1, 4, 0.5, "up", None, [float("nan")] * 3):
        with pytest.raises(tricade.BadInput, match="an action is"):
            started(game)[0].step(action)


def test_a_duel_needs_two_and_an_opponent_must_exist():
    with pytest.raises(tricade.BadInput, match="two players"):
        artillery_duel("practice")
    with pytest.raises(tricade.BadInput, match="did you mean 'hard'"):
        make("Artillery", opponent="hadr")


def test_a_breakout_step_is_a_sixtieth_of_a_second_and_pays_the_score():
    env, game, first = started("Breakout")
    assert game == tricade.new_match("breakout", seed=1).game
    assert first[:9].tolist() == pytest.approx([0.5, 32 / 336, 1, 0, 1, 0.5, 248 / 276, 0, 0])
    rewards = [env.step(2)[1] for _ in range(60)]
    assert env.unwrapped.match.seconds == 1
    assert game.paddle.x == 320
    while game.outcome is None:
        observation, reward, terminated, truncated, info = env.step(0)
        rewards.append(reward)
    assert sum(rewards) == info["score"] == game.score > 0
    assert (terminated, truncated, info["won"]) == (True, False, False)
    rows, columns = observation[27:].reshape(19, 14).nonzero()
    assert set(zip(columns, rows, strict=True)) == {brick.cell for brick in game.bricks}


@pytest.mark.parametrize("mode", ["sets", "campaign", "breakthrough"])
def test_the_bricks_observed_are_always_those_that_stand(mode):
    env, game, _ = started("Breakout", mode=mode, level=4, speed_factor=2)
    for _ in range(2000):
        ball = game.balls[0].x if game.balls else 0
        observation, *_ = env.step(1 if ball < game.paddle.x else 2)
        assert (observation[27:] == breakout_senses.BreakoutObserver()(game, 0)[27:]).all()


def test_a_snake_sees_itself_and_is_paid_for_apples_and_fined_for_dying():
    env, game, first = started("Snake", width=8, height=6, start_length=2)
    assert first.shape == (6, 8, 8)
    assert first[2, 4].tolist() == [1, 1, 1, 0, 0, 0, 0, 0]
    assert first[2, 3].tolist() == [1, 0, 1, 0, 0, 0, 0, 0]
    game.food[:] = [(4, 1)]
    observation, reward, terminated, _, info = env.step(np.array(UP))
    assert (reward, terminated, info) == (1, False, {})
    assert observation[1:3, 4, :4].tolist() == [[1, 1, 0, -1], [1, 0, 0, -1]]
    assert [(x, y) for y, x in np.argwhere(observation[:, :, 4])] == game.food
    game.food[:] = [(0, 5)]
    assert env.step(UP)[1:] == (0, False, False, {})
    assert env.step(UP)[1:] == (-1, True, False, {"score": 1, "won": False, "lives": 0})
    assert env.step(UP)[1:3] == (0, True)


@pytest.mark.parametrize(
    "options",
    [
        {"width": 5, "height": 4, "start_length": 1},
        {"width": 8, "height": 8, "powerups": True, "poison": True, "lives": 3, "speed": 2},
        {"mode": "classic", "width": 4, "height": 4},
        {"mode": "party", "width": 8, "height": 8, "speed": 2},
        {"mode": "maze", "snakes": 2, "level": 3},
        {"snakes": 4, "width": 6, "height": 6, "opponent": "random"},
        {"snakes": 3, "start_length": 12, "width": 9, "wrap": True},
    ],
)
def test_a_snakes_observation_is_always_what_drawing_it_afresh_gives(options):
    env, _, _ = started("Snake", **options)
    bot = tricade.new_bot("snake", "normal", seed=1)
    for _ in range(1200):
        game = env.unwrapped.match.game
        way = bot(game, 0).turn or game.snakes[0].heading
        observation, _, terminated, _, _ = env.step(["up", "down", "left", "right"].index(way))
        assert (observation == SnakeObserver()(game, 0)).all()
        assert {(x, y) for y, x in np.argwhere(observation[:, :, 0])} == set(game.occupied)
        if terminated:
            env.reset()
            bot = tricade.new_bot("snake", "normal", seed=1)


def test_in_a_snake_duel_one_may_die_while_the_other_runs_out_of_time():
    env = snake_duel(wrap=False, max_cycles=8)
    observations, _ = env.reset(seed=1)
    assert (observations["player_0"][:, :, :2] == -observations["player_1"][:, :, :2]).all()
    for _ in range(6):
        _, rewards, terminations, _, _ = env.step({"player_0": UP, "player_1": LEFT})
    assert (rewards["player_0"], terminations) == (-1, {"player_0": True, "player_1": False})
    env.step({"player_1": LEFT})
    assert env.step({"player_1": LEFT})[2:4] == ({"player_1": False}, {"player_1": True})
    assert env.agents == []


def test_an_artillery_step_is_a_turn_each_and_pays_the_lead():
    env, game, _ = started("Artillery", opponent="best", score_limit=2)
    observation, reward, *_ = env.step([0, 1, 0.5])
    tank = game.tanks[0]
    assert (game.shots, tank.elevation, tank.strength, tank.x) == ([1, 1], 45, 100, 110)
    assert observation[[0, 5, 6]].tolist() == pytest.approx([110 / 960, 0, 1])
    while game.outcome is None:
        reward += env.step([0, 1, 0])[1]
    assert (reward, game.scores) == (-2, [0, 2])


def test_an_opponent_that_never_fires_cannot_hang_a_step(write):
    idle = "from tricade.games.artillery import Command\ndef play(game, seat): return Command()"
    env, game, _ = started("Artillery", opponent=write("idle.py", idle))
    env.step([0, 1, 0])
    assert game.shots == [1, 1]


def test_both_tanks_see_the_field_from_the_left():
    env = artillery_duel()
    env.reset(seed=2)
    left, right = env.observe("player_0"), env.observe("player_1")
    assert left[:2].tolist() == pytest.approx(right[:2].tolist())
    assert left[2] == -right[2] != 0
    assert left[8:38].tolist() == right[8:38][::-1].tolist()


def test_a_duel_names_a_missing_action_and_a_step_past_its_end():
    snakes, tanks = snake_duel(), artillery_duel(max_cycles=1)
    snakes.reset(seed=1)
    with pytest.raises(tricade.BadInput, match="no action for player_1"):
        snakes.step({"player_0": UP})
    tanks.reset(seed=1)
    for _ in tanks.agent_iter():
        tanks.step(None if any(tanks.last()[2:4]) else [0, 0, 0])
    with pytest.raises(gymnasium.error.ResetNeeded):
        tanks.step(None)
