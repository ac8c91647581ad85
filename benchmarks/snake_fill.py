"""Does Snake's `best` always fill the board, and in how many moves?

python benchmarks/snake_fill.py [SIDE GAMES]

Every game starts from length 1 with a solid tail. The seeds are 0, 1, 2...
"""

import statistics
import sys
import time

import tricade

USUAL_RUNS = ((8, 1000), (20, 30))
MAX_MOVES = {8: 510, 20: 11_600}


def measure(side: int, games: int) -> bool:
    moves, thoughts, filled = [], [], 0
    for seed in range(games):
        options = {"width": side, "height": side, "start_length": 1, "solid_tail": True}
        match = tricade.new_match("snake", "arcade", seed, **options)
        bot = tricade.new_bot("snake", "best", seed)
        while match.outcome is None:
            began = time.process_time()
            command = bot(match.game, 0)
            thoughts.append(1000 * (time.process_time() - began))
            match.step({0: command})
        filled += match.outcome.reason == "filled"
        moves.append(match.ticks)
    mean, error = statistics.mean(moves), statistics.stdev(moves) / games**0.5
    slow = statistics.quantiles(thoughts, n=100)[-1]
    print(
        f"{side} × {side}: filled {filled} of {games} in a mean of {mean:.1f} ± {error:.1f} moves"
    )
    print(f"  a move takes {statistics.mean(thoughts):.2f} ms; 99th percentile {slow:.2f}")
    return filled == games and mean <= MAX_MOVES.get(side, mean)


if __name__ == "__main__":
    runs = [map(int, sys.argv[1:])] if sys.argv[1:] else USUAL_RUNS
    results = [measure(*run) for run in runs]
    sys.exit(0 if all(results) else 1)
