"""Run's pace, difficulty and choices, from games by bots. The compiled wheel is quicker.

    python benchmarks/breakout_run.py [PART...] [--share 0.25]

The parts are aim, choice, person, heats, upgrades, pairs and soak. `--share` plays so much of each.
"""

import math
import random
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import combinations
from statistics import mean, median
from typing import Any

from parts import Line, interval, main, many

import tricade
from tricade.games.breakout import SPEC, Command
from tricade.games.breakout.bots import in_run
from tricade.games.breakout.bots.best import BestPaddleBot
from tricade.games.breakout.run.modes import RUN
from tricade.games.breakout.run.state import UpgradeFamily
from tricade.games.breakout.run.systems.choice import offered
from tricade.games.breakout.run.upgrades import UPGRADES
from tricade.kit import Box

EVERY = [record.id for record in RUN.upgrades]
BOSSES = (4, 9, 14)
"""Stages, from 0."""
CATCHERS = ("catcher", "smasher", "dodger")
MAX_STAGE_SECONDS = 900
SLACK = 1e-4


def seeds(count: float) -> range:
    return range(math.ceil(count))


class Catcher(BestPaddleBot):
    """It catches as well as `best`, but never aims or fetches, and fires the storm at once.

    The "catcher" takes each ball at a random place on the paddle, and the "smasher" in the very
    middle. The "dodger" is a catcher that also dodges, so that only its aim can fail it.
    """

    def __init__(self, seed: int, name: str) -> None:
        super().__init__(seed)
        self.reach = 0.0 if name == "smasher" else 0.8
        self.dodges = name == "dodger"

    def __call__(self, game: Any, seat: int) -> Command:
        return super().__call__(game, seat)._replace(storm=game.run.storm >= 1)

    def _choose_goal(self, game: Any) -> float:
        if (ball := self._next_ball(game)) is None:
            return game.paddle.x
        if self.dodges and in_run.is_attack_first(game, ball.tick):
            return in_run.dodge(game, ball.x)
        if abs(ball.x - self.aiming_from) > 1:
            self.aiming_from, self.place = ball.x, self.rng.uniform(-self.reach, self.reach)
        return ball.x - self.place * game.paddle.width / 2


def new_bot(name: str, seed: int) -> Any:
    if name in CATCHERS:
        return Catcher(seed, name)
    return tricade.new_bot("breakout", name, seed)


def pick(game: Any, picks: str, rng: random.Random) -> Command:
    """A random card; or the best of a family, for which it redraws while it can."""
    if picks == "random":
        return Command(choose=rng.randrange(len(game.run.offer)))
    cards = [offered(game.run, key) for key in game.run.offer]
    if game.run.redraws and all(card.family.name != picks for card in cards):
        return Command(redraw=True)
    ranks = [(card.family.name == picks, in_run.worth(game, card)) for card in cards]
    return Command(choose=ranks.index(max(ranks)))


def whole_run(bot: str, heat: int, picks: str, seed: int) -> dict[str, Any]:
    """`picks` is a family's name, "random", or empty for the bot's own choice."""
    match, rng = tricade.new_match("breakout", "run", seed, heat=heat), random.Random(seed)
    player, game = new_bot(bot, seed), match.game
    while match.outcome is None:
        match.step({0: pick(game, picks, rng) if picks and game.run.offer else player(game, 0)})
    return match.stats | {"won": bool(match.outcome.winners), "seconds": match.seconds}


@cache
def runs_of(bot: str, picks: str, count: float, heat: int = 0) -> list[dict[str, Any]]:
    return many(partial(whole_run, bot, heat, picks), seeds(count))


def rate(runs: list[dict[str, Any]]) -> float:
    return mean(run["won"] for run in runs)


def wins(runs: list[dict[str, Any]]) -> str:
    return f"wins {interval([run['won'] for run in runs])}"


