"""Taking turns at the data folder, between running copies and between threads."""

import contextlib
import sqlite3
from collections.abc import Iterator
from contextvars import ContextVar
from pathlib import Path

WAIT_SECONDS = 2
_held: ContextVar[bool] = ContextVar("held", default=False)
_stuck: set[Path] = set()
"""Folders whose lock was not to be had last time, as when its holder is suspended."""


@contextlib.contextmanager
def locked(folder: Path) -> Iterator[None]:
    """SQLite's lock on an empty file: it works everywhere, and a killed process lets go of it.

    If it cannot be had, the work goes ahead, since not to save is the greater risk.
    """
    with contextlib.ExitStack() as stack:
        if not _held.get():
            stack.callback(_held.reset, _held.set(True))
            try:
                folder.mkdir(parents=True, exist_ok=True)
                seconds = 0 if folder in _stuck else WAIT_SECONDS
                lock = sqlite3.connect(folder / ".lock", timeout=seconds)
                stack.callback(lock.close)
                lock.executescript("PRAGMA journal_mode = OFF; BEGIN IMMEDIATE")
                _stuck.discard(folder)
            except (OSError, sqlite3.Error):
                _stuck.add(folder)
        yield
