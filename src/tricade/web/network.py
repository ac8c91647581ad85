"""The browser's connections to a server. `page/sockets.js` does the work."""

import binascii
import itertools
from collections.abc import Sequence

from tricade.arcade.backend import NetworkAccess
from tricade.core.errors import BadInput
from tricade.session.catalog import Spec
from tricade.web.bridge import JsBridge


class BrowserSocket:
    failure = ""  # A browser does not tell a page why.

    def __init__(self, bridge: JsBridge, number: int) -> None:
        self.is_closed = False
        self.received: list[bytes] = []
        self._bridge = bridge
        self._number = number

    def send(self, data: bytes) -> None:
        self._bridge.call("sendOnSocket", self._number, data)

    def receive(self) -> list[bytes]:
        received, self.received = self.received, []
        return received

    def close(self) -> None:
        self._bridge.call("closeSocket", self._number)


class BrowserNetwork(NetworkAccess):
    can_serve = False

    def __init__(self, bridge: JsBridge, home: str, ticket: str) -> None:
        self.home = home
        self._bridge = bridge
        self._ticket = ticket
        self._sockets: dict[int, BrowserSocket] = {}
        self._numbers = itertools.count()

    def connect(self, address: str) -> BrowserSocket:
        number = next(self._numbers)
        self._bridge.call("openSocket", number, address)
        self._sockets[number] = BrowserSocket(self._bridge, number)
        return self._sockets[number]

    def on_message(self, number: int, base64: str | None) -> None:
        """Give a socket a message that has arrived. None means that the socket has closed."""
        if base64 is None:
            self._sockets.pop(number).is_closed = True
        else:
            self._sockets[number].received.append(binascii.a2b_base64(base64))

    def serve(self, to_network: bool) -> str:
        raise BadInput("a browser cannot be a server")

    def change_games(self, games: Sequence[Spec]) -> None:
        """Do nothing, since a page runs no server."""

    def save_ticket(self, ticket: str) -> None:
        self._ticket = ticket
        self._bridge.call("saveTicket", ticket)

    def load_ticket(self) -> str:
        return self._ticket

    def close(self) -> None:
        """Do nothing: the sockets close with the tab."""
