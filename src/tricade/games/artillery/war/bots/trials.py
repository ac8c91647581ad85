"""The simulation of one weapon at one point, in copies of the game and a little in each tick."""

from dataclasses import dataclass, field
from math import fsum, sqrt
from typing import Final

from tricade.games.artillery.ballistics import flight
from tricade.games.artillery.ballistics.aim import ShotAim, nearest_strength
from tricade.games.artillery.ballistics.fixed import FULL_ELEVATION, MAX_STRENGTH, MIN_STRENGTH
from tricade.games.artillery.ballistics.things import ShellLanding
from tricade.games.artillery.war.state import State
from tricade.games.artillery.war.state.things import Tank, WarTurnInfo
from tricade.games.artillery.war.systems import flood, harm, settling
from tricade.kit import maths

WORK_PER_TICK: Final = 90
"""A bot's budget for each tick, which keeps its cost even. Moving a shell for one tick costs 1."""
WORK_OF_SETTLING: Final = 7
DRAG_ALLOWANCE: Final = 1.08
KILL_WORTH, BURIAL_WORTH, FLOODING_WORTH, CRATE_WORTH = 25, 14, 22, 20
"""The worth of wrecking, burying and flooding a tank, and of a crate, in points of health."""
OWN_HARM_WEIGHT: Final = 1.5
WORTH_PER_MISS: Final = -0.01
"""The worth of each unit from the target, so that the nearer of two harmless shots wins."""


@dataclass(slots=True)
class WeaponTrial:
    """A bot's test of one weapon at one point.

    It finds the strength that would reach the point through empty air, and then simulates that
    shot in full with each of some aiming errors.
    """

    aim: ShotAim
    aim_point: tuple[float, float]
    errors: list[int]
    has_strength: bool = False
    too_weak: int = MIN_STRENGTH - 1
    too_strong: int = MAX_STRENGTH + 1
    clone: State | None = None
    worths: list[float] = field(default_factory=list)
    landing: ShellLanding | None = None

    @property
    def is_done(self) -> bool:
        return len(self.worths) == len(self.errors)

    @property
    def worth(self) -> float:
        return fsum(self.worths) / len(self.worths)

    def step(self, game: State, info: WarTurnInfo) -> None:
        if not self.has_strength and not game.weapon(self.aim.shell).bot_fires_straight:
            self._narrow(game, info.own)
            return
        if self.clone is None:
            aim = with_error(game, self.aim, self.errors[len(self.worths)])
            self.clone = flight.fired_copy(game, info.own.seat, *aim)
        if _advance_shot(self.clone):
            assert self.clone.shot is not None
            self.landing = self.clone.shot.landing
            self.worths.append(_worth(game, self.clone, info, self.landing))
            self.clone = None

    def _narrow(self, game: State, tank: Tank) -> None:
        strength, wanted = self.aim.strength, abs(self.aim_point[0] - tank.x)
        carried = _range_in_air(game, tank, self.aim, self.aim_point[1])
        if carried > wanted:
            self.too_strong = strength
        else:
            self.too_weak = strength
        # The range grows about as the square of the strength.
        guess = round(strength * sqrt(wanted / carried)) if carried > 1 else strength + 10
        if guess == strength or self.too_strong - self.too_weak <= 1:
            self.has_strength = True
        else:
            guess = max(self.too_weak + 1, min(guess, self.too_strong - 1))
            self.aim = self.aim._replace(strength=guess)


def with_error(game: State, aim: ShotAim, error: float) -> ShotAim:
    """Add an error to an aim's strength or, if its weapon fires straight, to its elevation."""
    if game.weapon(aim.shell).bot_fires_straight:
        elevation = maths.clamp(aim.elevation + error / 2, 0, FULL_ELEVATION)
        return aim._replace(elevation=round(elevation))
    return aim._replace(strength=nearest_strength(aim.strength + error))


def first_aim(
    game: State, tank: Tank, kind: str, aim_point: tuple[float, float], angle: int
) -> ShotAim:
    """Guess an aim by the textbook formula, which ignores air. `angle` is above the horizon."""
    across, up = abs(aim_point[0] - tank.x), tank.pivot[1] - aim_point[1]
    if game.weapon(kind).bot_fires_straight:
        angle = min(range(90), key=lambda a: abs(across * maths.sin(a) - up * maths.cos(a)))
        strength = MAX_STRENGTH
    else:
        sine, cosine = maths.sin(angle), maths.cos(angle)
        clearance = max(1.0, 2 * cosine * (across * sine - up * cosine))
        speed = DRAG_ALLOWANCE * across * sqrt(game.gravity / clearance)
        strength = nearest_strength(speed / game.rules.speed_per_strength)
    return ShotAim(angle if aim_point[0] > tank.x else FULL_ELEVATION - angle, strength, kind)


def _range_in_air(game: State, tank: Tank, aim: ShotAim, y: float) -> float:
    """Return how far a shot travels before it comes down to some y, with nothing in its way."""
    clone = flight.fired_copy(game, tank.seat, *aim)
    shell, has_been_above = clone.shells[0], False
    for _ in range(round(game.cached_rules.max_flight_ticks)):
        flight.move_through_air(clone, shell)
        has_been_above = has_been_above or shell.y < y
        if shell.vy >= 0 and shell.y >= y:
            break
    return (shell.x - tank.x) * (1 if aim.elevation < 90 else -1) if has_been_above else 0.0


def _advance_shot(clone: State) -> bool:
    """Spend one tick's budget on simulating a shot, and return whether the shot is over."""
    work = 0
    assert clone.shot is not None
    weapon, landings = clone.weapon(clone.shot.kind), clone.shot.landings
    waits, stand_in = weapon.bot_waits_to_settle, weapon.bot_sees_blast
    while clone.shells or (waits and clone.settle_ticks):
        if stand_in and landings:
            harm.blast(clone, weapon.id, landings[0].x, landings[0].y, *stand_in, clone.turn)
            harm.land_hits(clone)
            break
        work += 1 + len(clone.shells) + (WORK_OF_SETTLING if clone.settle_ticks else 0)
        if work > WORK_PER_TICK:
            return False
        if clone.shells:
            flight.fly(clone)
        else:
            settling.advance(clone)
    return True


def _worth(game: State, clone: State, info: WarTurnInfo, landing: ShellLanding) -> float:
    assert clone.shot is not None
    worth = float(clone.weapon(clone.shot.kind).bot_worth(clone, info) or 0)
    worth += CRATE_WORTH * (_crates_left(game) - _crates_left(clone))
    for seat in game.seat_order:
        gain = _harm_score(clone, seat) - _harm_score(game, seat)
        worth += gain * (-OWN_HARM_WEIGHT if game.tanks[seat].team == info.own.team else 1.0)
    return worth + WORTH_PER_MISS * info.target.distance(landing.x, landing.y)


def _crates_left(game: State) -> int:
    return len([crate for crate in game.crates if not crate.finders])


def _harm_score(game: State, seat: int) -> int:
    tank = game.tanks[seat]
    if not tank.health:
        return KILL_WORTH + BURIAL_WORTH
    flooding = FLOODING_WORTH * flood.is_submerged(game, tank)
    return flooding + BURIAL_WORTH * harm.is_buried(game, tank) - tank.health - tank.shield