def boss_seconds(bot: str, seed: int) -> float:
    """The first boss, with the five cards of a random player and no end of hearts."""
    rules, rng = replace(RUN, level=5, first_picks=5), random.Random(seed)
    match, player = tricade.Match(SPEC, "run", rules, seed), new_bot(bot, seed)
    while not match.game.cleared:
        match.game.lives, offer = 3, match.game.run.offer
        match.step({0: pick(match.game, "random", rng) if offer else player(match.game, 0)})
    return match.stats["stage_seconds"][0]


def aim(share: float) -> Iterator[Line]:
    for bot in CATCHERS:
        runs = runs_of(bot, "random", 60 * share)
        yield f"the {bot}, on random cards, {wins(runs)}", rate(runs) <= 0.2
    runs = runs_of("best", "", 60 * share)
    yield f"best {wins(runs)}", rate(runs) >= 0.8
    quick, *slow = (
        median(many(partial(boss_seconds, bot), seeds(100 * share))) for bot in ("best", *CATCHERS)
    )
    for bot, seconds in zip(CATCHERS, slow, strict=True):
        text = f"a boss takes best {quick:.0f} s, and the {bot} {seconds:.0f} s on the same cards"
        yield text, quick <= seconds * 2 / 3


def choice(share: float) -> Iterator[Line]:
    good, by_chance = (runs_of("casual", picks, 200 * share) for picks in ("", "random"))
    text = f"casual {wins(good)}; on random cards it {wins(by_chance)}"
    yield text, rate(good) >= 2 * rate(by_chance)
    rates = []
    for family in UpgradeFamily:
        runs = runs_of("casual", family.name, 120 * share)
        rates.append(rate(runs))
        yield f"picking {family.name.lower()} {wins(runs)}", rate(runs) > 0
    yield f"families win from {min(rates):.0%} to {max(rates):.0%}", max(rates) <= 2 * min(rates)


def person(share: float) -> Iterator[Line]:
    runs = runs_of("casual", "", 200 * share)
    won = [run for run in runs if run["won"]]

    def median_seconds(stages: Iterable[int]) -> float:
        lists = [run["stage_seconds"] for run in runs]
        return median(each[n] for n in stages for each in lists if n < len(each))

    past_first = mean(run["stage"] > 5 for run in runs)
    yield f"casual beats the first boss in {past_first:.0%}", past_first >= 0.7
    yield f"casual {wins(runs)}", 0.15 <= rate(runs) <= 0.4
    losses = Counter(loss for run in runs for loss in run["hearts_lost"])
    yield f"its hearts go to {dict(losses)}", True
    seconds = median_seconds(stage for stage in range(RUN.last_level) if stage not in BOSSES)
    yield f"a median wall of {seconds:.0f} s", 30 <= seconds <= 60
    for stage in BOSSES:
        seconds = median_seconds([stage])
        yield f"the boss of stage {stage + 1}: a median of {seconds:.0f} s", 35 <= seconds <= 70
    minutes = median(run["seconds"] / 60 for run in won)
    yield f"a median win of {minutes:.1f} minutes", 11 <= minutes <= 18
    evolved = mean(any(UPGRADES[key].evolves_from for key in run["upgrades"]) for run in won)
    yield f"wins that hold an evolution: {evolved:.0%}", evolved >= 0.5


def heats(share: float) -> Iterator[Line]:
    runs = runs_of("best", "", 30 * share, heat=5)
    yield f"at heat 5, best {wins(runs)}", rate(runs) < 0.5


def at_top(keys: Iterable[str]) -> tuple[Any, ...]:
    upgrades = [UPGRADES[key] for key in keys]
    while not all(upgrade.is_max_level for upgrade in upgrades):
        upgrades = [each if each.is_max_level else each.next_level() for each in upgrades]
    return tuple(upgrade.record for upgrade in upgrades)


def one_stage(start_with: tuple[Any, ...], stage: int, seed: int, **options: Any) -> tricade.Match:
    rules = replace(RUN, start_with=start_with, level=stage, first_picks=0, **options)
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
            if (
                math.dist((x, y), before[ball.id])
                > ball.speed_scale * math.hypot(ball.vx, ball.vy) / 120 + SLACK
            ):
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
    sys.exit(main(__doc__, aim, choice, person, heats, upgrades, pairs, soak))
