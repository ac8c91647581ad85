"""Choosing a shot: first an arc that reaches a target, and then the best weapon along it."""

from dataclasses import dataclass, field
from typing import Final

from tricade.games.artillery.ballistics.aim import Aim
from tricade.games.artillery.war.bots.trials import Trial
from tricade.games.artillery.war.state import State
from tricade.games.artillery.war.state.things import Outlook, Tank

RISES: Final = (25, 38, 52, 62, 72, 80)
"""Degrees over the horizon."""
LOB_RISE: Final = 66
"""For what is not aimed at a tank."""
NEAR_ENOUGH: Final = 22
"""From a hull. An arc whose shell lands so near is clear."""
WORTH_PER_PRICE: Final = 0.03
"""What a shot must gain, in health, for each coin that it cost."""


@dataclass(slots=True)
class Thought:
    game: State
    """As the computer imagines it."""
    thrift: float
    """How dear the computer finds its special weapons."""
    now: Outlook
    other_targets: list[Tank]
    weapons: list[str]
    """Those that it has yet to try."""
    rises: list[int] = field(default_factory=list)
    """Those that it has yet to try, until one is clear."""
    clear_rise: int | None = None
    trial: Trial | None = None
    tried: list[Trial] = field(default_factory=list)
    is_done: bool = False

    def begin(self, favourite_rise: int) -> None:
        self.rises = sorted(RISES, key=lambda rise: abs(rise - favourite_rise))
        self._try_next()

    def step(self) -> None:
        trial = self.trial
        assert trial is not None
        trial.step(self.game, self.now)
        if not trial.is_done:
            return
        assert trial.landing is not None
        self.tried.append(trial)
        if self.clear_rise is None:
            self._judge_arc(self.now.target.distance(trial.landing.x, trial.landing.y))
        self._try_next()

    def best(self) -> Aim:
        """So far."""
        if self.tried:
            return max(self.tried, key=self._gain).aim
        assert self.trial is not None
        return self.trial.aim

    def _judge_arc(self, miss: float) -> None:
        rise = self.rises.pop(0)
        if miss <= NEAR_ENOUGH:
            self.clear_rise, self.tried = rise, []  # Retry this arc with aiming errors.
        elif not self.rises and self.other_targets:
            self.now = self.now._replace(target=self.other_targets.pop(0))
            self.rises = list(RISES[2:])
        elif not self.rises:  # Some weapon may get through even so.
            self.clear_rise = RISES[1]

    def _try_next(self) -> None:
        game, now = self.game, self.now
        if self.clear_rise is None:
            self.trial = Trial.at(
                game, now.own, now.own.staple, now.target.centre, self.rises[0], [0]
            )
            return
        slip = round(now.doubt)
        errors = [-slip, slip] if slip else [0]
        while self.weapons:
            weapon = game.weapon(self.weapons.pop(0))
            mark = weapon.bot_aims_at(game, now) if weapon.bot_aims_at else now.target.centre
            if mark is not None:
                is_lob = now.target.distance(*mark) > 4 * NEAR_ENOUGH
                rise = LOB_RISE if is_lob else self.clear_rise
                self.trial = Trial.at(game, now.own, weapon.id, mark, rise, errors)
                return
        self.is_done = True

    def _gain(self, trial: Trial) -> float:
        numbers = self.game.weapon(trial.aim.shell).numbers
        return float(trial.worth - self.thrift * WORTH_PER_PRICE * numbers.price / numbers.pack)
