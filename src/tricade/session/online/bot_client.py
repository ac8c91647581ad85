"""A bot in a room. It plays through the same client as a person does."""

from typing import Any

from tricade.core.match import Match
from tricade.session import catalog
from tricade.session.online.client import Client
from tricade.session.online.client_match import ClientMatch
from tricade.session.online.listener import MatchListener
from tricade.session.online.messages import ReadyMessage
from tricade.session.seats import BotSeat, NewSeat, Seat


class BotClient(MatchListener):
    def __init__(
        self, guest: Client, player: catalog.Player | None, new_seat: NewSeat = BotSeat
    ) -> None:
        """With no player it watches."""
        self.guest = guest
        self._player, self._new_seat = player, new_seat
        self._sitting: ClientMatch | None = None
        self._seats: dict[int, Seat] = {}
        self._is_ready = False

    @property
    def is_done(self) -> bool:
        return bool(self.guest.problem or (self._sitting and self._sitting.is_over))

    def update(self) -> None:
        guest = self.guest
        guest.update()
        if guest.lobby and self._player and not self._is_ready:
            self._is_ready = True
            guest.line.send(ReadyMessage(True))
        if guest.sitting and guest.sitting is not self._sitting:
            self._sitting, match = guest.sitting, guest.sitting.forecast.sure
            self.close()
            for number in guest.seats:
                assert self._player, "a watcher has no seat"
                self._seats[number] = self._new_seat(match, number, self._player)
                self._seats[number].load()  # During the countdown.
            guest.sitting.forecast.screen = self

    def close(self) -> None:
        while self._seats:
            self._seats.popitem()[1].close()

    def command(self, match: Match, seat: int) -> Any:
        return self._seats[seat].command(match)
