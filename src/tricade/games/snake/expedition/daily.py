"""The daily game: an expedition of three rooms and a boss, with two gifts to start with."""

from dataclasses import replace

from tricade.games.snake.expedition.bosses import BOSSES
from tricade.games.snake.expedition.gifts import GIFTS
from tricade.games.snake.expedition.modes import EXPEDITION
from tricade.games.snake.worlds import WORLDS
from tricade.kit import DailyGame, DailySpec, Rng


def make_day(rng: Rng) -> DailyGame:
    boss = BOSSES[rng.choice(EXPEDITION.bosses).id]
    world = WORLDS[rng.choice(boss.homes)]
    first, second = GIFTS.roll(rng, 2, [record.id for record in EXPEDITION.gifts])
    twists = list(EXPEDITION.room_twists)
    rng.shuffle(twists)
    rules = replace(
        EXPEDITION,
        rooms_per_world=3,
        bosses=(boss.record,),
        world=(world.record,),
        start_with=GIFTS.records(first, second),
        room_twists=tuple(twists),
    )
    gifts = f"{GIFTS[first].title} and {GIFTS[second].title}"
    return DailyGame("expedition", rules, f"{world.title} and its {boss.title}, with {gifts}.")


DAILY = DailySpec(make_day, par_bot="casual")
