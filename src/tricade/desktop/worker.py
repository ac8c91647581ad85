"""Slow work on a thread, so that a slow disk never costs a frame."""

import threading
from collections.abc import Callable

from tricade.storage.worker import Worker


class ThreadWorker(Worker):
    def __init__(self) -> None:
        self._latest: threading.Thread | None = None

    def add(self, work: Callable[[], None]) -> None:
        earlier = self._latest

        def in_turn() -> None:
            nonlocal earlier
            if earlier:
                earlier.join()
                earlier = None
            work()

        self._latest = threading.Thread(target=in_turn, name="saving")
        self._latest.start()

    def wait(self) -> None:
        if self._latest:
            self._latest.join()
