"""Steps a second through `gymnasium.make`, beside other people's environments.

    python benchmarks/environments.py [--peers FOLDER] [--rounds N] [--seconds S]

Actions are random and drawn beforehand, resets are included, and time is processor time. Each
environment runs in a process of its own, in turns, and the median round counts. The peers are
installed into a virtual environment in FOLDER, because one of them brings the old pygame.
They are different games: a ratio compares the cost of a step, and nothing more.
"""

import argparse
import importlib
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
import venv
from pathlib import Path
from typing import Any

import gymnasium

PEER_PACKAGES = ("ale-py==0.12.1", "minatar==1.0.15", "gymnasium-snake-game==0.2.1")
ALE = {"obs_type": "ram", "frameskip": 1}
# Each name's module to import, its id and its keywords.
ENVIRONMENTS = {
    "Tricade Breakout": ("tricade.envs", "tricade/Breakout-v0", {"mode": "campaign"}),
    "ale-py Breakout": ("ale_py", "ALE/Breakout-v5", ALE),
    "MinAtar Breakout": ("minatar.gym", "MinAtar/Breakout-v1", {}),
    "Tricade Snake": ("tricade.envs", "tricade/Snake-v0", {"width": 20, "height": 20}),
    "gymnasium-snake-game": ("gymnasium_snake_game", "Snake-v1", {"width": 20, "height": 20}),
    "Tricade Artillery": ("tricade.envs", "tricade/Artillery-v0", {}),
}
COMPARISONS = (
    ("Tricade Breakout", "ale-py Breakout"),
    ("Tricade Breakout", "MinAtar Breakout"),
    ("Tricade Snake", "gymnasium-snake-game"),
)
ACTIONS_DRAWN = 10_007
STEPS_BETWEEN_LOOKS_AT_THE_CLOCK = 200


def make(name: str) -> tuple[gymnasium.Env[Any, Any], list[Any]]:
    module, env_id, keywords = ENVIRONMENTS[name]
    imported = importlib.import_module(module)
    if hasattr(imported, "register_envs"):
        imported.register_envs()
    env = gymnasium.make(env_id, **keywords)
    env.action_space.seed(0)
    env.reset(seed=0)
    return env, [env.action_space.sample() for _ in range(ACTIONS_DRAWN)]


def steps_a_second(name: str, seconds: float) -> float:
    env, actions = make(name)
    chance = random.Random(0)
    steps, spent = 0, 0.0
    while spent < seconds:
        batch = chance.choices(actions, k=STEPS_BETWEEN_LOOKS_AT_THE_CLOCK)
        started = time.process_time()
        for action in batch:
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()
        spent += time.process_time() - started
        steps += len(batch)
    return steps / spent


def share_in_flight() -> float:
    """Of Breakout's steps, so that its figure is not that of a ball at rest."""
    env, actions = make("Tricade Breakout")
    flying = 0
    for action in actions:
        _, _, terminated, truncated, _ = env.step(action)
        flying += any(ball.held_at is None for ball in env.unwrapped.match.game.balls)
        if terminated or truncated:
            env.reset()
    return flying / len(actions)


def peers_python(folder: Path) -> Path:
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if not python.exists():
        venv.create(folder, with_pip=True)
    same = f"gymnasium=={gymnasium.__version__}"  # So that all pay for the same wrappers.
    subprocess.run([python, "-m", "pip", "install", "-q", same, *PEER_PACKAGES], check=True)
    return python


def measured_by(python: Path | str, name: str, seconds: float) -> float:
    command = [python, __file__, "--only", name, "--seconds", str(seconds)]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
    return float(done.stdout.splitlines()[-1])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--peers", type=Path, help="keep the peers here, for the next run")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=2)
    parser.add_argument("--only", choices=ENVIRONMENTS, help="one figure, in this process")
    args = parser.parse_args()
    if args.only:
        print(steps_a_second(args.only, args.seconds))
        return

    rounds: dict[str, list[float]] = {name: [] for name in ENVIRONMENTS}
    with tempfile.TemporaryDirectory() as scratch:
        theirs = peers_python(args.peers or Path(scratch))
        for _ in range(args.rounds):
            for name, figures in rounds.items():
                python = sys.executable if name.startswith("Tricade") else theirs
                figures.append(measured_by(python, name, args.seconds))

    for name, figures in rounds.items():
        spread = f"{min(figures):,.0f} to {max(figures):,.0f}"
        print(f"{name:22} {statistics.median(figures):9,.0f} steps a second ({spread})")
    for ours, peer in COMPARISONS:
        ratio = statistics.median(rounds[ours]) / statistics.median(rounds[peer])
        print(f"{ours} is {ratio:.2f} times as fast as {peer}")
    print(f"A ball is in flight on {share_in_flight():.1%} of Breakout's steps")


if __name__ == "__main__":
    main()
