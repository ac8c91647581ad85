"""A process that steps one part of a batch, and the handle by which the batch talks to it.

It is a new Python, and not a fork, so a user's script needs no `if __name__ == "__main__"`. It ends
when its pipe closes, and the shared memory has no name, so neither can outlive the batch.
"""

import contextlib
import mmap
import os
import pickle
import select
import subprocess
import sys
import time
import traceback
from typing import IO, Any

import cloudpickle  # type: ignore[import-untyped]
import numpy as np

from tricade.envs.batch import BatchEnv
from tricade.envs.observers import Observation

START = "import pickle, sys; sys.path[:] = pickle.load(sys.stdin.buffer); import {0}; {0}.serve()"
EXIT_SECONDS, AWAKE_SECONDS = 1, 0.001


class WorkerDied(RuntimeError):
    """One of a batch's processes has ended. The batch is closed."""


class SharedArray:
    """An array in memory that other processes can open, given its `handle`."""

    def __init__(self, handle: int | str, shape: tuple[int, ...], dtype: Any) -> None:
        """Open the memory of a file's descriptor or, on Windows, of a tag."""
        self.handle, size = handle, int(np.prod(shape)) * np.dtype(dtype).itemsize
        if sys.platform == "win32":
            memory = mmap.mmap(-1, size, tagname=str(handle))
        else:
            os.ftruncate(int(handle), size)
            memory = mmap.mmap(int(handle), size)
        self.array: Observation = np.frombuffer(memory, dtype).reshape(shape)


class BatchWorker:
    """The batch's handle on one worker's process, which calls methods there through a pipe."""

    def __init__(self, shared: SharedArray, rows: slice, keywords: dict[str, Any]) -> None:
        """Start a process that has a BatchEnv, and puts its observations in some shared rows."""
        # In a group of its own it does not get Ctrl-C, so only the batch reports that.
        apart: dict[str, Any] = {"start_new_session": True, "pass_fds": [shared.handle]}
        if sys.platform == "win32":
            apart = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
        setup = cloudpickle.dumps((shared.handle, shared.array.shape, rows, keywords))
        command = [sys.executable, "-P", "-c", START.format(__name__)]
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, **apart
        )
        self._send(pickle.dumps(sys.path) + setup)

    def ask(self, method: str, *arguments: object, **keywords: object) -> None:
        """Call a method of the worker's batch. `answer` then waits for its result."""
        dumps = pickle.dumps if method == "step" else cloudpickle.dumps
        self._send(dumps((method, arguments, keywords)))

    def answer(self) -> Any:
        assert self.process.stdout
        try:
            result, error = _receive(self.process.stdout)
        except (EOFError, pickle.UnpicklingError):
            raise self._death() from None
        if error:
            raise error
        return result

    def close(self) -> None:
        self.process.kill()
        self.process.communicate()

    def _send(self, request: bytes) -> None:
        assert self.process.stdin
        try:
            self.process.stdin.write(request)
            self.process.stdin.flush()
        except OSError:
            raise self._death() from None

    def _death(self) -> WorkerDied:
        with contextlib.suppress(subprocess.TimeoutExpired):
            self.process.wait(EXIT_SECONDS)
        code = self.process.returncode or 0
        how = f"was killed by signal {-code}" if code < 0 else f"ended with status {code}"
        return WorkerDied(f"a worker (process {self.process.pid}) {how}, so the batch is closed")


def serve() -> None:
    """Answer a batch's requests, until it goes away."""
    requests, answers = sys.stdin.buffer, os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # What an opponent prints must not get among the answers.
    with contextlib.suppress(EOFError, BrokenPipeError), answers:
        try:
            handle, shape, rows, keywords = pickle.load(requests)
            batch = BatchEnv(rows.stop - rows.start, **keywords)
            shared = SharedArray(handle, shape, batch.observation_space.dtype).array[rows]
        except Exception as error:  # noqa: BLE001 (it is raised again in the batch's process)
            return _answer(answers, None, error)
        _answer(answers, None, None)
        while True:
            method, arguments, keywords = _receive(requests)
            try:
                result = getattr(batch, method)(*arguments, **keywords)
            except Exception as error:  # noqa: BLE001 (likewise)
                _answer(answers, None, error)
                continue
            if method in ("step", "reset"):
                shared[:], result = result[0], (None, *result[1:])
            _answer(answers, result, None, is_step=method == "step")


def _answer(
    answers: IO[bytes], result: object, error: Exception | None, is_step: bool = False
) -> None:
    if error:
        error.add_note(f"In a worker:\n{''.join(traceback.format_tb(error.__traceback__))}")
    answers.write(pickle.dumps((result, error)) if is_step else cloudpickle.dumps((result, error)))
    answers.flush()


def _receive(pipe: IO[bytes]) -> Any:
    """Read a message. Stay awake for a moment first, as waking takes as long as 50 games' steps."""
    deadline = time.perf_counter() + AWAKE_SECONDS
    if sys.platform != "win32":
        while not select.select([pipe], [], [], 0)[0] and time.perf_counter() < deadline:
            os.sched_yield()
    return pickle.load(pipe)
