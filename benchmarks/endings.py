"""That every match between built-in bots ends.

    python benchmarks/endings.py snake [DUELS [BOT...]]   each bot against itself, 500 times
    python benchmarks/endings.py artillery                the menu's pairs of gravity and damping

A Snake duel has stalled if nobody eats for five tours of its board, and an Artillery duel if it
takes 500 shots. Target: none does.
"""

import collections
import itertools
import sys

import tricade

SIDES = range(6, 21)
STALLED_TOURS, STALLED_SHOTS = 5, 500


def longest_fast(bot: str, seed: int) -> float:
    """The most moves for which nobody ate in one duel, in tours of its board."""
    side, wrap = SIDES[seed % len(SIDES)], seed % 2 == 1
    match = tricade.new_match("snake", seed=seed, snakes=2, width=side, height=side, wrap=wrap)
    bots = [tricade.new_bot("snake", bot, 2 * seed + seat) for seat in range(2)]
    fast = longest = 0
    while not match.outcome and fast <= STALLED_TOURS * side * side:
        events = match.step({seat: bots[seat](match.game, seat) for seat in match.acting})
        fast = 0 if any(event.kind == "eat" for event in events) else fast + 1
        longest = max(longest, fast)
    return longest / (side * side)


def snake(duels: str = "500", *bots: str) -> int:
    stalled = 0
    for bot in bots or ("random", "easy", "normal", "hard"):  # In a duel, `best` is `hard`.
        fasts = [longest_fast(bot, seed) for seed in range(int(duels))]
        count = sum(fast > STALLED_TOURS for fast in fasts)
        print(
            f"{bot}: {count} of {duels} stalled; the longest fast was {max(fasts):.1f} tours",
            flush=True,
        )
        stalled += count
    return stalled


def artillery() -> int:
    reasons: collections.Counter[str] = collections.Counter()
    most = 0
    for fuel, gravity, damping in itertools.product((0, 60), (50, 400, 700, 1000), (0.3, 0.6, 1)):
        match = tricade.new_match("artillery", seed=1, fuel=fuel, gravity=gravity, damping=damping)
        bots = [tricade.new_bot("artillery", "normal", seat) for seat in range(2)]
        while not match.outcome and sum(match.game.shots) < STALLED_SHOTS:
            match.step({seat: bots[seat](match.game, seat) for seat in match.acting})
        reason = match.outcome.reason if match.outcome else "stalled"
        print(
            f"fuel {fuel}, gravity {gravity}, damping {damping}: {reason}, {match.game.shots}",
            flush=True,
        )
        reasons[reason] += 1
        most = max(most, sum(match.game.shots))
    print(f"{dict(reasons)}; the longest took {most} shots")
    return reasons["stalled"]


if __name__ == "__main__":
    sys.exit({"snake": snake, "artillery": artillery}[sys.argv[1]](*sys.argv[2:]))
