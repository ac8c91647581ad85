"""Run's pace, difficulty and choices, from games by bots. The compiled wheel is quicker.

    python benchmarks/breakout_run.py [PART...] [--share 0.25]

The parts are casual, best, families, upgrades, pairs and soak. `--share` plays so much of each.
"""

import math
import random
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import combinations
from statistics import mean, median
from typing import Any

from parts import Line, main, many

import tricade
from tricade.games.breakout import SPEC, Command
from tricade.games.breakout.run.modes import RUN
from tricade.games.breakout.run.state import UpgradeFamily
from tricade.games.breakout.run.upgrades import UPGRADES
from tricade.kit import Box

EVERY = [record.id for record in RUN.upgrades]
BOSSES = (4, 9, 14)
"""Stages, from 0."""
MAX_STAGE_SECONDS = 900
SLACK = 1e-4


def seeds(count: float) -> range:
    return range(math.ceil(count))


def whole_run(bot: str, heat: int, picks: str, seed: int) -> dict[str, Any]:
    """`picks` is a family's name, "random", or empty for the bot's own choice."""
    match, rng = tricade.new_match("breakout", "run", seed, heat=heat), random.Random(seed)
    player, game = tricade.new_bot("breakout", bot, seed), match.game
    while match.outcome is None:
        if picks and (offer := game.run.offer):
            kin = [n for n, key in enumerate(offer) if UPGRADES[key].family.name == picks]
            match.step({0: Command(choose=rng.choice(kin or range(len(offer))))})
        else:
            match.step({0: player(game, 0)})
    more = {"won": bool(match.outcome.winners), "lulls": game.run.stats.longest_lulls}
    return match.stats | more | {"seconds": match.seconds}


def casual(share: float) -> Iterator[Line]:
    runs = many(partial(whole_run, "casual", 0, ""), seeds(200 * share))

    def each(key: str, stages: Iterable[int]) -> list[float]:
        return [run[key][n] for n in stages for run in runs if n < len(run["stage_seconds"])]

    walls = [stage for stage in range(RUN.last_level) if stage not in BOSSES]
    seconds = median(each("stage_seconds", walls))
    yield f"{len(runs)} runs by casual: a median wall of {seconds:.0f} s", 35 <= seconds <= 75
    for stage in BOSSES:
        seconds = median(each("stage_seconds", [stage]))
        yield f"the boss of stage {stage + 1}: a median of {seconds:.0f} s", 60 <= seconds <= 120
    lively = mean(lull < 8 for lull in each("lulls", walls))
    yield f"walls that never have 8 s with nothing hit: {lively:.1%}", lively >= 0.9
    past_first = mean(run["stage"] > 5 for run in runs)
    yield f"beats the first boss in {past_first:.0%}", past_first >= 0.7
    won = mean(run["won"] for run in runs)
    minutes = median(run["seconds"] / 60 for run in runs if run["won"])
    yield f"wins {won:.0%}, in a median of {minutes:.1f} minutes", 0.15 <= won <= 0.4
    first, last = (
        sum(each("stage_damage", stages)) / sum(each("stage_seconds", stages))
        for stages in (range(5), range(10, 15))
    )
    yield f"damage a second: {first:.1f} in world 1, {last:.1f} in world 3", last >= 3 * first


def best(share: float) -> Iterator[Line]:
    for heat in (0, 5):
        runs = many(partial(whole_run, "best", heat, ""), seeds(60 * share))
        won = mean(run["won"] for run in runs)
        yield (
            f"best wins {won:.0%} of {len(runs)} at heat {heat}",
            won < 0.5 if heat else won >= 0.9,
        )


def families(share: float) -> Iterator[Line]:
    rates, winners = {}, []
    for picks in ("random", *(family.name for family in UpgradeFamily)):
        runs = many(partial(whole_run, "casual", 0, picks), seeds(100 * share))
        rates[picks] = mean(run["won"] for run in runs)
        winners += [run for run in runs if run["won"]]
        yield f"picking {picks.lower()} wins {rates[picks]:.0%} of {len(runs)}", True
    better = sum(rate > rates["random"] for rate in rates.values())
    yield f"{better} families beat picking at random", better >= 4
    held = Counter(key for run in winners for key in run["upgrades"])
    (commonest, most), *_, (rarest, least) = held.most_common()
    text = f"of {len(winners)} wins, {most} held {commonest} and {least} held {rarest}"
    yield text, most < 0.75 * len(winners) and len(held) == len(EVERY)


def at_top(keys: Iterable[str]) -> tuple[Any, ...]:
    upgrades = [UPGRADES[key] for key in keys]
    while not all(upgrade.is_max_level for upgrade in upgrades):
        upgrades = [each if each.is_max_level else each.next_level() for each in upgrades]
    return tuple(upgrade.record for upgrade in upgrades)


def one_stage(start_with: tuple[Any, ...], stage: int, seed: int, **options: Any) -> tricade.Match:
    rules = replace(RUN, start_with=start_with, level=stage, **options)
    return tricade.Match(SPEC, "run", rules, seed)


