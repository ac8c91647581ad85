"""The queue through which a player's data is written, so that a failed write is not lost."""

from collections.abc import Callable, Hashable

from tricade.core.errors import BadInput
from tricade.storage.messages import StorageMessages
from tricade.storage.worker import Worker

Write = Callable[[], bool]
"""A function that stores something. It fails by returning False, or by raising OSError."""


class SaveQueue:
    """Runs writes in order, and keeps each one that fails until it has worked.

    Every write has a key, which names what it stores. A later write with the same key replaces one
    that failed, so a game that is saved every few seconds waits here only once.
    """

    def __init__(self, worker: Worker, messages: StorageMessages) -> None:
        self._worker = worker
        self._messages = messages
        self._failed: dict[Hashable, Write] = {}

    @property
    def is_failing(self) -> bool:
        return bool(self._failed)

    def add(self, key: Hashable, write: Write) -> None:
        """Run a write in the background. If it works, the failed ones are tried again."""

        def work() -> None:
            if self._attempt(write):
                self._retry_failed(done=key)
            else:
                self._failed.pop(key, None)  # So that it goes to the end of the order.
                self._failed[key] = write

        self._worker.add(work)

    def add_once(self, work: Callable[[], None]) -> None:
        """Run work in its turn that is not worth another try, such as writing a cache."""
        self._worker.add(work)

    def has_failed(self, key: Hashable) -> bool:
        return key in self._failed

    def retry(self) -> None:
        """Try the failed writes again, in the background."""
        self._worker.add(self._retry_failed)

    def wait(self) -> None:
        """Return when every write so far has been tried."""
        self._worker.wait()

    def _retry_failed(self, done: Hashable = None) -> None:
        if self._failed:
            left = [(key, write) for key, write in self._failed.items() if key != done]
            self._failed = {key: write for key, write in left if not self._attempt(write)}
            if not self._failed:
                self._messages.can_save_again()

    def _attempt(self, write: Write) -> bool:
        try:
            return write()
        except (OSError, BadInput) as error:
            self._messages.cannot_save(error)
            return False
