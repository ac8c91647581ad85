"""Snake's coil and its Expedition, from games of bots.

    python benchmarks/snake_expedition.py [PART...] [--share 0.25]

The parts are coiling, balance, rooms, promises and cost. `--share` plays so much of each.
"""

import itertools
import random
import sys
import time
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from statistics import mean, median
from typing import Any

from parts import Line, interval, main, many, seeded
from snake_promises import Watch

import tricade
from tricade.games.snake import SPEC, Command
from tricade.games.snake.bots import search
from tricade.games.snake.bots.coiler import CasualCoilingBot, CoilingBot
from tricade.games.snake.expedition.gifts import GIFTS
from tricade.games.snake.expedition.modes import EXPEDITION
from tricade.games.snake.expedition.rules import WOUNDS
from tricade.games.snake.levels.grid import DOWN, LEFT, RIGHT, UP, Direction
from tricade.games.snake.systems.enclosure import closed_by_head

MAX_SECONDS = 1800
TRIES = 40


class AnyGiftBot(CasualCoilingBot):
    """`casual`, with the gifts' worths dealt out at random."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        worths = [gift.bot_worth for gift in GIFTS]
        random.Random(seed).shuffle(worths)
        self.worths = dict(zip((gift.id for gift in GIFTS), worths, strict=True))

    def worth_of(self, gift: Any) -> int:
        return self.worths[gift.id]


class OnlyEatsBot:
    """`hard`, which turns aside from any move that would close a loop round something."""

    def __init__(self, seed: int) -> None:
        self.hard = tricade.new_bot("snake", "hard", seed)

    def __call__(self, game: Any, seat: int) -> Command:
        wanted, snake = self.hard(game, seat), game.snake
        ways, targets = search.options(game, snake), game.targets()

        def cost(way: Direction) -> tuple[bool, bool, bool]:
            inside = closed_by_head(game.board, [ways[way], *snake.body][: snake.length])
            catches = any(map(inside.issuperset, targets))
            return catches, ways[way] in game.occupied, way is not (wanted.turn or snake.heading)

        return Command(min(ways, key=cost, default=None))


def played(match: tricade.Match, bot: Any, seconds: float = MAX_SECONDS) -> tricade.Match:
    while match.outcome is None and match.seconds < seconds:
        match.step({seat: bot(match.game, seat) for seat in match.acting})
    return match


def expedition(name: str, seed: int) -> dict[str, Any]:
    own = {"any gift": AnyGiftBot, "eater": OnlyEatsBot}
    bot = own[name](seed) if name in own else tricade.new_bot("snake", name, seed)
    match = played(tricade.new_match("snake", "expedition", seed), bot)
    won = bool(match.outcome and match.outcome.winners)
    return match.stats | {"won": won, "score": match.scores[0], "seconds": match.seconds}


def coiling(share: float) -> Iterator[Line]:
    games = {it: seeded(partial(expedition, it), 30 * share) for it in ("eater", "hard", "best")}
    scores = {name: median(game["score"] for game in games[name]) for name in games}
    yield f"median scores: {scores}", scores["best"] >= 2 * max(scores["eater"], scores["hard"])
    for name in ("eater", "hard"):
        met = [game for game in games[name] if game["room"] >= 5]
        times = [game["room_seconds"][4] for game in met if game["bosses_beaten"]]
        text = f"{name} meets a boss in {len(met)} games, and beats it in {len(times)}"
        yield text + (f", in {median(times):.0f} s" if times else ""), name == "hard" or not times


def balance(share: float) -> Iterator[Line]:
    games = {
        name: seeded(partial(expedition, name), count * share)
        for name, count in (("casual", 200), ("any gift", 200), ("best", 60))
    }
    wins = {name: [game["won"] for game in games[name]] for name in games}
    first = [game["bosses_beaten"] > 0 for game in games["casual"]]
    yield f"casual beats the first boss in {interval(first)}", mean(first) >= 0.6
    yield f"casual wins {interval(wins['casual'])}", 0.1 <= mean(wins["casual"]) <= 0.35
    yield f"best wins {interval(wins['best'])}", mean(wins["best"]) >= 0.7
    is_worse = mean(wins["casual"]) >= 1.5 * mean(wins["any gift"])
    yield f"casual wins {interval(wins['any gift'])} with gifts chosen at random", is_worse
    times = [it for game in games["casual"] for it in enumerate(game["room_seconds"], 1)]
    room = median(seconds for number, seconds in times if number % 5)
    bosses = [round(median(it for number, it in times if number == lair)) for lair in (5, 10, 15)]
    yield f"casual's median room takes {room:.0f} s, and its bosses {bosses}", 25 <= room <= 50
    for name in ("casual", "best"):
        won = [game for game in games[name] if game["won"]]
        minutes, length = (
            median(it["seconds"] for it in won) / 60,
            median(it["lengths"][0] for it in won),
        )
        yield f"{name} wins in {minutes:.1f} minutes, at length {length:g}", 10 <= minutes <= 15


def one_room(index: int, length: int, seed: int, twists: Sequence[str] = ()) -> tricade.Match:
    """An expedition that begins in one of the rooms, with some of the doors' twists."""
    room = EXPEDITION.rooms[index]
    own = [record.id for record in room.twists]
    added = [it for it in EXPEDITION.room_twists if it.id in twists and it.id not in own]
    other = next(it for it in EXPEDITION.rooms if (it.goal == WOUNDS) != (room.goal == WOUNDS))
    rules = replace(
        EXPEDITION,
        rooms=(replace(room, twists=(*room.twists, *added)), other),
        bosses=(EXPEDITION.bosses[room.tier],),
        rooms_per_world=0 if room.goal == WOUNDS else 1,
        start_length=length,
        length_per_tier=0,
    )
    return tricade.Match(SPEC, "expedition", rules, seed)


