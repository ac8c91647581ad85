"""The computer players. A bot is made before its mode is known, so each can play any."""

from collections.abc import Callable
from functools import partial

from mypy_extensions import mypyc_attr

from tricade.games.artillery.ballistics.command import Command
from tricade.games.artillery.ballistics.fixed import (
    MAX_STRENGTH,
    MIN_ELEVATION,
    MIN_STRENGTH,
    OFFER_SIZE,
)
from tricade.games.artillery.duel.bots.gunner import SKILLS, WAIT, Gunner
from tricade.games.artillery.duel.state import State as Duel
from tricade.games.artillery.war.bots.commander import Commander
from tricade.games.artillery.war.state import State as War
from tricade.kit import Bot, Rng


@mypyc_attr(serializable=True)
class Computer:
    """The duel's gunner and War's commander, at one strength."""

    def __init__(self, skill: str, seed: int) -> None:
        self.gunner = Gunner(skill, seed)
        self.commander = Commander(skill, seed)

    def __call__(self, game: Duel | War, seat: int) -> Command:
        if isinstance(game, War):
            return self.commander(game, seat) if seat in game.acting else WAIT
        return self.gunner(game, seat) if seat in game.acting else WAIT


@mypyc_attr(serializable=True)
class Random:
    """Fires at once, anywhere."""

    def __init__(self, seed: int) -> None:
        self.rng = Rng.stream(seed, "artillery random")

    def __call__(self, game: Duel | War, seat: int) -> Command:
        drive = self.rng.between(-1, 1)
        elevation = self.rng.between(MIN_ELEVATION, game.measures.max_elevation)
        strength = self.rng.between(MIN_STRENGTH, MAX_STRENGTH)
        load = game.loading(game.weapons[self.rng.below(len(game.weapons))].id)
        if isinstance(game, War) and game.offer:
            load = Command(buy=self.rng.below(OFFER_SIZE))
        return load._replace(drive=drive, elevation=elevation, strength=strength, fire=True)


BOTS: dict[str, Callable[[int], Bot]] = {
    **{name: partial(Computer, name) for name in SKILLS},
    "random": Random,
}
