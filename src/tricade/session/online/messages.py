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


class Message(msgspec.Struct, array_like=True, frozen=True, tag=str.lower):
    pass


class Hello(Message, frozen=True):
    """A client's first message. It keeps this shape in every release."""

    protocol: int
    release: Word


class Open(Message, frozen=True):
    game: Word
    mode: Word
    rules: msgspec.Raw
    players: Players
    """For each seat, OPEN or one of the game's own bots."""
    seed: Seed | None = None
    waits_for_ready: bool = True
    """If not, its first game starts as soon as every seat is taken."""


class Join(Message, frozen=True):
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


class Sit(Message, frozen=True):
    """Take a seat, or one more."""

    name: Name


class Stand(Message, frozen=True):
    """Give up the last seat that was taken."""


class Ready(Message, frozen=True):
    is_ready: bool
    with_bots: bool = False
    """Whether bots may have the seats that nobody has taken."""


class Commands(Message, frozen=True):
    number: Count
    given: Annotated[list[tuple[Tick, Seat, msgspec.Raw]], Meta(max_length=512)]
    """But for those that do nothing."""
    until: Tick
    """All of the client's commands for earlier ticks have now been sent."""


class Ping(Message, frozen=True):
    sent: Time
    pongs: Count
    """How many it has had on this connection, which shows that it reads."""
    is_playing: bool
    """False while it catches up."""


class Leave(Message, frozen=True):
    pass


class Opened(Message, frozen=True):
    code: Word


class Welcome(Message, frozen=True):
    secret: Word


class Sitter(msgspec.Struct, array_like=True, frozen=True):
    name: Word
    state: Literal["open", "bot", "here", "ready", "away"]


class Lobby(Message, frozen=True):
    """The room as it is now."""

    game: Word
    mode: Word
    sitters: Annotated[tuple[Sitter, ...], Meta(max_length=MAX_SEATS)]
    yours: tuple[Seat, ...]
    watchers: Count


class Start(Message, frozen=True):
    number: Count
    game: Word
    mode: Word
    rules: msgspec.Raw
    seed: Seed
    players: Players
    """As the replay has them."""
    date: Word
    begins: Time


class Ticks(Message, frozen=True):
    first: Tick
    runs: list[Run]
    state_hash: Word = ""
    """After the last of them, about once a second."""


class Turn(Message, frozen=True):
    seat: Seat
    ends: Time


class Pong(Message, frozen=True):
    sent: Time
    arrived: Time


class Refused(Message, frozen=True):
    """The server's last message. It too keeps its shape."""

    why: Annotated[str, Meta(max_length=400)]
    may_watch: bool = False


ToServer = Hello | Open | Join | Sit | Stand | Ready | Commands | Ping | Leave
ToClient = Opened | Welcome | Lobby | Start | Ticks | Turn | Pong | Refused


def encode(message: object) -> bytes:
    return msgspec.msgpack.encode(message)


def raw(value: object) -> msgspec.Raw:
    return msgspec.Raw(encode(value))


def decode(data: bytes | msgspec.Raw, shape: Any) -> Any:
    try:
        return msgspec.msgpack.decode(data, type=shape)
    except (ValueError, msgspec.DecodeError, RecursionError, OverflowError) as error:
        raise BadInput(f"a message is malformed: {quoted(str(error), 120)}") from None
