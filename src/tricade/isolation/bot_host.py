"""The far side of a Python bot: its own copy of the match, which follows the true one.

Only commands cross to it. Now and then it is told what its copy should look like, and so a bot
that has changed its game is found out, with no doubt about who did it.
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
    """Empty for a game whose state cannot be compared."""


class HostSetup(msgspec.Struct):
    """The paths are bytes, since JSON cannot hold every file's name."""

    game: bytes
    mode: str
    rules: bytes
    seed: int
    seat: int
    file: bytes


class HostRequest(msgspec.Struct):
    moves: Sequence[Sequence[Sequence[Any]]]
    """For each tick since the last question, each acting seat's command."""
    expected: StateChecksum | None
    wants_command: bool
    begin: HostSetup | None = None


class HostResponse(msgspec.Struct, omit_defaults=True):
    command: Sequence[Any] = ()
    seconds: float = 0.0
    fault: str = ""
    trace: str = ""
    is_no_bot: bool = False
    has_strayed: bool = False
    recording: bytes = b""
    """Of a copy that has strayed."""
    has_threads: bool = False


def fingerprint(match: Match, whole: bool) -> StateChecksum:
    if whole:
        with contextlib.suppress(TypeError, RecursionError):  # A user's state may hold anything.
            return StateChecksum(match.digest(), match.state_hash())
    return StateChecksum(match.digest(), "")


class BotHost:
    def __init__(self, match: Match, number: int, player: catalog.Player) -> None:
        self._match, self._number, self._player = match, number, player
        self._seat: BotSeat | None = None

    def answer(self, question: HostRequest) -> HostResponse:
        try:
            self._seat = self._seat or BotSeat(self._match, self._number, self._player)
            if not self._follows(question):
                return HostResponse(has_strayed=True, recording=self._recording())
            if not question.wants_command:
                return HostResponse()
            began = perf_counter()
            return HostResponse(self._seat.command(self._match), perf_counter() - began)
        except BotError as failed:
            return HostResponse(fault=failed.what, trace=failed.trace[-MAX_TRACE_LENGTH:])
        except BadInput as problem:
            return HostResponse(
                fault=str(problem).removeprefix(f"{self._player}: "), is_no_bot=True
            )

    def _follows(self, question: HostRequest) -> bool:
        match, expected = self._match, question.expected
        try:
            for move in question.moves:
                commands = [match.spec.command(*fields) for fields in move]
                match.step(dict(zip(match.acting, commands, strict=True)))
            return not expected or fingerprint(match, bool(expected.state_hash)) == expected
        except Exception:  # noqa: BLE001 (the true match took the same commands, and did not raise)
            return False

    def _recording(self) -> bytes:
        with contextlib.suppress(Exception):  # The bot may have left its game in any state.
            nobody = replay.MatchInfo(("",) * len(self._match.scores))
            data = replay.encode(replay.record(self._match, nobody))
            return data if len(data) <= MAX_RECORDING_BYTES else b""
        return b""


def serve() -> None:
    """Be a bot's process, for one game after another."""
    questions, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)  # So the bot can neither read our lines,
    os.dup2(2, 1)  # nor print into them.
    sys.stdout = sys.stderr
    decoder, start = msgspec.json.Decoder(HostRequest), os.getcwd()  # noqa: PTH109
    for line in questions:
        question = decoder.decode(line)
        if question.begin:
            os.chdir(start)
            host = _new_host(question.begin)
            gc.collect()  # The last game's variables must not count against this one's memory.
        answer = host.answer(question)
        answer.has_threads = threading.active_count() > 1
        answers.write(msgspec.json.encode(answer) + b"\n")
        answers.flush()


def _new_host(begin: HostSetup) -> BotHost:
    spec = catalog.find_game(os.fsdecode(begin.game))
    if not gc.get_freeze_count():
        gc.freeze()  # Our own modules stay, so no collection need look at them.
    rules = msgspec.msgpack.decode(begin.rules, type=type(spec.mode(begin.mode).rules))
    return BotHost(Match(spec, begin.mode, rules, begin.seed), begin.seat, os.fsdecode(begin.file))
