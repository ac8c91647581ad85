"""Trying one weapon at one mark, in copies of the game and a little in each tick."""

from dataclasses import dataclass, field
from math import fsum, sqrt
from typing import Final

from tricade.games.artillery.ballistics import flight
from tricade.games.artillery.ballistics.aim import Aim
from tricade.games.artillery.ballistics.fixed import FULL_ELEVATION, MAX_STRENGTH, MIN_STRENGTH
from tricade.games.artillery.ballistics.things import Landing
from tricade.games.artillery.war.state import State
from tricade.games.artillery.war.state.things import Outlook, Tank
from tricade.games.artillery.war.systems import flood, harm, upheaval
from tricade.kit import maths

WORK_PER_TICK: Final = 110
"""Moving one shell for one tick is 1. So a thought takes about as long whatever it is about."""
WORK_OF_UPHEAVAL: Final = 7
DRAG_ALLOWANCE: Final = 1.08
KILL_WORTH, BURIAL_WORTH, DUCKING_WORTH = 25, 14, 22
"""In health, like all worth."""
OWN_HARM_WEIGHT: Final = 1.5
WORTH_PER_MISS: Final = -0.01
"""For each unit from its target. Of two shots that do no harm, it prefers the nearer."""


@dataclass(slots=True)
class Trial:
    """It finds the strength that would reach the mark through empty air, and then flies that
    shot with each of some errors, as it really would fly.
    """

    aim: Aim
    mark: tuple[float, float]
    errors: list[int]
    is_ranged: bool = False
    too_weak: int = MIN_STRENGTH - 1
    too_strong: int = MAX_STRENGTH + 1
    twin: State | None = None
    worths: list[float] = field(default_factory=list)
    landing: Landing | None = None

    @classmethod
    def at(
        cls,
        game: State,
        tank: Tank,
        kind: str,
        mark: tuple[float, float],
        rise: int,
        errors: list[int],
    ) -> "Trial":
        """`rise` is the barrel's angle over the horizon, on the mark's side."""
        across, up = abs(mark[0] - tank.x), tank.pivot[1] - mark[1]
        is_straight = game.weapon(kind).bot_fires_straight
        if is_straight:
            rise = min(range(90), key=lambda a: abs(across * maths.sin(a) - up * maths.cos(a)))
        elevation = rise if mark[0] > tank.x else FULL_ELEVATION - rise
        strength = MAX_STRENGTH if is_straight else _first_guess(game, across, up, rise)
        return cls(Aim(elevation, strength, kind), mark, errors, is_ranged=is_straight)

    @property
    def is_done(self) -> bool:
        return len(self.worths) == len(self.errors)

    @property
    def worth(self) -> float:
        return fsum(self.worths) / len(self.worths)

    def step(self, game: State, now: Outlook) -> None:
        if not self.is_ranged:
            self._narrow(game, now.own)
            return
        if self.twin is None:
            aim = with_error(game, self.aim, self.errors[len(self.worths)])
            self.twin = flight.fired_copy(game, now.own.seat, *aim)
        if _play_on(self.twin):
            assert self.twin.shot is not None
            self.landing = self.twin.shot.landing
            self.worths.append(_worth(game, self.twin, now, self.landing))
            self.twin = None

    def _narrow(self, game: State, tank: Tank) -> None:
        strength, wanted = self.aim.strength, abs(self.mark[0] - tank.x)
        carried = _carry(game, tank, self.aim, self.mark[1])
        if carried > wanted:
            self.too_strong = strength
        else:
            self.too_weak = strength
        # The range grows about as the square of the strength.
        guess = round(strength * sqrt(wanted / carried)) if carried > 1 else strength + 10
        if guess == strength or self.too_strong - self.too_weak <= 1:
            self.is_ranged = True
        else:
            guess = max(self.too_weak + 1, min(guess, self.too_strong - 1))
            self.aim = self.aim._replace(strength=guess)


def with_error(game: State, aim: Aim, error: float) -> Aim:
    """For a straight shot the strength is no matter, so there the hand errs in degrees."""
    if game.weapon(aim.shell).bot_fires_straight:
        elevation = maths.clamp(aim.elevation + error / 2, 0, FULL_ELEVATION)
        return aim._replace(elevation=round(elevation))
    strength = maths.clamp(aim.strength + error, MIN_STRENGTH, MAX_STRENGTH)
    return aim._replace(strength=round(strength))


def _first_guess(game: State, across: float, up: float, rise: int) -> int:
    """The school formula, which knows no air."""
    sine, cosine = maths.sin(rise), maths.cos(rise)
    clearance = max(1.0, 2 * cosine * (across * sine - up * cosine))
    speed = DRAG_ALLOWANCE * across * sqrt(game.gravity / clearance)
    return round(maths.clamp(speed / game.rules.speed_per_strength, MIN_STRENGTH, MAX_STRENGTH))


def _carry(game: State, tank: Tank, aim: Aim, y: float) -> float:
    """How far a shot goes before it comes down to some y, with nothing in its way."""
    twin = flight.fired_copy(game, tank.seat, *aim)
    shell, has_been_above = twin.shells[0], False
    for _ in range(round(game.measures.max_flight_ticks)):
        flight.drift(twin, shell)
        has_been_above = has_been_above or shell.y < y
        if shell.vy >= 0 and shell.y >= y:
            break
    return (shell.x - tank.x) * (1 if aim.elevation < 90 else -1) if has_been_above else 0.0


def _play_on(twin: State) -> bool:
    """Do one tick's work on a shot, and say whether it is over."""
    work = 0
    assert twin.shot is not None
    waits = twin.weapon(twin.shot.kind).bot_waits
    while twin.shells or (waits and twin.stir_ticks):
        work += 1 + len(twin.shells) + (WORK_OF_UPHEAVAL if twin.stir_ticks else 0)
        if work > WORK_PER_TICK:
            return False
        if twin.shells:
            flight.fly(twin)
        else:
            upheaval.stir(twin)
    return True


def _worth(game: State, twin: State, now: Outlook, landing: Landing) -> float:
    assert twin.shot is not None
    worth = float(twin.weapon(twin.shot.kind).bot_worth(twin, now) or 0)
    for seat in range(len(game.tanks)):
        gain = _trouble(twin, seat) - _trouble(game, seat)
        worth += gain * (-OWN_HARM_WEIGHT if game.tanks[seat].team == now.own.team else 1.0)
    return worth + WORTH_PER_MISS * now.target.distance(landing.x, landing.y)


def _trouble(game: State, seat: int) -> int:
    tank = game.tanks[seat]
    if not tank.health:
        return KILL_WORTH + BURIAL_WORTH
    plight = DUCKING_WORTH * flood.is_in(game, tank) + BURIAL_WORTH * harm.is_buried(game, tank)
    return plight - tank.health - tank.shield
