"""The runner of slow work, such as saving. A back end that has threads subclasses it."""

from collections.abc import Callable


class Worker:
    def add(self, work: Callable[[], None]) -> None:
        """Run a task after all earlier ones. This base class runs it at once."""
        work()

    def wait(self) -> None:
        """Return when all work is done."""
