"""`map` over several processes: in order, and with none left behind, however it ends."""

import contextlib
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing.connection import Connection
from typing import TypeVar

from tricade.core.errors import BadInput, quoted
from tricade.isolation import process, process_pool
from tricade.session.seats import BotError

Task = TypeVar("Task")
Answer = TypeVar("Answer")

MAX_JOBS = 61 if sys.platform == "win32" else 256  # Windows can wait for no more processes.
LEAVING_SECONDS = 2
BATCHES_PER_JOB = 50
"""Enough for the jobs to finish together, and for the progress bar to move."""
LARGEST_BATCH = 100
BATCHES_AHEAD_PER_JOB = 50


def check_jobs(jobs: int) -> int:
    if not 1 <= jobs <= MAX_JOBS:
        raise BadInput(f"--jobs must be from 1 to {MAX_JOBS}, not {quoted(jobs)}")
    return jobs


def parallel_map(
    work: Callable[[Task], Answer],
    tasks: Sequence[Task],
    jobs: int,
    largest_batch: int = LARGEST_BATCH,
) -> Generator[Answer, None, None]:
    """Close the generator to stop the work. One job is done in this process."""
    if jobs == 1 or not tasks:
        return _here(work, tasks)
    size = min(1 + len(tasks) // (jobs * BATCHES_PER_JOB), largest_batch)
    return _in_workers(work, tasks, min(jobs, len(tasks)), size)


def _here(work: Callable[[Task], Answer], tasks: Sequence[Task]) -> Generator[Answer, None, None]:
    try:
        yield from map(work, tasks)
    finally:
        process_pool.close_all()


def _in_workers(
    work: Callable[[Task], Answer], tasks: Sequence[Task], jobs: int, size: int
) -> Generator[Answer, None, None]:
    others = set(multiprocessing.active_children())
    # Spawned, as on Windows and macOS, so that a bot meets the same conditions everywhere.
    context = multiprocessing.get_context("spawn")
    their_end, lifeline = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(jobs, context, _serve_parent, (their_end,))
    waiting: deque[Future[list[Answer]]] = deque()
    try:
        for start in range(0, len(tasks), size):
            waiting.append(pool.submit(_work_through, work, tasks[start : start + size]))
            if len(waiting) > jobs * BATCHES_AHEAD_PER_JOB:
                yield from waiting.popleft().result()
        while waiting:
            yield from waiting.popleft().result()
        pool.shutdown()
    except BrokenProcessPool:
        raise BotError(
            "a process died in the middle of a game: the game or an --inline bot crashed Python,"
            " called os._exit, or ran out of memory"
        ) from None
    finally:
        lifeline.close()  # The pool itself would wait for the games in play.
        for worker in set(multiprocessing.active_children()) - others:
            worker.join(LEAVING_SECONDS)
            worker.kill()
        pool.shutdown()


def _work_through(work: Callable[[Task], Answer], tasks: Sequence[Task]) -> list[Answer]:
    return [work(task) for task in tasks]


def _serve_parent(lifeline: Connection) -> None:
    """Leave signals to the parent, and end when it lets go of its end of the pipe, or dies."""

    def end_with_parent() -> None:
        with contextlib.suppress(EOFError, OSError):
            lifeline.recv()
        for bot in process.running.copy():
            bot.name_if_stuck()
        os._exit(1)

    for name in (signal.SIGINT, signal.SIGTERM):
        signal.signal(name, lambda *_: None)  # SIG_IGN would be inherited by the bots.
    threading.Thread(target=end_with_parent, daemon=True).start()