def finishes(index: int, length: int, twists: Sequence[str] = ()) -> bool:
    """Whether `best` meets a room's goal, in time and with no gifts, in one of a few tries."""
    for seed in range(TRIES):
        match, bot = one_room(index, length, seed, twists), CoilingBot(seed)
        game, bot.low_hits = match.game, 0  # It does not stop to eat, however short it is.
        while not (match.outcome or game.expedition.ended_at or match.seconds > 300):
            match.step({seat: bot(game, seat) for seat in match.acting})
        if game.expedition.progress >= game.target:
            return True
    return False


def _finishes(case: tuple[int, int, tuple[str, ...]]) -> bool:
    return finishes(*case)


def rooms(share: float) -> Iterator[Line]:
    ids = [record.id for record in EXPEDITION.room_twists]
    lists = [(), *((it,) for it in ids), *zip(ids, ids[3:] + ids[:3], strict=True)]
    cases = [
        (index, length, twists)
        for index, room in enumerate(EXPEDITION.rooms)
        for length in (14, 150)
        for twists in lists
        if len(twists) < 2 or (room.tier and room.goal != WOUNDS)  # No door gives others two.
    ]
    cases = cases[:: round(1 / share)]
    failed = [case for case, done in zip(cases, many(_finishes, cases), strict=True) if not done]
    named = [(EXPEDITION.rooms[index].maze.name, *rest) for index, *rest in failed]
    yield (
        f"{len(cases)} rooms, lengths and twists; not finished by best: {named or 'none'}",
        not failed,
    )


def broken_promises(match: tricade.Match, seconds: float, name: str = "casual") -> list[str]:
    game, bot, faults = match.game, tricade.new_bot("snake", name, match.seed), list[str]()
    watch = Watch(game)
    while match.outcome is None and match.seconds < seconds:
        movers = list(match.acting)
        events = match.step({seat: bot(game, seat) for seat in movers})
        if any(event.kind == "new_room" for event in events):
            faults, watch = faults + watch.faults, Watch(game)
        else:
            watch.after_tick(movers, events)
    return faults + watch.faults


def with_gift(number: int) -> list[str]:
    gift = list(GIFTS)[number % len(list(GIFTS))].id
    match = tricade.new_match("snake", "expedition", number, start_with=[gift], start_length=60)
    return [f"{gift}, seed {number}: {fault}" for fault in set(broken_promises(match, 900))]


def promises(share: float) -> Iterator[Line]:
    games = seeded(with_gift, 4 * share * len(list(GIFTS)))
    faults = [fault for game in games for fault in game]
    yield f"{len(games)} expeditions, each with a gift: {faults or 'no fault'}", not faults


def spiral() -> list[Direction]:
    """The 300 moves of a spiral on 56 × 32. Its first lap closes round 1,000 cells."""
    legs = zip(itertools.cycle((RIGHT, DOWN, LEFT, UP)), (45, 25, 45, 24, 44, 23, 43, 22, 29))
    return [way for way, moves in legs for _ in range(moves)]


def move_seconds(twists: list[str], snakes: int) -> list[float]:
    """The time of each move of the spiral, by a snake that has 300 segments throughout."""
    options = {"twists": twists, "width": 56, "height": 32, "snakes": snakes}
    game, times = tricade.new_match("snake", "remix", 1, **options).game, []
    for snake in game.snakes:
        snake.body, snake.moves_at = deque([(55, 31)]), 10**6
    snake = game.snakes[0]
    snake.body, snake.length, snake.heading = deque([(3, 3)] + [(55, 0)] * 299), 300, RIGHT
    game.occupied = dict(Counter(cell for it in game.snakes for cell in it.body))
    game.food, game.acting = [(0, 31)], [0]
    for way in spiral():
        began = time.perf_counter()
        game.step({0: Command(way)})
        times.append(time.perf_counter() - began)
    assert snake.alive
    return times


def cost(share: float) -> Iterator[Line]:
    for snakes in (1, 2):
        plain, coiled = (
            list(map(min, zip(*(move_seconds(twists, snakes) for _ in range(9)), strict=True)))
            for twists in ([], ["coil"])
        )
        added, ratio = 1000 * (mean(coiled) - mean(plain)), mean(coiled) / mean(plain)
        text = f"{snakes} snakes: the coil adds {added:.3f} ms to a move ({ratio:.1f} times plain)"
        yield f"{text}; closing it takes {1000 * max(coiled):.2f} ms", added < 0.2


if __name__ == "__main__":
    sys.exit(main(__doc__, coiling, balance, rooms, promises, cost))
