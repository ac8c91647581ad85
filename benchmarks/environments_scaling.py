"""Whether a step costs more when there is more on the board. Resets are not timed.

python benchmarks/environments_scaling.py
"""

import pickle
import random
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import gymnasium

import tricade.envs  # noqa: F401 (registers the environments)
from tricade.games.breakout.levels.level import COLUMNS, EMPTY, ROWS, Level
from tricade.games.breakout.levels.writer import write_set

ROUNDS = 41
SIDE = 64
DOWN, RIGHT = 1, 3
SPIRAL = ([DOWN] + [RIGHT] * (SIDE - 1)) * SIDE
"""With wrapping edges, this visits every cell and comes back to the first."""
BREAKOUT_STEPS = 3000

Timer = Callable[[], float]
"""Plays for a while, and gives the seconds of one step."""


def snake(length: int) -> Timer:
    """One lap of the board, by a snake that has wholly slid in."""
    env = gymnasium.make(
        "tricade/Snake-v0", width=SIDE, height=SIDE, wrap=True, start_length=length
    )
    env.reset(seed=0)
    for action in SPIRAL:
        env.step(action)
    assert length <= len(env.unwrapped.match.game.snakes[0].body) < length + 10
    saved = pickle.dumps(env)

    def lap() -> float:
        copy = pickle.loads(saved)
        started = time.process_time()
        for action in SPIRAL:
            copy.step(action)
        seconds = time.process_time() - started
        assert copy.unwrapped.match.outcome is None
        return seconds / len(SPIRAL)

    return lap


def breakout(bricks: int, folder: Path, gap: int = 0) -> Timer:
    """Random play against a wall of so many bricks, laid from the top after `gap` cells."""
    cells = (EMPTY * gap + "a" * bricks).ljust(ROWS * COLUMNS, EMPTY)
    rows = tuple(cells[start : start + COLUMNS] for start in range(0, len(cells), COLUMNS))
    path = folder / f"wall{bricks}"
    write_set(path, [Level("Wall", "Tricade", rows)])
    env = gymnasium.make("tricade/Breakout-v0", levels=path)
    env.reset(seed=0)
    assert len(env.unwrapped.match.game.bricks) == bricks
    chance = random.Random(0)

    def play() -> float:
        steps, seconds = 0, 0.0
        while steps < BREAKOUT_STEPS:
            actions = chance.choices(range(3), k=BREAKOUT_STEPS)
            env.reset()
            started = time.process_time()
            for action in actions:
                steps += 1
                if env.step(action)[2]:
                    break
            seconds += time.process_time() - started
        return seconds / steps

    return play


def compare(title: str, small: Timer, large: Timer) -> None:
    pairs = [(small(), large()) for _ in range(ROUNDS)]
    little, much = (statistics.median(side) * 1e6 for side in zip(*pairs, strict=True))
    print(f"{title}: {little:.1f} and {much:.1f} µs a step, a ratio of {much / little:.2f}")


if __name__ == "__main__":
    compare("Snake, 5 and 3,000 cells", snake(5), snake(3000))
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        high, low, full = breakout(25, folder), breakout(25, folder, gap=225), breakout(250, folder)
    compare("Breakout, 25 bricks at the bottom of the wall and all 250", low, full)
    compare("Breakout, 25 bricks at the top, far from the ball, and all 250", high, full)
