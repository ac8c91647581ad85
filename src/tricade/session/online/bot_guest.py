"""A bot in a room. It plays through the same client as a person does."""

from typing import Any

from tricade.core.game import HUMAN
from tricade.core.match import Match
from tricade.session import catalog
from tricade.session.lineup import Lineup, NewLineup
from tricade.session.online.guest import Guest
from tricade.session.online.messages import Ready
from tricade.session.online.screen import Screen
from tricade.session.online.sitting import Sitting


class BotGuest(Screen):
    def __init__(
        self, guest: Guest, player: catalog.Player | None, new_lineup: NewLineup = Lineup
    ) -> None:
        """With no player it watches."""
        self.guest = guest
        self._player, self._new_lineup = player, new_lineup
        self._sitting: Sitting | None = None
        self._lineup: Lineup | None = None
        self._is_ready = False

    @property
    def is_done(self) -> bool:
        return bool(self.guest.problem or (self._sitting and self._sitting.is_over))

    def update(self) -> None:
        guest = self.guest
        guest.update()
        if guest.lobby and self._player and not self._is_ready:
            self._is_ready = True
            guest.line.send(Ready(True))
        if guest.sitting and guest.sitting is not self._sitting:
            self._sitting, match = guest.sitting, guest.sitting.forecast.sure
            seats = range(len(match.scores))
            players = [self._player if self._player and n in guest.seats else HUMAN for n in seats]
            self.close()
            self._lineup = self._new_lineup(match, players)
            self._lineup.load()  # During the countdown.
            guest.sitting.forecast.screen = self

    def close(self) -> None:
        if self._lineup:
            self._lineup.close()

    def command(self, match: Match, seat: int) -> Any:
        assert self._lineup
        return self._lineup.command(match, seat)
