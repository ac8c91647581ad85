"""The code that runs in a Python bot's process, and keeps the bot's own copy of the game.

The host is sent the whole state, or just the last tick's commands if no chance was involved. It
compares the copy before and after each move, so a bot that changes it is found out at once.
"""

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
from tricade.core.game import Bot
from tricade.core.history import CommandHistory
from tricade.isolation import state_transfer
from tricade.session import catalog
from tricade.session.seats import BotMistake, ask_guarded, load_guarded

MAX_TRACE_LENGTH = 10_000
CHANGED_ITS_COPY = "has changed the game that it was shown; try a move on copy.deepcopy(game)"


class HostSetup(msgspec.Struct):
    """The game and the bot to start. Paths are bytes, since JSON cannot hold every file name."""

    game: bytes
    mode: str
    seat: int
    bot_seed: int
    file: bytes
    folder: bytes
    """The bot's working folder, or nothing if it has none of its own."""


class HostRequest(msgspec.Struct, omit_defaults=True):
    """A request for a command, or with only `setup`, for loading the bot."""

    state: bytes = b""
    move: Sequence[Sequence[Any]] | None = None
    """Each acting seat's command in the one tick since the last request, in place of a state."""
    setup: HostSetup | None = None


class HostResponse(msgspec.Struct, omit_defaults=True):
    command: Sequence[Any] = ()
    seconds: float = 0.0
    error: str = ""
    trace: str = ""
    is_not_a_bot: bool = False
    has_threads: bool = False


class BotHost:
    """One Python bot and its copy of the game, which answers the arcade's requests."""

    def __init__(self, spec: catalog.Spec, setup: HostSetup, player: catalog.Player) -> None:
        self._spec, self._setup, self._player = spec, setup, player
        self._rule_set = spec.rule_set(setup.mode)
        self._bot: Bot | None = None
        self._game: Any = None
        self._history = CommandHistory(spec.command, self._rule_set.facts, replay.MAX_TICKS)

    def respond(self, request: HostRequest) -> HostResponse:
        try:
            self._bot = self._bot or load_guarded(self._spec, self._player, self._setup.bot_seed)
            if not request.state and request.move is None:
                return HostResponse()
            self._catch_up(request)
            return self._ask(self._bot)
        except BotMistake as mistake:
            return HostResponse(error=mistake.what, trace=mistake.trace[-MAX_TRACE_LENGTH:])
        except BadInput as error:
            return HostResponse(
                error=str(error).removeprefix(f"{self._player}: "), is_not_a_bot=True
            )

    def _catch_up(self, request: HostRequest) -> None:
        try:
            if request.move is None:
                self._game = state_transfer.unpack(request.state, self._game)
            else:
                commands = [self._spec.command(*fields) for fields in request.move]
                acting = self._game.acting
                move = self._history.prepare(acting, dict(zip(acting, commands, strict=True)))
                self._history.play(self._game, move)
        except Exception:  # noqa: BLE001 (the true game took the same commands, and did not raise)
            raise BotMistake(CHANGED_ITS_COPY) from None

    def _ask(self, bot: Bot) -> HostResponse:
        game, before, began = self._game, self._fingerprint(), perf_counter()
        command = ask_guarded(self._spec, bot, game, self._setup.seat)
        seconds = perf_counter() - began
        try:
            is_same = before == (game if self._is_built_in else self._fingerprint())
        except Exception:  # noqa: BLE001 (the bot may have left its game in any state)
            is_same = False
        if not is_same:
            raise BotMistake(CHANGED_ITS_COPY)
        return HostResponse(command, seconds)

    @property
    def _is_built_in(self) -> bool:
        return self._spec.name in catalog.BUILT_IN

    def _fingerprint(self) -> object:
        """Return a copy of the game or, since a user's state may not compare, of its facts."""
        if self._is_built_in and self._rule_set.copy:
            return self._rule_set.copy(self._game)
        return msgspec.msgpack.encode(self._rule_set.facts(self._game))


def serve() -> None:
    """Answer the arcade's requests on standard input and output, for one game after another."""
    requests, responses = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)  # The bot must not read the requests.
    os.dup2(2, 1)  # What the bot prints must not get among the responses.
    sys.stdout = sys.stderr
    decoder, folder = msgspec.json.Decoder(HostRequest), os.getcwd()  # noqa: PTH109
    for line in requests:
        request = decoder.decode(line)
        if setup := request.setup:
            os.chdir(setup.folder or folder)
            if setup.folder and os.fsdecode(setup.folder) not in sys.path:
                sys.path.append(os.fsdecode(setup.folder))  # For `from src import helpers`.
            spec = catalog.find_game(os.fsdecode(setup.game))
            if not gc.get_freeze_count():
                gc.freeze()  # Our own modules stay, so no collection need look at them.
            host = BotHost(spec, setup, os.fsdecode(setup.file))
            gc.collect()  # The last game's variables must not count against this one's memory.
        response = host.respond(request)
        response.has_threads = threading.active_count() > 1
        responses.write(msgspec.json.encode(response) + b"\n")
        responses.flush()
