"""Giving each game a core of its own, so that a bot with many processes slows no other game."""

import contextlib
import os
import socket
import sys
from collections.abc import Iterator


@contextlib.contextmanager
def free_core() -> Iterator[int | None]:
    """Claim a core that no other game on this computer has. Yield None if there is none to have."""
    if sys.platform == "linux":
        for core in sorted(os.sched_getaffinity(0)):
            # Only one socket can have a name, and the system frees the name if we are killed.
            with socket.socket(socket.AF_UNIX) as claim:
                try:
                    claim.bind(f"\0tricade-core-{core}")
                except OSError:
                    continue
                yield core
                return
    yield None
