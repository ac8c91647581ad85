"""How often Artillery's bots hit, who beats whom, and how long one of their ticks can take.

    python benchmarks/artillery_bots.py [--mode duel] [--shots 3000] [--seeds 100]

The exit status is 1 if a figure misses its target.
"""

import argparse
import itertools
import statistics
import sys
import time
from collections import Counter
from collections.abc import Sequence

import tricade
from tricade import Match
from tricade.session.catalog import seat_seed

LADDER = ("random", "easy", "normal", "hard", "best")
HIT_TARGETS = {"easy": (9, 21), "normal": (29, 41), "hard": (59, 71), "best": (95, 100)}
FRAME_MS = 1000 / 60


def play(
    mode: str, names: Sequence[str], seed: int, call_times: list[float] | None = None
) -> Match:
    """One match. Appends the processor time of each call to a bot to `call_times`."""
    match = tricade.new_match("artillery", mode, seed)
    bots = [tricade.new_bot("artillery", name, seat_seed(seed, n)) for n, name in enumerate(names)]
    while match.outcome is None:
        commands = {}
        for seat in match.acting:
            started = time.process_time()
            commands[seat] = bots[seat](match.game, seat)
            if call_times is not None:
                call_times.append(time.process_time() - started)
        match.step(commands)
    return match


def marksmanship(mode: str, name: str, shots: int) -> Counter[object]:
    """Shots, hits and hits on itself, in matches against its own kind."""
    tally = Counter()
    seeds = itertools.count()
    while tally["shots"] < shots:
        match = play(mode, (name, name), next(seeds))
        hits = sum(match.stats["hits"])
        tally.update(shots=sum(match.stats["shots"]), hits=hits, own=sum(match.scores) - hits)
    return tally


def contest(mode: str, stronger: str, weaker: str, seeds: int) -> Counter[object]:
    """The stronger bot's wins, and each bot's shots and hits, with each seed from both seats."""
    tally = Counter()
    for seed, seat in itertools.product(range(seeds), (0, 1)):
        names = (stronger, weaker) if seat == 0 else (weaker, stronger)
        match = play(mode, names, seed)
        tally.update(matches=1, wins=match.outcome.winners == (seat,))
        for each, name in enumerate(names):
            tally[name, "shots"] += match.stats["shots"][each]
            tally[name, "hits"] += match.stats["hits"][each]
    return tally


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--mode", default="duel", choices=("duel", "classic", "arsenal"))
    parser.add_argument("--shots", type=int, default=3000)
    parser.add_argument("--seeds", type=int, default=100)
    args = parser.parse_args()
    met = []

    for name, (low, high) in HIT_TARGETS.items():
        tally = marksmanship(args.mode, name, args.shots)
        hits, own = (100 * tally[key] / tally["shots"] for key in ("hits", "own"))
        print(f"{name:7} hits {hits:5.1f}% and itself {own:.2f}% of {tally['shots']} shots")
        met += [low <= hits <= high, own < 1]

    for weaker, stronger in itertools.pairwise(LADDER):
        tally = contest(args.mode, stronger, weaker, args.seeds)
        wins = 100 * tally["wins"] / tally["matches"]
        rates = [tally[name, "hits"] / tally[name, "shots"] for name in (stronger, weaker)]
        print(
            f"{stronger:7} beats {weaker:7} in {wins:5.1f}% of {tally['matches']} matches"
            f" (hitting {rates[0]:.0%} to {rates[1]:.0%})"
        )
        met.append(wins >= 75)

    times = []
    for seed in range(50):
        play(args.mode, ("normal", "best"), seed, times)
    slowest, usual = 1000 * max(times), 1000 * statistics.quantiles(times, n=100)[98]
    print(
        f"slowest of {len(times)} calls to a bot: {slowest:.2f} ms, or {slowest / FRAME_MS:.0%}"
        f" of a frame at 60 Hz (99th percentile {usual:.2f} ms)"
    )
    met.append(slowest < FRAME_MS / 2)
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
