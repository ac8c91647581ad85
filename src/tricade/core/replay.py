"""The replay file format: recording a match, and encoding and decoding its bytes.

    "TRICADE" 0x1A | version, 2 bytes | zlib( header's length, 4 bytes | header | body )

Integers are little-endian; header and body are MessagePack. Replays come from strangers, so a
replay is only data: it names no file and no code, and every size has a limit.
"""

import dataclasses
import sys
import zlib
from array import array
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from tricade.core.errors import BadInput, quoted
from tricade.core.game import GameSpec, Outcome
from tricade.core.match import Match
from tricade.core.options import Option
from tricade.core.revisions import FIRST_REVISION, StoredRules

MAGIC = b"TRICADE\x1a"
VERSION = 3
MAX_FILE_BYTES = 16 * 1024 * 1024
MAX_UNPACKED_BYTES = 48 * 1024 * 1024
MAX_HEADER_BYTES = 8192
MAX_TICKS = 6_000_000
MAX_MOVES = 200_000
MAX_MOVES_BYTES = 6 * 1024 * 1024
MAX_SEATS = 16
MAX_NOTES, MAX_NOTE_LENGTH = 5000, 400
MAX_RULES_FIELDS = 200
MAX_MIGRATED_BYTES = 32 * 1024
"""The largest field of the rules that is unpacked for a migration. Levels stay packed."""

NEEDS_NEWER = "which needs a newer Tricade"

Name = Annotated[str, Meta(max_length=255)]
Count = Annotated[int, Meta(ge=0)]


class NewerReplayError(BadInput):
    """A replay needs a later release. The file is not damaged, so it must be left alone."""


@dataclass(frozen=True)
class MatchInfo:
    """The players of a match, its start time, and the kind of game that it was."""

    players: Annotated[tuple[Name, ...], Meta(min_length=1, max_length=MAX_SEATS)]
    started: Name = ""
    """The local date and time at which the match started, in ISO 8601."""
    ranked: bool = False
    speed: Annotated[int, Meta(ge=1, le=100)] = 100
    """The lowest game speed that was used, in percent."""
    daily: Name = ""
    """The date of a daily game, or "" for any other."""
    challenge: Name = ""
    """The id of the challenge that was played, or "" for any other game."""
    taken_over_at: Count = 0
    """The tick at which a person took a replay over. Its bots have played only since then."""
    names: Annotated[tuple[Name, ...], Meta(max_length=MAX_SEATS)] = ()
    """The name of the person in each seat of an online game, or "" for a built-in bot."""


class ReplayHeader(msgspec.Struct, frozen=True, rename={"info": "billing"}):
    """The summary of a replay, for lists. It can be read without unpacking the rest of the file."""

    game: Name
    mode: Name
    seed: Count
    info: MatchInfo
    ticks: Count
    seconds: Annotated[float, Meta(ge=0, le=1e9)]
    scores: Annotated[tuple[int, ...], Meta(max_length=MAX_SEATS)]
    outcome: Outcome | None
    digest: int | None
    """The checkpoint after the last tick. None if that tick crashed."""


class MoveNote(msgspec.Struct, frozen=True, array_like=True):
    """What a bot printed as it chose its command for a tick, and what went wrong there."""

    tick: Count
    printed: Annotated[str, Meta(max_length=MAX_NOTE_LENGTH)]
    problem: Annotated[str, Meta(max_length=MAX_NOTE_LENGTH)]
    """A sentence on a slow move or a forfeit, or ""."""
    starts_ignoring: bool
    """Whether the command was ignored, and the one before it was not, or for another reason."""


class BotReport(msgspec.Struct, frozen=True):
    """The notes on one seat of a replay, in which a user's bot played."""

    seat: Annotated[int, Meta(ge=0, lt=MAX_SEATS)]
    cause: Annotated[str, Meta(max_length=2 * MAX_NOTE_LENGTH)]
    """A sentence on why the bot lost, or "" if it did not."""
    notes: Annotated[list[MoveNote], Meta(max_length=MAX_NOTES)]


@dataclass(frozen=True)
class Replay:
    spec: GameSpec[Any, Any]
    header: ReplayHeader
    rules: Any
    moves: Sequence[tuple[Any, ...]]
    log: "array[int]"
    checkpoints: Sequence[int]
    bots: Sequence[BotReport] = ()


