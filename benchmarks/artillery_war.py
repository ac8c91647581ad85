"""War's balance and safety, from games between bots. The compiled wheel is far quicker.

    python benchmarks/artillery_war.py [PART...] [--share 0.25]

The parts are rounds, strengths, weapons, choice and safety. `--share` plays so much of each.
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
from tricade.games.artillery.war.bots.war_bot import WarBot
from tricade.games.artillery.war.fixed import BEDROCK_Y, HULL_RADIUS, SUMMIT_Y
from tricade.games.artillery.war.modes import WAR
from tricade.games.artillery.war.systems import harm, shop, tank_physics
from tricade.session import catalog

STRENGTHS = ("random", "easy", "normal", "hard", "best")
SPECIAL = [record.id for record in WAR.weapons[1:]]
Meddle = Callable[[tricade.Match, tricade.Bot], Command]


def played(players: tuple[str, ...], seed: int, meddle: Meddle | None = None) -> dict[str, Any]:
    """With `meddle`, that plays the seat which is the seed's last digit in binary."""
    match = tricade.new_match("artillery", "war", seed, tanks=len(players))
    seeds = [catalog.seat_seed(seed, seat) for seat in range(len(players))]
    bots = [tricade.new_bot("artillery", *each) for each in zip(players, seeds, strict=True)]
    game, waits, bought = match.game, [], Counter[str]()
    while match.outcome is None:
        commands = {
            seat: meddle(match, bots[seat])
            if meddle and seat == seed % 2
            else bots[seat](game, seat)
            for seat in match.acting
        }
        if any(event.kind == "fire" for event in match.step(commands)):
            waits.append(game.war.turn_ticks / TICK_RATE)
    for tally in game.war.seat_stats:
        bought.update(tally.bought)
    more = {"winners": match.outcome.winners, "waits": waits, "seconds": match.seconds}
    return match.stats | more | {"bought": bought}


def rounds(share: float) -> Iterator[Line]:
    games = seeded(partial(played, ("normal",) * 4), 400 * share)
    turns, moved, ends, waits = (
        [each for game in games for each in game[key]]
        for key in ("turns", "ground_moved", "ended_by", "waits")
    )
    median = statistics.median
    yield (
        f"{len(games)} wars of four: a median of {median(turns)} turns a round",
        12 <= median(turns) <= 30,
    )
    yield f"ground moved: a median of {median(moved):.1%}", median(moved) >= 0.08
    flooded = ends.count("flood") / len(ends)
    yield f"the flood ends {flooded:.1%} of rounds", flooded < 0.25
    for seat in range(4):
        won = sum(seat in game["winners"] for game in games) / len(games)
        yield f"seat {seat} wins {won:.1%}", 0.2 <= won <= 0.3
    yield (
        f"before a shot: a median of {median(waits):.2f} s, at most {max(waits):.2f}",
        max(waits) <= 3,
    )
    yield f"a war lasts a median of {median(game['seconds'] for game in games):.0f} s", True


def strengths(share: float) -> Iterator[Line]:
    for weaker, stronger in pairwise(STRENGTHS):
        for seat, players in enumerate([(stronger, weaker), (weaker, stronger)]):
            games = seeded(partial(played, players), 150 * share)
            won = sum(game["winners"] == (seat,) for game in games) / len(games)
            yield (
                f"{stronger} in seat {seat} beats {weaker} in {won:.0%} of {len(games)}",
                won >= 0.7,
            )


def hoarding(kind: str, match: tricade.Match, bot: tricade.Bot) -> Command:
    """All its money goes on one weapon, whatever the shop offers."""
    game = match.game
    if not game.war.offer:
        return bot(game, game.turn)  # type: ignore[no-any-return]
    bot(game, game.turn)
    tank, numbers = game.tanks[game.turn], shop.items_by_id(game)[kind].numbers
    packs, tank.money = divmod(tank.money, numbers.price)
    tank.stock[kind] += packs * numbers.pack
    return Command(fire=True)


