"""Measuring what a confined bot uses, since no system can limit a folder for an ordinary user."""

import contextlib
import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from tricade.storage.files import MEGABYTE

MAX_WRITTEN_BYTES, MAX_WRITTEN_FILES = 20 * MEGABYTE, 1000
MAX_FILE_BYTES = 64 * MEGABYTE
"""The size at which the system itself stops a file, however quickly it is written."""
MAX_PROCESSES = 32
CHECK_SECONDS = 0.1
DELETED_MAPPING = re.compile(
    rb"^(\w+)-(\w+) ...s \S+ \S+ (\d+) +/(?!dev/zero).* \(deleted\)$", re.M
)
WROTE_TOO_MUCH = (
    f"wrote more than {MAX_WRITTEN_BYTES // MEGABYTE} MB or {MAX_WRITTEN_FILES:,} files in one game"
)


class FolderSize(NamedTuple):
    size: float
    files: float


class FolderQuota:
    """The most that a bot's folder may hold: what was in it at the start, and a little more."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        size, files = _measure(folder, FolderSize(float("inf"), float("inf")))
        self._limit = FolderSize(size + MAX_WRITTEN_BYTES, files + MAX_WRITTEN_FILES)

    def is_exceeded(self, hidden_bytes: int = 0) -> bool:
        try:
            size, files = _measure(self._folder, self._limit)
        except OSError:  # The bot has made a folder that we cannot look into.
            return True
        return size + hidden_bytes > self._limit.size or files > self._limit.files


def group_problem(group: int, quota: FolderQuota, memory_bytes: int) -> str:
    """Return which limit a POSIX process group has broken, or "" if none."""
    members = list(_members(group)) if sys.platform == "linux" else []
    if len(members) > MAX_PROCESSES:
        return f"ran more than {MAX_PROCESSES} processes"
    if sum(map(_memory_of, members)) > memory_bytes:
        return f"used more than {memory_bytes // MEGABYTE:,} MB of memory"
    deleted = dict(file for member in members for file in _deleted_files(member))
    return WROTE_TOO_MUCH if quota.is_exceeded(sum(deleted.values())) else ""


def _measure(folder: Path, limit: FolderSize) -> FolderSize:
    """Add up a folder's contents, but stop once there are more files than the limit."""
    size, files, waiting = 0, 0, [str(folder)]
    while waiting and files <= limit.files:
        with contextlib.suppress(FileNotFoundError), os.scandir(waiting.pop()) as found:
            for entry in found:
                with contextlib.suppress(FileNotFoundError):  # The bot is still running.
                    files += 1
                    if entry.is_dir(follow_symlinks=False):
                        waiting.append(entry.path)
                    else:
                        size += entry.stat(follow_symlinks=False).st_size
    return FolderSize(size, files)


def _members(group: int) -> Iterator[Path]:
    for name in filter(str.isdigit, os.listdir("/proc")):  # noqa: PTH208 (far quicker)
        with contextlib.suppress(OSError):
            if os.getpgid(int(name)) == group:
                yield Path("/proc", name)


def _memory_of(process: Path) -> int:
    with contextlib.suppress(OSError):
        status = (process / "status").read_bytes()
        return 1024 * sum(map(int, re.findall(rb"^Rss(?:Anon|Shmem):\s*(\d+) kB", status, re.M)))
    return 0


def _deleted_files(process: Path) -> Iterator[tuple[int, int]]:
    """Yield the inode and size of each file that a process still uses, but no folder lists."""
    with contextlib.suppress(OSError):
        for start, end, inode in DELETED_MAPPING.findall((process / "maps").read_bytes()):
            yield int(inode), int(end, 16) - int(start, 16)
    with contextlib.suppress(OSError):
        for descriptor in list((process / "fd").iterdir()):
            with contextlib.suppress(OSError):
                if (status := descriptor.stat()).st_nlink == 0:
                    yield status.st_ino, status.st_size
