"""Keeping a long evening's play as small in memory as its first minutes."""

import contextlib
import ctypes
import sys

M_MMAP_THRESHOLD = -3
LARGE_BYTES = 1_000_000


def keep_large_pictures_apart() -> None:
    """Linux's C library would learn to put them among the small ones, and then keep their holes."""
    if sys.platform == "linux":
        with contextlib.suppress(OSError, AttributeError):
            ctypes.CDLL(None).mallopt(M_MMAP_THRESHOLD, LARGE_BYTES)
