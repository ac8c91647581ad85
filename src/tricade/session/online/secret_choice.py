"""The client's side of a secret choice, such as the aiming of a volley.

The server sends no tick of one until it has ended. Meanwhile the client plays its own seats alone
in a copy of the match, and sends their commands in order. The server gets the same result, because
in a secret choice no seat's commands affect another seat.
"""

from collections.abc import Collection, Iterable
from typing import Any

from tricade.core.commands import cleaned
from tricade.core.match import Match
from tricade.session.online.prediction import ClientPrediction

MAX_BUSY_SECONDS = 20
"""The longest that a seat's own last move, such as a jump, may keep it from its next."""


class SecretChoice:
    def __init__(self, prediction: ClientPrediction, given: Iterable[tuple[int, Any]]) -> None:
        """Begin at the confirmed match, after any commands given before a reconnection."""
        self._prediction = prediction
        self.first_tick = prediction.confirmed.ticks
        self._turn_id = prediction.confirmed.turn_id
        prediction.shown = match = prediction.confirmed.copy()
        for seat, command in given:
            for _ in range(round(MAX_BUSY_SECONDS * match.game.tick_rate)):
                if seat in match.acting or not self._is_open(match):
                    break
                match.step({})
            if self._is_open(match):
                match.step({seat: command})
        prediction.listener.show(match, is_rollback=True)

    def play_tick(self, own_seats: Collection[int]) -> None:
        prediction, match = self._prediction, self._prediction.shown
        if not self._is_open(match):
            return
        commands = {
            seat: cleaned(match.spec.command, prediction.listener.command(match, seat))
            for seat in match.acting
            if seat in own_seats
        }
        idle = match.spec.command()
        prediction.outbox += [(self.first_tick, n, it) for n, it in commands.items() if it != idle]
        prediction.listener.before_tick()
        events = match.step(commands)
        if self._is_open(match):  # The last tick's events are shown when the server sends it.
            prediction.listener.after_tick(events)

    def finish(self) -> None:
        """Play the choice's ticks from the log, and show only the last."""
        prediction, events = self._prediction, []
        while prediction.log and self._is_open(prediction.confirmed):
            events = prediction.play_unseen()
        prediction.reset(is_rollback=True)
        prediction.listener.after_tick(events)

    def _is_open(self, match: Match) -> bool:
        return match.is_secret and match.turn_id == self._turn_id
