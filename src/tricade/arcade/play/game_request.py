"""A game that is about to start, and the usual ways to come by one."""

import dataclasses
from collections.abc import Callable, Sequence
from typing import Any

from tricade.core.challenges import Challenge
from tricade.core.game import HUMAN
from tricade.session import catalog, daily
from tricade.storage.replay_store import SaveSlot


@dataclasses.dataclass(frozen=True)
class GameRequest:
    spec: catalog.Spec
    mode: str
    rules: Any
    players: Sequence[str] = ()
    """Seats that are not named get a person first, and then the mode's rivals."""
    seed: int | None = None
    daily: str = ""
    """The date, if it is a day's game."""
    challenge: Challenge | None = None
    rematch: Any = None
    """The rules for this game, if the one before it has changed them."""
    trial: bool = False
    """A play-test, of which nothing is stored."""
    on_end: Callable[[Any], None] | None = None
    """Takes the `Result`, in place of the results screen."""
    begin: Callable[["GameRequest"], None] | None = None
    """How its results start another game."""

    @property
    def ranks(self) -> bool:
        """Whether it counts, when a person plays it in earnest."""
        mode, options = self.spec.modes[self.mode], self.spec.options_in(self.mode)
        is_fair = all(options[name].ranks for name in mode.chosen_options(self.rules))
        return bool(self.daily or self.challenge or (mode.ranks and is_fair))

    @property
    def slot(self) -> SaveSlot:
        """Where it waits if it is left unfinished."""
        return SaveSlot(
            self.spec.name, self.mode, self.ranks, bool(self.daily), bool(self.challenge)
        )


def for_challenge(spec: catalog.Spec, challenge: Challenge, player: str = HUMAN) -> GameRequest:
    players = (player, *challenge.rivals)
    return GameRequest(spec, challenge.mode, challenge.rules, players, challenge=challenge)


def for_day(spec: catalog.Spec, date: str) -> GameRequest:
    day = daily.day_of(spec, date)
    return GameRequest(spec, day.mode, day.rules, seed=daily.seed_of(spec.name, date), daily=date)
