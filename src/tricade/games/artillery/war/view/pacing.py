"""The speed at which War is shown: slow for a round's last hit, fast when nobody need watch."""

from collections.abc import Sequence

from tricade.games.artillery.ballistics import flight
from tricade.games.artillery.ballistics.events import EventKind
from tricade.games.artillery.ballistics.view.controls import HURRY
from tricade.games.artillery.war.events import WarEventKind
from tricade.games.artillery.war.state import Phase, State
from tricade.games.artillery.war.systems import rounds
from tricade.kit import Event
from tricade.kit.window import CLICK, SeatInput

SLOW_PACE, SPECTATOR_PACE, HURRY_PACE = 0.3, 2.0, 4.0
LEAD_TICKS, AFTER_TICKS = 22, 26
"""The ticks of slow motion before and after a round's last hit."""


class WarPacing:
    def __init__(self) -> None:
        self._hurrying: set[int] = set()
        self._ahead: State | None = None
        """A copy of the game that runs a moment ahead, to foresee a round's last hit."""
        self._slow_ticks = 0

    def note_input(self, seat: int, pressed: SeatInput) -> None:
        self._hurrying.discard(seat)
        if any(map(pressed.is_down, ("fire", CLICK, HURRY))):
            self._hurrying.add(seat)

    def after_tick(self, game: State, events: Sequence[Event]) -> None:
        self._slow_ticks = max(0, self._slow_ticks - 1)
        kinds = [event.kind for event in events]
        if EventKind.FIRE in kinds:
            self._ahead = game.copy()
        for _ in range(LEAD_TICKS if EventKind.FIRE in kinds else 1):
            self._look_ahead()
        if WarEventKind.WRECKED in kinds and rounds.is_decided(game):
            self._slow_ticks = AFTER_TICKS

    def pace(self, game: State, humans: Sequence[int]) -> float:
        is_persons_move = game.turn in humans and game.phase in (Phase.AIMING, Phase.SHOPPING)
        if is_persons_move or game.outcome:
            return 1.0
        if self._hurrying and (game.turn not in humans or game.phase is Phase.ROUND_OVER):
            return HURRY_PACE
        if self._slow_ticks:
            return SLOW_PACE
        are_out = humans and not any(game.tanks[seat].health for seat in humans)
        return SPECTATOR_PACE if are_out and not rounds.is_decided(game) else 1.0

    def _look_ahead(self) -> None:
        if self._ahead is None:
            return
        flight.fly(self._ahead)
        if rounds.is_decided(self._ahead):
            self._slow_ticks, self._ahead = LEAD_TICKS + AFTER_TICKS, None
        elif not self._ahead.shells:
            self._ahead = None
