"""Train Stable-Baselines3's PPO on any of the three games, and write a bot file that plays it.

pip install ".[rl]" stable-baselines3, then: python examples/train.py GAME [--steps N] [--seed N]
"""

import argparse
from pathlib import Path
from typing import Any, NamedTuple

import gymnasium
import torch
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor
from stable_baselines3.common.vec_env import VecNormalize
from torch.nn.functional import pad

import tricade.envs

BOT_FILE = """from stable_baselines3 import PPO
from tricade.envs import as_bot

model = PPO.load(__file__.removesuffix(".py"))
keywords = {keywords}
play = as_bot({env_id!r}, lambda seen: model.predict(seen, deterministic=True)[0], **keywords)
"""


class BallFromPaddle(BaseFeaturesExtractor):
    """Leaves out the bricks, and measures each ball from the paddle."""

    def __init__(self, space):
        super().__init__(space, features_dim=4 + 15 + 3)

    def forward(self, seen):
        paddle_x, is_there, ball_x = seen[:, :1], seen[:, 4:19:5], seen[:, 5:19:5]
        return torch.cat([seen[:, :19], 10 * is_there * (ball_x - paddle_x)], dim=1)


class FromTheHead(BaseFeaturesExtractor):
    """Centres the board on the head, so that a lesson learnt on one cell holds on all."""

    def __init__(self, space):
        self.reach = max(space.shape[:2]) - 1
        super().__init__(space, features_dim=2 * (2 * self.reach + 1) ** 2)

    def forward(self, boards):
        snake, head, apple = boards[..., 0], boards[..., 1], boards[..., 4]
        margin, side = (self.reach,) * 4, 2 * self.reach + 1
        # What lies off the board is as deadly as a body.
        padded = torch.stack([pad(snake, margin, value=1), pad(apple, margin)], dim=1)
        windows = padded.unfold(2, side, 1).unfold(3, side, 1)
        y, x = torch.unravel_index(head.flatten(1).argmax(1), head.shape[1:])
        return windows[torch.arange(len(boards)), :, y, x].flatten(1)


class RangeAndWind(BaseFeaturesExtractor):
    """Where the two tanks are, the wind, and the hill."""

    def __init__(self, space):
        super().__init__(space, features_dim=3 + 30)

    def forward(self, seen):
        return torch.cat(
            [10 * seen[:, :1] - 1, 10 * seen[:, 1:2] - 9, seen[:, 2:3], seen[:, 8:]], 1
        )


class NearerIsBetter(gymnasium.Wrapper):
    """A beginner hardly ever hits, so each shot also pays for how near it came."""

    def step(self, action):
        hits, rival_x = self.unwrapped.match.stats["hits"][0], self.unwrapped.match.game.tanks[1].x
        seen, _, terminated, truncated, info = self.env.step(action)
        match = self.unwrapped.match
        miss = abs(match.game.tanks[0].last_shot.landing.x - rival_x)
        reward = match.stats["hits"][0] - hits - min(miss / 300, 2)
        return seen, reward, terminated, truncated, info


class Lesson(NamedTuple):
    env_id: str
    keywords: dict[str, Any]
    features: type
    steps: int
    gamma: float
    wrapper: type | None = None


LESSONS = {
    "breakout": Lesson(
        "tricade/Breakout-v0",
        {"frameskip": 4, "terminal_on_life_loss": True},
        BallFromPaddle,
        steps=600_000,
        gamma=0.99,
    ),
    "snake": Lesson(
        "tricade/Snake-v0",
        {"width": 8, "height": 8, "start_length": 3, "max_episode_steps": 1000},
        FromTheHead,
        steps=600_000,
        gamma=0.95,
    ),
    "artillery": Lesson(
        "tricade/Artillery-v0",
        {"opponent": "normal"},
        RangeAndWind,
        steps=80_000,
        gamma=0,  # A shot has little to do with the next.
        wrapper=NearerIsBetter,
    ),
}


def new_model(lesson, seed):
    torch.set_num_threads(1)  # So small a network is only slowed by more.
    envs = make_vec_env(
        lambda: gymnasium.make(lesson.env_id, **lesson.keywords),
        n_envs=32,
        seed=1000 * seed,
        wrapper_class=lesson.wrapper,
    )
    return PPO(
        "MlpPolicy",
        VecNormalize(envs, norm_obs=False, gamma=lesson.gamma),
        policy_kwargs={"features_extractor_class": lesson.features, "log_std_init": -1},
        n_steps=64 if lesson.gamma else 16,
        batch_size=256 if lesson.gamma else 128,
        n_epochs=4,
        gamma=lesson.gamma,
        learning_rate=1e-3,
        ent_coef=0.01 if lesson.gamma else 0,
        seed=seed,
        device="cpu",
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=LESSONS)
    parser.add_argument("--steps", type=int, help="by default, a minute or two's worth")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    lesson, bot = LESSONS[args.game], Path(f"{args.game}_ppo_{args.seed}.py")
    if bot.exists() or bot.with_suffix(".zip").exists():
        parser.error(f"{bot} or its weights exist already: move them, or choose another --seed")

    steps = args.steps or lesson.steps
    print(f"Training for {steps:,} steps...", flush=True)
    new_model(lesson, args.seed).learn(steps).save(bot.with_suffix(".zip"))
    bot.write_text(BOT_FILE.format(env_id=lesson.env_id, keywords=lesson.keywords), "utf-8")
    rules = tricade.new_match(args.game).spec.options
    options = [f" --set {name}={value}" for name, value in lesson.keywords.items() if name in rules]
    print(f"Watch it with: tricade play {args.game}{''.join(options)} --player {bot}")


if __name__ == "__main__":
    main()
