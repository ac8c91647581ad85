"""Snake's twists and deep modes, from games between bots.

    python benchmarks/snake_twists.py [PART...] [--share 0.25]

The parts are twists, pairs, journey, puzzles, showdown, arena, steps and mazes. `--share` plays so
much of each.
"""

import itertools
import math
import statistics
import sys
import time
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from functools import partial
from statistics import median
from typing import Any

from parts import Line, main, seeded
from snake_promises import watched

import tricade
from tricade.games.snake import Command
from tricade.games.snake.challenges.journey import JOURNEY
from tricade.games.snake.levels.maze_file import find_files
from tricade.games.snake.twists import TWISTS
from tricade.kit import Challenge
from tricade.session import catalog
from tricade.session.lineup import Lineup

ALONE = [(twist.id,) for twist in TWISTS]
PAIRS = [(a.id, b.id) for a, b in itertools.combinations(TWISTS, 2) if a.goes_with(b)]
HALF_A_FRAME_MS = 1000 / 60 / 2


def finished(match: tricade.Match, players: Sequence[str], seconds: float = 3600) -> tricade.Match:
    lineup = Lineup.of(match, players)
    while match.outcome is None and match.seconds < seconds:
        lineup.step()
    return match


def broken_promises(lists: list[tuple[str, ...]], seconds: int, number: int) -> list[str]:
    """A lone `hard`, and then `hard`, `easy` and `random` together with nine lives each."""
    seed, place = divmod(number, len(lists))
    new = partial(tricade.new_match, "snake", "remix", number, twists=lists[place])
    faults = watched(new(), ["hard"], seconds)
    faults += watched(new(snakes=3, lives=9, wrap=seed % 2), ["hard", "easy", "random"], seconds)
    return [f"{'+'.join(lists[place])}, seed {number}: {fault}" for fault in set(faults)]


def apples_eaten(ids: tuple[str, ...], seed: int) -> int:
    match = tricade.new_match("snake", "remix", seed, twists=ids, lives=1)
    return int(finished(match, ["hard"], 120).stats["apples"][0])


def twists(share: float) -> Iterator[Line]:
    for ids in ALONE:
        eaten = median(seeded(partial(apples_eaten, ids), 20 * share))
        yield (
            f"{ids[0]}: hard eats a median of {eaten:g} with one life, in two minutes",
            eaten >= 10,
        )
    games = seeded(partial(broken_promises, ALONE, 90), 6 * share * len(ALONE))
    faults = [fault for game in games for fault in game]
    yield f"{2 * len(games)} games of one twist: {faults or 'no fault'}", not faults


def pairs(share: float) -> Iterator[Line]:
    games = seeded(partial(broken_promises, PAIRS, 60), 2 * share * len(PAIRS))
    faults = [fault for game in games for fault in game]
    yield f"{2 * len(games)} games of {len(PAIRS)} pairs: {faults or 'no fault'}", not faults


def _stops(mode: str) -> list[Challenge]:
    return [challenge for challenge in JOURNEY.challenges if challenge.mode == mode]


def first_try(mode: str, bot: str, number: int) -> float | None:
    challenges = _stops(mode)
    seed, place = divmod(number, len(challenges))
    challenge = challenges[place]
    match = tricade.Match(catalog.find_game("snake"), challenge.mode, challenge.rules, seed)
    finished(match, [bot, *challenge.rivals], 300)
    return match.seconds if challenge.stars(match.game) else None


def tries_of(mode: str, bot: str, seeds: float) -> list[list[float | None]]:
    """Each try's time at each of the Journey's stops of one kind, or None if it was lost."""
    tries = seeded(partial(first_try, mode, bot), math.ceil(seeds) * len(_stops(mode)))
    return [tries[place :: len(_stops(mode))] for place in range(len(_stops(mode)))]


def journey(share: float) -> Iterator[Line]:
    for mode, kind, seeds in (("journey", "errands", 60), ("expedition", "bosses", 40)):
        stops = tries_of(mode, "casual", seeds * share)
        size = len(stops) // 5
        worlds = [
            [*itertools.chain(*stops[first : first + size])] for first in range(0, len(stops), size)
        ]
        done = [1 - tries.count(None) / len(tries) for tries in worlds]
        text = ", ".join(f"{it:.0%}" for it in done)
        yield f"{kind} that casual finishes, of {len(worlds[0])} a world: {text}", done[0] >= 0.9
        times = [median(filter(None, tries)) for tries in stops]
        text = f"  their median times: from {min(times):.0f} to {max(times):.0f} s"
        yield text, min(times) >= 30 and max(times) <= 90


def puzzles(share: float) -> Iterator[Line]:
    for bot, seeds, wanted in (("best", 1, 10), ("hard", 20, 0)):
        solved = [any(tries) for tries in tries_of("puzzle", bot, seeds)]
        yield f"{bot} solves {sum(solved)} of 10 puzzles in {seeds} tries", sum(solved) == wanted


