"""Train PPO on SnakeTwists-v0, score it on both splits beside our bots, and draw a chart.

pip install ".[rl]" stable-baselines3 matplotlib, then: python examples/train_twists.py OUT

The folder OUT gets the chart, and for each seed the weights and a bot file.
"""

import argparse
import json
import multiprocessing
import os
from pathlib import Path
from statistics import mean

import gymnasium
import matplotlib.pyplot as plt
import numpy as np
import torch
from stable_baselines3 import PPO
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor
from stable_baselines3.common.vec_env import VecEnv, VecNormalize

import tricade
from tricade.envs import TWIST_SPLITS

ID, SIDE, PLANES, HEAD, HEADING = "tricade/SnakeTwists-v0", 12, 34, 1, slice(2, 4)
STAGES, GAMES_EACH, FIRST_TEST_SEED = 5, 8, 1 << 40
BOTS = ("easy", "normal", "hard")
WAYS = np.array([(0, -1), (0, 1), (-1, 0), (1, 0)])  # The four actions: up, down, left, right.
TURNS = np.array([(0, 2, 3), (1, 3, 2), (2, 1, 0), (3, 0, 1)])  # From each: on, left, right.
CELLS = np.array([(x, y) for y in range(SIDE) for x in range(SIDE)])
NEAR = np.array([(right, ahead) for ahead in range(-1, 4) for right in range(-2, 3)])
BOT_FILE = """import sys

sys.path.append({examples!r})
from stable_baselines3 import PPO
from train_twists import ID, NETWORK, act
from tricade.envs import as_bot

model = PPO.load(__file__.removesuffix(".py"), custom_objects={{"policy_kwargs": NETWORK}})
play = as_bot(ID, lambda seen: act(model, seen[None])[0])
"""


def from_the_head(boards):
    """Return what each snake sees from its head, turned to face up, and its heading.

    That is every plane of the nearest 5 × 5 cells, and the way to the middle of each plane's marks.
    Nothing here knows what any twist means.
    """
    cells, each = boards.reshape(len(boards), -1, PLANES), np.arange(len(boards))
    head = cells[:, :, HEAD].argmax(1)
    heading = (cells[each, head, HEADING] @ WAYS.T).argmax(1)
    axes = np.stack([WAYS[TURNS[heading, 2]], WAYS[heading]], axis=1)  # Its right, and ahead.
    near = CELLS[head, None] + NEAR @ axes
    is_off = ((near < 0) | (near >= SIDE)).any(2)
    window = cells[each[:, None], (near @ (1, SIDE)) * ~is_off] * ~is_off[..., None]
    window[:, :, HEADING] = 0
    window[:, :, 0] = np.where(window[:, :, 0] > 1, 100, 0)  # A tail moves out of the way.
    marks = (cells > 0).astype(np.float32).transpose(0, 2, 1)
    sums = marks @ np.c_[CELLS, np.ones(len(CELLS))].astype(np.float32)
    offsets = (sums[..., :2] / sums[..., 2:].clip(1) - CELLS[head, None]) * (sums[..., 2:] > 0)
    ways = offsets @ axes.transpose(0, 2, 1)
    parts = window / 100, is_off, np.sign(ways.round(3)), ways / SIDE
    return np.hstack([it.reshape(len(boards), -1) for it in parts], dtype=np.float32), heading


def act(model, boards):
    features, heading = from_the_head(boards)
    return TURNS[heading, model.predict(features, deterministic=True)[0]]


class OneLayer(BaseFeaturesExtractor):
    """A first layer that the policy and the value share, which halves the work."""

    def __init__(self, space):
        super().__init__(space, features_dim=128)
        self.layer = torch.nn.Linear(space.shape[0], 128)

    def forward(self, features):
        return self.layer(features).relu()


NETWORK = {"features_extractor_class": OneLayer, "net_arch": [128]}


class HeadsUp(VecEnv):
    """Our batch, as Stable-Baselines3 wants it. The agent goes on, left or right."""

    def __init__(self, count, seed):
        self.batch = gymnasium.make_vec(ID, count, split="train", autoreset_mode="SameStep")
        self.features, self.heading = from_the_head(self.batch.reset(seed=seed)[0])
        space = gymnasium.spaces.Box(-1, 1, self.features.shape[1:])
        super().__init__(count, space, gymnasium.spaces.Discrete(3))

    def reset(self):
        return self.features

    def step_async(self, actions):
        self.actions = TURNS[self.heading, actions]

    def step_wait(self):
        boards, rewards, terminated, truncated, ended = self.batch.step(self.actions)
        self.features, self.heading = from_the_head(boards)
        infos = [{} for _ in boards]
        for index in np.flatnonzero(truncated & ~terminated):
            last = from_the_head(ended["final_obs"][index][None])[0][0]
            infos[index] = {"terminal_observation": last, "TimeLimit.truncated": True}
        return self.features, rewards.clip(-1, 1), terminated | truncated, infos

    def get_attr(self, name, indices=None):
        return self.batch.get_attr(name)

    def env_is_wrapped(self, wrapper, indices=None):
        return [False] * self.num_envs

    close = set_attr = env_method = None


