"""A progress bar for a run of many games, with the time left and a clean stop at Ctrl-C."""

import contextlib
import signal
import sys
from collections.abc import Callable, Generator, Iterator
from typing import Generic, Self, TypeVar

T = TypeVar("T")


class ProgressBar(Generic[T]):
    """An iterator over results that shows progress. Ctrl-C ends it early, with no error."""

    def __init__(
        self, results: Generator[T, None, None], total: int, label: str, done: int = 0
    ) -> None:
        """Count from `done` to `total`. The bar shows only with a `label`, in a terminal."""
        self.done = done
        self.is_interrupted = False
        self._results, self._total = results, total
        self._label = label
        self._is_waiting = False
        self._advance: Callable[[], None] = lambda: None
        self._cleanup = contextlib.ExitStack()

    def __enter__(self) -> Self:
        for number in (signal.SIGINT, signal.SIGTERM):
            if signal.getsignal(number) != signal.SIG_IGN:
                with contextlib.suppress(ValueError):  # Only the main thread may set handlers.
                    self._cleanup.callback(signal.signal, number, signal.signal(number, self._stop))
        if self._label and sys.stderr.isatty():
            self._show_bar()
        self._cleanup.callback(self._results.close)
        return self

    def __exit__(self, *_: object) -> None:
        self._cleanup.close()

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
        """Handle a signal by interrupting the wait for a result, but never the saving of one."""
        self.is_interrupted = True
        if self._is_waiting:
            raise KeyboardInterrupt

    def _show_bar(self) -> None:
        from rich.console import Console
        from rich.progress import MofNCompleteColumn, Progress

        console = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)
        columns = (*Progress.get_default_columns(), MofNCompleteColumn())
        bar = self._cleanup.enter_context(Progress(*columns, console=console, transient=True))
        task = bar.add_task(self._label, total=self._total, completed=self.done)
        self._advance = lambda: bar.advance(task)
