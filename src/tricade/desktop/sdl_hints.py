"""pygame and SDL take their settings from the environment, which may be another program's."""

import contextlib
import os
from collections.abc import Iterator


@contextlib.contextmanager
def sdl_hints(**hints: str) -> Iterator[None]:
    """Set those that are not set already, for a moment."""
    added = {name: value for name, value in hints.items() if name not in os.environ}
    os.environ.update(added)
    try:
        yield
    finally:
        for name in added:
            del os.environ[name]
