"""The desktop's network access: sockets, a built-in server, and the stored rejoin ticket."""

import contextlib
from collections.abc import Sequence
from typing import TYPE_CHECKING

from tricade.arcade.backend import NetworkAccess
from tricade.core.errors import BadInput
from tricade.session import catalog
from tricade.session.online.links import DEFAULT_PORT
from tricade.storage import files

if TYPE_CHECKING:  # aiohttp is slow to import, so it waits until somebody plays online.
    from tricade.net.background import BackgroundServer
    from tricade.session.online.connection import Socket

MAX_TICKET_BYTES = 1024


class DesktopNetwork(NetworkAccess):
    home = ""
    can_serve = True

    def __init__(self, games: Sequence[catalog.Spec]) -> None:
        self._games = games
        self._ticket_file = files.data_folder() / "room.txt"
        self._server: BackgroundServer | None = None
        self._serves_network = False

    def connect(self, address: str) -> "Socket":
        from tricade.net.background import DesktopSocket

        return DesktopSocket(address)

    def serve(self, to_network: bool) -> str:
        from tricade.net.background import BackgroundServer

        if self._server is None or to_network != self._serves_network:
            self.close()
            host = "0.0.0.0" if to_network else "127.0.0.1"
            self._server = BackgroundServer(
                self._games or catalog.built_in_games(), host, DEFAULT_PORT
            )
            self._serves_network = to_network
        return self._server.address

    def change_games(self, games: Sequence[catalog.Spec]) -> None:
        self.close()
        self._games = games

    def save_ticket(self, ticket: str) -> None:
        with contextlib.suppress(OSError):
            files.write_atomically(self._ticket_file, ticket.encode())

    def load_ticket(self) -> str:
        try:
            return files.read_bytes(self._ticket_file, MAX_TICKET_BYTES).decode(errors="replace")
        except BadInput:
            return ""

    def close(self) -> None:
        if self._server:
            self._server.stop()
            self._server = None
