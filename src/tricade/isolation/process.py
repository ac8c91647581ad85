"""A bot's process, which is given a line and answers with one.

A thread does the writing and reading, since on Windows a pipe cannot be waited for with a limit.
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
"""On top of the limit, so that a note in each tick of a long game is no flood."""
LOOK_SECONDS = 0.02
"""While we wait: between two looks at its log, and at whether it lives."""
LEAVING_SECONDS = 1
STUCK_SECONDS = 0.5
ONE_CORE = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
"""Under a limit on memory, numpy's buffers for many cores could take all of it."""

running: set["BotProcess"] = set()


class BotProcessError(Exception):
    """The process is of no more use. The message says what it did."""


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
        self._task: tuple[str, float] | None = None
        """Until it has answered: who was asked, and when."""
        self._questions: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._answers: queue.SimpleQueue[OutputLine] = queue.SimpleQueue()
        try:
            self._family = ProcessGroup(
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
        threading.Thread(target=self._carry_lines, daemon=True).start()

    @property
    def is_idle(self) -> bool:
        return self._task is None and self._answers.empty() and self._family.head.poll() is None

    def ask(self, line: bytes, who: str) -> None:
        self._task = who, time.perf_counter()
        self._moves += 1
        self._questions.put(line + b"\n")

    def answer(self, patience: float) -> OutputLine | None:
        """None if it has not come within so many seconds."""
        until, has_ended = time.perf_counter() + patience, False
        while True:
            left = until - time.perf_counter()
            try:
                return self._checked(self._answers.get(timeout=max(0, min(left, LOOK_SECONDS))))
            except queue.Empty:
                self._check_log()
            if has_ended:  # And a child of its own holds the pipe open.
                raise self._ending()
            has_ended = self._family.head.poll() is not None
            if left <= LOOK_SECONDS:
                return None

    def take_log(self) -> str:
        """The end of what it has printed since the last call."""
        if not self._log:
            return ""
        start = self._log.seek(max(0, os.fstat(self._log.fileno()).st_size - KEPT_LOG_BYTES))
        # Line by line, so that a character that was cut in two garbles no other line.
        lines = [decode_text(line) for line in self._log.read(KEPT_LOG_BYTES).splitlines()]
        self._log.seek(0)
        self._log.truncate()
        self._moves = 0
        return "\n".join(["...", *(lines[1:] or lines)] if start else lines)

    def name_if_stuck(self) -> None:
        """For when we are told to stop. A bot that is well answers in a moment."""
        if task := self._task:
            who, since = task
            while self._task is task and time.perf_counter() < since + STUCK_SECONDS:
                time.sleep(LOOK_SECONDS)
            if self._task is task:
                waited = time.perf_counter() - since
                print(f"{who} had not answered after {waited:.1f} s", file=sys.stderr, flush=True)

    def kill(self) -> None:
        self._task = None
        self._questions.put(b"")
        self._family.kill()

    def close(self) -> None:
        """One that is idle sees the end of its input first, and can finish its own files."""
        if self.is_idle:
            self._questions.put(b"")
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._family.head.wait(LEAVING_SECONDS)
        self.kill()
        running.discard(self)
        if self._log:
            self._log.close()

    def _carry_lines(self) -> None:
        head = self._family.head
        with contextlib.suppress(OSError), head.stdout, head.stdin:  # type: ignore[union-attr]
            assert head.stdin and head.stdout
            while question := self._questions.get():
                began = time.perf_counter()
                with contextlib.suppress(OSError):  # It has ended, as the reading will show.
                    head.stdin.write(question)
                    head.stdin.flush()
                data = _read_line(head.stdout.fileno())
                self._task = None
                self._answers.put(OutputLine(data, time.perf_counter() - began))

    def _checked(self, line: OutputLine) -> OutputLine:
        self._check_log()
        if not line.data:
            raise self._ending()
        if len(line.data) >= MAX_LINE_BYTES:
            raise BotProcessError(
                f"answered with a line of more than {MAX_LINE_BYTES // MEGABYTE} MB"
            )
        return line

    def _check_log(self) -> None:
        most = self._limits.log_bytes
        if self._log and most:
            size = os.fstat(self._log.fileno()).st_size
            if size > most + self._moves * LOG_BYTES_PER_MOVE:
                raise BotProcessError(
                    f"printed more than {most / MEGABYTE:g} MB, and 1 kB for each move"
                )

    def _ending(self) -> BotProcessError:
        try:
            status = self._family.head.wait(LEAVING_SECONDS)
        except subprocess.TimeoutExpired:
            return BotProcessError("closed its output")
        how = signal.strsignal(-status) if status < 0 else f"exit status {status}"
        return BotProcessError(f"ended its process without answering ({how})")


def _read_line(pipe: int) -> bytes:
    """With anything that has come after it, so that a second answer is noticed."""
    data = b""
    while b"\n" not in data and len(data) < MAX_LINE_BYTES and (more := os.read(pipe, 65536)):
        data += more
    return data
