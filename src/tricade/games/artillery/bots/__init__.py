"""The computer players. All but `random` are one gunner, with steadier or shakier hands."""

from collections.abc import Callable
from functools import partial

from mypy_extensions import mypyc_attr

from tricade.games.artillery.bots.gunner import Gunner
from tricade.games.artillery.bots.skills import SKILLS
from tricade.games.artillery.rules import (
    MAX_STRENGTH,
    MIN_ELEVATION,
    MIN_STRENGTH,
    OFFER_SIZE,
    Command,
)
from tricade.games.artillery.state import State
from tricade.kit import Bot, Rng


@mypyc_attr(serializable=True)
class Random:
    """Fires at once, anywhere."""

    def __init__(self, seed: int) -> None:
        self.rng = Rng.stream(seed, "artillery random")

    def __call__(self, game: State, seat: int) -> Command:
        drive = self.rng.between(-1, 1)
        elevation = self.rng.between(MIN_ELEVATION, game.measures.max_elevation)
        strength = self.rng.between(MIN_STRENGTH, MAX_STRENGTH)
        load = game.loading(game.weapons[self.rng.below(len(game.weapons))].id)
        if game.war is not None and game.war.offer:
            load = Command(buy=self.rng.below(OFFER_SIZE))
        return load._replace(drive=drive, elevation=elevation, strength=strength, fire=True)


BOTS: dict[str, Callable[[int], Bot]] = {
    **{name: partial(Gunner, name) for name in SKILLS},
    "random": Random,
}
