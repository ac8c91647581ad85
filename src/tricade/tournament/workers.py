"""`map` over several processes: in order, and with none left behind, however it ends."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

from tricade.session.lineup import BotFailed

Task = TypeVar("Task")
Answer = TypeVar("Answer")

BATCHES_PER_JOB = 50
"""Enough for the jobs to finish together, and for the progress bar to move."""
LARGEST_BATCH = 100
BATCHES_AHEAD_PER_JOB = 50


def spread(
    work: Callable[[Task], Answer], tasks: Sequence[Task], jobs: int
) -> Generator[Answer, None, None]:
    """Close the generator to stop the work."""
    size = min(1 + len(tasks) // (jobs * BATCHES_PER_JOB), LARGEST_BATCH)
    others = set(multiprocessing.active_children())
    # Spawned, as on Windows and macOS, so that a bot meets the same conditions everywhere.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _serve_parent)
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
        raise BotFailed(
            "a process died in the middle of a game: a bot crashed Python, called os._exit,"
            " or ran out of memory"
        ) from None
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()  # The pool itself would wait for the games in play.
        pool.shutdown()


def _work_through(work: Callable[[Task], Answer], tasks: Sequence[Task]) -> list[Answer]:
    return [work(task) for task in tasks]


def _serve_parent() -> None:
    """Leave Ctrl-C to the parent, and end when it does."""

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()
