"""War's pace, balance and safety, from games between bots. The compiled wheel is far quicker.

    python benchmarks/artillery_war.py [PART...] [--share 0.25]

The parts are rounds, strengths, weapons, choice, shopping and safety. `--share` plays so much of
each.
"""

import itertools
import math
import random
import statistics
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from typing import Any

from parts import Line, main, seeded

import tricade
from tricade.games.artillery import Command
from tricade.games.artillery.ballistics.fixed import TICK_RATE, WIDTH
from tricade.games.artillery.war.fixed import BEDROCK_Y, HULL_RADIUS, SUMMIT_Y
from tricade.games.artillery.war.modes import WAR
from tricade.games.artillery.war.systems import harm, tank_physics
from tricade.games.artillery.war.view.pacing import WarPacing
from tricade.games.artillery.war.weapons import WEAPONS
from tricade.session import catalog

STRENGTHS = ("random", "easy", "normal", "hard", "best")
SPECIAL = {record.id: record.numbers for record in WAR.weapons[1:]}
AIM_SECONDS = 6
"""The time that a person is allowed for each aim, and for each visit to the shop."""
Meddle = Callable[[Any, int, Any], Command]


def played(
    players: tuple[str, ...], seed: int, meddle: Meddle | None = None, is_watched: bool = False
) -> dict[str, Any]:
    """Play a war. `meddle` plays the seat that is the seed's last digit in binary."""
    match = tricade.new_match("artillery", "war", seed, tanks=len(players))
    seeds = [catalog.seat_seed(seed, seat) for seat in range(len(players))]
    bots = [tricade.new_bot("artillery", *each) for each in zip(players, seeds, strict=True)]
    game, ready, offers, began, idle_ticks = match.game, [], [], 0, 0
    pacing, slowed_ticks, shoppers = WarPacing(may_rest=True) if is_watched else None, 0.0, 0
    while match.outcome is None:
        commands = {
            seat: meddle(game, seat, bots[seat])
            if meddle and seat == seed % 2
            else bots[seat](game, seat)
            for seat in match.acting
        }
        idle_ticks += not game.waiting
        events = match.step(commands)
        if pacing:
            pacing.after_tick(game, events)
            slowed_ticks += 1 / pacing.pace(game, ()) - 1
        for event in events:
            if event.kind == "turn":
                began = match.ticks
            elif event.kind == "reveal":
                ready.append((match.ticks - began) / TICK_RATE)
            elif event.kind == "shop":
                offers.append(game.offer)
                shoppers += len(game.waiting)
    bought, dealt = Counter[str](), Counter[str]()
    for tally in game.seat_stats:
        bought.update(tally.bought)
        dealt.update(tally.dealt)
    waiting = idle_ticks / TICK_RATE + sum(max(0, seconds - AIM_SECONDS) for seconds in ready)
    seconds = waiting + AIM_SECONDS * (len(ready) + len(offers))
    return match.stats | {
        "winners": match.outcome.winners,
        "ready": ready,
        "offers": offers,
        "shoppers": shoppers,
        "bought": bought,
        "dealt": dealt,
        "seconds": seconds,
        "waiting": waiting / seconds,
        "watching": (waiting + slowed_ticks / TICK_RATE) / (seconds + slowed_ticks / TICK_RATE),
    }


