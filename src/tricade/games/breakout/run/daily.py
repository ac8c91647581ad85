"""The day's short run: two walls and a boss of one world, with a few upgrades to start with."""

from dataclasses import replace

from tricade.games.breakout.run.modes import RUN
from tricade.games.breakout.run.upgrades import UPGRADES
from tricade.games.breakout.run.worlds import WORLDS
from tricade.kit import Daily, Day, Rng

SHORT = replace(RUN, walls_per_world=2, toughness_per_stage=0.4)
BOT_WORTH_OF_A_GIFT = 2.5


def make(rng: Rng) -> Day:
    """The second gift is one that combines with the first."""
    world, upgrades = rng.choice(RUN.world), UPGRADES.look_up(RUN.upgrades)
    gifts = [each for each in upgrades if each.bot_worth >= BOT_WORTH_OF_A_GIFT]
    first = rng.choice([each for each in gifts if each.makes and not each.needs])
    partners = [each for each in gifts if each.needs in (None, *first.makes)]
    second = rng.choice([each for each in partners if first.combines(each)] or partners)
    rules = replace(SHORT, world=(world,), start_with=(first.record, second.record))
    return Day("run", rules, f"{WORLDS[world.id].title}, with {first.title} and {second.title}.")


DAILY = Daily(make, par_bot="casual")
