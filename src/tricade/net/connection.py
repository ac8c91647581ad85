"""One connection: every message is checked here before it reaches a room."""

from collections import deque
from collections.abc import Callable

import tricade
from tricade.core.errors import BadInput, quoted
from tricade.net.limits import RateLimit, a_minute
from tricade.net.room import Room, RoomFullError, RoomMember, WrongCodeError
from tricade.net.room_registry import RoomRegistry
from tricade.session.online import messages
from tricade.session.online.messages import (
    PROTOCOL,
    CommandsMessage,
    HelloMessage,
    JoinMessage,
    LeaveMessage,
    Message,
    OpenedMessage,
    OpenMessage,
    PingMessage,
    PongMessage,
    ReadyMessage,
    RefusedMessage,
    SitMessage,
    StandMessage,
    ToServer,
)

BURST_SECONDS = 3


class Connection:
    def __init__(self, hall: RoomRegistry, address: str, wake: Callable[[], None]) -> None:
        """`wake` is called when there is something in `outbox`, or the call is over."""
        limits, now = hall.limits, hall.clock()
        self.outbox: deque[bytes] = deque()
        self.is_over = False
        self._hall, self._address, self._wake = hall, address, wake
        self._account = hall.account(address)
        self._has_greeted = False
        self._place: tuple[Room, RoomMember] | None = None
        self._called_at = now
        self._rate = RateLimit(
            limits.messages_a_second, BURST_SECONDS * limits.messages_a_second, now
        )
        self._changes = a_minute(limits.lobby_changes_a_minute, now)
        self._unsent_bytes = self._pongs = 0
        hall.connections += 1
        self._account.connections += 1
        is_crowded = self._account.connections > limits.connections_per_address
        if is_crowded or not self._account.new_connections.spend(now):
            self.refuse(RefusedMessage("too many connections have come from your address"))
        elif hall.connections > limits.connections:
            self.refuse(RefusedMessage("the server is full"))

    @property
    def patience(self) -> float:
        """The seconds for which its next message is awaited."""
        limits = self._hall.limits
        left = self._called_at + limits.hello_seconds - self._hall.clock()
        return limits.silent_seconds if self._place else max(0.001, left)

    def hear(self, data: bytes) -> None:
        if self.is_over:
            return
        try:
            if not self._rate.spend(self._hall.clock()):
                raise BadInput("too many messages came too quickly")
            self._take(messages.decode(data, ToServer if self._has_greeted else HelloMessage))
        except BadInput as problem:
            self.refuse(
                RefusedMessage(str(problem)[:400], may_watch=isinstance(problem, RoomFullError))
            )

    def send(self, data: bytes) -> None:
        if self._unsent_bytes + len(data) > self._hall.limits.unread_bytes:
            self.outbox.clear()
            self.refuse(RefusedMessage("you are not reading what the server sends"))
        elif not self.is_over:
            self._unsent_bytes += len(data)
            self.outbox.append(data)
            self._wake()

    def next_to_send(self) -> bytes:
        self._unsent_bytes -= len(self.outbox[0])
        return self.outbox.popleft()

    def refuse(self, why: RefusedMessage) -> None:
        if not self.is_over:
            self.outbox.append(messages.encode(why))
            self.end()

    def end(self) -> None:
        self.is_over = True
        if self._place and self._place[1].peer is self:
            self._place[1].peer = None
        self._wake()

    def hang_up(self) -> None:
        """The socket has closed."""
        self.end()
        self._hall.connections -= 1
        self._account.connections -= 1

    def _take(self, message: Message) -> None:
        match message:
            case HelloMessage() if not self._has_greeted:
                self._greet(message)
            case PingMessage():
                self._answer(message)
            case OpenMessage() if not self._place:
                self.send(messages.encode(OpenedMessage(self._hall.open(message, self._address))))
            case JoinMessage() if not self._place:
                self._join(message)
            case (
                SitMessage() | StandMessage() | ReadyMessage() | CommandsMessage() | LeaveMessage()
            ) if self._place:
                self._in_room(message, *self._place)
            case _:
                raise BadInput(f"the message {message.__struct_config__.tag} is out of place")

    def _greet(self, hello: HelloMessage) -> None:
        if (hello.protocol, hello.release) != (PROTOCOL, tricade.__version__):
            ours = f"Tricade {tricade.__version__} (protocol {PROTOCOL})"
            theirs = f"{quoted(hello.release)} (protocol {hello.protocol})"
            raise BadInput(f"the server has {ours}, and you have {theirs}")
        self._has_greeted = True

    def _answer(self, ping: PingMessage) -> None:
        if self._pongs - ping.pongs > self._hall.limits.unread_pongs:
            raise BadInput("you are not reading what the server sends")
        self._pongs += 1
        self.send(messages.encode(PongMessage(ping.sent, now := self._hall.clock())))
        if self._place:
            self._place[1].heard_at, self._place[1].is_playing = now, ping.is_playing

    def _join(self, join: JoinMessage) -> None:
        """Past the limit on tries even a right code is refused, or that would tell it apart."""
        now, tries, room = (
            self._hall.clock(),
            self._account.wrong_tries,
            self._hall.rooms.get(join.code),
        )
        if tries.left(now) < 1 and not (room and room.with_secret(join.secret)):
            raise BadInput("too many wrong codes have been tried; wait for a minute")
        try:
            if room is None:
                raise WrongCodeError("there is no such room: check its code, or it may have closed")
            self._place = room, room.admit(join, self, now)
        except WrongCodeError:
            tries.spend(now)
            raise
        self._hall.look_into(room)

    def _in_room(self, message: Message, room: Room, member: RoomMember) -> None:
        if not (isinstance(message, CommandsMessage) or self._changes.spend(self._hall.clock())):
            raise BadInput("too many messages came too quickly")
        match message:
            case CommandsMessage() if room.table and room.table.start.number == message.number:
                room.table.take(message, list(member.names))
            case SitMessage(name):
                room.sit(member, name)
            case StandMessage():
                room.stand(member)
            case ReadyMessage():
                room.ready(member, message, self._hall.clock())
            case LeaveMessage():
                room.remove(member)
                self.end()
        if not isinstance(message, CommandsMessage):
            self._hall.look_into(room)
