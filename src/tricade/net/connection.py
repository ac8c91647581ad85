"""The server's end of a connection, which checks every message before it reaches a room."""

import asyncio
from collections import deque

import tricade
from tricade.core.errors import BadInput, quoted
from tricade.net.limits import RateLimit
from tricade.net.member import RoomMember
from tricade.net.room import Room
from tricade.net.room_registry import RoomRegistry
from tricade.session.online import messages
from tricade.session.online.room_rules import new_room_match

BURST_SECONDS = 3
"""How many seconds' worth of messages may arrive at once, as they do after a stall."""
TOO_FAST = "too many messages came too quickly"
NOT_READING = "you are not reading what the server sends"


class ConnectionToClient:
    """One client's handshake, rate limits and outbox. `Server` does the reading and writing."""

    def __init__(self, registry: RoomRegistry, address: str) -> None:
        limits, now = registry.limits, registry.clock()
        self.outbox: deque[bytes] = deque()
        self.is_closed = False
        self.wake_writer = asyncio.Event()
        """An event that is set when the outbox gains a message, or the connection closes."""
        self._registry, self._address, self._usage = registry, address, registry.usage[address]
        self._has_said_hello = False
        self._room: Room
        self._member: RoomMember | None = None
        self._waiting_join: tuple[messages.JoinMessage, float] | None = None
        """A request to join that is tried again at each ping, with the time at which it came."""
        self._join_deadline = now + limits.handshake_seconds
        self._message_rate = RateLimit(limits.messages_per_second * BURST_SECONDS, BURST_SECONDS)
        self._lobby_change_rate = RateLimit(limits.lobby_changes_per_minute)
        self._unsent_bytes = self._pongs_sent = 0
        registry.connections += 1
        self._usage.connections += 1
        has_too_many = self._usage.connections > limits.connections_per_address
        if has_too_many or not self._usage.new_connections.spend(now):
            self.refuse("too many connections have come from your address")
        elif registry.connections > limits.connections:
            self.refuse("the server is full")

    @property
    def timeout(self) -> float:
        """The seconds to wait for the client's next message."""
        if self._member or self._waiting_join:
            return self._registry.limits.idle_seconds
        return max(0.001, self._join_deadline - self._registry.clock())

    def receive(self, data: bytes) -> None:
        """Handle one message from the client. A bad message closes the connection."""
        if self.is_closed:
            return
        try:
            if not self._message_rate.spend(now := self._registry.clock()):
                raise BadInput(TOO_FAST)
            expected = messages.ToServer if self._has_said_hello else messages.HelloMessage
            self._handle(messages.decode(data, expected), now)
        except BadInput as problem:
            self.refuse(str(problem)[:400])

    def send(self, data: bytes) -> None:
        if self._unsent_bytes + len(data) > self._registry.limits.unread_bytes:
            self.outbox.clear()
            self.refuse(NOT_READING)
        elif not self.is_closed:
            self._unsent_bytes += len(data)
            self.outbox.append(data)
            self.wake_writer.set()

    def next_to_send(self) -> bytes:
        self._unsent_bytes -= len(self.outbox[0])
        return self.outbox.popleft()

    def refuse(self, reason: str) -> None:
        """Send the client the reason for closing its connection, and close it."""
        if not self.is_closed:
            self.outbox.append(messages.encode(messages.RefusedMessage(reason)))
            self.close()

    def close(self) -> None:
        self.is_closed = True
        if self._member and self._member.connection is self:
            self._member.connection = None
        self.wake_writer.set()

    def on_socket_closed(self) -> None:
        self.close()
        self._registry.connections -= 1
        self._usage.connections -= 1

    def _handle(self, message: messages.Message, now: float) -> None:
        match message:
            case messages.HelloMessage() if not self._has_said_hello:
                self._handshake(message)
            case messages.PingMessage():
                self._answer_ping(message, now)
            case messages.OpenMessage() if not self._member:
                code = self._registry.open(message, self._address)
                self.send(messages.encode(messages.OpenedMessage(code)))
            case messages.JoinMessage() if not self._member:
                self._waiting_join = message, now
                self._try_to_join(now)
            case messages.CommandsMessage() if self._member:
                if match := self._room.match:
                    match.receive(message, self._member.played_seats)
            case _ if self._member and isinstance(message, messages.LobbyChange):
                self._change_lobby(message, self._member, now)
            case _:
                raise BadInput(f"the message {message.__struct_config__.tag} is out of place")

    def _handshake(self, hello: messages.HelloMessage) -> None:
        if (hello.protocol, hello.release) != (messages.PROTOCOL, tricade.__version__):
            ours = f"Tricade {tricade.__version__} (protocol {messages.PROTOCOL})"
            theirs = f"{quoted(hello.release)} (protocol {hello.protocol})"
            raise BadInput(f"the server has {ours}, and you have {theirs}")
        self._has_said_hello = True

    def _answer_ping(self, ping: messages.PingMessage, now: float) -> None:
        if self._pongs_sent - ping.pongs_received > self._registry.limits.unread_pongs:
            raise BadInput(NOT_READING)
        self._pongs_sent += 1
        self.send(messages.encode(messages.PongMessage(ping.sent_at, now)))
        if self._member:
            self._member.last_seen, self._member.is_playing = now, ping.is_playing
        self._try_to_join(now)

    def _try_to_join(self, now: float) -> None:
        if self._waiting_join is None:
            return
        request, asked_at = self._waiting_join
        room = self._room = self._registry.find(request, self._address)
        if not room.must_wait(request, asked_at, now):
            self._waiting_join, self._member = None, room.admit(request, self, now)
            self._registry.run_guarded(room, room.update_lobby)

    def _change_lobby(self, message: messages.LobbyChange, member: RoomMember, now: float) -> None:
        if not self._lobby_change_rate.spend(now):
            raise BadInput(TOO_FAST)
        room = self._room
        try:
            if isinstance(message, messages.ChangeMessage):
                room.check_host(member)
                template = new_room_match(message.game, self._registry.games, is_request=True)
                room.change_game(message.game, template)
            else:
                room.change_lobby(member, message, now)
        except BadInput as problem:  # The client may just not have heard of a change yet.
            member.send(messages.NoticeMessage(str(problem)[:400]))
        if isinstance(message, messages.LeaveMessage):
            self.close()
        self._registry.run_guarded(room, room.update_lobby)
