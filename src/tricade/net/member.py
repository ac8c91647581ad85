"""One client in a room: the people at its computer, their seats, and its connection."""

import math
import secrets
from dataclasses import dataclass, field
from typing import Protocol

from tricade.session.online import messages


class MessageSender(Protocol):
    def send(self, data: bytes) -> None: ...

    def refuse(self, reason: str) -> None: ...


@dataclass(eq=False)
class RoomMember:
    """A client stays a member while it is disconnected, so that it can come back to its place."""

    join: messages.JoinMessage
    """The request with which the client last came in."""
    people: list[str]
    """The names of the people at this computer. The first is the client's own."""
    wants_seats: bool
    last_seen: float
    connection: MessageSender | None = None
    secret: str = field(default_factory=lambda: secrets.token_urlsafe(16))
    seats: list[int] = field(default_factory=list)
    """The seats of the first people. Any others wait for one."""
    played_seats: tuple[int, ...] = ()
    """The seats that the client had in the room's latest game."""
    is_ready: bool = False
    asked_to_start_at: float = math.inf
    warned_at: float = math.inf
    """The time since which the client has been shown that a game is about to start."""
    is_playing: bool = False

    @property
    def name(self) -> str:
        return self.people[0]

    @property
    def is_waiting_for_a_seat(self) -> bool:
        return self.wants_seats and len(self.seats) < len(self.people)

    def forget_readiness(self) -> None:
        self.is_ready, self.asked_to_start_at, self.warned_at = False, math.inf, math.inf

    def send(self, message: messages.Message) -> None:
        if self.connection:
            self.connection.send(messages.encode(message))

    def disconnect(self, reason: str) -> None:
        if self.connection:
            self.connection.refuse(reason)