def evaluate(split, choose):
    """Return each combination's mean normalised score. `choose(batch, boards)` gives actions."""
    listed = TWIST_SPLITS[split]
    batch = gymnasium.make_vec(ID, GAMES_EACH * len(listed), split=split)
    boards, _ = batch.reset(seed=FIRST_TEST_SEED * len(listed))  # The first has combination 0.
    scores = np.full(batch.num_envs, np.nan)
    while np.isnan(scores).any():
        boards, _, terminated, truncated, infos = batch.step(choose(batch, boards))
        is_new = (terminated | truncated) & np.isnan(scores)
        scores = np.where(is_new, infos.get("normalised", 0), scores)
    means = scores.reshape(GAMES_EACH, -1).mean(0)
    return {"+".join(twists): float(score) for twists, score in zip(listed, means, strict=True)}


def score_bot(name):
    """Score a built-in bot, which reads the game itself, and so sees through fog."""
    first_games = {}

    def action(game, bot):
        command = bot(game, 0)
        turn = command.turn or game.snakes[0].heading
        return ["up", "down", "left", "right"].index(turn) + 4 * command.boost

    def choose(batch, boards):
        if batch not in first_games:  # Only each environment's first game is scored.
            matches = [env.match for env in batch.envs]
            first_games[batch] = [(it, tricade.new_bot("snake", name, it.seed)) for it in matches]
        return [
            action(match.game, bot) if env.match is match and match.acting else 0
            for env, (match, bot) in zip(batch.envs, first_games[batch], strict=True)
        ]

    return {split: evaluate(split, choose) for split in TWIST_SPLITS}


def train(seed, steps, out):
    """Train one policy, and return its scores on both splits after each stage."""
    model = PPO(
        "MlpPolicy",
        VecNormalize(HeadsUp(256, 1_000_000 * seed), norm_obs=False, gamma=0.95),
        policy_kwargs=NETWORK,
        n_steps=32,
        batch_size=1024,
        n_epochs=3,
        gamma=0.95,
        learning_rate=2e-3,
        ent_coef=0.01,
        seed=seed,
        device="cpu",
    )
    stages = []
    for stage in range(STAGES + 1):
        if stage:
            model.learn(steps // STAGES, reset_num_timesteps=False)
        stages.append(
            {it: evaluate(it, lambda _, boards: act(model, boards)) for it in TWIST_SPLITS}
        )
        print(f"Seed {seed}, {model.num_timesteps:,} steps: {summary(stages[-1])}", flush=True)
    model.save(out / f"ppo_{seed}.zip")
    examples = str(Path(__file__).resolve().parent)
    (out / f"ppo_{seed}.py").write_text(BOT_FILE.format(examples=examples), "utf-8")
    return stages


def summary(scores):
    return ", ".join(f"{split} {mean(each.values()):.2f}" for split, each in scores.items())


def draw(runs, bots, steps, path):
    figure, panels = plt.subplots(1, 2, figsize=(10, 3.8), sharey=True, layout="constrained")
    millions = np.linspace(0, steps / 1e6, STAGES + 1)
    for axes, split in zip(panels, TWIST_SPLITS, strict=True):
        for seed, stages in enumerate(runs):
            scores = [mean(stage[split].values()) for stage in stages]
            axes.plot(millions, scores, marker=".", label=f"PPO, seed {seed}")
        levels = {name: mean(scores[split].values()) for name, scores in bots.items()}
        for name, level in {"random": 0, **levels}.items():
            axes.axhline(level, color="grey", linewidth=0.7, linestyle=":")
            place, side = axes.get_yaxis_transform(), "bottom" if name == "hard" else "top"
            axes.text(1.02, level, name, transform=place, va=side, color="grey")
        axes.set(
            title=f"{split}: {len(TWIST_SPLITS[split])} combinations", xlabel="Millions of steps"
        )
        axes.spines[["top", "right"]].set_visible(False)
    panels[0].set_ylabel("Normalised score")
    panels[1].legend(frameon=False, loc="lower right", bbox_to_anchor=(1, 0.05))
    figure.savefig(path, dpi=100)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("out", type=Path, help="a new folder")
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--steps", type=int, default=1_500_000, help="for each seed")
    args = parser.parse_args()
    if args.out.exists():
        parser.error(f"{args.out} exists already")
    args.out.mkdir(parents=True)
    os.environ["OMP_NUM_THREADS"] = "1"  # Each process gets a core, and more would slow them all.
    with multiprocessing.get_context("spawn").Pool() as pool:
        jobs = [pool.apply_async(train, (seed, args.steps, args.out)) for seed in range(args.seeds)]
        bots = dict(zip(BOTS, pool.map(score_bot, BOTS, 1), strict=True))
        runs = [job.get() for job in jobs]
    for name, scores in bots.items():
        print(f"{name}: {summary(scores)}")
    (args.out / "scores.json").write_text(json.dumps({"ppo": runs, "bots": bots}), "utf-8")
    draw(runs, bots, args.steps, args.out / "chart.png")
    options = "--mode remix --set width=12 --set height=12 --set twists=keys,stones"
    print(f"Watch one with: tricade play snake {options} --player {args.out / 'ppo_0.py'}")


if __name__ == "__main__":
    main()
