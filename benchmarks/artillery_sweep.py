"""Fires every shot there is, and checks Artillery's promises about each.

    python benchmarks/artillery_sweep.py [--shells plain blast ...] [--hills 5000]

The exit status is 1 if any is broken.
"""

import argparse
import itertools
import sys

import tricade
from tricade import Match
from tricade.games.artillery import Command, ShellKind, predict
from tricade.games.artillery.ballistics.blocks import BlockTerrain

TALLEST_HILL = [0] * 6 + [2, 4, 6, 8, *[10] * 10, 8, 6, 4, 2] + [0] * 6
ELEVATIONS, STRENGTHS, WINDS = range(91), range(10, 101), range(-10, 11)


def on_tallest_hill(wind: int, seat: int = 0) -> Match:
    match = tricade.new_match("artillery", "arsenal", seed=1)
    match.game.blocks = BlockTerrain.of_heights(TALLEST_HILL)
    match.game.wind, match.game.turn = wind, seat
    return match


def check_turns(shell: ShellKind) -> bool:
    """Every elevation and strength, in the strongest wind from each side."""
    shots = bad_endings = bad_predictions = longest = 0
    for wind, elevation, strength in itertools.product((-10, 10), ELEVATIONS, STRENGTHS):
        match = on_tallest_hill(wind)
        predicted = predict(match.game, 0, elevation, strength, shell)
        order = Command(elevation=elevation, strength=strength, shell=shell, fire=True)
        events = match.step({0: order})
        while not match.acting and match.seconds < 20:
            events += match.step({})
        longest = max(longest, match.seconds)
        events += match.step({}) + match.step({})
        endings = [event for event in events if event.kind == "turn"]
        shots += 1
        bad_endings += len(endings) != 1 or match.acting != (1,)
        bad_predictions += predicted != match.game.tanks[0].last_shot.landing
    print(
        f"{shell:8} {shots} shots: {bad_endings} turns did not end exactly once,"
        f" {bad_predictions} landed off the prediction; the longest took {longest:.1f} s"
    )
    return not bad_endings and not bad_predictions


def check_reach(hills: int) -> bool:
    """A shot that clears the tallest hill clears every hill that fits inside it."""
    misfits = 0
    for seed in range(hills):
        columns = tricade.new_match("artillery", seed=seed).game.blocks.columns
        misfits += any(len(c) > most for c, most in zip(columns, TALLEST_HILL, strict=True))
    ways = []
    for wind, seat in itertools.product(WINDS, (0, 1)):
        game, aims = (
            on_tallest_hill(wind, seat).game,
            itertools.product(range(45, 80), range(55, 101)),
        )
        ways.append(sum(predict(game, seat, *aim).seat == 1 - seat for aim in aims))
    print(
        f"{misfits} of {hills} hills stick out of the tallest; over that one, from either seat"
        f" and in any wind, at least {min(ways)} aims hit"
    )
    return not misfits and min(ways) > 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--shells", nargs="+", type=ShellKind, default=list(ShellKind))
    parser.add_argument("--hills", type=int, default=5000)
    args = parser.parse_args()
    results = [check_reach(args.hills), *(check_turns(shell) for shell in args.shells)]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
