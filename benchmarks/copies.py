"""What `Match.copy` costs: against another release's, and late in a game against early.

    python benchmarks/copies.py OLD/src      OLD is a checkout of 1.0.0

Targets: 30 times as fast as 1.0's, and the same after half an hour as after a minute.
"""

import multiprocessing
import sys
import time
import timeit
from multiprocessing.connection import Connection
from typing import Any

MIN_GAIN, MAX_GROWTH = 30, 1.25
TURNS = 15
MOMENTS = [
    ("breakout", "campaign", 20),
    ("breakout", "classic", 2),
    ("breakout", "sets", 20),
    ("snake", "classic", 1),
    ("snake", "arcade", 20),
    ("snake", "party", 30),
    ("snake", "maze", 5),
    ("artillery", "duel", 0),
    ("artillery", "arsenal", 12),
    ("artillery", "practice", 12),
]
"""A game, a mode, and the seconds for which `best` has played it."""


def microseconds(work: Any) -> float:
    return 1e6 * timeit.timeit(work, number=40, timer=time.process_time) / 40


def serve(source: str, asker: Connection) -> None:
    """Time the moments that are asked for, with the Tricade in some folder."""
    sys.path.insert(0, source)
    import tricade

    matches = []
    for game, mode, seconds in MOMENTS:
        match = tricade.new_match(game, mode, seed=1)
        bots = [tricade.new_bot(game, "best", seat) for seat in range(len(match.scores))]
        while match.seconds < seconds and not match.outcome:
            match.step({seat: bots[seat](match.game, seat) for seat in match.acting})
        matches.append(match)
    while True:
        asker.send(microseconds(matches[asker.recv()].copy))


def gains(old_source: str) -> list[float]:
    """The two releases take turns, so that both meet the same changes in the computer's pace."""
    servers = []
    for source in (old_source, "src"):
        ours, theirs = multiprocessing.Pipe()
        multiprocessing.Process(target=serve, args=(source, theirs), daemon=True).start()
        servers.append(ours)
    found = []
    for number, (game, mode, _) in enumerate(MOMENTS):
        times: list[list[float]] = [[], []]
        for _ in range(TURNS):
            for server, taken in zip(servers, times, strict=True):
                server.send(number)
                taken.append(server.recv())
        old, new = map(min, times)
        print(f"{game} {mode}: {new:.1f} µs against {old:,.0f}, {old / new:.0f} times as fast")
        found.append(old / new)
    return found


def growth() -> float:
    """A mouse that moves on every tick and never serves: the state stays, and the history grows."""
    import tricade

    match, moments = tricade.new_match("breakout", "classic", seed=1), []
    for minutes in (1, 30):
        while match.seconds < 60 * minutes:
            match.step({0: match.spec.command(target=match.ticks % 50_000 / 100)})
        moments.append(match)
        match = match.copy()
        assert len(match.history.log) == match.ticks
    turns = [[microseconds(lambda m=m: m.copy().step({})) for m in moments] for _ in range(TURNS)]
    early, late = map(min, zip(*turns, strict=True))
    print(
        f"A copy and its first step: {early:.1f} µs after a minute, {late:.1f} after half an hour"
    )
    return late / early


if __name__ == "__main__":
    met = min(gains(sys.argv[1])) >= MIN_GAIN
    sys.exit(not (growth() <= MAX_GROWTH and met))
