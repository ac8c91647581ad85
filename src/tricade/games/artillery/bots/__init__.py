"""The computer players. All but `random` are one gunner, with steadier or shakier hands."""

from collections.abc import Callable
from functools import partial

from mypy_extensions import mypyc_attr

from tricade.games.artillery.bots.gunner import SKILLS, Gunner
from tricade.games.artillery.rules import (
    MAX_ELEVATION,
    MAX_STRENGTH,
    MIN_ELEVATION,
    MIN_STRENGTH,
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
        elevation = self.rng.between(MIN_ELEVATION, MAX_ELEVATION)
        strength = self.rng.between(MIN_STRENGTH, MAX_STRENGTH)
        load = game.loading(game.weapons[self.rng.below(len(game.weapons))].id)
        return load._replace(drive=drive, elevation=elevation, strength=strength, fire=True)


BOTS: dict[str, Callable[[int], Bot]] = {
    **{name: partial(Gunner, skill) for name, skill in SKILLS.items()},
    "random": Random,
}
