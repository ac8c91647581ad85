"""All that crosses the wire: one MessagePack array to a WebSocket message, its name first.

It is all data, with a limit on every size. docs/online.md describes the conversation.
"""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from tricade.core.errors import BadInput, quoted
from tricade.core.replay import MAX_SEATS, MAX_TICKS
from tricade.session.catalog import MAX_SEED
from tricade.storage.settings import MAX_NAME_LENGTH

PROTOCOL = 1
MAX_BYTES_TO_SERVER, MAX_BYTES_TO_CLIENT = 64 * 1024, 1024 * 1024
MAX_AHEAD_SECONDS = 0.75
"""A client plays no further than this past the log."""
OPEN = "open"
"""In place of a bot's name: a seat to be taken."""

Word = Annotated[str, Meta(max_length=64)]
Name = Annotated[str, Meta(max_length=MAX_NAME_LENGTH)]
Seat = Annotated[int, Meta(ge=0, lt=MAX_SEATS)]
Tick = Annotated[int, Meta(ge=0, le=MAX_TICKS)]
Count = Annotated[int, Meta(ge=0, le=1 << 31)]
Seed = Annotated[int, Meta(ge=0, le=MAX_SEED)]
Time = Annotated[float, Meta(ge=-1e12, le=1e12)]
"""In seconds, on a clock that only runs forward."""
Players = Annotated[tuple[Word, ...], Meta(min_length=2, max_length=MAX_SEATS)]
Run = tuple[Tick, msgspec.Raw]
"""So many ticks with the same commands, which are in the order of the acting seats."""


def _tag(class_name: str) -> str:
    return class_name.removesuffix("Message").lower()


class Message(msgspec.Struct, array_like=True, frozen=True, tag=_tag):
    """Anything that a client and a server say to each other."""


class HelloMessage(Message, frozen=True):
    """A client's first message. It keeps this shape in every release."""

    protocol: int
    release: Word


class OpenMessage(Message, frozen=True):
    game: Word
    mode: Word
    rules: msgspec.Raw
    players: Players
    """For each seat, OPEN or one of the game's own bots."""
    seed: Seed | None = None
    waits_for_ready: bool = True
    """If not, its first game starts as soon as every seat is taken."""


class JoinMessage(Message, frozen=True):
    code: Word
    name: Name | None
    """None to watch."""
    secret: Word = ""
    """To take a place back."""
    is_sure: bool = True
    """False for a secret from an earlier launch, which may be in use in another window."""
    number: Count = 0
    ticks: Tick = 0
    """The client has so many ticks of the room's game of that number."""
    games: Annotated[tuple[Word, ...], Meta(max_length=64)] = ()
    """Those that it can play, if it says."""


class SitMessage(Message, frozen=True):
    """Take a seat, or one more."""

    name: Name


class StandMessage(Message, frozen=True):
    """Give up the last seat that was taken."""


class ReadyMessage(Message, frozen=True):
    is_ready: bool
    with_bots: bool = False
    """Whether bots may have the seats that nobody has taken."""


class CommandsMessage(Message, frozen=True):
    number: Count
    given: Annotated[list[tuple[Tick, Seat, msgspec.Raw]], Meta(max_length=512)]
    """But for those that do nothing."""
    until: Tick
    """All of the client's commands for earlier ticks have now been sent."""


class PingMessage(Message, frozen=True):
    sent: Time
    pongs: Count
    """How many it has had on this connection, which shows that it reads."""
    is_playing: bool
    """False while it catches up."""


class LeaveMessage(Message, frozen=True):
    pass


class OpenedMessage(Message, frozen=True):
    code: Word


class WelcomeMessage(Message, frozen=True):
    secret: Word


class SeatStatus(msgspec.Struct, array_like=True, frozen=True):
    name: Word
    state: Literal["open", "bot", "here", "ready", "away"]


class LobbyMessage(Message, frozen=True):
    """The room as it is now."""

    game: Word
    mode: Word
    sitters: Annotated[tuple[SeatStatus, ...], Meta(max_length=MAX_SEATS)]
    yours: tuple[Seat, ...]
    watchers: Count


class StartMessage(Message, frozen=True):
    number: Count
    game: Word
    mode: Word
    rules: msgspec.Raw
    seed: Seed
    players: Players
    """As the replay has them."""
    date: Word
    begins: Time


class TicksMessage(Message, frozen=True):
    first: Tick
    runs: list[Run]
    state_hash: Word = ""
    """After the last of them, about once a second."""


class TurnMessage(Message, frozen=True):
    seat: Seat
    ends: Time


class PongMessage(Message, frozen=True):
    sent: Time
    arrived: Time


class RefusedMessage(Message, frozen=True):
    """The server's last message. It too keeps its shape."""

    why: Annotated[str, Meta(max_length=400)]
    may_watch: bool = False


ToServer = (
    HelloMessage
    | OpenMessage
    | JoinMessage
    | SitMessage
    | StandMessage
    | ReadyMessage
    | CommandsMessage
    | PingMessage
    | LeaveMessage
)
ToClient = (
    OpenedMessage
    | WelcomeMessage
    | LobbyMessage
    | StartMessage
    | TicksMessage
    | TurnMessage
    | PongMessage
    | RefusedMessage
)


def encode(message: object) -> bytes:
    return msgspec.msgpack.encode(message)


def raw(value: object) -> msgspec.Raw:
    return msgspec.Raw(encode(value))


def decode(data: bytes | msgspec.Raw, shape: Any) -> Any:
    try:
        return msgspec.msgpack.decode(data, type=shape)
    except (ValueError, msgspec.DecodeError, RecursionError, OverflowError) as error:
        raise BadInput(f"a message is malformed: {quoted(str(error), 120)}") from None
