"""A War bot's choice of shot: first an arc that reaches a target, then the best weapon for it."""

from dataclasses import dataclass, field
from typing import Final

from tricade.games.artillery.ballistics.aim import ShotAim
from tricade.games.artillery.war.bots.trials import WeaponTrial, first_aim
from tricade.games.artillery.war.state import State
from tricade.games.artillery.war.state.things import Tank, WarTurnInfo

ANGLES: Final = (25, 38, 52, 62, 72, 80)
"""The barrel angles to try, in degrees above the horizon."""
LOB_ANGLE: Final = 66
"""The barrel angle, in degrees, for a shot that is not aimed at a tank."""
NEAR_ENOUGH: Final = 22
"""The distance from the target's hull, in units, within which a landing shows a clear arc."""
WORTH_PER_PRICE: Final = 0.2
"""The gain, in points of health, that a shot must bring for each dollar that it cost."""

FREE_SHOT_GAIN: Final = 30
"""The gain from which a bot takes a free shot without trying its other weapons."""


@dataclass(slots=True)
class ShotChooser:
    game: State
    """A copy of the game as the bot imagines it, which may lack the wind."""
    price_weight: float
    """The factor on a weapon's price when the bot weighs that against the weapon's gain."""
    info: WarTurnInfo
    other_targets: list[Tank]
    weapons: list[str]
    """The ids of the weapons that are still to be tried."""
    angles: list[int] = field(default_factory=list)
    """The barrel angles that are still to be tried, until one gives a clear arc."""
    clear_angle: int | None = None
    clear_aim: ShotAim | None = None
    trial: WeaponTrial | None = None
    tried: list[WeaponTrial] = field(default_factory=list)
    is_done: bool = False

    def begin(self, favourite_angle: int) -> None:
        self.angles = sorted(ANGLES, key=lambda angle: abs(angle - favourite_angle))
        self._try_next()

    def step(self) -> None:
        trial = self.trial
        assert trial is not None
        trial.step(self.game, self.info)
        if not trial.is_done:
            return
        assert trial.landing is not None
        self.tried.append(trial)
        if self.clear_angle is None:
            self._judge_arc(self.info.target.distance(trial.landing.x, trial.landing.y))
        if self.game.weapon(trial.aim.shell).is_free and self._gain(trial) > FREE_SHOT_GAIN:
            self.weapons = []  # The bot will choose again after its free shot, so need not now.
        self._try_next()

    def best(self) -> ShotAim:
        """Return the best aim that has been found so far."""
        if self.tried:
            return max(self.tried, key=self._gain).aim
        assert self.trial is not None
        return self.trial.aim

    def _judge_arc(self, miss: float) -> None:
        angle = self.angles.pop(0)
        if miss <= NEAR_ENOUGH:
            self.clear_aim, self.tried = self.tried[-1].aim, []  # Retry it with aiming errors.
            self.clear_angle = angle
        elif not self.angles and self.other_targets:
            self.info = self.info._replace(target=self.other_targets.pop(0))
            self.angles = list(ANGLES[2:])
        elif not self.angles:  # Some weapon may get through even so.
            self.clear_angle = ANGLES[1]

    def _try_next(self) -> None:
        game, info = self.game, self.info
        hull = info.target.centre
        if self.clear_angle is None:
            aim = first_aim(game, info.own, info.own.default_shell, hull, self.angles[0])
            self.trial = WeaponTrial(aim, hull, errors=[0])
            return
        slip = round(info.expected_error)
        errors = [-slip, slip] if slip else [0]
        while self.weapons:
            weapon = game.weapon(self.weapons.pop(0))
            aim_point = weapon.bot_aims_at(game, info) if weapon.bot_aims_at else hull
            if aim_point is not None:
                is_lob = info.target.distance(*aim_point) > 4 * NEAR_ENOUGH
                angle = LOB_ANGLE if is_lob else self.clear_angle
                aim = first_aim(game, info.own, weapon.id, aim_point, angle)
                if self.clear_aim and self.clear_aim.elevation == aim.elevation:
                    aim = aim._replace(strength=self.clear_aim.strength)  # A better first guess.
                self.trial = WeaponTrial(aim, aim_point, errors)
                return
        self.is_done = True

    def _gain(self, trial: WeaponTrial) -> float:
        numbers = self.game.weapon(trial.aim.shell).numbers
        weight = 0 if self.game.weapon(trial.aim.shell).is_free else self.price_weight
        cost = weight * WORTH_PER_PRICE * numbers.price / numbers.pack
        return float(trial.worth - cost)
