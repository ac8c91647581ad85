"""The least game that has content: each seed that the rules list scores a little in every tick."""

from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from tricade.kit import GameSpec, Mode, NumbersByName, Records, content_option

from .seeds import SEEDS


class Command(NamedTuple):
    water: bool = False


@dataclass(frozen=True)
class Rules:
    seeds: Annotated[Records, content_option("Seeds", "seed", about="What grows.", hotkey="G")] = ()
    weed: Annotated[NumbersByName | None, content_option("Weed", "seed")] = field(
        default=None, hash=False
    )


@dataclass
class Garden:
    seeds: tuple
    scores: list
    tick_rate = 10
    acting = (0,)
    outcome = None

    def step(self, commands):
        self.scores[0] += sum(seed.numbers.points for seed in self.seeds if seed.numbers)
        return []


def new_game(rules, seed):
    return Garden(SEEDS.look_up(rules.seeds), [0])


def facts(game):
    return game.scores


SPEC = GameSpec(
    name="garden",
    title="Garden",
    tagline="",
    package=__name__,
    modes={"bed": Mode("Bed", "", Rules(SEEDS.records("pea", "bean")), menu=("seeds", "weed"))},
    new_game=new_game,
    command=Command,
    bots={"best": lambda seed: lambda game, seat: Command()},
    facts=facts,
    stats=lambda game: {},
    content=(SEEDS,),
)
