"""The desktop's way to other computers. It can be the server too."""

import contextlib
import time
from collections.abc import Sequence
from typing import TYPE_CHECKING

from tricade.core.errors import BadInput
from tricade.session import catalog
from tricade.session.online.links import USUAL_PORT
from tricade.storage import files

if TYPE_CHECKING:  # aiohttp is slow to import, so it waits until somebody plays online.
    from tricade.net.background import BackgroundServer
    from tricade.session.online.connection import Socket

MAX_TICKET_BYTES = 1024


class DesktopNetwork:
    home = ""
    can_serve = True

    def __init__(self, games: Sequence[catalog.Spec]) -> None:
        self._games = games
        self._ticket = files.data_folder() / "room.txt"
        self._server: BackgroundServer | None = None
        self._is_open = False

    def clock(self) -> float:
        return time.perf_counter()

    def dial(self, address: str) -> "Socket":
        from tricade.net.background import DesktopSocket

        return DesktopSocket(address)

    def serve(self, to_network: bool) -> str:
        from tricade.net.background import BackgroundServer

        if self._server is None or to_network != self._is_open:
            self.close()
            host = "0.0.0.0" if to_network else "127.0.0.1"
            self._server, self._is_open = (
                BackgroundServer(self._games, host, USUAL_PORT),
                to_network,
            )
        return self._server.address

    def remember(self, ticket: str) -> None:
        with contextlib.suppress(OSError):
            files.write_atomically(self._ticket, ticket.encode())

    def recall(self) -> str:
        try:
            return files.read_bytes(self._ticket, MAX_TICKET_BYTES).decode(errors="replace")
        except BadInput:
            return ""

    def close(self) -> None:
        if self._server:
            self._server.stop()
            self._server = None
