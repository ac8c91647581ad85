"""Who does slow work, such as saving. A back end that has threads brings a better one."""

from collections.abc import Callable


class Worker:
    def add(self, work: Callable[[], None]) -> None:
        """Do it after all earlier work. This worker does it at once."""
        work()

    def wait(self) -> None:
        """Return when all work is done."""
