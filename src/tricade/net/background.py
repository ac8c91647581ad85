"""Client sockets and a server that run on a background thread, beside the program's own loop."""

import asyncio
import contextlib
import functools
import threading
import time
from collections import deque
from collections.abc import Sequence
from concurrent import futures

import aiohttp

from tricade.core.errors import BadInput
from tricade.net.limits import ServerLimits
from tricade.net.room_registry import RoomRegistry
from tricade.net.server import Server, address_of, listen
from tricade.net.static_files import StaticFiles
from tricade.session.catalog import Spec, own_folder
from tricade.session.online.client import Client
from tricade.session.online.messages import MAX_BYTES_TO_CLIENT, JoinMessage, OpenMessage

CLOSE_TIMEOUT_SECONDS = 2.0
MAX_UNREAD_MESSAGES = 100_000
POLL_SECONDS = 0.005
_socket_tasks: set[futures.Future[None]] = set()


@functools.cache
def _loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="network", daemon=True).start()
    return loop


class DesktopSocket:
    def __init__(self, address: str) -> None:
        self._received: deque[bytes] = deque()
        self._outbox: asyncio.Queue[bytes | None] = asyncio.Queue()
        self._task = asyncio.run_coroutine_threadsafe(self._run(address), _loop())
        _socket_tasks.add(self._task)
        self._task.add_done_callback(_socket_tasks.discard)

    @property
    def is_closed(self) -> bool:
        return self._task.done()

    def send(self, data: bytes | None) -> None:
        _loop().call_soon_threadsafe(self._outbox.put_nowait, data)

    def receive(self) -> list[bytes]:
        return [self._received.popleft() for _ in range(len(self._received))]

    def close(self) -> None:
        """Close the socket, after a moment for any queued messages to be sent."""
        self.send(None)
        _loop().call_soon_threadsafe(_loop().call_later, CLOSE_TIMEOUT_SECONDS, self._task.cancel)

    @staticmethod
    def wait_for_all() -> None:
        """Wait for every closed socket to finish sending. Call this before the program exits."""
        futures.wait(list(_socket_tasks), CLOSE_TIMEOUT_SECONDS)

    async def _run(self, address: str) -> None:
        with contextlib.suppress(aiohttp.ClientError, OSError, ValueError):
            async with (
                aiohttp.ClientSession() as session,
                session.ws_connect(address, max_msg_size=MAX_BYTES_TO_CLIENT) as ws,
            ):
                writing = asyncio.create_task(self._write(ws))
                try:
                    async for message in ws:
                        is_flooded = len(self._received) > MAX_UNREAD_MESSAGES
                        if is_flooded or message.type is not aiohttp.WSMsgType.BINARY:
                            break
                        self._received.append(message.data)
                finally:
                    writing.cancel()

    async def _write(self, ws: aiohttp.ClientWebSocketResponse) -> None:
        with contextlib.suppress(ConnectionError):
            while (data := await self._outbox.get()) is not None:
                await ws.send_bytes(data)
            await ws.close()


def visit_room(
    address: str, code: str, games: Sequence[Spec], new_room: OpenMessage | None = None
) -> Client:
    """Enter a room as a spectator, wait for its lobby, and leave. Raise BadInput if refused."""
    client = Client(DesktopSocket, address, JoinMessage(code, None), games, new_room)
    while not (client.lobby or client.problem):
        client.update()
        time.sleep(POLL_SECONDS)
    client.leave()
    if client.lobby is None:
        raise BadInput(client.problem)
    return client


class BackgroundServer:
    def __init__(self, games: Sequence[Spec], host: str, port: int) -> None:
        """Start a server. Its browser build includes the last of `games`, if that is a user's."""
        listener, site = listen(host, port), StaticFiles()
        site.build(own_folder(games[-1]))
        self.address = address_of(listener)
        self._running = Server(RoomRegistry(games, ServerLimits()), site).running(listener)
        asyncio.run_coroutine_threadsafe(self._running.__aenter__(), _loop()).result()

    def stop(self) -> None:
        stopping = self._running.__aexit__(None, None, None)
        asyncio.run_coroutine_threadsafe(stopping, _loop()).result()
