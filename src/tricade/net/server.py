"""The web server: WebSockets at /play, the browser build, and the loop that updates the rooms."""

import asyncio
import contextlib
import errno
import gc
import ipaddress
import socket
from collections.abc import AsyncIterator
from dataclasses import dataclass, field, replace

from aiohttp import WSMsgType, web

from tricade.core.errors import BadInput
from tricade.net.connection import ConnectionToClient
from tricade.net.open_files import LimitedListener, raise_file_limit
from tricade.net.room_registry import RoomRegistry
from tricade.net.static_files import StaticFiles
from tricade.session.online.messages import MAX_BYTES_TO_SERVER, is_play

UPDATE_SECONDS = 0.005
IDLE_UPDATE_SECONDS = 0.05
MIN_SLEEP_SECONDS = 0.001
"""The shortest pause between updates, so that the sockets are served however busy the rooms are."""
CLOSE_TIMEOUT_SECONDS = 1.0
IPV6_PREFIX_BITS = 64
"""The leading bits of an IPv6 address that identify a client. One home has all the rest."""


def listen(host: str, port: int) -> LimitedListener:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        made = socket.create_server((host, port), family=family, backlog=512)
        return LimitedListener(made, raise_file_limit())
    except OverflowError:
        raise BadInput(f"a port is a number from 0 to 65535, not {port}") from None
    except (OSError, TypeError, UnicodeError) as error:
        if getattr(error, "errno", 0) == errno.EADDRINUSE:
            advice = "stop what has it, or use `tricade serve --port`"
            raise BadInput(f"port {port} is in use: {advice}") from None
        cause = (getattr(error, "strerror", "") or str(error)).partition(" (while")[0]
        raise BadInput(f"cannot listen on {host}, port {port}: {cause}") from None


def address_of(listener: socket.socket) -> str:
    """Return the URL that players type to reach this listening socket."""
    host, port = listener.getsockname()[:2]
    if ipaddress.ip_address(host).is_unspecified:
        host = _lan_address()
    return f"http://{f'[{host}]' if ':' in host else host}:{port}/"


def _lan_address() -> str:
    """Return this computer's IP address on the network of its default route."""
    with contextlib.suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))  # An example address. A UDP connect sends nothing.
        return str(probe.getsockname()[0])
    return "127.0.0.1"


@dataclass
class Server:
    registry: RoomRegistry
    site: StaticFiles
    behind_proxy: bool = False
    _setting_up: asyncio.Lock = field(default_factory=asyncio.Lock)

    @contextlib.asynccontextmanager
    async def running(self, listener: LimitedListener) -> AsyncIterator[None]:
        limits = self.registry.limits
        connections = min(limits.connections, listener.max_players)
        self.registry.limits = replace(limits, connections=connections)
        app = web.Application(client_max_size=1024)
        app.router.add_get("/play", self._handle_socket)
        app.router.add_get("/{path:.*}", self.site.handle)
        runner = web.AppRunner(
            app,
            access_log=None,
            shutdown_timeout=CLOSE_TIMEOUT_SECONDS,
            keepalive_timeout=self.registry.limits.handshake_seconds,
        )
        await runner.setup()
        await web.SockSite(runner, listener, backlog=512).start()
        gc.freeze()  # A full collection would hold every room up while it read the whole program.
        updating = asyncio.create_task(self._update_rooms())
        try:
            yield
        finally:
            updating.cancel()
            for code in list(self.registry.rooms):
                self.registry.close(code, "the server has stopped")
            await asyncio.sleep(IDLE_UPDATE_SECONDS)  # Let that message reach the clients.
            await runner.cleanup()

    async def _update_rooms(self) -> None:
        while True:
            started = self.registry.clock()
            self.registry.advance()
            is_playing = any(room.is_playing for room in self.registry.rooms.values())
            period = UPDATE_SECONDS if is_playing else IDLE_UPDATE_SECONDS
            await asyncio.sleep(max(MIN_SLEEP_SECONDS, started + period - self.registry.clock()))

    async def _handle_socket(self, request: web.Request) -> web.WebSocketResponse:
        ws = web.WebSocketResponse(
            timeout=CLOSE_TIMEOUT_SECONDS,
            compress=False,
            max_msg_size=MAX_BYTES_TO_SERVER,
            autoping=False,
        )
        await ws.prepare(request)
        connection = ConnectionToClient(self.registry, self._client_address(request))
        writing = asyncio.create_task(_write(ws, connection))
        try:
            await self._read(ws, connection)
            connection.close()
            await asyncio.wait([writing], timeout=CLOSE_TIMEOUT_SECONDS)
        finally:
            connection.on_socket_closed()
            if writing.cancel() and request.transport:  # The client has stopped reading.
                request.transport.abort()
        return ws

    def _client_address(self, request: web.Request) -> str:
        """Return the IP address, or the IPv6 network, that a client's limits count against."""
        # A proxy adds the true address last. Anything before that is the client's own claim.
        forwarded = request.headers.getall("X-Forwarded-For", [""])[-1].rpartition(",")[2].strip()
        text = (forwarded if self.behind_proxy else "") or request.remote or ""
        with contextlib.suppress(ValueError):
            address = ipaddress.IPv6Address(text)
            network = ipaddress.IPv6Network((int(address), IPV6_PREFIX_BITS), strict=False)
            return str(address.ipv4_mapped or network)
        return text

    async def _read(self, ws: web.WebSocketResponse, connection: ConnectionToClient) -> None:
        while not connection.is_closed:
            try:
                message = await ws.receive(connection.timeout)
            except TimeoutError:
                return  # Send no refusal, so that a tab which has only slept reconnects.
            if message.type is WSMsgType.TEXT:
                connection.refuse("a message is malformed: it is text")
            elif message.type is not WSMsgType.BINARY:
                if message.type is not WSMsgType.PONG:
                    return
            elif is_play(message.data):
                connection.receive(message.data)
                await asyncio.sleep(0)  # More may be waiting, and `receive` would then not yield.
            else:
                await self._set_up(connection, message.data)

    async def _set_up(self, connection: ConnectionToClient, data: bytes) -> None:
        """Handle a request that may start a game, and then leave the rooms as long to catch up."""
        async with self._setting_up:
            started = self.registry.clock()
            connection.receive(data)
            await asyncio.sleep(self.registry.clock() - started)


async def _write(ws: web.WebSocketResponse, connection: ConnectionToClient) -> None:
    """Send a connection's outbox, in a task of its own so that a slow client delays no other."""
    with contextlib.suppress(ConnectionError):
        while connection.outbox or not connection.is_closed:
            if connection.outbox:
                await ws.send_bytes(connection.next_to_send())
            else:
                connection.wake_writer.clear()
                await connection.wake_writer.wait()
        await ws.close()
