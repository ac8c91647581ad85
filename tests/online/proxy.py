"""A TCP proxy on loopback that adds delay, jitter and stalls."""

import asyncio
import contextlib
import random
import time

STALL_SECONDS = 2


class Proxy:
    def __init__(self, port, round_trip, jitter=0.0, stall_every=0.0):
        """Forward to `port`. Each connection stalls, both ways, once in `stall_every` seconds."""
        self._port, self._delay, self._jitter = port, round_trip / 2, jitter
        self._stall_every, self._random = stall_every, random.Random(1)

    async def start(self):
        """Start listening, and return the proxy's own port."""
        self._server = await asyncio.start_server(self._connect, "127.0.0.1", 0, backlog=512)
        return self._server.sockets[0].getsockname()[1]

    async def _connect(self, reader, writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._port)
        phase = time.monotonic() - self._random.uniform(STALL_SECONDS, self._stall_every or 0)
        await asyncio.gather(
            self._forward(reader, far_writer, phase), self._forward(far_reader, writer, phase)
        )

    async def _forward(self, reader, writer, phase):
        queue = asyncio.Queue()

        async def deliver():
            while (packet := await queue.get())[1]:
                await asyncio.sleep(packet[0] - time.monotonic())
                writer.write(packet[1])
            writer.close()

        delivering = asyncio.create_task(deliver())
        with contextlib.suppress(ConnectionError):
            while data := await reader.read(65536):
                queue.put_nowait((self._delivery_time(phase), data))
        queue.put_nowait((0, b""))
        await delivering

    def _delivery_time(self, phase):
        now = time.monotonic()
        stalled = STALL_SECONDS - (now - phase) % self._stall_every if self._stall_every else 0
        return now + max(0, stalled) + self._delay + self._random.uniform(-1, 1) * self._jitter