class _ReplayBody(msgspec.Struct, omit_defaults=True):
    rules: msgspec.Raw
    moves: msgspec.Raw
    log: bytes
    checkpoints: Annotated[list[int], Meta(max_length=MAX_TICKS // 5)]
    bots: Annotated[list[BotReport], Meta(max_length=MAX_SEATS)] = []


def record(match: Match, info: MatchInfo) -> Replay:
    """Return a replay of a match so far. Further play does not change the replay."""
    history = match.history
    crashed = len(history.log) > match.ticks
    header = ReplayHeader(
        game=match.spec.name,
        mode=match.mode,
        seed=match.seed,
        info=info,
        ticks=len(history.log),
        seconds=match.seconds,
        scores=tuple(match.scores),
        outcome=match.outcome,
        digest=None if crashed else match.digest(),
    )
    log, checkpoints = history.log[:], history.checkpoints[:]
    return Replay(match.spec, header, match.rules, history.moves[:], log, checkpoints)


def encode(replay: Replay) -> bytes:
    """Return the bytes of a replay's file. Raise BadInput for one that could not be read back."""
    check_scores(replay.header.scores)
    pack = msgspec.msgpack.encode
    moves = pack(replay.moves)
    _check_length(replay.header.ticks)
    if len(replay.moves) > MAX_MOVES or len(moves) > MAX_MOVES_BYTES:
        raise BadInput(f"the game has more different commands than a replay holds ({MAX_MOVES:,})")
    header = pack(replay.header)
    log = _little_endian(replay.log).tobytes()
    rules = msgspec.Raw(pack(replay.rules))
    lists = list(replay.checkpoints), list(replay.bots)
    body = pack(_ReplayBody(rules, msgspec.Raw(moves), log, *lists))
    packed = zlib.compress(len(header).to_bytes(4, "little") + header + body)
    return MAGIC + VERSION.to_bytes(2, "little") + packed


def check_scores(scores: Sequence[object]) -> None:
    """Refuse scores that a replay cannot hold, which only a user's own game can have."""
    for score in scores:
        if isinstance(score, bool) or not isinstance(score, int):
            raise BadInput(f"a game's scores must each be an int, not {quoted(score)}; use round()")


def decode_header(data: bytes) -> ReplayHeader:
    """Decode a replay's header, which needs only the first few kilobytes of the file."""
    return _split_header(_decompress(data, 4 + MAX_HEADER_BYTES)[0])[0]


def unpack(data: bytes) -> bytes:
    """Return all that a replay's file holds. Raise BadInput if it is damaged or too large."""
    _check_length(decode_header(data).ticks)
    unpacked, complete = _decompress(data, MAX_UNPACKED_BYTES + 1)
    if len(unpacked) > MAX_UNPACKED_BYTES:
        raise BadInput(f"the replay unpacks to more than the limit, {MAX_UNPACKED_BYTES >> 20} MB")
    if not complete:
        raise BadInput("the replay is cut short")
    return unpacked


def decode(data: bytes, games: Sequence[GameSpec[Any, Any]]) -> Replay:
    """Decode a replay's file. Raise BadInput unless it is a whole replay of one of these games."""
    unpacked = unpack(data)
    header, body_start = _split_header(unpacked)
    spec = _game_of(header, games)
    body: _ReplayBody = _decode(memoryview(unpacked)[body_start:], _ReplayBody)
    if len(body.moves) > MAX_MOVES_BYTES or len(body.log) != 4 * header.ticks:
        raise BadInput("the replay is damaged: its commands do not match its length")
    rules = decode_rules(body.rules, spec, header.mode)
    move = Annotated[tuple[spec.command, ...], Meta(max_length=MAX_SEATS)]  # type: ignore[name-defined]
    moves = _decode(body.moves, Annotated[list[move], Meta(max_length=MAX_MOVES)])
    log = _little_endian(array("I", body.log))
    if log and max(log) >= len(moves):
        raise BadInput("the replay is damaged: it refers to a command that it does not hold")
    if any(bot.seat >= len(header.info.players) for bot in body.bots):
        raise BadInput("the replay is damaged: it has notes on a seat that it does not have")
    return Replay(spec, header, rules, moves, log, body.checkpoints, body.bots)


def decode_rules(data: msgspec.Raw, spec: GameSpec[Any, Any], mode: str) -> Any:
    """Decode and migrate stored rules, and check their numbers' bounds and their content."""
    if migrate := spec.rule_set(mode).migrate:
        stored = _stored_fields(data)
        revision = stored.get("revision", FIRST_REVISION)
        if isinstance(revision, int) and revision > spec.revision(mode):
            raise NewerReplayError(f"the replay has revision {revision} of {mode}, {NEEDS_NEWER}")
        try:
            stored = migrate(stored)
        except (AttributeError, KeyError, TypeError):
            raise BadInput("the replay is damaged: no release wrote such rules") from None
        data = msgspec.Raw(msgspec.msgpack.encode(stored))
    rules = _decode(data, type(spec.modes[mode].rules))
    if migrate:
        _check_fields(stored, rules)
    _check_content(spec.options_in(mode), rules)
    return rules


def _stored_fields(rules: msgspec.Raw) -> StoredRules:
    fields = _decode(rules, Annotated[dict[str, msgspec.Raw], Meta(max_length=MAX_RULES_FIELDS)])
    return {
        name: data if len(data) > MAX_MIGRATED_BYTES else _decode(data, Any)
        for name, data in fields.items()
    }


def _check_fields(stored: StoredRules, rules: object) -> None:
    """Refuse a field that a later release added, or the game would play wrongly without it."""
    for name, value in stored.items():
        if not hasattr(rules, name):
            raise NewerReplayError(f"the replay has the rule {quoted(name)}, {NEEDS_NEWER}")
        if isinstance(value, dict) and dataclasses.is_dataclass(getattr(rules, name)):
            _check_fields(value, getattr(rules, name))


def _decompress(data: bytes, limit: int) -> tuple[bytes, bool]:
    """Decompress up to `limit` bytes of a file, and say whether that was all of its contents."""
    start = len(MAGIC) + 2
    if not data.startswith(MAGIC):
        raise BadInput("this is not a Tricade replay" if data else "the file is empty")
    version = int.from_bytes(data[len(MAGIC) : start], "little")
    if version > VERSION:
        raise NewerReplayError(f"the replay has format {version}, {NEEDS_NEWER}")
    unpacker = zlib.decompressobj()
    try:
        return unpacker.decompress(data[start:], limit), unpacker.eof
    except zlib.error:
        raise BadInput("the replay is damaged: it does not unpack") from None


def _split_header(unpacked: bytes) -> tuple[ReplayHeader, int]:
    end = 4 + int.from_bytes(unpacked[:4], "little")
    if end > 4 + MAX_HEADER_BYTES:
        raise BadInput("the replay is damaged: its header is too long")
    if end > len(unpacked):
        raise BadInput("the replay is cut short")
    return _decode(unpacked[4:end], ReplayHeader), end


def _game_of(header: ReplayHeader, games: Sequence[GameSpec[Any, Any]]) -> GameSpec[Any, Any]:
    spec = next((game for game in games if game.name == header.game), None)
    if spec is None:
        name = quoted(header.game)
        raise BadInput(
            f"the replay is of another game, {name}; give its file or folder with --game"
        )
    if header.mode not in spec.modes:
        raise NewerReplayError(f"the replay's mode, {quoted(header.mode)}, needs a newer Tricade")
    return spec


def _check_content(options: Mapping[str, Option], rules: object) -> None:
    for name, option in options.items():
        for listed in getattr(rules, name) if option.kind == "list" else ():
            known = option.catalogue[listed.id].record if listed.id in option.catalogue else None
            if known is None or listed.numbers.keys() - known.numbers.keys():
                what = f"{option.of.replace('_', '-')} {quoted(listed.id)}"
                raise NewerReplayError(f"the replay's {what} needs a newer Tricade")


def _decode(data: bytes | memoryview | msgspec.Raw, shape: Any) -> Any:
    try:
        return msgspec.msgpack.decode(data, type=shape)
    except (ValueError, msgspec.DecodeError, RecursionError, OverflowError) as error:
        cause = quoted(str(error), 160)
        raise BadInput(f"the replay is damaged, or from a changed game: {cause}") from None


def _check_length(ticks: int) -> None:
    if ticks > MAX_TICKS:
        raise BadInput(f"the replay runs for {ticks:,} ticks, past the limit of {MAX_TICKS:,}")


def _little_endian(numbers: "array[int]") -> "array[int]":
    if sys.byteorder == "big":
        numbers = numbers[:]
        numbers.byteswap()
    return numbers
