"""A `map` over several processes, which keeps the order and never leaves a process running."""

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

from tricade.isolation import process, process_pool
from tricade.session.seats import BotError

TaskT = TypeVar("TaskT")
ResultT = TypeVar("ResultT")

MAX_JOBS = 61 if sys.platform == "win32" else 256  # Windows can wait for no more processes.
EXIT_SECONDS = 2
BATCHES_PER_JOB = 50
"""How many batches each process gets: enough to finish together and to move the progress bar."""
BATCHES_AHEAD_PER_JOB = 50


def parallel_map(
    work: Callable[[TaskT], ResultT], tasks: Sequence[TaskT], jobs: int, max_batch: int = 100
) -> Generator[ResultT, None, None]:
    """Yield `work(task)` for each task until closed. With one job, work in this process."""
    if jobs == 1 or not tasks:
        try:
            yield from map(work, tasks)
        finally:
            process_pool.close_all()
    else:
        size = min(1 + len(tasks) // (jobs * BATCHES_PER_JOB), max_batch)
        yield from _in_workers(work, tasks, min(jobs, len(tasks)), size)


def _in_workers(
    work: Callable[[TaskT], ResultT], tasks: Sequence[TaskT], jobs: int, size: int
) -> Generator[ResultT, None, None]:
    others = set(multiprocessing.active_children())
    # Spawned, as on Windows and macOS, so that a bot meets the same conditions everywhere.
    context = multiprocessing.get_context("spawn")
    worker_end, parent_end = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(jobs, context, _init_worker, (worker_end,))
    waiting: deque[Future[list[ResultT]]] = deque()
    try:
        for start in range(0, len(tasks), size):
            waiting.append(pool.submit(_run_batch, work, tasks[start : start + size]))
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
        parent_end.close()  # The pool itself would wait for the games in play.
        for worker in set(multiprocessing.active_children()) - others:
            worker.join(EXIT_SECONDS)
            worker.kill()
        pool.shutdown()


def _run_batch(work: Callable[[TaskT], ResultT], tasks: Sequence[TaskT]) -> list[ResultT]:
    return [work(task) for task in tasks]


def _init_worker(pipe: Connection) -> None:
    """Make a worker ignore signals, and exit when its parent closes the pipe or dies."""

    def end_with_parent() -> None:
        with contextlib.suppress(EOFError, OSError):
            pipe.recv()
        for bot in process.running.copy():
            bot.report_if_stuck()
        os._exit(1)

    for name in (signal.SIGINT, signal.SIGTERM):
        signal.signal(name, lambda *_: None)  # SIG_IGN would be inherited by the bots.
    threading.Thread(target=end_with_parent, daemon=True).start()