def weapons(share: float) -> Iterator[Line]:
    bought, fired = Counter[str](), Counter[str]()
    for game in seeded(partial(played, ("hard",) * 4), 100 * share):
        bought += game["bought"]
        fired.update(game["fired"])
    for kind in SPECIAL:
        games = seeded(
            partial(played, ("hard", "hard"), meddle=partial(hoarding, kind)), 200 * share
        )
        won = sum(game["winners"] == (seed % 2,) for seed, game in enumerate(games)) / len(games)
        text = f"{kind}: bought {bought[kind]}, fired {fired[kind]}; with plenty, wins {won:.0%}"
        yield f"{text} of {len(games)}", bought[kind] > 0 and fired[kind] > 0 and won <= 0.65


def at_random(match: tricade.Match, bot: Any) -> Command:
    """It is left one weapon to think about, and so aims that as well as it ever does."""
    command: Command = bot(match.game, match.game.turn)
    war_bot: WarBot = bot.war_bot
    chooser = war_bot.plan and war_bot.plan.chooser
    if chooser and chooser.clear_angle is None and len(chooser.weapons) > 1:
        game, info = chooser.game, chooser.info
        hints = {kind: game.weapon(kind).bot_aims_at for kind in chooser.weapons}
        usable = [kind for kind, aims in hints.items() if not aims or aims(game, info)]
        chooser.weapons = [war_bot.rng.choice(usable)]
    return command


def choice(share: float) -> Iterator[Line]:
    for bot in ("normal", "hard"):
        games = seeded(partial(played, (bot, bot), meddle=at_random), 400 * share)
        won = sum(game["winners"] == (1 - seed % 2,) for seed, game in enumerate(games)) / len(
            games
        )
        yield f"{bot} beats itself with random weapons in {won:.0%} of {len(games)}", won >= 0.65


def faults(game: Any) -> list[str]:
    """Of a game in which a turn begins."""
    war, found = game.war, []
    for tank in game.tanks:
        if not HULL_RADIUS <= tank.x <= WIDTH - HULL_RADIUS or tank.y > BEDROCK_Y + 0.001:
            found.append("off the field")
        if tank.y < tank_physics.floor_at(game, tank.x, tank.y) or tank.vy:
            found.append("in the air")
    for one, other in itertools.combinations(harm.living_tanks(game), 2):
        if math.dist(one.centre, other.centre) < 2 * HULL_RADIUS - 1:
            found.append("inside another")
    if (
        not SUMMIT_Y - 0.001
        <= min(war.ground.levels)
        <= max(war.ground.levels)
        <= BEDROCK_Y + 0.001
    ):
        found.append("ground out of bounds")
    return found


def random_turns(seed: int, count: int = 100) -> list[str]:
    """Every tank has everything, and drives, uses and fires it anyhow."""
    rng, found, turns = random.Random(seed), [], 0
    match = tricade.new_match("artillery", "war", seed, tanks=2 + seed % 5, rounds=9)
    game = match.game
    for tank in game.tanks:
        tank.stock = dict.fromkeys(tank.stock, 9)
    while turns < count and match.outcome is None:
        if game.war.offer:
            match.step({game.turn: Command(restock=True, fire=True)})
            continue
        before, began, events = (game.war.round, game.war.turns), match.ticks, []
        way, driving = rng.choice((-1, 1)), rng.choice((0, 0, 120))
        while not {"turn", "round_over"} & set(events):
            aim = rng.randint(0, 180), rng.randint(10, 80), match.ticks - began >= driving
            use = rng.randrange(12 + 30 * driving)
            command = Command(way, *aim, weapon=rng.randrange(len(game.weapons)), use=use)
            events += [event.kind for event in match.step({game.turn: command})]
            if match.ticks - began > 120 * TICK_RATE:
                return [*found, "an endless turn"]
        ends = events.count("turn") + events.count("round_over")
        if ends != 1 or (game.war.round, game.war.turns - 1) != before:
            found.append("a turn that did not end once")
        found += faults(game)
        turns += 1
        while not match.acting and match.outcome is None:
            match.step({})
    return found + (random_turns(seed + 1_000_003, count - turns) if turns < count else [])


def safety(share: float) -> Iterator[Line]:
    found = seeded(random_turns, 100 * share)
    counted = Counter(fault for each in found for fault in each)
    yield f"{100 * len(found):,} random turns: {dict(counted) or 'no fault'}", not counted


if __name__ == "__main__":
    sys.exit(main(__doc__, rounds, strengths, weapons, choice, safety))
