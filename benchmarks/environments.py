"""Steps a second through Gymnasium: plain, compiled, in version 1.0, and in other people's games.

    python benchmarks/environments.py [--keep FOLDER] [--rounds N] [--puffer PYTHON] [WORD...]

Actions are random and drawn beforehand, resets are included, and time is by the clock. Each
environment has a process of its own, and they take many short turns, so that a busy computer
slows all alike; figures and ratios are medians over the rounds. Words choose among the comparisons.

It installs into FOLDER the peers (one brings the old pygame), the compiled wheel, and 1.0 out of
git. PufferLib needs its own Python. The peers are different games: a ratio compares the cost of a
step, and nothing more.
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
import zipfile
from pathlib import Path
from typing import Any

import gymnasium

ROOT = Path(__file__).resolve().parent.parent
RELEASE = "9b852dd7d527c1a75f606b6e0cf5a9878e9b63fc"
PEERS = (
    "ale-py==0.12.1",
    "minatar==1.0.15",
    "gymnasium-snake-game==0.2.1",
    "opencv-python-headless",
)
BATCH = 64
# Each name's module to import, its id and its keywords.
ENVIRONMENTS = {
    "Breakout": ("tricade.envs", "tricade/Breakout-v0", {}),
    "Snake": ("tricade.envs", "tricade/Snake-v0", {}),
    "Artillery": ("tricade.envs", "tricade/Artillery-v0", {}),
    "64 Breakouts": ("tricade.envs", "tricade/Breakout-v0", {"num_envs": BATCH}),
    "64 Snakes": ("tricade.envs", "tricade/Snake-v0", {"num_envs": BATCH}),
    "64 SnakeTwists": ("tricade.envs", "tricade/SnakeTwists-v0", {"num_envs": BATCH}),
    "512 Breakouts": ("tricade.envs", "tricade/Breakout-v0", {"num_envs": 512}),
    "512 on 2 workers": ("tricade.envs", "tricade/Breakout-v0", {"num_envs": 512, "workers": 2}),
    "512, frameskip 4": ("tricade.envs", "tricade/Breakout-v0", {"num_envs": 512, "frameskip": 4}),
    "the same on 2": (
        "tricade.envs",
        "tricade/Breakout-v0",
        {"num_envs": 512, "frameskip": 4, "workers": 2},
    ),
    "pixels": ("tricade.envs", "tricade/Breakout-v0", {"obs_type": "pixels", "frameskip": 4}),
    "ALE": ("ale_py", "ALE/Breakout-v5", {"frameskip": 1}),
    "MinAtar": ("minatar.gym", "MinAtar/Breakout-v1", {}),
    "gymnasium-snake-game": ("gymnasium_snake_game", "Snake-v1", {"width": 20, "height": 20}),
    "PufferLib": ("pufferlib.ocean.breakout.breakout", "", {"num_envs": BATCH, "frameskip": 2}),
}
# Ours and the yardstick, each as "whose: name", and the target.
COMPARISONS = [
    ("compiled: Breakout", "peer: MinAtar", 1.5),
    ("compiled: 64 Breakouts", "peer: MinAtar", None),
    ("compiled: 512 on 2 workers", "compiled: 512 Breakouts", 1.7),
    ("compiled: 512 on 2 workers", "peer: MinAtar", 4),
    ("compiled: the same on 2", "compiled: 512, frameskip 4", None),
    ("compiled: 64 SnakeTwists", "peer: MinAtar", 0.5),
    ("compiled: 64 Snakes", "peer: MinAtar", 3),
    ("compiled: Artillery", "1.0: Artillery", 12),
    ("compiled: pixels", "peer: ALE", 5),
    ("compiled: Snake", "peer: gymnasium-snake-game", None),
    ("compiled: 64 Breakouts", "puffer: PufferLib", None),
    ("plain: Breakout", "1.0: Breakout", 0.67),
    ("plain: Snake", "1.0: Snake", 0.67),
    ("plain: Artillery", "1.0: Artillery", 0.67),
    ("plain: 64 Breakouts", "peer: MinAtar", None),
    ("plain: 64 Snakes", "peer: MinAtar", None),
    ("plain: pixels", "peer: ALE", None),
]
ACTIONS_DRAWN = 10_007
TURN_SECONDS = 0.1
WARM_UP_ROUNDS = 5


def make(name: str) -> tuple[Any, list[Any]]:
    module, env_id, keywords = ENVIRONMENTS[name]
    imported = importlib.import_module(module)
    if hasattr(imported, "register_envs"):
        imported.register_envs()
    if name == "PufferLib":
        env = imported.Breakout(**keywords)
    elif "num_envs" in keywords:
        env = gymnasium.make_vec(env_id, **keywords)
    else:
        env = gymnasium.make(env_id, **keywords)
    if name == "ALE":  # Grey, 84 × 84, and the brighter of the last two frames in four.
        env = gymnasium.wrappers.AtariPreprocessing(env)
    env.action_space.seed(0)
    env.reset(seed=0)
    return env, [env.action_space.sample() for _ in range(ACTIONS_DRAWN)]


def take_turns(name: str) -> None:
    """Answer each line of input with a turn's steps a second. A batch's step counts for many."""
    env, actions = make(name)
    games = ENVIRONMENTS[name][2].get("num_envs", 1)
    chance, steps = random.Random(0), 5
    for _ in sys.stdin:
        drawn = chance.choices(actions, k=steps)
        started = time.perf_counter()
        for action in drawn:
            _, _, terminated, truncated, _ = env.step(action)
            if games == 1 and (terminated or truncated):
                env.reset()
        rate = steps / max(time.perf_counter() - started, 1e-3)
        steps = 1 + round(rate * TURN_SECONDS)
        print(f"rate {rate * games}", flush=True)


def share_in_flight() -> float:
    """Of Breakout's steps, so that its figure is not that of a ball at rest."""
    env, actions = make("Breakout")
    flying = 0
    for action in actions:
        _, _, terminated, truncated, _ = env.step(action)
        flying += any(ball.held_at is None for ball in env.unwrapped.match.game.balls)
        if terminated or truncated:
            env.reset()
    return flying / len(actions)


