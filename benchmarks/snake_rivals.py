"""Does each of Snake's rivals beat the one below it, and how long does it think?

python benchmarks/snake_rivals.py [DUELS]

Each seed is played from both seats on 32 × 20, so 200 duels are 100 seeds. A duel stops once
the survivor leads: scores never fall in a duel, so the winner is that of the full game.
"""

import statistics
import sys
import time
from collections import Counter, defaultdict

import tricade
from tricade.session.catalog import seat_seed

LADDER = (("easy", "random"), ("normal", "easy"), ("hard", "normal"))
NEEDED_SHARE = 0.7
QUARTER_FRAME_MS = 1000 / 60 / 4

Thoughts = dict[str, list[float]]


def play(names: tuple[str, ...], seed: int, thoughts: Thoughts, mode: str = "arcade") -> list[str]:
    """Returns who won, and adds the processor time of each decision to `thoughts`."""
    match = tricade.new_match("snake", mode, seed, snakes=len(names), width=32, ends="decided")
    bots = [tricade.new_bot("snake", name, seat_seed(seed, n)) for n, name in enumerate(names)]
    while match.outcome is None:
        commands = {}
        for seat in match.acting:
            began = time.process_time()
            commands[seat] = bots[seat](match.game, seat)
            thoughts[names[seat]].append(1000 * (time.process_time() - began))
        match.step(commands)
    return [names[seat] for seat in match.outcome.winners]


def report_thinking(title: str, thoughts: Thoughts) -> bool:
    quick = True
    for name, times in thoughts.items():
        slow = statistics.quantiles(times, n=100)[-1]
        print(
            f"{title}: {name} thinks {statistics.median(times):.2f} ms; 99th percentile {slow:.2f}"
        )
        quick &= slow <= QUARTER_FRAME_MS
    return quick


def main(duels: int = 200) -> int:
    passed = True
    thoughts = defaultdict(list)
    for better, worse in LADDER:
        wins = Counter()
        for number in range(duels):
            seed, swapped = divmod(number, 2)
            wins.update(play((worse, better) if swapped else (better, worse), seed, thoughts))
        print(f"{better} against {worse}: won {wins[better]}, lost {wins[worse]} of {duels}")
        passed &= wins[better] >= NEEDED_SHARE * duels
    passed &= report_thinking("duel", thoughts)

    thoughts.clear()
    for seed in range(max(1, duels // 100)):
        play(("hard", "normal", "easy", "normal"), seed, thoughts, "party")
    passed &= report_thinking("party", thoughts)
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
