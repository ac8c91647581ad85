"""Sockets for a program that has a loop of its own: they live on one thread beside it."""

import asyncio
import contextlib
import functools
import threading
from collections import deque
from collections.abc import Sequence
from concurrent import futures
from importlib import resources
from pathlib import Path

import aiohttp

from tricade.net.limits import ServerLimits
from tricade.net.room_registry import RoomRegistry
from tricade.net.server import Server, address_of, listen
from tricade.net.static_files import StaticFiles
from tricade.session.catalog import BUILT_IN, Spec
from tricade.session.online.messages import MAX_BYTES_TO_CLIENT

CLOSING_SECONDS = 2.0
MAX_UNREAD = 100_000
_calls: set[futures.Future[None]] = set()


@functools.cache
def _loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="network", daemon=True).start()
    return loop


class DesktopSocket:
    def __init__(self, address: str) -> None:
        self._heard: deque[bytes] = deque()
        self._to_send: asyncio.Queue[bytes | None] = asyncio.Queue()
        self._call = asyncio.run_coroutine_threadsafe(self._run(address), _loop())
        _calls.add(self._call)
        self._call.add_done_callback(_calls.discard)

    @property
    def is_closed(self) -> bool:
        return self._call.done()

    def send(self, data: bytes | None) -> None:
        _loop().call_soon_threadsafe(self._to_send.put_nowait, data)

    def receive(self) -> list[bytes]:
        return [self._heard.popleft() for _ in range(len(self._heard))]

    def close(self) -> None:
        """What has been sent still gets a moment to leave."""
        self.send(None)
        _loop().call_soon_threadsafe(_loop().call_later, CLOSING_SECONDS, self._call.cancel)

    @staticmethod
    def wait_for_all() -> None:
        """For a program that is about to end, and has closed its wires."""
        futures.wait(list(_calls), CLOSING_SECONDS)

    async def _run(self, address: str) -> None:
        with contextlib.suppress(aiohttp.ClientError, OSError, ValueError):
            async with (
                aiohttp.ClientSession() as session,
                session.ws_connect(address, max_msg_size=MAX_BYTES_TO_CLIENT) as ws,
            ):
                writing = asyncio.create_task(self._write(ws))
                try:
                    async for message in ws:
                        if message.type is not aiohttp.WSMsgType.BINARY:
                            break
                        if len(self._heard) > MAX_UNREAD:
                            break
                        self._heard.append(message.data)
                finally:
                    writing.cancel()

    async def _write(self, ws: aiohttp.ClientWebSocketResponse) -> None:
        with contextlib.suppress(ConnectionError):
            while (data := await self._to_send.get()) is not None:
                await ws.send_bytes(data)
            await ws.close()


class BackgroundServer:
    def __init__(self, games: Sequence[Spec], host: str, port: int) -> None:
        """Browsers get the last of the games, if that is not built in."""
        listener, pages = listen(host, port), StaticFiles()
        own = games[-1].name not in BUILT_IN and Path(str(resources.files(games[-1].package)))
        pages.build(own or None)
        self.address = address_of(listener)
        self._running = Server(RoomRegistry(games, ServerLimits()), pages).running(listener)
        asyncio.run_coroutine_threadsafe(self._running.__aenter__(), _loop()).result()

    def stop(self) -> None:
        stopping = self._running.__aexit__(None, None, None)
        asyncio.run_coroutine_threadsafe(stopping, _loop()).result()
