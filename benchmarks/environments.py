"""Steps a second through `gymnasium.make`, beside other people's environments.

    python benchmarks/environments.py [--peers FOLDER] [--rounds N]

Actions are random and drawn beforehand, resets are included, and time is processor time. Each
environment has a process of its own, and they take many short turns, so that a busy computer
slows all alike; figures and ratios are medians over the rounds. The peers are installed into a
virtual environment in FOLDER, because one of them brings the old pygame.
They are different games: a ratio compares the cost of a step, and nothing more.
"""

import argparse
import contextlib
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
TURN_SECONDS = 0.05
WARM_UP_ROUNDS = 5


def make(name: str) -> tuple[gymnasium.Env[Any, Any], list[Any]]:
    module, env_id, keywords = ENVIRONMENTS[name]
    imported = importlib.import_module(module)
    if hasattr(imported, "register_envs"):
        imported.register_envs()
    env = gymnasium.make(env_id, **keywords)
    env.action_space.seed(0)
    env.reset(seed=0)
    return env, [env.action_space.sample() for _ in range(ACTIONS_DRAWN)]


def take_turns(name: str) -> None:
    """Answer each line of input with a turn's steps a second."""
    env, actions = make(name)
    chance, steps = random.Random(0), 5
    for _ in sys.stdin:
        batch = chance.choices(actions, k=steps)
        started = time.process_time()
        for action in batch:
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()
        rate = steps / max(time.process_time() - started, 1e-3)
        steps = 1 + round(rate * TURN_SECONDS)
        print(f"rate {rate}", flush=True)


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


def measure(theirs: Path, count: int) -> dict[str, list[float]]:
    rounds: dict[str, list[float]] = {name: [] for name in ENVIRONMENTS}
    with contextlib.ExitStack() as running:
        processes = {}
        for name in ENVIRONMENTS:
            command = [sys.executable if "Tricade" in name else theirs, __file__, "--only", name]
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
            processes[name] = running.enter_context(subprocess.Popen(command, text=True, **pipes))
        for _ in range(WARM_UP_ROUNDS + count):
            for name, process in processes.items():
                print(file=process.stdin, flush=True)
                answer = next(line for line in process.stdout if line.startswith("rate "))
                rounds[name].append(float(answer.split()[1]))
    return {name: figures[WARM_UP_ROUNDS:] for name, figures in rounds.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--peers", type=Path, help="keep the peers here, for the next run")
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--only", choices=ENVIRONMENTS, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.only:
        take_turns(args.only)
        return

    with tempfile.TemporaryDirectory() as scratch:
        rounds = measure(peers_python(args.peers or Path(scratch)), args.rounds)
    for name, figures in rounds.items():
        print(f"{name:22} {statistics.median(figures):9,.0f} steps a second")
    for ours, peer in COMPARISONS:
        ratio = statistics.median(a / b for a, b in zip(rounds[ours], rounds[peer], strict=True))
        print(f"{ours} is {ratio:.2f} times as fast as {peer}")
    print(f"A ball is in flight on {share_in_flight():.1%} of Breakout's steps")


if __name__ == "__main__":
    main()
