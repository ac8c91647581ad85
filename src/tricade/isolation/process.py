"""A bot's process, which reads a line on standard input and answers with a line.

A thread does the writing and reading, since on Windows a read from a pipe has no timeout.
"""

import contextlib
import os
import queue
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from tricade.isolation.limits import BotLimits
from tricade.isolation.process_group import ProcessGroup
from tricade.storage.files import MEGABYTE, decode_text

MAX_LINE_BYTES = MEGABYTE
KEPT_LOG_BYTES = 3000
LOG_BYTES_PER_MOVE = 1000
"""Extra output allowed for each move, so that a bot may print a note in every tick."""
POLL_SECONDS = 0.02
"""The time between checks of a busy bot's log, and of whether its process is alive."""
EXIT_SECONDS = 1
STUCK_SECONDS = 0.5
ONE_CORE = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
"""Variables that keep numpy to one core. Buffers for many could use up a bot's memory limit."""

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
        folder: Path,
        limits: BotLimits,
        environment: Mapping[str, str],
    ) -> None:
        self._limits = limits
        self._log = tempfile.TemporaryFile(buffering=0) if limits.log_bytes else None  # noqa: SIM115
        self._moves = 0
        self._pending: tuple[str, float] | None = None
        """The bot that was asked and the time of asking, until the process has answered."""
        self._requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()  # b"" ends the thread.
        self._answers: queue.SimpleQueue[OutputLine] = queue.SimpleQueue()
        try:
            self._group = ProcessGroup(
                command,
                limits.memory_bytes,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._log,
                cwd=folder if limits.in_own_folder else None,
                env={**os.environ, **(ONE_CORE if limits.memory_bytes else {}), **environment},
            )
        except OSError as error:
            raise BotProcessError(f"could not be started: {error.strerror}") from None
        running.add(self)
        threading.Thread(target=self._exchange_lines, daemon=True).start()

    @property
    def is_idle(self) -> bool:
        return not self._pending and self._answers.empty() and self._group.process.poll() is None

    def ask(self, line: bytes, who: str) -> None:
        self._pending = who, time.perf_counter()
        self._moves += 1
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
            has_ended = self._group.process.poll() is not None
            if left <= POLL_SECONDS:
                return None

    def take_log(self) -> str:
        """Return the last lines that the process has printed, and empty its log."""
        if not self._log:
            return ""
        start = self._log.seek(max(0, os.fstat(self._log.fileno()).st_size - KEPT_LOG_BYTES))
        # Line by line, so that a character that was cut in two garbles no other line.
        lines = [decode_text(line) for line in self._log.read(KEPT_LOG_BYTES).splitlines()]
        self._log.seek(0)
        self._log.truncate()
        self._moves = 0
        return "\n".join(["...", *(lines[1:] or lines)] if start else lines)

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
        if self.is_idle:
            self._requests.put(b"")
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._group.process.wait(EXIT_SECONDS)
        self.kill()
        running.discard(self)
        if self._log:
            self._log.close()

    def _exchange_lines(self) -> None:
        stdin, stdout = self._group.process.stdin, self._group.process.stdout
        assert stdin and stdout
        with contextlib.suppress(OSError), stdout, stdin:
            while request := self._requests.get():
                began = time.perf_counter()
                with contextlib.suppress(OSError):  # The process has ended, as the read will show.
                    stdin.write(request)
                    stdin.flush()
                data = _read_line(stdout.fileno())
                self._pending = None
                self._answers.put(OutputLine(data, time.perf_counter() - began))

    def _checked(self, line: OutputLine) -> OutputLine:
        self._check_log()
        if not line.data:
            raise self._exit_error()
        if len(line.data) >= MAX_LINE_BYTES:
            limit = MAX_LINE_BYTES // MEGABYTE
            raise BotProcessError(f"answered with a line of more than {limit} MB")
        return line

    def _check_log(self) -> None:
        limit = self._limits.log_bytes
        size = os.fstat(self._log.fileno()).st_size if self._log else 0
        if limit and size > limit + self._moves * LOG_BYTES_PER_MOVE:
            raise BotProcessError(
                f"printed more than {limit / MEGABYTE:g} MB, and 1 kB for each move"
            )

    def _exit_error(self) -> BotProcessError:
        try:
            status = self._group.process.wait(EXIT_SECONDS)
        except subprocess.TimeoutExpired:
            return BotProcessError("closed its output")
        how = signal.strsignal(-status) if status < 0 else f"exit status {status}"
        return BotProcessError(f"ended its process without answering ({how})")


def _read_line(pipe: int) -> bytes:
    """Read a line and anything that came with it, so that a second answer is noticed."""
    data = b""
    while b"\n" not in data and len(data) < MAX_LINE_BYTES and (more := os.read(pipe, 65536)):
        data += more
    return data
