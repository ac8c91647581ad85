"""The speed at which War is shown, and the moments that the camera leans in on."""

from collections.abc import Sequence
from typing import NamedTuple

from tricade.games.artillery.ballistics.events import EventKind
from tricade.games.artillery.ballistics.fixed import TICK_RATE
from tricade.games.artillery.ballistics.view.controls import HURRY
from tricade.games.artillery.war.events import WarEventKind
from tricade.games.artillery.war.state import State
from tricade.games.artillery.war.systems import rounds
from tricade.kit import Event
from tricade.kit.window import CLICK, SeatInput

HUSH_PACE, KILL_PACE, SPECTATOR_PACE, HURRY_PACE = 0.25, 0.4, 2.0, 4.0
LEAD_TICKS = 28
"""The ticks by which a copy of the game runs ahead, so that a big moment can be foreseen."""
TICKS_BEFORE_KILL, TICKS_AFTER_KILL, TICKS_BEFORE_HIT = 10, 32, 24
MIN_DAMAGE_TO_LEAN = 30
REST_TICKS = 10
"""The last ticks of a volley, which are drawn out so that the player sees what it has done."""
REST_SECONDS, LONG_REST_SECONDS = 0.6, 1.2
"""The time that those ticks take after any damage, and after a nuke or a kill."""


class BigMoment(NamedTuple):
    first_tick: int
    last_tick: int
    x: float
    y: float
    pace: float
    seat: int


class WarPacing:
    def __init__(self, may_rest: bool) -> None:
        self._may_rest = may_rest
        """Whether a volley may end in a rest. Online, that would eat into the time to aim."""
        self._rest_seconds = 0.0
        self._rest_pace = 1.0
        """The pace that was given for this frame, if it is that of a rest."""
        self._hurrying: set[int] = set()
        self._still_holding: set[int] = set()
        """The seats that have not let go of the key with which they fired."""
        self._ahead: State | None = None
        self._ticks = self._ticks_ahead = 0
        self._moments: list[BigMoment] = []

    @property
    def moment(self) -> BigMoment | None:
        """The slowest of the big moments that are on now, if any is."""
        return min(self._moments_now(), key=lambda moment: moment.pace, default=None)

    @property
    def is_resting(self) -> bool:
        has_seen_end = self._may_rest and self._rest_seconds > 0 and self._ahead is None
        return has_seen_end and 0 < self._ticks_ahead - self._ticks <= REST_TICKS

    @property
    def is_hushed(self) -> bool:
        return self.moment is not None and self.moment.pace == HUSH_PACE

    def big_hit_on(self, seat: int) -> BigMoment | None:
        """Return the big hit that is about to land on a seat's tank, if there is one."""
        return next((it for it in self._moments_now() if it.seat == seat and it.pace == 1), None)

    def note_input(self, seat: int, pressed: SeatInput, is_acting: bool) -> None:
        self._hurrying.discard(seat)
        if not any(map(pressed.is_down, ("fire", CLICK, HURRY))):
            self._still_holding.discard(seat)
        elif is_acting:
            self._still_holding.add(seat)
        elif seat not in self._still_holding:
            self._hurrying.add(seat)

    def after_tick(self, game: State, events: Sequence[Event]) -> None:
        self._ticks += 1
        if not game.waiting and any(event.kind is EventKind.FIRE for event in events):
            self._ahead, self._ticks_ahead, self._moments = game.copy(), self._ticks, []
            self._rest_seconds = 0.0
        for _ in range(min(3, self._ticks + LEAD_TICKS - self._ticks_ahead)):
            self._look_ahead()

    def pace(self, game: State, humans: Sequence[int]) -> float:
        if game.outcome or any(seat in humans for seat in game.waiting or game.acting):
            return 1.0
        if self._hurrying:
            return HURRY_PACE
        if self.is_resting:
            self._rest_pace = REST_TICKS / TICK_RATE / self._rest_seconds
            return self._rest_pace
        if moment := self.moment:
            return moment.pace
        are_out = not (game.in_volleys or any(game.tanks[seat].health for seat in humans))
        is_dull = game.waiting or (are_out and not rounds.is_decided(game))
        return SPECTATOR_PACE if humans and is_dull else 1.0

    def effect_seconds(self, game_seconds: float) -> float:
        """Return the time that a frame's effects get. While the game rests, its fires burn on."""
        pace, self._rest_pace = self._rest_pace, 1.0
        return game_seconds / pace

    def _moments_now(self) -> list[BigMoment]:
        return [it for it in self._moments if it.first_tick <= self._ticks < it.last_tick]

    def _look_ahead(self) -> None:
        ahead = self._ahead
        if ahead is None or ahead.phase not in rounds.MOVING_PHASES:
            self._ahead = None
            return
        ahead.events, self._ticks_ahead = [], self._ticks_ahead + 1
        rounds.advance(ahead)
        dreaded = [weapon.id for weapon in ahead.weapons if weapon.is_dreaded]
        for event in ahead.events:
            if event.kind in dreaded:
                self._foresee(event, LEAD_TICKS, 0, HUSH_PACE)
                self._rest_seconds = LONG_REST_SECONDS
            elif event.kind is WarEventKind.WRECKED:
                self._foresee(event, TICKS_BEFORE_KILL, TICKS_AFTER_KILL, KILL_PACE)
                self._rest_seconds = LONG_REST_SECONDS
            elif event.kind is WarEventKind.HURT:
                self._rest_seconds = max(self._rest_seconds, REST_SECONDS)
                if event.value >= MIN_DAMAGE_TO_LEAN:
                    self._foresee(event, TICKS_BEFORE_HIT, 0, 1.0)

    def _foresee(self, event: Event, before: int, after: int, pace: float) -> None:
        tick = self._ticks_ahead
        moment = BigMoment(tick - before, tick + after, event.x, event.y, pace, event.seat)
        self._moments.append(moment)