def rounds(share: float) -> Iterator[Line]:
    games = seeded(partial(played, ("normal",) * 4, is_watched=True), 400 * share)
    median = statistics.median
    volleys, moved, ends = (
        [each for game in games for each in game[key][: WAR.rounds]]
        for key in ("turns", "ground_moved", "ended_by")
    )
    inside = sum(5 <= count <= 9 for count in volleys) / len(volleys)
    text = f"a median of {median(volleys)} volleys a round, and 5 to 9 in {inside:.0%}"
    yield f"{len(games)} wars of four: {text}", 5 <= median(volleys) <= 9
    yield f"ground moved: a median of {median(moved):.1%}", median(moved) >= 0.2
    flooded = ends.count("flood") / len(ends)
    yield f"the flood ends {flooded:.1%} of rounds", flooded < 0.25
    for seat in range(4):
        won = sum(seat in game["winners"] for game in games) / len(games)
        yield f"seat {seat} wins {won:.1%}", 0.2 <= won <= 0.3
    waiting, seconds = (median(game[key] for game in games) for key in ("waiting", "seconds"))
    yield (
        f"with {AIM_SECONDS} s aims, {waiting:.1%} of {seconds:.0f} s is waiting",
        waiting <= 1 / 3,
    )
    watching = median(game["watching"] for game in games)
    yield (
        f"with the window's slow motion and rests, and no hurrying, {watching:.1%}",
        watching <= 1 / 3,
    )
    shots = [game["shots"][0] for game in games]
    enough = sum(count >= 20 for count in shots) / len(shots)
    text = f"a player fires a median of {median(shots)} times, and 20 or more in {enough:.0%}"
    yield text, median(shots) >= 20
    ready = sorted(seconds for game in games for seconds in game["ready"])
    late = ready[len(ready) * 95 // 100]
    text = f"all bots are ready in a median of {median(ready):.1f} s, and 95% in {late:.1f} s"
    yield text, median(ready) <= 2
    tied = sum(len(game["turns"]) > WAR.rounds for game in games) / len(games)
    yield f"sudden death settles {tied:.0%} of wars", True


def strengths(share: float) -> Iterator[Line]:
    for weaker, stronger in pairwise(STRENGTHS):
        games = seeded(partial(played, (stronger, weaker)), 200 * share)
        won = sum(game["winners"] == (0,) for game in games) / len(games)
        yield f"{stronger} beats {weaker} in {won:.0%} of {len(games)}", won >= 0.7


def weapons(share: float) -> Iterator[Line]:
    """Report each weapon's use. A shop's best buy is the one that deals most for its price."""
    games = seeded(partial(played, ("hard",) * 4), 100 * share)
    bought, fired, dealt = (
        sum((Counter(game[key]) for game in games), Counter[str]())
        for key in ("bought", "fired", "dealt")
    )
    each = {kind: dealt[kind] / max(1, fired[kind]) for kind in fired}
    value = {kind: each.get(kind, 0) * it["pack"] / it["price"] for kind, it in SPECIAL.items()}
    offers = [offer for game in games for offer in game["offers"]]
    best = Counter(max(offer, key=lambda kind: value.get(kind, 0)) for offer in offers)
    yield f"shell: fired {fired['shell']}, for {each['shell']:.0f} each", True
    for kind in SPECIAL:
        text = (
            f"{kind}: bought {bought[kind]}, fired {fired[kind]}, for {each.get(kind, 0):.0f} each"
        )
        is_best = best[kind] / len(offers)
        is_met = bought[kind] > 0 and fired[kind] > 0 and is_best <= 0.5
        yield f"{text}; the best buy in {is_best:.0%} of {len(offers)} shops", is_met
    things = bought.total() / sum(game["shoppers"] for game in games)
    yield f"pay buys {things:.1f} things", 3 <= things <= 4


def at_random(game: Any, seat: int, bot: Any) -> Command:
    """Leave a bot one weapon to think about, so that it aims that as well as it ever does."""
    command: Command = bot(game, seat)
    chooser = bot.war_bot.plan and bot.war_bot.plan.chooser
    if chooser and chooser.clear_angle is None and len(chooser.weapons) > 1:
        hints = {kind: game.weapon(kind).bot_aims_at for kind in chooser.weapons}
        usable = [it for it, aims in hints.items() if not aims or aims(chooser.game, chooser.info)]
        chooser.weapons = [bot.war_bot.rng.choice(usable)]
    return command


def never_shopping(game: Any, seat: int, bot: Any) -> Command:
    command: Command = bot(game, seat)
    return Command(fire=True) if game.offer else command


def _beats(bot: str, meddle: Meddle, count: float) -> tuple[float, int]:
    games = seeded(partial(played, (bot, bot), meddle=meddle), count)
    won = sum(game["winners"] == (1 - seed % 2,) for seed, game in enumerate(games))
    return won / len(games), len(games)


def choice(share: float) -> Iterator[Line]:
    for bot in ("normal", "hard"):
        won, count = _beats(bot, at_random, 300 * share)
        yield f"{bot} beats itself with random weapons in {won:.0%} of {count}", won >= 0.65


def shopping(share: float) -> Iterator[Line]:
    for bot in ("normal", "hard"):
        won, count = _beats(bot, never_shopping, 300 * share)
        yield f"{bot} beats itself with no shopping in {won:.0%} of {count}", won >= 0.75


def faults(game: Any) -> list[str]:
    """Return what is wrong with a game in which a volley begins."""
    found, levels = [], game.ground.levels
    for tank in game.tanks:
        if not HULL_RADIUS <= tank.x <= WIDTH - HULL_RADIUS or tank.y > BEDROCK_Y + 0.001:
            found.append("off the field")
        if tank.y < tank_physics.floor_at(game, tank.x, tank.y) or tank.vy:
            found.append("in the air")
    for one, other in itertools.combinations(harm.living_tanks(game), 2):
        if math.dist(one.centre, other.centre) < 2 * HULL_RADIUS - 1:
            found.append("inside another")
    if not SUMMIT_Y - 0.001 <= min(levels) <= max(levels) <= BEDROCK_Y + 0.001:
        found.append("ground out of bounds")
    return found


def random_volleys(seed: int, count: int = 100, order: str = "volleys") -> list[str]:
    """Give every tank every weapon that there is, and let it drive, use and fire them anyhow."""
    rng, found, volleys = random.Random(seed), [], 0
    every = [it.id for it in WEAPONS if it.id != "bomb"]
    options = {"tanks": 2 + seed % 5, "rounds": 9, "weapons": every, "order": order}
    match = tricade.new_match("artillery", "war", seed, **options)
    game = match.game
    for tank in game.tanks:
        tank.stock = dict.fromkeys(tank.stock, 9)
    while volleys < count and match.outcome is None:
        if game.offer:
            match.step(dict.fromkeys(match.acting, Command(restock=True, fire=True)))
            continue
        before, began, events = (game.round, game.turns), match.ticks, []
        moves = [(rng.choice((-1, 1)), rng.choice((0, 0, 120))) for _ in game.tanks]
        while not {"turn", "round_over"} & set(events):
            commands = {}
            for seat in match.acting:
                way, driving = moves[seat]
                aim = rng.randint(0, 180), rng.randint(10, 80), match.ticks - began >= driving
                weapon, use = rng.randrange(len(game.weapons)), rng.randrange(12 + 30 * driving)
                commands[seat] = Command(way, *aim, weapon=weapon, use=use)
            events += [event.kind for event in match.step(commands)]
            if match.ticks - began > 120 * TICK_RATE:
                return [*found, "an endless volley"]
        ends = events.count("turn") + events.count("round_over")
        if ends != 1 or (game.round, game.turns - 1) != before:
            found.append("a volley that did not end once")
        found += faults(game)
        volleys += 1
        while not match.acting and match.outcome is None:
            match.step({})
    more = count - volleys
    return found + (random_volleys(seed + 1_000_003, more, order) if more else [])


def safety(share: float) -> Iterator[Line]:
    found = seeded(random_volleys, 100 * share)
    counted = Counter(fault for each in found for fault in each)
    yield f"{100 * len(found):,} random volleys: {dict(counted) or 'no fault'}", not counted


if __name__ == "__main__":
    sys.exit(main(__doc__, rounds, strengths, weapons, choice, shopping, safety))
