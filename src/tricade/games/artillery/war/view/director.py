"""The choice of where War's camera looks, and of when it leans in."""

from tricade.games.artillery.war.state import Phase, State
from tricade.games.artillery.war.state.things import Tank, bomb_x
from tricade.games.artillery.war.systems import harm
from tricade.games.artillery.war.view.best_shot import RecordedShot
from tricade.games.artillery.war.view.pacing import BigMoment, WarPacing
from tricade.kit import maths
from tricade.kit.window import Camera

LEAN, SLOW_MOTION_LEAN = 0.1, 0.2
LINGER_SECONDS = 0.6
"""The time for which the camera stays to show what the player's own shot, or a big hit on the
player's tank, has done."""
TANK_MARGIN, BLAST_MARGIN = 44, 60


class CameraDirector:
    def __init__(self, camera: Camera, narrowest_view: float) -> None:
        self._camera, self._reach = camera, narrowest_view / 2 - TANK_MARGIN
        self._lingering, self._was_in_air = 0.0, False
        self._shell_x = self._hit_x = self._hit_left = 0.0

    def update(self, game: State, seat: int, pacing: WarPacing, seconds: float) -> None:
        if moment := pacing.moment:
            self._camera.lean(moment.x, moment.y, LEAN if moment.pace == 1 else SLOW_MOTION_LEAN)
        self._hit_left = max(0.0, self._hit_left - seconds)
        if hit := pacing.big_hit_on(seat):
            self._hit_x, self._hit_left = hit.x, LINGER_SECONDS
        xs = [shell.x for shell in game.shells if shell.owner == seat]
        is_in_air, self._shell_x = bool(xs), xs[0] if xs else self._shell_x
        has_landed, self._was_in_air = self._was_in_air and not is_in_air, is_in_air
        self._lingering = LINGER_SECONDS if has_landed else max(0.0, self._lingering - seconds)

    def focus_x(
        self, game: State, moment: BigMoment | None, best: RecordedShot | None, usual: float | None
    ) -> float | None:
        """Return the x to glide to, or None to stay. `usual` is that of a shell or the winner."""
        if best:
            shells = [shell.x for shell in game.shells if shell.owner == best.seat]
            return (shells[0] + best.hit_x) / 2 if shells else best.hit_x
        if moment and moment.pace < 1:
            return moment.x
        if game.phase is Phase.ROUND_OVER and (winners := game.results[-1].winners):
            return game.tanks[winners[0]].x
        if game.phase is Phase.AIMING:
            return self._while_aiming(game, game.tanks[game.turn])
        if self._hit_left:  # Show the hit, and as much of the way to the player's shell as fits.
            return self.keeping_in_sight(self._hit_x, self._shell_x)
        return None if self._lingering else usual

    def keeping_in_sight(self, x: float, focus: float) -> float:
        """Return the focus nearest to this one from which a place, and what is by it, shows."""
        reach = self._reach - BLAST_MARGIN
        return maths.clamp(focus, x - reach, x + reach)

    def _while_aiming(self, game: State, tank: Tank) -> float:
        """Show a tank with the nearest rival ahead and with its last shot, as far as they fit."""
        if tank.has_bailed_out:
            return bomb_x(tank.elevation)
        way = 1 if tank.elevation <= 90 else -1
        gaps = [(it.x - tank.x) * way for it in harm.rivals_of(game, tank.seat)]
        furthest = min((gap for gap in gaps if gap > 0), default=0)
        if tank.last_shot:
            furthest = max(furthest, (tank.last_shot.landing.x - tank.x) * way)
        return tank.x + way * min(self._reach, max(furthest, self._reach) / 2)
