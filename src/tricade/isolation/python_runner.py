"""Our side of a Python bot, which plays on its own copy of the match. See host.py."""

import math
import os
from abc import abstractmethod
from pathlib import Path

import msgspec

from tricade.core import replay
from tricade.core.commands import cleaned
from tricade.core.errors import BadInput
from tricade.core.match import Match
from tricade.core.playback import ReplayDiverged, verify
from tricade.isolation import process_pool
from tricade.isolation.bot_host import BotHost, HostRequest, HostResponse, HostSetup, fingerprint
from tricade.isolation.bot_runner import BotRunner, TimedCommand
from tricade.isolation.limits import BotLimits
from tricade.isolation.process import BotProcess, BotProcessError
from tricade.session import catalog

CHANGED = (
    "has changed the game that it was shown, so its copy does not verify;"
    " to try a move, try it on copy.deepcopy(game)"
)
FOLLOWING_SECONDS_PER_TICK = 0.005
COMPARE_SECONDS = 5
"""Of game time. A comparison costs many ticks. There is also one after the first, and the last."""


class PythonBotRunner(BotRunner):
    def __init__(self, match: Match, number: int, name: str, limits: BotLimits) -> None:
        super().__init__(match, number, name, limits)
        self.strayed: replay.Replay | None = None
        """If it has changed its game: that game, as it saw it."""
        self._told_ticks, self._compare_at = 0, 1
        self._has_hash = True

    def load(self) -> None:
        self._catch_up()

    def finish(self) -> None:
        self._compare_at = self.match.ticks
        self._catch_up()

    @abstractmethod
    def _put(self, question: HostRequest) -> None: ...

    @abstractmethod
    def _get(self, patience: float) -> HostResponse | None: ...

    def _catch_up(self) -> None:
        self._put(self._question(wants_command=False))
        self._checked(math.inf)

    def _ask(self) -> None:
        self._put(self._question(wants_command=True))

    def _hear(self, patience: float) -> TimedCommand | None:
        if (answer := self._checked(patience)) is None:
            return None
        command_type = self.match.spec.command
        return TimedCommand(cleaned(command_type, command_type(*answer.command)), answer.seconds)

    def _question(self, wants_command: bool) -> HostRequest:
        match, history, expected = self.match, self.match.history, None
        moves = [history.moves[number] for number in history.log[self._told_ticks :]]
        self._told_ticks = match.ticks
        if match.ticks >= self._compare_at:
            self._compare_at = match.ticks + COMPARE_SECONDS * math.ceil(match.game.tick_rate)
            expected = fingerprint(match, self._has_hash)
        self._asked = HostRequest(moves, expected, wants_command)
        return self._asked

    def _checked(self, patience: float) -> HostResponse | None:
        answer = self._get(patience)
        if answer and answer.has_strayed:
            if self._is_hash_at_fault():
                self._compare_at, self._has_hash = 0, False
                self._put(self._question(self._asked.wants_command))
                return self._checked(patience)
            self.strayed = self._replay_in(answer.recording)
            raise self.failure(CHANGED)
        if answer and answer.fault:
            what = f"could not be loaded: {answer.fault}" if answer.is_no_bot else answer.fault
            failed = self.failure(what, answer.trace)
            failed.bad_input = f"{self.name}: {answer.fault}" if answer.is_no_bot else ""
            raise failed
        return answer

    def _is_hash_at_fault(self) -> bool:
        """The copy has gone its own way. In a user's game, that may be the game's doing."""
        match = self.match
        try:
            again = verify(replay.record(match, replay.MatchInfo(("",) * len(match.scores))))
        except ReplayDiverged as problem:
            raise BadInput(
                f"{match.spec.name} does not play the same way twice ({problem});"
                " all its chance must come from an Rng in its state"
            ) from None
        return self._has_hash and fingerprint(again, True) != fingerprint(match, True)

    def _replay_in(self, recording: bytes) -> replay.Replay | None:
        try:
            return replay.decode(recording, [self.match.spec])
        except BadInput:
            return None


class InlineBotRunner(PythonBotRunner):
    """In our own process, where a function must run, and where a debugger can reach it."""

    def __init__(self, match: Match, number: int, name: str, player: catalog.Player) -> None:
        super().__init__(match, number, name, BotLimits())
        self._host = BotHost(Match(match.spec, match.mode, match.rules, match.seed), number, player)

    def _put(self, question: HostRequest) -> None:
        self._answer = self._host.answer(question)

    def _get(self, patience: float) -> HostResponse:
        return self._answer


class SubprocessBotRunner(PythonBotRunner):
    """In a process of its own."""

    def __init__(self, match: Match, number: int, name: str, limits: BotLimits, file: Path) -> None:
        super().__init__(match, number, name, limits)
        self._file = file
        self._is_tidy = False
        """Whether its process is fit for another game."""

    def _put(self, question: HostRequest) -> None:
        if self.process is None:
            match, path = self.match, os.fsencode(self._file)
            game, rules = catalog.source_of(match.spec), msgspec.msgpack.encode(match.rules)
            question.begin = HostSetup(
                os.fsencode(game), match.mode, rules, match.seed, self.number, path
            )
            try:
                self.process = process_pool.take(self._file, self.limits)
            except BotProcessError as problem:
                raise self.failure(str(problem)) from None
        following = FOLLOWING_SECONDS_PER_TICK * len(question.moves)
        self._send(msgspec.json.encode(question), question.begin is not None, following)

    def _get(self, patience: float) -> HostResponse | None:
        self._is_tidy = False
        if not (line := self._receive(patience)):
            return None
        try:
            answer = msgspec.json.decode(line.data, type=HostResponse)
        except msgspec.DecodeError:
            raise self.failure("wrote into the pipe that carries its answers") from None
        self._is_tidy = not (answer.has_strayed or answer.has_threads or "Memory" in answer.trace)
        return answer

    def _let_go(self, process: BotProcess) -> None:
        if self._is_tidy and process.is_idle:
            process_pool.keep(self._file, self.limits, process)
        else:
            process.close()
