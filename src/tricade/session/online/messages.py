"""The network protocol: each WebSocket message is one MessagePack array, with its tag first.

Messages hold only data, with a limit on every size. docs/online.md says when each is sent.
"""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from tricade.core.errors import BadInput, quoted
from tricade.core.replay import MAX_SEATS, MAX_TICKS
from tricade.storage.settings import MAX_NAME_LENGTH

PROTOCOL = 2
MAX_BYTES_TO_SERVER, MAX_BYTES_TO_CLIENT = 64 * 1024, 1024 * 1024
MAX_PREDICTION_SECONDS = 0.75
"""The game time that a client may predict beyond the last tick from the server."""
OPEN = "open"
"""The player name that marks a seat as open for a client to take."""

ShortText = Annotated[str, Meta(max_length=64)]
Name = Annotated[str, Meta(max_length=MAX_NAME_LENGTH)]
Seat = Annotated[int, Meta(ge=0, lt=MAX_SEATS)]
Tick = Annotated[int, Meta(ge=0, le=MAX_TICKS)]
Count = Annotated[int, Meta(ge=0, le=1 << 31)]
Seed = Annotated[int, Meta(ge=0)]
"""A match's seed. MessagePack itself holds no number past the highest."""
Time = Annotated[float, Meta(ge=-1e12, le=1e12)]
"""A reading of a monotonic clock, in seconds."""
Players = Annotated[tuple[ShortText, ...], Meta(min_length=2, max_length=MAX_SEATS)]
Run = tuple[Tick, msgspec.Raw]
"""A count of ticks in a row, and the commands that they share, in the order of the acting seats."""


def _tag(class_name: str) -> str:
    return class_name.removesuffix("Message").lower()


class Message(msgspec.Struct, array_like=True, frozen=True, tag=_tag):
    """The base of all messages. Class names and the order of fields are part of the protocol."""


class HelloMessage(Message, frozen=True):
    """The client's handshake. Its fields never change, so any release can refuse any other."""

    protocol: int
    release: ShortText


class OpenMessage(Message, frozen=True):
    game: ShortText
    mode: ShortText
    rules: msgspec.Raw
    players: Players
    """Each seat's player: OPEN, or the name of one of the game's built-in bots."""
    seed: Seed | None = None
    waits_for_ready: bool = True
    """Whether the first game waits for everyone to be ready, and not only for full seats."""


class JoinMessage(Message, frozen=True):
    code: ShortText
    name: Name | None
    """The player's name, or None to join as a spectator."""
    secret: ShortText = ""
    """The secret from an earlier welcome, which gives a returning client its seats back."""
    is_secret_current: bool = True
    """Whether this client was sent the secret. A stored one may be in use in another window."""
    match_number: Count = 0
    ticks: Tick = 0
    """The number of ticks that the client already has of the match `match_number`."""
    games: Annotated[tuple[ShortText, ...], Meta(max_length=64)] = ()
    """The names of the games that the client has. The server does not check an empty list."""


class SitMessage(Message, frozen=True):
    """A request for a seat, or for one more."""

    name: Name


class StandMessage(Message, frozen=True):
    """A request to give up the seat that the client took last."""


class ReadyMessage(Message, frozen=True):
    is_ready: bool
    with_bots: bool = False
    """Whether bots may have the seats that nobody has taken."""


class CommandsMessage(Message, frozen=True):
    match_number: Count
    commands: Annotated[list[tuple[Tick, Seat, msgspec.Raw]], Meta(max_length=512)]
    """The client's new commands, with their ticks and seats. Idle commands are left out."""
    sent_until: Tick
    """The first tick whose commands the client has yet to send."""


class PingMessage(Message, frozen=True):
    sent_at: Time
    pongs_received: Count
    """The number of pongs read on this connection, which shows that the client keeps reading."""
    is_playing: bool
    """Whether the client can give commands, which it cannot while catching up."""


class LeaveMessage(Message, frozen=True):
    pass


class OpenedMessage(Message, frozen=True):
    code: ShortText


class WelcomeMessage(Message, frozen=True):
    secret: ShortText


class SeatStatus(msgspec.Struct, array_like=True, frozen=True):
    name: ShortText
    state: Literal["open", "bot", "here", "ready", "away"]


class LobbyMessage(Message, frozen=True):
    game: ShortText
    mode: ShortText
    seats: Annotated[tuple[SeatStatus, ...], Meta(max_length=MAX_SEATS)]
    own_seats: tuple[Seat, ...]
    spectators: Count


class StartMessage(Message, frozen=True):
    match_number: Count
    game: ShortText
    mode: ShortText
    rules: msgspec.Raw
    seed: Seed
    players: Players
    """The players' names, as the replay will store them."""
    date: ShortText
    starts_at: Time


class TicksMessage(Message, frozen=True):
    first_tick: Tick
    runs: list[Run]
    state_hash: ShortText = ""
    """The hash of the state after these ticks, sent about once a second to detect a desync."""


class TurnMessage(Message, frozen=True):
    seats: Annotated[tuple[Seat, ...], Meta(max_length=MAX_SEATS)]
    """The seats that are to act. It is sent again when fewer are left."""
    ends_at: Time


class EchoMessage(Message, frozen=True):
    """The end of what a returning client has missed, with its commands in any secret choice."""

    first_tick: Tick
    commands: list[tuple[Seat, msgspec.Raw]]


class PongMessage(Message, frozen=True):
    sent_at: Time
    arrived_at: Time


class RefusedMessage(Message, frozen=True):
    """The server's reason for closing a connection. Its fields never change between releases."""

    reason: Annotated[str, Meta(max_length=400)]
    may_watch: bool = False


LobbyChange = SitMessage | StandMessage | ReadyMessage | LeaveMessage
ToServer = HelloMessage | OpenMessage | JoinMessage | CommandsMessage | PingMessage | LobbyChange
ToClient = (
    OpenedMessage
    | WelcomeMessage
    | LobbyMessage
    | StartMessage
    | TicksMessage
    | TurnMessage
    | EchoMessage
    | PongMessage
    | RefusedMessage
)


def encode(message: object) -> bytes:
    return msgspec.msgpack.encode(message)


def raw(value: object) -> msgspec.Raw:
    return msgspec.Raw(encode(value))


def decode(data: bytes | msgspec.Raw, expected_type: Any) -> Any:
    try:
        return msgspec.msgpack.decode(data, type=expected_type)
    except (ValueError, msgspec.DecodeError, RecursionError, OverflowError) as error:
        raise BadInput(f"a message is malformed: {quoted(str(error), 120)}") from None
