"""Train PPO on a small board of Snake, and score it beside the bot `random`.

pip install ".[rl]" stable-baselines3, then: python examples/train_snake.py [STEPS]
"""

import sys
from statistics import mean

import gymnasium
import numpy as np
import torch
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env

import tricade.envs  # noqa: F401 (registers the environments)
from tricade import tournament

RULES = {"width": 6, "height": 6, "start_length": 3}
STEPS = int(sys.argv[1]) if len(sys.argv) > 1 else 400_000
MAX_MOVES = 500
TEST_SEEDS = range(1_000_000, 1_000_200)
SNAKE, HEAD, APPLE = 0, 1, 4  # Channels of an observation.
SIGHT = 5  # Cells, each way from the head.


class FromTheHead(gymnasium.ObservationWrapper):
    """Centres the board on the head, so that a lesson learnt on one cell holds on all."""

    def __init__(self, env):
        super().__init__(env)
        self.observation_space = gymnasium.spaces.Box(0, 1, (2 * (2 * SIGHT + 1) ** 2,))

    def observation(self, board):
        height, width, _ = board.shape
        padded = np.zeros((2, height + 2 * SIGHT, width + 2 * SIGHT), np.float32)
        padded[0] = 1  # What lies off the board is as deadly as a body.
        padded[:, SIGHT:-SIGHT, SIGHT:-SIGHT] = board[:, :, SNAKE], board[:, :, APPLE]
        y, x = divmod(board[:, :, HEAD].argmax(), width)
        return padded[:, y : y + 2 * SIGHT + 1, x : x + 2 * SIGHT + 1].flatten()


def new_env():
    return FromTheHead(gymnasium.make("tricade/Snake-v0", max_episode_steps=MAX_MOVES, **RULES))


def apples_eaten(model, env, seed):
    observation, _ = env.reset(seed=seed)
    terminated = truncated = False
    while not (terminated or truncated):
        action, _ = model.predict(observation, deterministic=True)
        observation, _, terminated, truncated, _ = env.step(action)
    return env.unwrapped.match.scores[0]


torch.set_num_threads(1)  # So small a network is only slowed by more.
envs = make_vec_env(new_env, n_envs=32)
settings = {"n_steps": 64, "batch_size": 256, "n_epochs": 4, "gamma": 0.95, "learning_rate": 1e-3}
model = PPO("MlpPolicy", envs, seed=0, device="cpu", ent_coef=0.01, **settings)
print(f"Training for {STEPS:,} steps...", flush=True)
model.learn(STEPS)

env = new_env()
games = tournament.schedule("snake", ["random"], seed=TEST_SEEDS[0], games=len(TEST_SEEDS), **RULES)
print(f"Mean apples in {len(TEST_SEEDS)} games")
print(f"PPO     {mean(apples_eaten(model, env, seed) for seed in TEST_SEEDS):5.1f}")
print(f"random  {mean(tournament.play(game).scores[0] for game in games):5.1f}")
