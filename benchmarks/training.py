"""What examples/train.py reaches, beside `random` and our bots: a table, and the manual's chart.

    pip install stable-baselines3 matplotlib, then: python benchmarks/training.py [GAME...]

Each policy is scored as a bot in ordinary matches, on seeds that no training used, at each fifth
of its training. Time is the processor's, and leaves out the scoring.
"""

import argparse
import json
import sys
import time
from pathlib import Path
from statistics import mean

import matplotlib.pyplot as plt

from tricade import new_match, tournament
from tricade.core.game import Bot
from tricade.envs import as_bot

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT / "examples"))
from train import LESSONS, new_model  # noqa: E402

CHART = ROOT / "docs" / "images" / "training.png"
SEEDS, STAGES = 3, 5
FIRST_TEST_SEED = 1 << 40
# What is scored, the number of games, their limit in ticks, and the rival.
TESTS = {
    "breakout": ("Points in two minutes", 10, 14_400, None),
    "snake": ("Apples on 8 × 8", 50, 2000, None),
    "artillery": ("Points in a duel to 3 with normal", 40, 200_000, "normal"),
}
Curve = list[tuple[float, float]]
"""Minutes of training, and the score then."""


def score(game: str, player: str | Bot) -> float:
    _, games, max_ticks, rival = TESTS[game]
    known = new_match(game).spec.options
    rules = {name: value for name, value in LESSONS[game].keywords.items() if name in known}
    players = [player, rival] if rival else [player]
    fixtures = tournament.schedule(
        game, players, seed=FIRST_TEST_SEED, games=games, max_ticks=max_ticks, **rules
    )
    results = [tournament.play(fixture) for fixture in fixtures]
    assert not any(result.failure for result in results)
    # With a rival, each seed is played from both seats in turn.
    return mean(result.scores[place % len(players)] for place, result in enumerate(results))


def train(game: str, seed: int) -> Curve:
    lesson = LESSONS[game]
    model = new_model(lesson, seed)
    bot = as_bot(
        lesson.env_id, lambda seen: model.predict(seen, deterministic=True)[0], **lesson.keywords
    )
    minutes, curve = 0.0, [(0.0, score(game, bot))]
    for _ in range(STAGES):
        started = time.process_time()
        model.learn(lesson.steps // STAGES, reset_num_timesteps=False)
        minutes += (time.process_time() - started) / 60
        curve.append((minutes, score(game, bot)))
        print(game, seed, json.dumps(curve[-1]), file=sys.stderr)
    return curve


def draw(axes: plt.Axes, game: str, curves: list[Curve], bots: dict[str, float]) -> None:
    for seed, curve in enumerate(curves):
        axes.plot(*zip(*curve, strict=True), marker=".", label=f"PPO, seed {seed}")
    lines: dict[float, list[str]] = {}
    height = max(*bots.values(), *(points for curve in curves for _, points in curve))
    for name, points in sorted(bots.items(), key=lambda bot: -bot[1]):
        axes.axhline(points, color="grey", linewidth=0.7, linestyle=":")
        # Bots that score alike share a label.
        near = next((other for other in lines if abs(other - points) < height / 20), points)
        lines.setdefault(near, []).append(name)
    for points, names in lines.items():
        place = axes.get_yaxis_transform()
        axes.text(1.02, points, "\n".join(names), transform=place, va="center", color="dimgrey")
    axes.set(title=game.title(), xlabel="Minutes of processor time", ylabel=TESTS[game][0])
    axes.spines[["top", "right"]].set_visible(False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=list(LESSONS), help="only all make the chart")
    games = parser.parse_args().games
    figure, panels = plt.subplots(1, len(LESSONS), figsize=(12, 3.6), layout="constrained")
    for game, axes in zip(games, panels, strict=False):
        curves = [train(game, seed) for seed in range(SEEDS)]
        bots = {name: score(game, name) for name in new_match(game).spec.bots}
        draw(axes, game, curves, bots)
        reached = ", ".join(f"{curve[-1][1]:,.2f}" for curve in curves)
        minutes = mean(curve[-1][0] for curve in curves)
        others = ", ".join(f"{name} {points:,.2f}" for name, points in bots.items())
        print(f"{game}: PPO {reached} after {minutes:.1f} minutes each; {others}", flush=True)
    if games == list(LESSONS):
        panels[0].legend(frameon=False, loc=(0.55, 0.6))
        figure.savefig(CHART, dpi=100)


if __name__ == "__main__":
    main()
