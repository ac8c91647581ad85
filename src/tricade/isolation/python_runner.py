"""The seat of a Python bot, which plays on its own copy of the match. See also bot_host.py."""

import contextlib
import math
import os
from abc import abstractmethod
from pathlib import Path
from typing import Any

import msgspec

from tricade.core import replay
from tricade.core.commands import cleaned
from tricade.core.errors import BadInput
from tricade.core.match import Match
from tricade.core.playback import ReplayDiverged, verify
from tricade.isolation import bot_host, process_pool
from tricade.isolation.bot_host import BotHost, HostRequest, HostResponse, HostSetup
from tricade.isolation.bot_runner import BotRunner
from tricade.isolation.limits import BotLimits
from tricade.isolation.process import BotProcess, BotProcessError
from tricade.session import catalog
from tricade.session.seats import NOT_YET

CHANGED_ITS_COPY = (
    "has changed the game that it was shown, so its copy does not verify;"
    " to try a move, try it on copy.deepcopy(game)"
)
CATCH_UP_SECONDS_PER_TICK = 0.005
CHECKSUM_SECONDS = 5
"""The game time between checksums, which are slow. The first and last ticks get one too."""


class PythonBotRunner(BotRunner):
    def __init__(self, match: Match, number: int, name: str, limits: BotLimits) -> None:
        super().__init__(match, number, name, limits)
        self.diverged_replay: replay.Replay | None = None
        """A replay of the game as the bot saw it, if the bot has changed its copy."""
        self._sent_ticks, self._checksum_tick = 0, 1
        self._uses_hash = True

    def load(self) -> None:
        self._catch_up()

    def finish(self) -> None:
        self._checksum_tick = self.match.ticks
        self._catch_up()

    @abstractmethod
    def _send_request(self, request: HostRequest) -> None: ...

    @abstractmethod
    def _receive_response(self, timeout: float) -> HostResponse | None: ...

    def _catch_up(self) -> None:
        self._ask(wants_command=False)
        self._await_response(math.inf)

    def _await_command(self) -> Any:
        if (response := self._await_response(self.timeout)) is None:
            return NOT_YET
        self._charge(response.seconds)
        command_type = self.match.spec.command
        return cleaned(command_type, command_type(*response.command))

    def _ask(self, wants_command: bool = True) -> None:
        match, history, expected = self.match, self.match.history, None
        moves = [history.moves[number] for number in history.log[self._sent_ticks :]]
        self._sent_ticks = match.ticks
        if match.ticks >= self._checksum_tick:
            self._checksum_tick = match.ticks + CHECKSUM_SECONDS * math.ceil(match.game.tick_rate)
            expected = bot_host.checksum(match, self._uses_hash)
        self._wants_command = wants_command
        self._send_request(HostRequest(moves, expected, wants_command))

    def _await_response(self, timeout: float) -> HostResponse | None:
        response = self._receive_response(timeout)
        if response and response.has_diverged:
            if self._is_hash_unreliable():
                self._checksum_tick, self._uses_hash = 0, False
                self._ask(self._wants_command)
                return self._await_response(timeout)
            with contextlib.suppress(BadInput):
                self.diverged_replay = replay.decode(response.recording, [self.match.spec])
            raise self.forfeit(CHANGED_ITS_COPY)
        if response and response.is_not_a_bot:
            bad_input = f"{self.name}: {response.error}"
            raise self.forfeit(f"could not be loaded: {response.error}", bad_input=bad_input)
        if response and response.error:
            raise self.forfeit(response.error, response.trace)
        return response

    def _is_hash_unreliable(self) -> bool:
        """Return whether the true match's own replay hashes differently, as a user's game may."""
        match = self.match
        try:
            again = verify(bot_host.anonymous_replay(match))
        except ReplayDiverged as problem:
            raise BadInput(
                f"{match.spec.name} does not play the same way twice ({problem});"
                " all its chance must come from an Rng in its state"
            ) from None
        return self._uses_hash and bot_host.checksum(again, True) != bot_host.checksum(match, True)


class InlineBotRunner(PythonBotRunner):
    """The seat of a bot in our own process, where a function must run and a debugger works."""

    def __init__(self, match: Match, number: int, name: str, player: catalog.Player) -> None:
        super().__init__(match, number, name, BotLimits())
        self._host = BotHost(Match(match.spec, match.mode, match.rules, match.seed), number, player)

    def _send_request(self, request: HostRequest) -> None:
        self._response = self._host.respond(request)

    def _receive_response(self, timeout: float) -> HostResponse:
        return self._response


class SubprocessBotRunner(PythonBotRunner):
    """The seat of a Python bot that runs in a process of its own."""

    def __init__(self, match: Match, number: int, name: str, limits: BotLimits, file: Path) -> None:
        super().__init__(match, number, name, limits)
        self._file = file
        self._is_reusable = False
        """Whether the bot's process is fit for another game."""

    def _send_request(self, request: HostRequest) -> None:
        if self.process is None:
            match, path = self.match, os.fsencode(self._file)
            game, rules = catalog.source_of(match.spec), msgspec.msgpack.encode(match.rules)
            request.setup = HostSetup(
                os.fsencode(game), match.mode, rules, match.seed, self.number, path
            )
            try:
                self.process = process_pool.take(self._file, self.limits)
            except BotProcessError as problem:
                raise self.forfeit(str(problem)) from None
        catching_up = CATCH_UP_SECONDS_PER_TICK * len(request.moves)
        self._send(msgspec.json.encode(request), request.setup is not None, catching_up)

    def _receive_response(self, timeout: float) -> HostResponse | None:
        self._is_reusable = False
        if not (line := self._receive(timeout)):
            return None
        try:
            response = msgspec.json.decode(line.data, type=HostResponse)
        except msgspec.DecodeError:
            raise self.forfeit("wrote into the pipe that carries its answers") from None
        is_out_of_memory = "Memory" in response.trace
        self._is_reusable = not (response.has_diverged or response.has_threads or is_out_of_memory)
        return response

    def _release(self, process: BotProcess) -> None:
        if self._is_reusable and process.is_idle:
            process_pool.keep(self._file, self.limits, process)
        else:
            process.close()
