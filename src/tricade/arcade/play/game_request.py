"""The request for a game to be started, and functions that make one for a challenge or a day."""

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
    """The players, by seat. Seats left out get a person first, and then the mode's rivals."""
    seed: int | None = None
    daily: str = ""
    """The date, if this is a daily game."""
    challenge: Challenge | None = None
    rematch: Any = None
    """The rules for this game, if the one before it has changed them."""
    play_test: bool = False
    """Whether this game tests a level in the editor, in which case nothing of it is stored."""
    on_end: Callable[[Any], None] | None = None
    """A function that takes the finished game's `Scoreboard`, in place of the results screen."""
    start_next: Callable[["GameRequest"], None] | None = None
    """The function with which the results screen starts the game that it suggests."""

    @property
    def is_ordinary(self) -> bool:
        """Whether the game is neither a daily game nor a challenge."""
        return not (self.daily or self.challenge)

    @property
    def has_person(self) -> bool:
        return not self.players or HUMAN in self.players

    @property
    def ranks(self) -> bool:
        """Whether the game's score is ranked, if a person plays it without `--debug`."""
        mode, options = self.spec.modes[self.mode], self.spec.options_in(self.mode)
        is_fair = all(options[name].ranks for name in mode.chosen_options(self.rules))
        return not self.is_ordinary or (mode.ranks and is_fair)

    @property
    def slot(self) -> SaveSlot:
        """The slot in which the game is saved if it is left unfinished."""
        challenge = self.challenge.id if self.challenge else ""
        return SaveSlot.of(self.spec.name, self.mode, self.ranks, self.daily, challenge)


def for_challenge(spec: catalog.Spec, challenge: Challenge, player: str = HUMAN) -> GameRequest:
    players = (player, *challenge.rivals)
    return GameRequest(spec, challenge.mode, challenge.rules, players, challenge=challenge)


def for_day(spec: catalog.Spec, date: str) -> GameRequest:
    day = daily.game_of_day(spec, date)
    return GameRequest(spec, day.mode, day.rules, seed=daily.seed_of(spec.name, date), daily=date)
