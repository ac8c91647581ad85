"""The search for an elevation and strength that hit a point, by simulating shots."""

from dataclasses import dataclass

from tricade.games.artillery.ballistics import fixed, flight
from tricade.games.artillery.ballistics.aim import ShotAim
from tricade.games.artillery.ballistics.command import ShellKind
from tricade.games.artillery.ballistics.things import LandingSurface, ShellLanding
from tricade.games.artillery.duel.state import State

FIRST_ELEVATION = 50
ELEVATIONS = (*range(FIRST_ELEVATION, 70), *range(70, fixed.MAX_ELEVATION, 2), *range(45, -1, -5))
"""The elevations to try, in degrees: higher to clear obstacles, then lower to reach further."""
UNITS_PER_STRENGTH = 20
"""The rough gain in range for one step of strength. It only speeds up the search."""
CLOSE_ENOUGH = 10


@dataclass(slots=True)
class AimSearch:
    """A search for a shot that hits. Each step flies one trial shot, so no frame has to wait.

    For each elevation it narrows down the strength whose arc passes through the aim point in empty
    air, and then tries that shot in a copy of the game, where a block may be in the way.
    """

    seat: int
    aim_point: tuple[float, float]
    shell: str = ShellKind.PLAIN
    found: ShotAim | None = None
    blocked: ShotAim | None = None
    """The first aim that would have reached the aim point if no block were in the way."""

    elevations_tried: int = 0
    strength: int = 70
    too_weak: int = fixed.MIN_STRENGTH - 1
    too_strong: int = fixed.MAX_STRENGTH + 1
    narrowed: bool = False

    @property
    def done(self) -> bool:
        return self.found is not None or self.elevations_tried == len(ELEVATIONS)

    def step(self, game: State) -> None:
        aim = ShotAim(ELEVATIONS[self.elevations_tried], self.strength, self.shell)
        if self.narrowed:
            self._try_for_real(game, aim)
        else:
            self._narrow(overshoot(game, self.seat, aim, self.aim_point))

    def _narrow(self, past: float) -> None:
        if past > 0:
            self.too_strong = self.strength
        else:
            self.too_weak = self.strength
        if abs(past) <= CLOSE_ENOUGH:
            self.narrowed = True
        elif self.too_strong - self.too_weak > 1:
            guess = round(self.strength - past / UNITS_PER_STRENGTH)
            self.strength = max(self.too_weak + 1, min(guess, self.too_strong - 1))
        elif self.too_weak == fixed.MAX_STRENGTH and past < -fixed.BLOCK_WIDTH:
            self._next_elevation()  # Out of range.
        else:
            self.narrowed = True

    def _try_for_real(self, game: State, aim: ShotAim) -> None:
        landing = flight.simulate_shot(game, self.seat, *aim).landing
        if self._is_wanted(game, landing):
            self.found = aim
            return
        if landing.on is LandingSurface.BLOCK and self.blocked is None:
            self.blocked = aim
        self._next_elevation()

    def _is_wanted(self, game: State, landing: ShellLanding) -> bool:
        if game.weapon(self.shell).bot_lobs_to:
            return abs(landing.x - self.aim_point[0]) <= fixed.BLOCK_WIDTH / 2
        return landing.on is LandingSurface.TARGET or landing.seat not in (None, self.seat)

    def _next_elevation(self) -> None:
        """Move on to the next elevation. Keep the last strength, which will be nearly right."""
        self.elevations_tried += 1
        self.too_weak, self.too_strong = fixed.MIN_STRENGTH - 1, fixed.MAX_STRENGTH + 1
        self.narrowed = False


def overshoot(game: State, seat: int, aim: ShotAim, aim_point: tuple[float, float]) -> float:
    """Return how far past a point a shot comes down to that point's height, in empty air."""
    x, y = aim_point
    clone = flight.fired_copy(game, seat, *aim)
    shell = clone.shells[0]
    for _ in range(round(game.cached_rules.max_flight_ticks)):
        flight.move_through_air(clone, shell)
        flight.check_apex(clone, shell)
        if shell.vy >= 0 and shell.y >= y:
            break
    return (shell.x - x) * game.tanks[seat].facing
