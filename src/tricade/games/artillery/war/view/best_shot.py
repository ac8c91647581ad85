"""A round's best shot, which is played again from a copy of the game as the round ends."""

from collections.abc import Sequence
from dataclasses import dataclass

from tricade.games.artillery.ballistics.events import EventKind
from tricade.games.artillery.ballistics.fixed import TICK_RATE
from tricade.games.artillery.war.events import WarEventKind
from tricade.games.artillery.war.state import Phase, State
from tricade.games.artillery.war.systems import rounds
from tricade.kit import Event

CHEER_SECONDS = 1.2
"""The time for which a round's winner is shown, before the best shot."""
LEAD_TICKS = 70
"""The ticks before a shot's first hit at which it is joined."""
SLOW_MOTION = 1.5
"""How many times longer a shot takes when it is played again."""
KILL_MERIT = 18
"""The damage that a kill is worth when shots are compared."""


@dataclass
class RecordedShot:
    start: State
    """The game as the volley had just been fired. Playing the shot again moves it on."""
    seat: int
    weapon: str
    damage: int = 0
    merit: int = 0
    first_hit_tick: int = 0
    hit_x: float = 0.0


def _own_hit(game: State, shot: RecordedShot, hits: Sequence[Event]) -> Event:
    """Return the hardest of a tick's hits that a shot made. Others may land in the same tick."""

    def likelihood(hit: Event) -> tuple[bool, bool, int]:
        return game.seat_stats[hit.seat].attacker == shot.seat, hit.detail == shot.weapon, hit.value

    return max(hits, key=likelihood)


class BestShot:
    def __init__(self) -> None:
        self.best: RecordedShot | None = None
        self.is_playing = False
        self._shots: list[RecordedShot] = []
        self._ticks = self._ticks_played = 0

    def after_tick(self, game: State, events: Sequence[Event]) -> list[Event]:
        """Follow a tick of the game. Return the events of the shot that is being played again."""
        self._ticks += 1
        kinds = [event.kind for event in events]
        if WarEventKind.ROUND in kinds:
            self.best, self._shots = None, []
        if EventKind.FIRE in kinds and not game.waiting:
            start, self._ticks = game.copy(), 0
            self._shots = [RecordedShot(start, seat, it.kind) for seat, it in game.volley.items()]
        if hits := [event for event in events if event.kind is WarEventKind.HURT]:
            self._rate_shots(game, hits)
        if WarEventKind.ROUND_OVER in kinds:
            self._ticks = self._ticks_played = 0
        return self._play(game)

    def _rate_shots(self, game: State, hits: Sequence[Event]) -> None:
        for shot in self._shots:
            now, before = game.seat_stats[shot.seat], shot.start.seat_stats[shot.seat]
            damage = now.dealt.get(shot.weapon, 0) - before.dealt.get(shot.weapon, 0)
            if damage and not shot.damage:
                shot.first_hit_tick, shot.hit_x = self._ticks, _own_hit(game, shot, hits).x
            shot.damage, shot.merit = damage, damage + KILL_MERIT * (now.kills - before.kills)
            if damage and (self.best is None or shot.merit > self.best.merit):
                self.best = shot

    def _play(self, game: State) -> list[Event]:
        best, playing_for = self.best, self._ticks - CHEER_SECONDS * TICK_RATE
        if best is None or game.phase is not Phase.ROUND_OVER:
            self.is_playing = False
            return []
        # While the winner cheers, the copy is wound on unseen, a little in each tick.
        self.is_playing, best.start.events = playing_for >= 0, []
        joined_at = best.first_hit_tick - LEAD_TICKS  # Below 0, a quick shot waits in its gun.
        due = joined_at + max(0, playing_for) / SLOW_MOTION
        for _ in range(min(4, int(due) - self._ticks_played)):
            self._ticks_played += 1
            if best.start.phase in (Phase.FLYING, Phase.SETTLING):
                rounds.advance(best.start)
        return best.start.events if self.is_playing else []
