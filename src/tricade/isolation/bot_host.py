"""The code that runs in a Python bot's process, and keeps the bot's own copy of the match.

The host is sent each tick's commands, and now and then a checksum of the true match. So a bot that
has changed its copy is found out, with no doubt about which bot did it.
"""

import contextlib
import gc
import os
import sys
import threading
from collections.abc import Sequence
from time import perf_counter
from typing import Any

import msgspec

from tricade.core import replay
from tricade.core.errors import BadInput
from tricade.core.match import Match
from tricade.session import catalog
from tricade.session.seats import BotError, BotSeat

MAX_TRACE_LENGTH = 10_000
MAX_RECORDING_BYTES = 500_000


class StateChecksum(msgspec.Struct):
    digest: int
    state_hash: str
    """A hash of the whole state, or "" for a game whose state cannot be hashed."""


class HostSetup(msgspec.Struct):
    """The match and the bot to start. Paths are bytes, since JSON cannot hold every file name."""

    game: bytes
    mode: str
    rules: bytes
    seed: int
    seat: int
    file: bytes


class HostRequest(msgspec.Struct):
    moves: Sequence[Sequence[Sequence[Any]]]
    """Each acting seat's command, for each tick since the last request."""
    expected: StateChecksum | None
    wants_command: bool
    setup: HostSetup | None = None


class HostResponse(msgspec.Struct, omit_defaults=True):
    command: Sequence[Any] = ()
    seconds: float = 0.0
    error: str = ""
    trace: str = ""
    is_not_a_bot: bool = False
    has_diverged: bool = False
    recording: bytes = b""
    """A replay of the bot's copy of the match, if that has diverged from the true one."""
    has_threads: bool = False


def checksum(match: Match, with_hash: bool) -> StateChecksum:
    if with_hash:
        with contextlib.suppress(TypeError, RecursionError):  # A user's state may hold anything.
            return StateChecksum(match.digest(), match.state_hash())
    return StateChecksum(match.digest(), "")


def anonymous_replay(match: Match) -> replay.Replay:
    return replay.record(match, replay.MatchInfo(("",) * len(match.scores)))


class BotHost:
    def __init__(self, match: Match, number: int, player: catalog.Player) -> None:
        self._match, self._number, self._player = match, number, player
        self._seat: BotSeat | None = None

    def respond(self, request: HostRequest) -> HostResponse:
        try:
            self._seat = self._seat or BotSeat(self._match, self._number, self._player)
            if not self._catch_up(request):
                return HostResponse(has_diverged=True, recording=self._recording())
            if not request.wants_command:
                return HostResponse()
            began = perf_counter()
            return HostResponse(self._seat.command(self._match), perf_counter() - began)
        except BotError as error:
            return HostResponse(error=error.what, trace=error.trace[-MAX_TRACE_LENGTH:])
        except BadInput as error:
            return HostResponse(
                error=str(error).removeprefix(f"{self._player}: "), is_not_a_bot=True
            )

    def _catch_up(self, request: HostRequest) -> bool:
        """Play the request's ticks, and return whether the copy still matches the true match."""
        match, expected = self._match, request.expected
        try:
            for move in request.moves:
                commands = [match.spec.command(*fields) for fields in move]
                match.step(dict(zip(match.acting, commands, strict=True)))
            return not expected or checksum(match, bool(expected.state_hash)) == expected
        except Exception:  # noqa: BLE001 (the true match took the same commands, and did not raise)
            return False

    def _recording(self) -> bytes:
        with contextlib.suppress(Exception):  # The bot may have left its game in any state.
            data = replay.encode(anonymous_replay(self._match))
            return data if len(data) <= MAX_RECORDING_BYTES else b""
        return b""


def serve() -> None:
    """Answer the arcade's requests on standard input and output, for one game after another."""
    requests, responses = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)  # The bot must not read the requests.
    os.dup2(2, 1)  # What the bot prints must not get among the responses.
    sys.stdout = sys.stderr
    decoder, folder = msgspec.json.Decoder(HostRequest), os.getcwd()  # noqa: PTH109
    for line in requests:
        request = decoder.decode(line)
        if request.setup:
            os.chdir(folder)
            host = _new_host(request.setup)
            gc.collect()  # The last game's variables must not count against this one's memory.
        response = host.respond(request)
        response.has_threads = threading.active_count() > 1
        responses.write(msgspec.json.encode(response) + b"\n")
        responses.flush()


def _new_host(setup: HostSetup) -> BotHost:
    spec = catalog.find_game(os.fsdecode(setup.game))
    if not gc.get_freeze_count():
        gc.freeze()  # Our own modules stay, so no collection need look at them.
    rules = msgspec.msgpack.decode(setup.rules, type=type(spec.mode(setup.mode).rules))
    return BotHost(Match(spec, setup.mode, rules, setup.seed), setup.seat, os.fsdecode(setup.file))