def one_showdown(bot: str, snakes: int, seed: int) -> dict[str, Any]:
    match = finished(tricade.new_match("snake", "showdown", seed, snakes=snakes), [bot] * snakes)
    return match.stats | {"seconds": match.seconds}


def showdown(share: float) -> Iterator[Line]:
    for bot, snakes, games in (("normal", 4, 80), ("normal", 2, 80), ("hard", 4, 16)):
        stats = seeded(partial(one_showdown, bot, snakes), games * share)
        times = [seconds for each in stats for seconds in each["round_seconds"]]
        text = f"{snakes} {bot}: {len(times)} rounds, median {median(times):.0f} s"
        yield f"{text}, longest {max(times):.0f}", 12 <= median(times) <= 25
        whole = [each["seconds"] for each in stats]
        late = sum(seconds >= 180 for seconds in whole)
        text = f"  {len(whole)} matches: median {median(whole):.0f} s, longest {max(whole):.0f}"
        yield f"{text}; {late} of three minutes or more", not late
        won = [sum(each["rounds_won"][seat] for each in stats) for seat in range(snakes)]
        even = sum(won) / snakes
        spread = math.sqrt(even * (1 - 1 / snakes))
        text = f"  rounds won by seat: {won}, where chance alone gives ± {spread:.0f}"
        yield text, all(abs(each - even) < 3 * spread for each in won)


def one_arena(first: str, seconds: int, seed: int) -> tuple[tuple[int, ...], int, int]:
    match = tricade.new_match("snake", "arena", seed, seconds=seconds)
    outcome = finished(match, [first, *["normal"] * 7]).outcome
    return outcome.winners if outcome else (), max(match.scores), sum(match.stats["kills"])


def arena(share: float) -> Iterator[Line]:
    games = seeded(partial(one_arena, "normal", 30), 800 * share)
    won = [sum(seat in winners for winners, *_ in games) for seat in range(8)]
    even = sum(won) / 8
    spread = math.sqrt(even * 7 / 8)
    text = f"games of 30 s won by seat: {won}, where chance alone gives ± {spread:.0f}"
    yield text, all(abs(each - even) < 3 * spread for each in won)
    for first in ("casual", "best"):
        winners, lengths, kills = zip(
            *seeded(partial(one_arena, first, 180), 80 * share), strict=True
        )
        text = f"{first} wins {winners.count((0,))} of {len(winners)} against seven normal"
        yield f"{text}; medians: winner {median(lengths)} long, {median(kills)} kills", True
    thoughts = []
    for seed in range(math.ceil(3 * share)):
        match = tricade.new_match("snake", "arena", seed)
        lineup = Lineup.of(match, ["hard"] * 8)
        while match.outcome is None:
            began = time.process_time()
            commands = {seat: lineup.seats[seat].command(match) for seat in match.acting}
            thoughts += [1000 * (time.process_time() - began)] * bool(commands)
            match.step(commands)
    slow = statistics.quantiles(thoughts, n=100)[-1]
    text = f"eight hard bots think {median(thoughts):.1f} ms a tick; 99th percentile {slow:.1f}"
    yield text, slow < HALF_A_FRAME_MS


def step_seconds(ids: tuple[str, ...], length: int) -> float:
    """The median move of a shielded snake that runs round a wrapped board, over its own body."""
    options = {"width": 100, "height": 20, "wrap": True, "start_length": length}
    game = tricade.new_match("snake", "remix", 1, twists=ids, **options).game
    snake, times = game.snakes[0], []
    snake.body = deque(((50 - n) % 100, 9) for n in range(length))
    game.occupied, snake.shield_until = dict(Counter(snake.body)), 10**9
    for _ in range(150):
        began = time.perf_counter()
        for _ in range(game.ticks_per_move):
            game.step({0: Command()})
        times.append(time.perf_counter() - began)
    return median(times)


def steps(share: float) -> Iterator[Line]:
    ratios = {}
    for ids in [(), *ALONE]:
        short, long = (min(step_seconds(ids, n) for _ in range(5)) for n in (20, 5000))
        ratios["".join(ids) or "none"] = long / short
    worst = max(ratios, key=ratios.__getitem__)
    text = f"a move at length 5,000 costs {median(ratios.values()):.2f} times one at 20"
    yield f"{text}; at most {ratios[worst]:.2f} ({worst})", ratios[worst] < 1.5


def eaten_in(number: int) -> int:
    match = tricade.new_match("snake", seed=1, levels=find_files()[number].path)
    return int(finished(match, ["normal"], 300).stats["apples"][0])


def mazes(share: float) -> Iterator[Line]:
    eaten = seeded(eaten_in, len(find_files()))
    text = f"{len(eaten)} installed mazes: normal eats at least {min(eaten, default=0)} in each"
    yield f"{text}, and all ten in {eaten.count(10)}", len(eaten) >= 57 and min(eaten) > 0


if __name__ == "__main__":
    sys.exit(main(__doc__, twists, pairs, journey, puzzles, showdown, arena, steps, mazes))
