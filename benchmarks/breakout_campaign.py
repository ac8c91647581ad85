"""How hard is each level of Breakout's campaign?

Each bot starts each level afresh, with three hearts, once for every seed. Then each plays the
whole campaign from the first level.

    python benchmarks/breakout_campaign.py --seeds 10 --levels 1 2 3 --no-runs
"""

import argparse
import statistics

import tricade
from tricade.games.breakout import SPEC

GIVE_UP_SECONDS = 600
"""Of game time on one level."""


def play(
    bot_name: str, seed: int, mode: str, first_level: int, last_level: int, **options: object
) -> tuple[list[float], int]:
    """The seconds that each cleared level took, and the hearts lost on the way."""
    match = tricade.new_match("breakout", mode, seed, level=first_level, **options)
    bot = tricade.new_bot("breakout", bot_name, seed)
    game, seconds, lost = match.game, [], 0
    while game.outcome is None and first_level + len(seconds) <= last_level:
        for event in match.step({0: bot(game, 0)}):
            lost += event.kind == "life_lost"
            if event.kind == "level_cleared":
                seconds.append((game.tick - game.level_tick) / game.tick_rate)
        if game.tick - game.level_tick > GIVE_UP_SECONDS * game.tick_rate:
            break
    return seconds, lost


def median(values: list[float]) -> str:
    return f"{statistics.median(values):.0f} s" if values else "-"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--mode", default="campaign", choices=["campaign", "breakthrough"])
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--bots", nargs="+", default=["best", "casual"])
    parser.add_argument("--levels", type=int, nargs="*", help="all, unless some or none are named")
    parser.add_argument("--no-runs", action="store_true", help="leave out the whole campaigns")
    args = parser.parse_args()
    levels = SPEC.modes[args.mode].rules.levels
    seeds = range(args.seeds)

    for number in range(1, len(levels) + 1) if args.levels is None else args.levels:
        line = f"{number:2} {levels[number - 1].name:20}"
        for name in args.bots:
            games = [play(name, seed, args.mode, number, number) for seed in seeds]
            times = [seconds[0] for seconds, _ in games if seconds]
            lost = statistics.mean(lost for _, lost in games)
            line += f" | {name} {len(times) / len(games):4.0%} {median(times):>5} {lost:.1f} lost"
        print(line, flush=True)

    for name in [] if args.no_runs else args.bots:
        runs = [play(name, seed, args.mode, 1, len(levels))[0] for seed in seeds]
        times = [seconds for run in runs for seconds in run]
        print(
            f"{name}: finished {sum(len(run) == len(levels) for run in runs)} of {len(runs)};",
            f"median level {median(times)}, longest {max(times, default=0):.0f} s;",
            f"levels cleared {sorted(len(run) for run in runs)}",
            flush=True,
        )


if __name__ == "__main__":
    main()
