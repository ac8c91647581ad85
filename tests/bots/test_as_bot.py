"""A policy plays as a bot exactly as it does in its environment."""

import copy
import zlib

import gymnasium
import numpy as np
import pytest

import tricade
from tests.arcade import Arcade
from tricade.envs import artillery_duel, as_bot, snake_duel
from tricade.session.catalog import seat_seed

BOT_FILE = """
from tricade.envs import as_bot

play = as_bot("tricade/Breakout-v0", lambda seen: 1 if seen[5] < seen[0] else 2, frameskip=2)
"""


class Whim:
    """A policy that any difference in an observation would send another way."""

    def __init__(self, space):
        self.space, self.seen = space, []

    def __call__(self, observation):
        self.seen.append(zlib.crc32(observation.tobytes()))
        self.space.seed(self.seen[-1])
        return self.space.sample()


def play_on(match, bots, ticks):
    while match.ticks < ticks and match.outcome is None:
        match.step({seat: bots[seat](match.game, seat) for seat in match.acting})
    return match


@pytest.mark.parametrize(
    ("game", "rules", "keywords", "steps"),
    [
        ("Breakout", {}, {}, 200),
        ("Breakout", {"mode": "classic"}, {"frameskip": 4, "obs_type": "pixels"}, 60),
        ("Breakout", {"mode": "sets"}, {"frameskip": 3, "repeat_action_probability": 0.25}, 150),
        ("Snake", {"mode": "party", "lives": 9}, {}, 150),
        (
            "Snake",
            {"wrap": True, "lives": 9},
            {"frameskip": 2, "repeat_action_probability": 0.5},
            99,
        ),
        ("Artillery", {"mode": "arsenal"}, {}, 3),
        ("Artillery", {"mode": "practice"}, {"obs_type": "pixels"}, 3),
    ],
)
def test_it_sees_and_plays_as_in_training(game, rules, keywords, steps):
    env_id, seed = f"tricade/{game}-v0", 3  # With this seed, seat 0 starts a duel.
    env = gymnasium.make(env_id, **rules, **keywords)
    trained, again = Whim(env.action_space), Whim(env.action_space)
    observation, _ = env.reset(seed=seed)
    for _ in range(steps):
        observation, _, terminated, _, _ = env.step(trained(observation))
        if terminated:
            break
    match = tricade.new_match(game.lower(), seed=seed, **rules)
    bots = [as_bot(env_id, again, **rules, **keywords)]
    for seat in range(1, len(match.scores)):
        bots.append(tricade.new_bot(game.lower(), "normal", seat_seed(seed, seat)))
    play_on(match, bots, env.unwrapped.match.ticks)
    assert again.seen == trained.seen and len(set(again.seen)) > 2
    assert match.digest() == env.unwrapped.match.digest()


def test_from_the_second_seat_it_sees_what_pettingzoo_shows_there():
    for game, env in (("Snake", snake_duel()), ("Artillery", artillery_duel())):
        env.reset(seed=1)
        policy = Whim(env.action_space("player_1"))
        as_bot(f"tricade/{game}-v0", policy)(env.match.game, 1)
        assert policy.seen == [zlib.crc32(env.observe("player_1").tobytes())]


def forward_and_fire(observation):
    return [0, observation[0], 0.5]


def test_one_is_the_opponent_in_every_game_of_a_batch_and_of_a_copy():
    rival = as_bot("tricade/Artillery-v0", forward_and_fire)
    envs = gymnasium.make_vec("tricade/Artillery-v0", 3, opponent=rival, max_episode_steps=1)
    envs.reset(seed=1)
    for _ in range(2):  # The second step is a reset.
        envs.step(np.zeros((3, 3)))
    for each in (envs, copy.deepcopy(envs)):
        each.step(np.zeros((3, 3)))
        tanks = [match.game.tanks[1] for match in each.get_attr("match")]
        assert [(tank.x, tank.elevation, tank.strength) for tank in tanks] == [(850, 45, 59)] * 3


def test_a_three_line_file_plays_in_sim_and_in_the_window(write, sim):
    bot = write("trained.py", BOT_FILE)
    env = gymnasium.make("tricade/Breakout-v0", frameskip=2)
    seen, _ = env.reset(seed=3)
    for _ in range(300):
        seen = env.step(1 if seen[5] < seen[0] else 2)[0]
    (line,) = sim("breakout --seed 3 --max-ticks 1200 --json", bot).games
    assert line["scores"] == env.unwrapped.match.scores > [0]

    with Arcade() as arcade:
        arcade.start("breakout", seed=3, players=[bot])
        arcade.until(lambda: arcade.match.ticks >= 300)
        played, trained = arcade.match.history, env.unwrapped.match.history
    assert [played.moves[at] for at in played.log[:300]] == [
        trained.moves[at] for at in trained.log[:300]
    ]


def test_misuse_is_named(write, sim):
    snake = tricade.new_match("snake").game
    with pytest.raises(tricade.BadInput, match=r"mean 'tricade/Snake-v0'\?\); choose from: tric"):
        as_bot("Snake-v0", print)
    with pytest.raises(tricade.BadInput, match="a policy is a function of an observation, not 3"):
        as_bot("tricade/Snake-v0", 3)
    with pytest.raises(tricade.BadInput, match="did you mean 'width'"):
        as_bot("tricade/Snake-v0", print, widht=8)
    with pytest.raises(tricade.BadInput, match=r"sees the shape \(20, 8, 8\), and this game has"):
        as_bot("tricade/Snake-v0", print, width=8)(snake, 0)
    with pytest.raises(tricade.BadInput, match=r"an action is a whole number .*, not \(1, None\)"):
        as_bot("tricade/Snake-v0", lambda seen: (1, None))(snake, 0)
    ran = sim("snake", write("trained.py", BOT_FILE))
    assert ran.status == 1
    assert "this policy is for tricade/Breakout-v0, and cannot play another game" in ran.err
