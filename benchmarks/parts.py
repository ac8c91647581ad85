"""What the deep modes' benchmarks share. A part yields lines, given how much of it to play."""

import argparse
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import Any

from tricade.tournament.intervals import rate_interval

Line = tuple[str, bool]
"""A measurement, and whether it meets its target."""
Part = Callable[[float], Iterator[Line]]


def many(play: Callable[[Any], Any], cases: Iterable[Any]) -> list[Any]:
    """A result for each case, on every core."""
    with ProcessPoolExecutor() as pool:
        return list(pool.map(play, cases))


def seeded(play: Callable[[int], Any], count: float) -> list[Any]:
    return many(play, range(math.ceil(count)))


def interval(results: Sequence[bool]) -> str:
    """The share of some games that were won, with its 95% interval."""
    share = sum(results) / len(results)
    low, high = rate_interval(share, len(results))
    return f"{share:.0%} of {len(results)} ({low:.0%} to {high:.0%})"


def main(about: str, *parts: Part) -> int:
    named = {part.__name__: part for part in parts}
    parser = argparse.ArgumentParser(description=about.splitlines()[0])
    parser.add_argument("parts", nargs="*", default=named)
    parser.add_argument("--share", type=float, default=1)
    args, all_met = parser.parse_args(), True
    for part in args.parts:
        for text, is_met in named[part](args.share):
            print(text if is_met else f"{text}: MISSED", flush=True)
            all_met &= is_met
    return int(not all_met)
