"""A line to a server: it is dialled again when it breaks, and it knows the server's clock."""

import math
from collections import deque
from collections.abc import Callable
from typing import Protocol

import tricade
from tricade.session.online import messages
from tricade.session.online.links import socket_address
from tricade.session.online.messages import (
    PROTOCOL,
    HelloMessage,
    Message,
    PingMessage,
    PongMessage,
    ToClient,
)

PING_SECONDS, REDIAL_SECONDS = 0.5, 0.5
SILENT_SECONDS = 4.0
"""With no answer for so long, the line is taken for broken."""
PINGS_KEPT, STALL_SECONDS = 12, 0.3
SPARE_SECONDS = 0.015
SLOWEST_FRAME_SECONDS, FORGOTTEN_PER_SECOND = 0.12, 0.03
"""A command waits for its frame, and must still be in time. So we allow for the slowest of late."""


class Socket(Protocol):
    """A WebSocket that never blocks. What is sent before it has opened waits."""

    @property
    def is_closed(self) -> bool: ...

    def send(self, data: bytes) -> None: ...

    def receive(self) -> list[bytes]: ...

    def close(self) -> None: ...


Connect = Callable[[str], Socket]


class ServerConnection:
    def __init__(self, dial: Connect, address: str, clock: Callable[[], float]) -> None:
        self.clock = clock
        self.broken_since: float | None = clock()
        """It counts as broken until its first answer."""
        self._dial = dial
        self._address = socket_address(address)
        self._wire: Socket | None = None
        self._dialled = self._pinged = -math.inf
        self._unanswered_since: float | None = None
        self._pongs = 0
        self._is_playing = False
        self._frame_seconds = 0.0
        self._offsets: deque[float] = deque(maxlen=PINGS_KEPT)

    @property
    def arrival(self) -> float:
        """The server's time when a message that left now would nearly always be there."""
        if not self._offsets:
            return -math.inf
        quickest = min(self._offsets)
        usual = max(offset for offset in self._offsets if offset < quickest + STALL_SECONDS)
        return self.clock() + usual + self._frame_seconds + SPARE_SECONDS

    def note_frame(self, seconds: float) -> None:
        remembered = self._frame_seconds - FORGOTTEN_PER_SECOND * seconds
        self._frame_seconds = min(max(seconds, remembered), SLOWEST_FRAME_SECONDS)

    def redial(self) -> bool:
        """If it is broken and that is due. Returns whether there is a new wire."""
        if self._wire or self.clock() < self._dialled + REDIAL_SECONDS:
            return False
        self._wire, self._dialled = self._dial(self._address), self.clock()
        self._pongs, self._pinged, self._unanswered_since = 0, -math.inf, None
        self.send(HelloMessage(PROTOCOL, tricade.__version__))
        return True

    def send(self, message: Message) -> None:
        if self._wire:
            self._wire.send(messages.encode(message))

    def ping(self, is_playing: bool) -> None:
        now = self.clock()
        if now >= self._pinged + PING_SECONDS or is_playing != self._is_playing:
            self._is_playing = is_playing
            self._pinged, self._unanswered_since = now, self._unanswered_since or now
            self.send(PingMessage(now, self._pongs, is_playing))

    def receive(self) -> list[Message]:
        if self._wire is None:
            return []
        is_closed = self._wire.is_closed  # First, or its last words could slip in between.
        heard = [messages.decode(data, ToClient) for data in self._wire.receive()]
        for message in heard:
            self._unanswered_since = self.broken_since = None
            if isinstance(message, PongMessage):
                self._pongs += 1
                self._offsets.append(message.arrived - message.sent)
        if is_closed or self.clock() - (self._unanswered_since or math.inf) > SILENT_SECONDS:
            self.hang_up()
        return heard

    def hang_up(self) -> None:
        if self._wire:
            self._wire.close()
        self._wire, self.broken_since = None, self.broken_since or self.clock()
