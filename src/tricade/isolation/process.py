"""A bot's process, which reads a line on standard input and answers with a line.

A thread does the writing and reading, since on Windows a read from a pipe has no timeout.
"""

import contextlib
import os
import queue
import signal
import sys
import threading
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from tricade.isolation.commands import ONE_CORE
from tricade.isolation.limits import BotLimits
from tricade.isolation.output_log import OutputLog
from tricade.isolation.sandbox.policy import new_policy
from tricade.storage.files import MEGABYTE

MAX_LINE_BYTES = MEGABYTE
POLL_SECONDS = 0.02
"""The time between checks of a busy bot's log, and of whether its process is alive."""
EXIT_SECONDS = 1
STUCK_SECONDS = 0.5

running: set["BotProcess"] = set()


class BotProcessError(Exception):
    """A bot's process has failed, and cannot be used again. The message says what it did."""


class OutputLine(NamedTuple):
    data: bytes
    seconds: float


class BotProcess:
    def __init__(
        self,
        command: Sequence[str],
        folder: Path | None,
        limits: BotLimits,
        environment: Mapping[str, str],
        game: str,
    ) -> None:
        """Start a process. `game` is the game's name or folder, which a confined one may read."""
        # Imported late, since the Studio has the other kinds of seat, and a browser has no ctypes.
        from tricade.isolation.process_group import ProcessGroup
        from tricade.isolation.sandbox.confined import ConfinedProcess

        self._limits = limits
        is_logged = limits.log_bytes or limits.keeps_prints or limits.is_confined
        self.log = OutputLog(limits.log_bytes) if is_logged else None
        self._pending: tuple[str, float] | None = None
        """The bot that was asked and the time of asking, until the process has answered."""
        self._requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()  # b"" ends the thread.
        self._answers: queue.SimpleQueue[OutputLine] = queue.SimpleQueue()
        variables = {**(ONE_CORE if limits.memory_bytes else {}), **environment}
        self._group: ProcessGroup | ConfinedProcess
        try:
            if limits.is_confined:
                assert folder and self.log, "a contest gives each bot a folder"
                policy = new_policy(list(command), folder, game, limits, variables)
                self._group = ConfinedProcess(policy, self.log.file)
            else:
                options = {"cwd": folder, "stderr": self.log and self.log.file}
                variables = {**os.environ, **variables}
                self._group = ProcessGroup(command, limits.memory_bytes, env=variables, **options)
        except OSError as error:
            raise BotProcessError(f"could not be started: {error.strerror or error}") from None
        running.add(self)
        threading.Thread(target=self._exchange_lines, daemon=True).start()

    @property
    def is_idle(self) -> bool:
        return not self._pending and self._answers.empty() and self._group.wait(0) is None

    def ask(self, line: bytes, who: str) -> None:
        self._pending = who, time.perf_counter()
        if self.log:
            self.log.moves += 1
        self._requests.put(line + b"\n")

    def answer(self, timeout: float) -> OutputLine | None:
        """Return the process's answer, or None if it has not come within `timeout` seconds."""
        until, has_ended = time.perf_counter() + timeout, False
        while True:
            left = until - time.perf_counter()
            try:
                return self._checked(self._answers.get(timeout=max(0, min(left, POLL_SECONDS))))
            except queue.Empty:
                self._check_log()
            if has_ended:  # The process is gone, but a child of its own holds the pipe open.
                raise self._exit_error()
            has_ended = self._group.wait(0) is not None
            if left <= POLL_SECONDS:
                return None

    def report_if_stuck(self) -> None:
        """Print the bot's name if it does not answer soon, so that Ctrl-C shows which one hung."""
        if pending := self._pending:
            who, since = pending
            while self._pending is pending and time.perf_counter() < since + STUCK_SECONDS:
                time.sleep(POLL_SECONDS)
            if self._pending is pending:
                waited = time.perf_counter() - since
                print(f"{who} had not answered after {waited:.1f} s", file=sys.stderr, flush=True)

    def kill(self) -> None:
        self._pending = None
        self._requests.put(b"")
        self._group.kill()

    def close(self) -> None:
        """End the process. An idle one first sees its input end, so that it can save its files."""
        if self.is_idle and not self._limits.is_confined:  # A confined one's files are not kept.
            self._requests.put(b"")
            self._group.wait(EXIT_SECONDS)
        self.kill()
        running.discard(self)
        if self.log:
            self.log.collect()
            self.log.file.close()

    def _exchange_lines(self) -> None:
        stdin, stdout = self._group.stdin, self._group.stdout
        assert stdin and stdout
        with contextlib.suppress(OSError), stdout, stdin:
            while request := self._requests.get():
                self._group.set_running(True)
                began = time.perf_counter()
                with contextlib.suppress(OSError):  # The process has ended, as the read will show.
                    stdin.write(request)
                    stdin.flush()
                data = _read_line(stdout.fileno())
                seconds, self._pending = time.perf_counter() - began, None
                if data.endswith(b"\n"):
                    self._group.set_running(False)
                self._answers.put(OutputLine(data, seconds))

    def _checked(self, line: OutputLine) -> OutputLine:
        self._check_log()
        if not line.data:
            raise self._exit_error()
        if len(line.data) >= MAX_LINE_BYTES:
            limit = MAX_LINE_BYTES // MEGABYTE
            raise BotProcessError(f"answered with a line of more than {limit} MB")
        return line

    def _check_log(self) -> None:
        if self.log and (problem := self.log.broken_limit()):
            raise BotProcessError(problem)

    def _exit_error(self) -> BotProcessError:
        if (status := self._group.wait(EXIT_SECONDS)) is None:
            return BotProcessError("closed its output")
        if self._group.broken_limit:
            return BotProcessError(self._group.broken_limit)
        how = signal.strsignal(-status) if status < 0 else f"exit status {status}"
        return BotProcessError(f"ended its process without answering ({how})")


def _read_line(pipe: int) -> bytes:
    """Read a line and anything that came with it, so that a second answer is noticed."""
    data = b""
    while b"\n" not in data and len(data) < MAX_LINE_BYTES and (more := os.read(pipe, 65536)):
        data += more
    return data
