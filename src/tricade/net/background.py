"""Client sockets and a server that run on a background thread, beside the program's own loop."""

import asyncio
import contextlib
import functools
import ssl
import threading
import time
from collections import deque
from collections.abc import Sequence
from concurrent import futures

import aiohttp
import truststore

from tricade.core.errors import BadInput
from tricade.net.limits import ServerLimits
from tricade.net.room_registry import RoomRegistry
from tricade.net.server import Server, address_of, listen
from tricade.net.static_files import StaticFiles
from tricade.session.catalog import Spec, own_path
from tricade.session.online.client import Client
from tricade.session.online.links import is_local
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


@functools.cache
def _tls() -> ssl.SSLContext:
    """Return TLS settings that trust what the system does, such as a school's own authority."""
    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


class DesktopSocket:
    """The desktop's `Socket`, whose reading and writing are done on the network's thread."""

    def __init__(self, address: str) -> None:
        self.failure = ""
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
        url = f"http{address.removeprefix('ws')}"  # A proxy is looked up by this scheme.
        try:
            async with (
                aiohttp.ClientSession(trust_env=not is_local(url)) as session,
                session.ws_connect(url, max_msg_size=MAX_BYTES_TO_CLIENT, ssl=_tls()) as ws,
            ):
                await self._read(ws)
        except aiohttp.ClientConnectorCertificateError as error:
            cause = getattr(error.certificate_error, "verify_message", error.certificate_error)
            self.failure = f"this computer does not trust the server’s certificate ({cause})"
        except (aiohttp.ClientProxyConnectionError, aiohttp.ClientHttpProxyError):
            self.failure = "this computer’s proxy did not let the connection through"
        except aiohttp.ClientSSLError:
            self.failure = "the server does not speak https; try http"
        except (aiohttp.ClientError, OSError, ValueError):
            pass  # The client says that no server answers.

    async def _read(self, ws: aiohttp.ClientWebSocketResponse) -> None:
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
    """Enter a room as a watcher, wait for its lobby, and leave. Raise BadInput if refused."""
    join = JoinMessage(code, "", only_watches=True, is_program=True)
    client = Client(DesktopSocket, address, join, games, new_room)
    while not (client.lobby or client.problem):
        client.update()
        time.sleep(POLL_SECONDS)
    client.leave()
    if client.lobby is None:
        raise BadInput(client.problem)
    return client


class BackgroundServer:
    """The server that a player starts from the menus, inside the arcade's own process."""

    def __init__(self, games: Sequence[Spec], host: str, port: int) -> None:
        """Start a server. Its browser build includes the last of `games`, if that is a user's."""
        listener, site = listen(host, port), StaticFiles()
        site.build(own_path(games[-1]))
        self.address = address_of(listener)
        self._running = Server(RoomRegistry(games, ServerLimits()), site).running(listener)
        asyncio.run_coroutine_threadsafe(self._running.__aenter__(), _loop()).result()

    def stop(self) -> None:
        stopping = self._running.__aexit__(None, None, None)
        asyncio.run_coroutine_threadsafe(stopping, _loop()).result()