def peers_python(folder: Path) -> str:
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if not python.exists():
        venv.create(folder, with_pip=True)
        same = f"gymnasium=={gymnasium.__version__}"  # So that all pay for the same wrappers.
        subprocess.run([python, "-m", "pip", "install", "-q", same, *PEERS], check=True)
    return str(python)


def compiled_source(folder: Path, python_with_pip: str) -> Path:
    if not folder.exists():
        install = [python_with_pip, "-m", "pip", "install", "-q", "--no-deps", "--target", folder]
        subprocess.run([*install, ROOT], env=os.environ | {"TRICADE_COMPILE": "1"}, check=True)
    return folder


def released_source(folder: Path) -> Path:
    if not folder.exists():
        archive = folder.with_suffix(".zip")
        subprocess.run(["git", "archive", "-o", archive, RELEASE, "src"], cwd=ROOT, check=True)
        zipfile.ZipFile(archive).extractall(folder)
    return folder / "src"


def start(entrant: str, folder: Path, puffer: str) -> subprocess.Popen[str]:
    whose, name = entrant.split(": ")
    python, source = sys.executable, ROOT / "src"
    if whose == "peer":
        python = peers_python(folder / "peers")
    elif whose == "puffer":
        python = puffer
    elif whose == "compiled":
        source = compiled_source(folder / "compiled", peers_python(folder / "peers"))
    elif whose == "1.0":
        source = released_source(folder / "old")
    return subprocess.Popen(
        [python, __file__, "--only", name],
        env=os.environ | {"PYTHONPATH": str(source)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def measure(entrants: list[str], count: int, folder: Path, puffer: str) -> dict[str, list[float]]:
    rounds: dict[str, list[float]] = {entrant: [] for entrant in entrants}
    with contextlib.ExitStack() as running:
        processes = {each: running.enter_context(start(each, folder, puffer)) for each in rounds}
        for _ in range(WARM_UP_ROUNDS + count):
            for entrant, process in processes.items():
                print(file=process.stdin, flush=True)
                answer = next(line for line in process.stdout if line.startswith("rate "))
                rounds[entrant].append(float(answer.split()[1]))
    return {entrant: figures[WARM_UP_ROUNDS:] for entrant, figures in rounds.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("words", nargs="*", help="such as `compiled Snake`")
    parser.add_argument("--keep", type=Path, help="use again what was installed here")
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--puffer", default="", help="a Python that has PufferLib 2.0.6")
    parser.add_argument("--only", choices=ENVIRONMENTS, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.only:
        take_turns(args.only)
        return

    chosen = [
        (ours, theirs, target)
        for ours, theirs, target in COMPARISONS
        if all(word in ours for word in args.words) and (args.puffer or "puffer" not in theirs)
    ]
    with tempfile.TemporaryDirectory() as scratch:
        folder = (args.keep or Path(scratch)).resolve()
        folder.mkdir(exist_ok=True)
        entrants = [entrant for row in chosen for entrant in row[:2]]
        rounds = measure(entrants, args.rounds, folder, args.puffer)
    for ours, theirs, target in chosen:
        ratio = statistics.median(a / b for a, b in zip(rounds[ours], rounds[theirs], strict=True))
        rates = [f"{each:27} {statistics.median(rounds[each]):9,.0f}" for each in (ours, theirs)]
        print(*rates, f"× {ratio:5.2f}", f"target {target}" if target else "", sep="   ")
    print(f"A ball is in flight on {share_in_flight():.1%} of Breakout's steps")


if __name__ == "__main__":
    main()
