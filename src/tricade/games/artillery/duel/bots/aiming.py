"""Finding the elevation and strength that hit a mark, by trying shots with the game's own code."""

from dataclasses import dataclass

from tricade.games.artillery.ballistics import flight
from tricade.games.artillery.ballistics.aim import Aim
from tricade.games.artillery.ballistics.command import ShellKind
from tricade.games.artillery.ballistics.fixed import (
    BLOCK_WIDTH,
    MAX_ELEVATION,
    MAX_STRENGTH,
    MIN_STRENGTH,
)
from tricade.games.artillery.ballistics.things import Landing, Surface
from tricade.games.artillery.duel.state import State

FIRST_ELEVATION = 50
ELEVATIONS = (*range(FIRST_ELEVATION, 70), *range(70, MAX_ELEVATION, 2), *range(45, -1, -5))
"""Upward to get over things; then, if nothing worked, downward to reach further or get under."""
UNITS_PER_STRENGTH = 20
"""About how much further one more step of strength carries. It only speeds up the guessing."""
CLOSE_ENOUGH = 10


@dataclass(slots=True)
class Search:
    """A search that flies one trial shot each time it is stepped, so that no frame waits for it.

    For each elevation it narrows down the strength whose arc passes through the mark in empty
    air, and then tries that shot in the real world, where a block may be in the way.
    """

    seat: int
    mark: tuple[float, float]
    shell: str = ShellKind.PLAIN
    found: Aim | None = None
    blocked: Aim | None = None
    """The first arc that would have reached the mark but for a block."""

    elevations_tried: int = 0
    strength: int = 70
    too_weak: int = MIN_STRENGTH - 1
    too_strong: int = MAX_STRENGTH + 1
    narrowed: bool = False

    @property
    def done(self) -> bool:
        return self.found is not None or self.elevations_tried == len(ELEVATIONS)

    def step(self, game: State) -> None:
        aim = Aim(ELEVATIONS[self.elevations_tried], self.strength, self.shell)
        if self.narrowed:
            self._try_for_real(game, aim)
        else:
            self._narrow(overshoot(game, self.seat, aim, self.mark))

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
        elif self.too_weak == MAX_STRENGTH and past < -BLOCK_WIDTH:
            self._next_elevation()  # Out of range.
        else:
            self.narrowed = True

    def _try_for_real(self, game: State, aim: Aim) -> None:
        landing = flight.rehearse(game, self.seat, *aim).landing
        if self._is_wanted(game, landing):
            self.found = aim
            return
        if landing.on is Surface.BLOCK and self.blocked is None:
            self.blocked = aim
        self._next_elevation()

    def _is_wanted(self, game: State, landing: Landing) -> bool:
        if game.weapon(self.shell).bot_lobs_to:
            return abs(landing.x - self.mark[0]) <= BLOCK_WIDTH / 2
        return landing.on is Surface.TARGET or landing.seat not in (None, self.seat)

    def _next_elevation(self) -> None:
        """Start afresh, but from the last strength, which will be nearly right."""
        self.elevations_tried += 1
        self.too_weak, self.too_strong = MIN_STRENGTH - 1, MAX_STRENGTH + 1
        self.narrowed = False


def overshoot(game: State, seat: int, aim: Aim, mark: tuple[float, float]) -> float:
    """How far past the mark a shot comes down to the mark's height, with nothing in the way."""
    x, y = mark
    twin = flight.fired_copy(game, seat, *aim)
    shell = twin.shells[0]
    for _ in range(round(game.measures.max_flight_ticks)):
        flight.drift(twin, shell)
        flight.pass_the_top(twin, shell)
        if shell.vy >= 0 and shell.y >= y:
            break
    return (shell.x - x) * game.tanks[seat].facing
