"""Keeping a server within the system's limit on open files, of which each socket is one."""

import contextlib
import socket
import sys
from typing import Any

WANTED_FILES = 8192
SPARE_FILES, SPARE_SOCKETS = 40, 40
"""The files kept for the program and its pages, and the sockets kept for saying "full"."""


def raise_file_limit() -> int:
    """Raise this process's limit on open files as far as a server needs and may. Return it."""
    if sys.platform == "win32":
        return sys.maxsize
    import resource  # Windows has neither this module nor such a limit.

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = WANTED_FILES if hard == resource.RLIM_INFINITY else min(hard, WANTED_FILES)
    if soft != resource.RLIM_INFINITY and soft < wanted:
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    soft = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    return sys.maxsize if soft == resource.RLIM_INFINITY else soft


class LimitedListener(socket.socket):
    """A listening socket that drops new connections while the process is nearly out of files."""

    def __init__(self, listening: socket.socket, max_files: int) -> None:
        super().__init__(listening.family, listening.type, fileno=listening.detach())
        self._max_sockets = max_files - SPARE_FILES
        self.max_players = max(1, self._max_sockets - SPARE_SOCKETS)

    def accept(self) -> tuple[socket.socket, Any]:
        connection, address = super().accept()
        if connection.fileno() < self._max_sockets:  # A new file gets the lowest free number.
            return connection, address
        connection.close()
        raise BlockingIOError  # To the event loop, this says that nobody was waiting.
