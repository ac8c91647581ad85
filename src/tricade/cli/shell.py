"""The shell around the command: its wildcards, its quotes, and where it sends the output."""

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
    """With wildcards replaced by the files that match. Windows leaves that to each program."""
    return [found for word in arguments for found in _matches(word) or [word]]


def _matches(word: str) -> list[str]:
    if not WINDOWS or not re.search(r"[*?]", word):
        return []
    # Brackets are no wildcard there, and may be part of a name.
    return sorted(glob.glob(word.replace("[", "[[]")))  # noqa: PTH207 (it may be absolute)


def as_typed(word: str) -> str:
    """One word of a command that is printed for the user to copy."""
    if WINDOWS:
        return word if re.fullmatch(r"[\w./\\:-]+", word) else f'"{word}"'
    return shlex.quote(word)


def open_output() -> None:
    if sys.stdout is None:  # The shell has closed it.
        sys.stdout = sys.__stdout__ = Path(os.devnull).open("w")  # type: ignore[misc]  # noqa: SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # Users' names, on any terminal.


def reader_has_left(error: OSError) -> bool:
    """As in `tricade sim ... | head`. Windows calls that an invalid argument."""
    if WINDOWS and error.errno == errno.EINVAL and error.filename is None:
        return stat.S_ISFIFO(os.fstat(sys.stdout.fileno()).st_mode)
    return isinstance(error, BrokenPipeError)


def output_has_failed(error: OSError) -> bool:
    """Each file that we write has its own message, so a write that has none was to the output."""
    return error.errno in WRITE_FAILURES and error.filename is None


def discard_output() -> None:
    """Or Python would try again as it ends, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
