"""Artillery's built-in bots. A bot is made before its mode is known, so each can play any mode."""

from collections.abc import Callable
from functools import partial

from mypy_extensions import mypyc_attr

from tricade.games.artillery.ballistics import fixed
from tricade.games.artillery.ballistics.command import Command
from tricade.games.artillery.duel.bots.duel_bot import SKILLS, WAIT, DuelBot
from tricade.games.artillery.duel.state import State as Duel
from tricade.games.artillery.war.bots.war_bot import WarBot
from tricade.games.artillery.war.state import State as War
from tricade.kit import Bot, Rng


@mypyc_attr(serializable=True)
class ArtilleryBot:
    """A bot of one skill level that hands each turn to its `DuelBot` or its `WarBot`."""

    def __init__(self, skill: str, seed: int) -> None:
        self.duel_bot = DuelBot(skill, seed)
        self.war_bot = WarBot(skill, seed)

    def __call__(self, game: Duel | War, seat: int) -> Command:
        if isinstance(game, War):
            return self.war_bot(game, seat) if seat in game.acting else WAIT
        return self.duel_bot(game, seat) if seat in game.acting else WAIT


@mypyc_attr(serializable=True)
class RandomShotBot:
    """A bot that fires at once, with a random aim and a random weapon."""

    def __init__(self, seed: int) -> None:
        self.rng = Rng.stream(seed, "artillery random")

    def __call__(self, game: Duel | War, seat: int) -> Command:
        drive = self.rng.between(-1, 1)
        elevation = self.rng.between(fixed.MIN_ELEVATION, game.cached_rules.max_elevation)
        strength = self.rng.between(fixed.MIN_STRENGTH, fixed.MAX_STRENGTH)
        load = Command(weapon=self.rng.below(len(game.weapons)))
        if isinstance(game, War) and game.offer:
            load = Command(buy=self.rng.below(fixed.OFFER_SIZE))
        return load._replace(drive=drive, elevation=elevation, strength=strength, fire=True)


BOTS: dict[str, Callable[[int], Bot]] = {
    **{name: partial(ArtilleryBot, name) for name in SKILLS},
    "random": RandomShotBot,
}
