"""Gives SDL settings through environment variables, without leaving them in a host program's."""

import contextlib
import os
from collections.abc import Iterator


@contextlib.contextmanager
def sdl_hints(**hints: str) -> Iterator[None]:
    """Set the environment variables that are not set already, until the block ends."""
    added = {name: value for name, value in hints.items() if name not in os.environ}
    os.environ.update(added)
    try:
        yield
    finally:
        for name in added:
            del os.environ[name]
