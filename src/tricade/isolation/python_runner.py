"""The seat of a Python bot, which plays on its own copy of the game. See also bot_host.py."""

import math
import os
from abc import abstractmethod
from typing import Any

import msgspec

from tricade.core.commands import cleaned
from tricade.core.errors import BadInput
from tricade.core.match import Match
from tricade.isolation import process_pool
from tricade.isolation.bot_host import (
    MAX_TRACE_LENGTH,
    BotHost,
    HostRequest,
    HostResponse,
    HostSetup,
)
from tricade.isolation.bot_runner import BotRunner
from tricade.isolation.limits import BotLimits
from tricade.isolation.process import BotProcess, BotProcessError
from tricade.isolation.programs import BotFiles
from tricade.isolation.state_transfer import StateSender
from tricade.session import catalog
from tricade.session.seats import NOT_YET

TAMPERED = "wrote into the pipe that carries its answers"
HOST_SECONDS = 0.02
"""The most time that passing a move to and fro may take, which is not charged to the bot."""
MAX_ERROR_LENGTH = 500


class PythonBotRunner(BotRunner):
    """The base class for a Python bot's seat, which talks to a `BotHost` wherever that runs."""

    def __init__(
        self, match: Match, number: int, name: str, limits: BotLimits, player: catalog.Player
    ) -> None:
        super().__init__(match, number, name, limits)
        seed = catalog.bot_seed(match.spec, player, match.seed, number)
        game = os.fsencode(catalog.source_of(match.spec))
        self._setup = HostSetup(game, match.mode, number, seed, b"", b"")
        self._sender = StateSender(catalog.private_seed(match.seed, number))
        self._one_tick_on: tuple[Match, int, int] | None = None
        """The match, tick and generator's state at which a move alone brings the bot up to date."""
        self._seen_part = slice(None)
        """The commands of that move which the bot may see. In a secret choice, only its own."""

    def load(self) -> None:
        self._send_request(HostRequest())
        self._await_response(math.inf)

    @abstractmethod
    def _send_request(self, request: HostRequest) -> None: ...

    @abstractmethod
    def _receive_response(self, timeout: float) -> HostResponse | None: ...

    def _ask(self) -> None:
        match = self.match
        if match.spec.name not in catalog.BUILT_IN:  # A user's game may keep its chance anywhere.
            self._send_request(HostRequest(self._sender.pack(match, self.number)))
            return
        if self._one_tick_on == (match, match.ticks, match.game.rng.state):
            request = HostRequest(move=match.history.moves[match.history.log[-1]][self._seen_part])
        else:
            request = HostRequest(self._sender.pack(match, self.number))
        self._one_tick_on = match, match.ticks + 1, match.game.rng.state
        self._seen_part = slice(None)
        if match.is_secret:
            place = list(match.acting).index(self.number)
            self._seen_part = slice(place, place + 1)
        self._send_request(request)

    def _await_command(self) -> Any:
        if (response := self._await_response(self.timeout)) is None:
            return NOT_YET
        self._charge(response.seconds)
        command_type = self.match.spec.command
        try:
            return cleaned(command_type, command_type(*response.command))
        except (BadInput, TypeError, OverflowError):
            raise self.forfeit(TAMPERED) from None

    def _await_response(self, timeout: float) -> HostResponse | None:
        response = self._receive_response(timeout)
        if response and response.error:
            what, trace = response.error[:MAX_ERROR_LENGTH], response.trace[-MAX_TRACE_LENGTH:]
            if response.is_not_a_bot:
                raise self.forfeit(f"could not be loaded: {what}", bad_input=f"{self.name}: {what}")
            raise self.forfeit(what, trace)
        return response


class InlineBotRunner(PythonBotRunner):
    """The seat of a bot in our own process, where a function must run and a debugger works."""

    def __init__(self, match: Match, number: int, name: str, player: catalog.Player) -> None:
        super().__init__(match, number, name, BotLimits(), player)
        self._host = BotHost(match.spec, self._setup, player)

    def _send_request(self, request: HostRequest) -> None:
        self._response = self._host.respond(request)

    def _receive_response(self, timeout: float) -> HostResponse:
        return self._response


class SubprocessBotRunner(PythonBotRunner):
    """The seat of a Python bot that runs in a process of its own."""

    def __init__(
        self, match: Match, number: int, name: str, limits: BotLimits, bot: BotFiles
    ) -> None:
        super().__init__(match, number, name, limits, str(bot.main))
        self._watch_folder(bot)
        self._bot = bot
        self._is_first = True
        self._setup.file, self._setup.folder = os.fsencode(bot.main), os.fsencode(bot.folder or "")
        self._is_reusable = False
        """Whether the bot's process is fit for another game."""

    def _send_request(self, request: HostRequest) -> None:
        if self.process is None:
            request.setup = self._setup
            game = os.fsdecode(self._setup.game)
            try:
                self.process = process_pool.take(self._bot, self.limits, game)
            except BotProcessError as problem:
                raise self.forfeit(str(problem)) from None
        self._is_first = request.setup is not None or not self.thinking.calls
        self._send(msgspec.json.encode(request), is_loading=request.setup is not None)

    def _receive_response(self, timeout: float) -> HostResponse | None:
        self._is_reusable = False
        if not (line := self._receive(timeout)):
            return None
        try:
            response = msgspec.json.decode(line.data, type=HostResponse)
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            raise self.forfeit(TAMPERED) from None
        # The bot could change what its own process reports, but not what we have measured.
        least = 0 if self._is_first else line.seconds - HOST_SECONDS
        response.seconds = min(max(response.seconds, least, 0), line.seconds)
        has_modules_above = self._bot.folder not in (None, self._bot.main.parent)
        is_spoilt = response.has_threads or "Memory" in response.trace or has_modules_above
        self._is_reusable = not (is_spoilt or self.limits.is_confined)
        return response

    def _release(self, process: BotProcess) -> None:
        if self._is_reusable and process.is_idle:
            process_pool.keep(self._bot, self.limits, process)
        else:
            process.close()
