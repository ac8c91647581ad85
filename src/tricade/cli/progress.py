"""Waiting for many games: a bar with the time left, and a clean stop at Ctrl-C."""

import contextlib
import signal
import sys
from collections.abc import Callable, Generator, Iterator
from typing import Generic, Self, TypeVar

T = TypeVar("T")


class ProgressBar(Generic[T]):
    """Passes results on. Being told to stop is no error here: they simply end early."""

    def __init__(
        self, results: Generator[T, None, None], total: int, doing: str, done: int = 0
    ) -> None:
        """With no word for what it is `doing`, or no terminal, there is no bar."""
        self.done = done
        self.is_interrupted = False
        self._results, self._total = results, total
        self._doing = doing
        self._is_waiting = False
        self._advance: Callable[[], None] = lambda: None
        self._undo = contextlib.ExitStack()

    def __enter__(self) -> Self:
        for number in (signal.SIGINT, signal.SIGTERM):
            if signal.getsignal(number) != signal.SIG_IGN:
                with contextlib.suppress(ValueError):  # Only the main thread may.
                    self._undo.callback(signal.signal, number, signal.signal(number, self._stop))
        if self._doing and sys.stderr.isatty():
            self._show_bar()
        self._undo.callback(self._results.close)
        return self

    def __exit__(self, *_: object) -> None:
        self._undo.close()

    def __iter__(self) -> Iterator[T]:
        while not self.is_interrupted:
            try:
                self._is_waiting = True
                result = next(self._results)
            except StopIteration:
                return
            except KeyboardInterrupt:
                self.is_interrupted = True
                return
            finally:
                self._is_waiting = False
            self.done += 1
            self._advance()
            yield result

    def _stop(self, *_: object) -> None:
        """Only the waiting is cut short, and never the writing of a result."""
        self.is_interrupted = True
        if self._is_waiting:
            raise KeyboardInterrupt

    def _show_bar(self) -> None:
        from rich.console import Console
        from rich.progress import MofNCompleteColumn, Progress

        console = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)
        columns = (*Progress.get_default_columns(), MofNCompleteColumn())
        bar = self._undo.enter_context(Progress(*columns, console=console, transient=True))
        task = bar.add_task(self._doing, total=self._total, completed=self.done)
        self._advance = lambda: bar.advance(task)
