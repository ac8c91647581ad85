"""The daily game: a run of two walls and a boss in one world, with two upgrades to start with."""

from dataclasses import replace

from tricade.games.breakout.run.modes import RUN
from tricade.games.breakout.run.upgrades import UPGRADES
from tricade.games.breakout.run.worlds import WORLDS
from tricade.kit import DailyGame, DailySpec, Rng

SHORT = replace(RUN, walls_per_world=2, toughness_per_stage=0.4)
MIN_BOT_WORTH = 2.5


def make(rng: Rng) -> DailyGame:
    """Return a day's run. Its second starting upgrade combines with the first, if any can."""
    world, upgrades = rng.choice(RUN.world), UPGRADES.look_up(RUN.upgrades)
    strong = [each for each in upgrades if each.bot_worth >= MIN_BOT_WORTH]
    first = rng.choice([each for each in strong if each.makes and not each.needs])
    partners = [each for each in strong if each.needs in (None, *first.makes)]
    second = rng.choice([each for each in partners if first.synergy_with(each)] or partners)
    rules = replace(SHORT, world=(world,), start_with=(first.record, second.record))
    about = f"{WORLDS[world.id].title}, with {first.title} and {second.title}."
    return DailyGame("run", rules, about)


DAILY = DailySpec(make, par_bot="casual")
