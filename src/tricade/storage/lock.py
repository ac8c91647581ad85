"""The lock on the data folder, which running copies of Tricade and their threads share."""

import contextlib
import sys
from collections.abc import Iterator
from pathlib import Path

WAIT_SECONDS = 2
POLL_SECONDS = 0.002
"""The time between tries for the lock. It is short, since the window may be waiting for a save."""
_unavailable: set[Path] = set()
"""The folders whose lock could not be taken last time, as when its holder is suspended."""


@contextlib.contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Hold a folder's lock. A thread may take it again, and a killed process releases it.

    If the lock cannot be taken, the work goes ahead, since not saving is the greater risk.
    """
    if sys.platform == "emscripten":  # A browser's tab has its own files, and a single thread.
        yield
        return
    import filelock  # Imported late, since it is slow to import.

    lock = filelock.FileLock(folder / ".lock", is_singleton=True)
    with contextlib.ExitStack() as stack:
        try:
            timeout = 0 if folder in _unavailable else WAIT_SECONDS
            stack.enter_context(lock.acquire(timeout, POLL_SECONDS))
            _unavailable.discard(folder)
        except OSError:  # This includes a timeout.
            _unavailable.add(folder)
        yield
