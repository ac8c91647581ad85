"""The sockets: WebSockets at /play, the browser build beside them, and the beat of all rooms."""

import asyncio
import contextlib
import errno
import gc
import ipaddress
import socket
from collections.abc import AsyncIterator

from aiohttp import WSMsgType, web

from tricade.core.errors import BadInput
from tricade.net.connection import Connection
from tricade.net.room_registry import RoomRegistry
from tricade.net.static_files import StaticFiles
from tricade.session.online.messages import MAX_BYTES_TO_SERVER, RefusedMessage

BEAT_SECONDS = 0.005
IDLE_BEAT_SECONDS = 0.05
MIN_REST_SECONDS = 0.001
"""However busy the rooms are, the sockets get their turn."""
CLOSING_SECONDS = 1.0
IPV6_NETWORK_BITS = 64
"""One home has that many bits' worth of addresses."""


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=512)
    except OverflowError:
        raise BadInput(f"a port is a number from 0 to 65535, not {port}") from None
    except (OSError, TypeError, UnicodeError) as error:
        if getattr(error, "errno", 0) == errno.EADDRINUSE:
            raise BadInput(
                f"port {port} is in use: stop what has it, or use `tricade serve --port`"
            ) from None
        cause = (getattr(error, "strerror", "") or str(error)).partition(" (while")[0]
        raise BadInput(f"cannot listen on {host}, port {port}: {cause}") from None


def address_of(listener: socket.socket) -> str:
    """As others should type it."""
    host, port = listener.getsockname()[:2]
    if ipaddress.ip_address(host).is_unspecified:
        host = _address_on_the_network()
    return f"http://{f'[{host}]' if ':' in host else host}:{port}/"


def _address_on_the_network() -> str:
    """That of the way out. Aiming a UDP socket, at an address kept for examples, sends nothing."""
    with contextlib.suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])
    return "127.0.0.1"


class Server:
    def __init__(self, hall: RoomRegistry, pages: StaticFiles, behind_proxy: bool = False) -> None:
        self.hall = hall
        self._pages = pages
        self._behind_proxy = behind_proxy

    @contextlib.asynccontextmanager
    async def running(self, listener: socket.socket) -> AsyncIterator[None]:
        app = web.Application(client_max_size=1024)
        app.add_routes([web.get("/play", self._call), web.get("/{path:.*}", self._pages.answer)])
        runner = web.AppRunner(
            app,
            access_log=None,
            shutdown_timeout=CLOSING_SECONDS,
            keepalive_timeout=self.hall.limits.hello_seconds,
        )
        await runner.setup()
        await web.SockSite(runner, listener, backlog=512).start()
        gc.freeze()  # A full collection would hold every room up while it read the whole program.
        beat = asyncio.create_task(self._beat())
        try:
            yield
        finally:
            beat.cancel()
            for code in list(self.hall.rooms):
                self.hall.close(code, "the server has stopped")
            await asyncio.sleep(IDLE_BEAT_SECONDS)  # So that they hear it.
            await runner.cleanup()

    async def _beat(self) -> None:
        while True:
            began = self.hall.clock()
            self.hall.advance()
            is_playing = any(room.is_playing for room in self.hall.rooms.values())
            period = BEAT_SECONDS if is_playing else IDLE_BEAT_SECONDS
            await asyncio.sleep(max(MIN_REST_SECONDS, began + period - self.hall.clock()))

    async def _call(self, request: web.Request) -> web.WebSocketResponse:
        ws = web.WebSocketResponse(
            timeout=CLOSING_SECONDS,
            compress=False,
            max_msg_size=MAX_BYTES_TO_SERVER,
            autoping=False,
        )
        await ws.prepare(request)
        has_news = asyncio.Event()
        caller = Connection(self.hall, self._who(request), has_news.set)
        writing = asyncio.create_task(_write(ws, caller, has_news))
        try:
            await _read(ws, caller)
            caller.end()
            await asyncio.wait([writing], timeout=CLOSING_SECONDS)
        finally:
            caller.hang_up()
            if writing.cancel() and request.transport:  # It does not read, so it cannot be told.
                request.transport.abort()
        return ws

    def _who(self, request: web.Request) -> str:
        """A proxy adds the true address last. Anything before that is the client's own claim."""
        claimed = request.headers.getall("X-Forwarded-For", [""])[-1].rpartition(",")[2].strip()
        text = (claimed if self._behind_proxy else "") or request.remote or ""
        with contextlib.suppress(ValueError):
            address = ipaddress.IPv6Address(text)
            network = ipaddress.IPv6Network((int(address), IPV6_NETWORK_BITS), strict=False)
            return str(address.ipv4_mapped or network)
        return text


async def _read(ws: web.WebSocketResponse, caller: Connection) -> None:
    while not caller.is_over:
        try:
            message = await ws.receive(caller.patience)
        except TimeoutError:
            return  # With no refusal, so that a tab which has only slept dials again.
        if message.type is WSMsgType.BINARY:
            caller.hear(message.data)
        elif message.type is WSMsgType.TEXT:
            caller.refuse(RefusedMessage("a message is malformed: it is text"))
        elif message.type is not WSMsgType.PONG:
            return


async def _write(ws: web.WebSocketResponse, caller: Connection, has_news: asyncio.Event) -> None:
    """Each caller has its own, so a slow one holds up nobody."""
    with contextlib.suppress(ConnectionError):
        while caller.outbox or not caller.is_over:
            if caller.outbox:
                await ws.send_bytes(caller.next_to_send())
            else:
                has_news.clear()
                await has_news.wait()
        await ws.close()
