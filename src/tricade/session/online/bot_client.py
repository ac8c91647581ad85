"""A bot that plays in a room, through the same client as a person does."""

from typing import Any

from tricade.core.match import Match
from tricade.session import catalog
from tricade.session.online.client import Client
from tricade.session.online.client_match import ClientMatch
from tricade.session.online.listener import MatchListener
from tricade.session.online.messages import LobbyMessage, ReadyMessage
from tricade.session.seats import BotSeat, NewSeat, Seat


class BotClient(MatchListener):
    def __init__(
        self, client: Client, player: catalog.Player | None, new_seat: NewSeat = BotSeat
    ) -> None:
        """Let the bot `player` play the client's seats. A watcher has None for a player."""
        self.client = client
        self._player, self._new_seat = player, new_seat
        self._match: ClientMatch | None = None
        self._seats: dict[int, Seat] = {}
        self._answered_lobby: LobbyMessage | None = None

    @property
    def is_done(self) -> bool:
        match, client = self._match, self.client
        return bool(client.problem or (match and (match.is_over or client.match is None)))

    def update(self) -> None:
        client = self.client
        client.update()
        lobby, is_first_game = client.lobby, self._match is None
        if lobby and lobby is not self._answered_lobby and is_first_game:
            self._answered_lobby = lobby
            if any(lobby.seats[seat].state == "here" for seat in lobby.own_seats):
                client.connection.send(ReadyMessage(True))
        if client.match and client.match is not self._match:
            self._match, confirmed = client.match, client.match.prediction.confirmed
            self.close()
            for number in client.match.own_seats:
                assert self._player, "a watcher has no seat"
                self._seats[number] = self._new_seat(confirmed, number, self._player)
                self._seats[number].load()  # The countdown leaves time for this.
            client.match.prediction.listener = self

    def close(self) -> None:
        while self._seats:
            self._seats.popitem()[1].close()

    def command(self, match: Match, seat: int) -> Any:
        return self._seats[seat].command(match)
