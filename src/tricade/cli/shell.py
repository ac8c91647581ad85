"""Differences between shells and systems: wildcards, quotes, and output that fails."""

import errno
import glob
import io
import os
import re
import shlex
import stat
import sys
from collections.abc import Iterable
from pathlib import Path

WINDOWS = sys.platform == "win32"
WRITE_FAILURES = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.EBADF)


def expanded(arguments: Iterable[str]) -> list[str]:
    """Replace wildcards with the files that match, which Windows leaves to each program."""
    return [found for word in arguments for found in _matches(word) or [word]]


def _matches(word: str) -> list[str]:
    if not WINDOWS or not re.search(r"[*?]", word):
        return []
    # On Windows a bracket is no wildcard, and may be part of a name.
    return sorted(glob.glob(word.replace("[", "[[]")))  # noqa: PTH207 (it may be absolute)


def as_typed(word: str) -> str:
    """Quote one word for this system's shell, in a command that the user may copy."""
    if WINDOWS:
        return word if re.fullmatch(r"[\w./\\:-]+", word) else f'"{word}"'
    return shlex.quote(word)


def open_output() -> None:
    if sys.stdout is None:  # The shell has closed it.
        sys.stdout = sys.__stdout__ = Path(os.devnull).open("w")  # type: ignore[misc]  # noqa: SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # Any name prints on any terminal.


def is_closed_pipe(error: OSError) -> bool:
    """Return whether the output's reader has gone, as in `tricade sim | head`."""
    if WINDOWS and error.errno == errno.EINVAL and error.filename is None:
        return stat.S_ISFIFO(os.fstat(sys.stdout.fileno()).st_mode)
    return isinstance(error, BrokenPipeError)


def is_output_error(error: OSError) -> bool:
    """Return whether a write to standard output failed. Files report their own errors."""
    return error.errno in WRITE_FAILURES and error.filename is None


def discard_output() -> None:
    """Send standard output nowhere, or Python would flush it again at exit, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