def trial(keys: tuple[str, ...], seed: int) -> tuple[float, int, int]:
    """The seconds, hearts and points of a middling wall, with a fast ball and no end of hearts."""
    match = one_stage(tuple(UPGRADES[key].record for key in keys), 6, seed, speed_factor=1.4)
    player, game = tricade.new_bot("breakout", "casual", seed), match.game
    while not game.cleared:
        game.lives = 2
        match.step({0: player(game, 0)})
    return match.seconds, game.tally.lives_lost, game.score


def upgrades(share: float) -> Iterator[Line]:
    """Each at its first level, beside the same game with only what it needs."""
    known: dict[tuple[str, ...], list[float]] = {}
    for upgrade in UPGRADES.look_up(RUN.upgrades):
        makers = [key for key in EVERY if upgrade.needs in UPGRADES[key].makes][:1]
        for keys in {(*makers,), (*makers, upgrade.id)} - set(known):
            results = many(partial(trial, keys), seeds(40 * share))
            known[keys] = [mean(column) for column in zip(*results, strict=True)]
        both = zip(known[(*makers, upgrade.id)], known[(*makers,)], strict=True)
        seconds, hearts, points = (after / before - 1 for after, before in both)
        text = f"{upgrade.id}: time {seconds:+.0%}, hearts lost {hearts:+.0%}, points {points:+.0%}"
        acts_in_play = upgrade.id != "pact"
        yield text, seconds <= -0.05 or hearts <= -0.2 or points >= 0.2 or not acts_in_play


def faults(game: Any, before: dict[int, tuple[float, float]]) -> Iterator[str]:
    """Of a tick that has just been played, from where each ball was."""
    field, paddle = game.measures, game.paddle
    for ball in game.balls + game.run.small_balls:
        x, y, radius = ball.x, ball.y, ball.radius
        if not radius - SLACK <= x <= field.width - radius + SLACK or y < radius - SLACK:
            yield "outside the field"
        near = game.bricks.near(x - radius, y - radius, x + radius, y + radius)
        solids: list[Box] = [brick.box for brick in near] + [paddle.box] * (not ball.is_small)
        if any(box.distance(x, y) < radius - SLACK for box in solids):
            yield "inside something"
        if ball.held_at is None and ball.id in before:
            if math.dist((x, y), before[ball.id]) > math.hypot(ball.vx, ball.vy) / 120 + SLACK:
                yield "leapt"
            if not ball.is_small and abs(math.hypot(ball.vx, ball.vy) - game.speed) > SLACK:
                yield "changed its speed"


def checked_stage(match: tricade.Match, seed: int) -> tuple[int, list[str]]:
    """Its ticks and its faults. A ball is trapped if it keeps within its own radius for 1 s."""
    player, game, found = tricade.new_bot("breakout", "casual", seed), match.game, []
    anchors: dict[int, tuple[tuple[float, float], int]] = {}
    while not game.cleared:
        if match.seconds > MAX_STAGE_SECONDS:
            return match.ticks, [*found, "never ended"]
        game.lives, flying = 2, [b for b in game.balls + game.run.small_balls if b.held_at is None]
        before = {ball.id: (ball.x, ball.y) for ball in flying}
        match.step({0: player(game, 0)})
        found += faults(game, before)
        anchors = {number: anchors.get(number, (at, game.tick)) for number, at in before.items()}
        for ball in flying:
            if math.dist((ball.x, ball.y), anchors[ball.id][0]) > ball.radius:
                del anchors[ball.id]
            elif game.tick - anchors[ball.id][1] == game.tick_rate:
                found.append("trapped")
    return match.ticks, found


def checked(case: tuple[int, tuple[str, ...], int]) -> tuple[int, list[str]]:
    seed, keys, stage = case
    return checked_stage(one_stage(at_top(keys), stage, seed), seed)


def report(what: str, results: list[tuple[int, list[str]]]) -> Line:
    found, ticks = (
        Counter(fault for _, each in results for fault in each),
        sum(t for t, _ in results),
    )
    return f"{len(results)} {what}, {ticks:,} ticks: {dict(found) or 'no fault'}", not found


def pairs(share: float) -> Iterator[Line]:
    """At their top levels, on walls that march."""
    cases = [(n, pair, 1 + n % 4) for n, pair in enumerate(combinations(EVERY, 2))]
    yield report("pairs", many(checked, cases[:: round(1 / share)]))
    cases = [(n, tuple(EVERY), 1 + n % RUN.last_level) for n in seeds(60 * share)]
    yield report("stages with every upgrade", many(checked, cases))


def soak(share: float) -> Iterator[Line]:
    """All that moves, against the largest ball and many small ones."""
    kits, stages = [("boulder", "prism"), ("prism", "seeker", "teeth")], (5, 10, 15, 11, 4)
    cases = [(n, kits[n % 2], stages[n % 5]) for n in seeds(150 * share)]
    yield report("bosses and moving walls", many(checked, cases))


if __name__ == "__main__":
    sys.exit(main(__doc__, casual, best, families, upgrades, pairs, soak))
