"""The network protocol: each WebSocket message is one MessagePack array, with its tag first.

Messages hold only data, with a limit on every size. docs/online.md says when each is sent.
"""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from tricade.core.errors import BadInput, quoted
from tricade.core.replay import MAX_SEATS, MAX_TICKS
from tricade.storage.settings import MAX_NAME_LENGTH

PROTOCOL = 3
MAX_BYTES_TO_SERVER, MAX_BYTES_TO_CLIENT = 64 * 1024, 1024 * 1024
MAX_PREDICTION_SECONDS = 0.75
"""The game time that a client may predict beyond the last tick from the server."""
OPEN = "open"
"""The player name that marks a seat as open for a client to take."""

ShortText = Annotated[str, Meta(max_length=64)]
Name = Annotated[str, Meta(max_length=MAX_NAME_LENGTH)]
MAX_LINK_LENGTH, MAX_LISTED, MAX_QR_SIDE = 200, 100, 177
Seat = Annotated[int, Meta(ge=0, lt=MAX_SEATS)]
Tick = Annotated[int, Meta(ge=0, le=MAX_TICKS)]
Seats = Annotated[tuple[Seat, ...], Meta(max_length=MAX_SEATS)]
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


class RoomGame(msgspec.Struct, array_like=True, frozen=True):
    """The game that a room plays next."""

    game: ShortText
    mode: ShortText
    rules: msgspec.Raw
    players: Players
    """Each seat's player: OPEN, or the name of one of the game's built-in bots."""
    seed: Seed | None = None
    """The seed of the first game with these rules."""


class OpenMessage(Message, frozen=True):
    game: RoomGame
    waits_for_ready: bool = True
    """Whether the first game waits for everyone to be ready, and not only for full seats."""


class JoinMessage(Message, frozen=True):
    code: ShortText
    name: Name
    only_watches: bool = False
    is_program: bool = False
    """Whether no person is there. A program is never the host, and does not wait for a seat."""
    key: ShortText = ""
    """A text that only this device knows. It gives back the place of a window that has gone."""
    secret: ShortText = ""
    """The secret from an earlier welcome, with which the same window reconnects."""
    match_number: Count = 0
    ticks: Tick = 0
    """The number of ticks that the client already has of the match `match_number`."""
    games: Annotated[tuple[ShortText, ...], Meta(max_length=64)] = ()
    """The names of the games that the client has. The server does not check an empty list."""
    address: Annotated[str, Meta(max_length=2 * MAX_LINK_LENGTH)] = ""
    """The server's address as the client knows it, if it wants the link as a QR code."""


class SitMessage(Message, frozen=True):
    """A watcher's request for a seat, or a player's for one more person, who has this name."""

    name: Name = ""


class StandMessage(Message, frozen=True):
    """A request to give up the seat that the client asked for last."""


class ChangeMessage(Message, frozen=True):
    """The host's choice of the next game."""

    game: RoomGame


class StopMessage(Message, frozen=True):
    """The host's request to stop a countdown, or to end the game in play with no result."""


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
    qr_code: Annotated[
        tuple[Annotated[bytes, Meta(max_length=MAX_QR_SIDE)], ...], Meta(max_length=MAX_QR_SIDE)
    ] = ()
    """The rows of the link's QR code, with a byte for each square: 1 if it is dark."""


class SeatStatus(msgspec.Struct, array_like=True, frozen=True):
    name: ShortText
    state: Literal["open", "bot", "here", "ready", "away", "left"]


class WatcherStatus(msgspec.Struct, array_like=True, frozen=True):
    name: Name
    wants_seat: bool


class LobbyMessage(Message, frozen=True):
    game: ShortText
    mode: ShortText
    options: dict[ShortText, Annotated[str, Meta(max_length=2000)]]
    """The options that differ from the mode's own, as `--set` takes them."""
    players: Players
    """The seats as the host chose them, before people took any."""
    seats: Annotated[tuple[SeatStatus, ...], Meta(max_length=MAX_SEATS)]
    watchers: Annotated[tuple[WatcherStatus, ...], Meta(max_length=8 * MAX_LISTED)]
    wins: Annotated[tuple[tuple[Name, Count], ...], Meta(max_length=MAX_LISTED)]
    """The tally of the room's games, with the most wins first."""
    host: Name
    match_state: Literal["none", "playing", "over"]
    starts_at: Time | None
    """The time at which the next game starts whether or not all are ready, if that is settled."""
    own_name: Name = ""
    own_seats: Seats = ()
    """The client's seats in the next game, or in the game that is being played."""


class NoticeMessage(Message, frozen=True):
    """A sentence for the player, such as why a request was not granted. The client stays."""

    text: Annotated[str, Meta(max_length=400)]


class StartMessage(Message, frozen=True):
    match_number: Count
    game: RoomGame
    """The game with its seed. Its players are those that the replay will store."""
    names: Annotated[tuple[Name, ...], Meta(max_length=MAX_SEATS)]
    """The name of the person in each seat, or "" for a built-in bot."""
    date: ShortText
    starts_at: Time
    own_seats: Seats = ()


class TicksMessage(Message, frozen=True):
    first_tick: Tick
    runs: list[Run]
    state_hash: ShortText = ""
    """The hash of the state after these ticks, sent about once a second to detect a desync."""


class TurnMessage(Message, frozen=True):
    seats: Seats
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
    """The server's reason for closing a connection. Every release reads its first field."""

    reason: Annotated[str, Meta(max_length=400)]


LobbyChange = SitMessage | StandMessage | ReadyMessage | ChangeMessage | StopMessage | LeaveMessage
ToServer = HelloMessage | OpenMessage | JoinMessage | CommandsMessage | PingMessage | LobbyChange
ToClient = (
    OpenedMessage
    | WelcomeMessage
    | LobbyMessage
    | NoticeMessage
    | StartMessage
    | TicksMessage
    | TurnMessage
    | EchoMessage
    | PongMessage
    | RefusedMessage
)


_PLAY_STARTS = tuple(msgspec.msgpack.encode(tag) for tag in ("commands", "ping"))


def is_play(data: bytes) -> bool:
    """Return whether a message has commands or is a ping, by the tag that follows its length."""
    return data.startswith(_PLAY_STARTS, 1)


def encode(message: object) -> bytes:
    return msgspec.msgpack.encode(message)


def raw(value: object) -> msgspec.Raw:
    return msgspec.Raw(encode(value))


def decode(data: bytes | msgspec.Raw, expected_type: Any) -> Any:
    try:
        return msgspec.msgpack.decode(data, type=expected_type)
    except (ValueError, msgspec.DecodeError, RecursionError, OverflowError) as error:
        raise BadInput(f"a message is malformed: {quoted(str(error), 120)}") from None
