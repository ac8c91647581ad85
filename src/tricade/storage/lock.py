"""Taking turns at the data folder, between running copies and between threads."""

import contextlib
import sys
from collections.abc import Iterator
from pathlib import Path

WAIT_SECONDS = 2
POLL_SECONDS = 0.002
"""Far less than a frame, because the window may be waiting for the thread that saves."""
_stuck: set[Path] = set()
"""Folders whose lock was not to be had last time, as when its holder is suspended."""


@contextlib.contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Hold a folder's lock. A thread may take it again, and a killed process lets go of it.

    If it cannot be had, the work goes ahead, since not to save is the greater risk.
    """
    if sys.platform == "emscripten":  # A browser's tab has its own files, and a single thread.
        yield
        return
    import filelock  # Late, for it is slow to import.

    lock = filelock.FileLock(folder / ".lock", is_singleton=True)
    with contextlib.ExitStack() as stack:
        try:
            stack.enter_context(lock.acquire(0 if folder in _stuck else WAIT_SECONDS, POLL_SECONDS))
            _stuck.discard(folder)
        except OSError:  # A timeout is one too.
            _stuck.add(folder)
        yield
