"""A worker that runs slow jobs on a thread, so that a slow disk never costs a frame."""

import traceback
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from tricade.storage.worker import Worker


class ThreadWorker(Worker):
    def __init__(self) -> None:
        self._executor = ThreadPoolExecutor(max_workers=1, thread_name_prefix="saving")

    def add(self, work: Callable[[], None]) -> None:
        self._executor.submit(work).add_done_callback(_print_failure)

    def wait(self) -> None:
        self._executor.submit(lambda: None).result()  # Its turn comes after all earlier work.


def _print_failure(future: Future[None]) -> None:
    """Print the work's exception, which an executor would keep to itself."""
    if error := future.exception():
        traceback.print_exception(error)
