"""The client's end of a connection: it reconnects, sends heartbeats and estimates server time."""

import math
from collections import deque
from collections.abc import Callable
from typing import Protocol

import tricade
from tricade.core.errors import BadInput
from tricade.session.online import messages
from tricade.session.online.links import socket_address

HEARTBEAT_SECONDS, HEARTBEAT_TIMEOUT_SECONDS = 0.5, 4.0
FIRST_ANSWER_SECONDS = 12.0
"""The wait for a new socket. After failures, a browser holds the next one back for some seconds."""
RECONNECT_SECONDS, MAX_RECONNECT_SECONDS = 0.5, 2.0
CLOCK_SAMPLES, STALL_SECONDS = 12, 0.3
"""The number of pings that estimate the latency, and the extra delay that marks an outlier."""
SAFETY_MARGIN_SECONDS = 0.015
MAX_FRAME_SECONDS, FRAME_DECAY_PER_SECOND = 0.12, 0.03


class Socket(Protocol):
    """A WebSocket that never blocks. Messages sent before it has opened are queued."""

    failure: str
    """The reason why the socket could not open, if it is known and no retry would help."""

    @property
    def is_closed(self) -> bool: ...

    def send(self, data: bytes) -> None: ...

    def receive(self) -> list[bytes]: ...

    def close(self) -> None: ...


Connect = Callable[[str], Socket]


class ConnectionToServer:
    """A series of sockets to one server, each opened when the last has failed."""

    def __init__(self, connect: Connect, address: str, clock: Callable[[], float]) -> None:
        self.clock = clock
        self.down_since: float | None = clock()
        """The time when the connection was first tried or was lost, or None while it is up."""
        self._connect = connect
        self._address = socket_address(address)
        self._socket: Socket | None = None
        self._connected_at = self._pinged_at = -math.inf
        self._unanswered_since: float | None = None
        self._pongs_received = 0
        self._retry_seconds = RECONNECT_SECONDS
        self._is_playing = False
        self._frame_seconds = 0.0
        self._offsets: deque[float] = deque(maxlen=CLOCK_SAMPLES)
        """Recent pings' arrival times on the server's clock, less their send times on ours."""

    @property
    def arrival_time(self) -> float:
        """The time on the server's clock by which a message sent now will nearly always arrive."""
        if not self._offsets:
            return -math.inf
        quickest = min(self._offsets)
        slowest = max(offset for offset in self._offsets if offset < quickest + STALL_SECONDS)
        return self.clock() + slowest + self._frame_seconds + SAFETY_MARGIN_SECONDS

    @property
    def has_socket(self) -> bool:
        return self._socket is not None

    def record_frame_time(self, seconds: float) -> None:
        """Track the slowest recent frame, since a command waits for a frame before it is sent."""
        decayed = self._frame_seconds - FRAME_DECAY_PER_SECOND * seconds
        self._frame_seconds = min(max(seconds, decayed), MAX_FRAME_SECONDS)

    def reconnect_if_due(self) -> bool:
        """Open a socket if there is none and a retry is due, and return whether one was opened."""
        if self._socket or self.clock() < self._connected_at + self._retry_seconds:
            return False
        self._retry_seconds = min(1.5 * self._retry_seconds, MAX_RECONNECT_SECONDS)
        self._socket, self._connected_at = self._connect(self._address), self.clock()
        self._pongs_received, self._pinged_at, self._unanswered_since = 0, -math.inf, None
        self.send(messages.HelloMessage(messages.PROTOCOL, tricade.__version__))
        return True

    def send(self, message: messages.Message) -> None:
        if self._socket:
            self._socket.send(messages.encode(message))

    def send_heartbeat(self, is_playing: bool) -> None:
        now = self.clock()
        if now >= self._pinged_at + HEARTBEAT_SECONDS or is_playing != self._is_playing:
            self._is_playing = is_playing
            self._pinged_at, self._unanswered_since = now, self._unanswered_since or now
            self.send(messages.PingMessage(now, self._pongs_received, is_playing))

    def receive(self) -> list[messages.Message]:
        if self._socket is None:
            return []
        is_closed = self._socket.is_closed  # Read this first, or a last message could be missed.
        received = [messages.decode(data, messages.ToClient) for data in self._socket.receive()]
        for message in received:
            self._unanswered_since = self.down_since = None
            self._retry_seconds = RECONNECT_SECONDS
            if isinstance(message, messages.PongMessage):
                self._pongs_received += 1
                self._offsets.append(message.arrived_at - message.sent_at)
        seconds_unanswered = self.clock() - (self._unanswered_since or math.inf)
        timeout = HEARTBEAT_TIMEOUT_SECONDS if self.down_since is None else FIRST_ANSWER_SECONDS
        if is_closed and self._socket.failure:
            raise BadInput(self._socket.failure)
        if is_closed or seconds_unanswered > timeout:
            self.disconnect()
        return received

    def disconnect(self) -> None:
        if self._socket:
            self._socket.close()
        self._socket, self.down_since = None, self.down_since or self.clock()
