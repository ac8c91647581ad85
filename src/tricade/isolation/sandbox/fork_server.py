"""Starting confined processes on Linux and macOS, from a server that has Python ready.

Each game needs a new process, or a bot could remember a seed's apples from its last game. Starting
Python takes a third of a second, but a fork of this server takes a hundredth. The server is told no
seed and has none of our environment variables, so its copies know nothing either.
"""

import atexit
import contextlib
import functools
import gc
import os
import select
import signal
import socket
import subprocess
import sys
from typing import IO

import msgspec

from tricade.isolation import commands
from tricade.isolation.sandbox import policy, supervisor
from tricade.isolation.sandbox.policy import SandboxPolicy
from tricade.session import catalog

assert sys.platform != "win32"

DESCRIPTORS = 4
"""A new process's socket to its supervisor, and its standard input, output and error."""


class ForkedProcess:
    """A confined process and its children, with the methods of `ProcessGroup`."""

    def __init__(self, wanted: SandboxPolicy, log: IO[bytes]) -> None:
        self._control, theirs = socket.socketpair()
        (stdin, to_stdin), (from_stdout, stdout) = os.pipe(), os.pipe()
        self.stdin, self.stdout = os.fdopen(to_stdin, "wb"), os.fdopen(from_stdout, "rb")
        self._end: supervisor.ProcessEnd | None = None
        try:
            socket.send_fds(
                _server(wanted.game), [b"."], [theirs.fileno(), stdin, stdout, log.fileno()]
            )
        finally:
            theirs.close()
            os.close(stdin)
            os.close(stdout)
        self._control.sendall(msgspec.json.encode(wanted) + b"\n")
        answer = self._control.recv(supervisor.PROCESS_ID.size, socket.MSG_WAITALL)
        if len(answer) < supervisor.PROCESS_ID.size:
            raise OSError("the process that starts bots has ended")
        (self._group,) = supervisor.PROCESS_ID.unpack(answer)

    def set_running(self, is_wanted: bool) -> None:
        """Stop or wake all the processes, so that a bot takes no time from its rival's move."""
        with contextlib.suppress(OSError):
            if not self._end:
                os.killpg(self._group, signal.SIGCONT if is_wanted else signal.SIGSTOP)

    @property
    def broken_limit(self) -> str:
        return self._end.broken_limit if self._end else ""

    def wait(self, seconds: float | None) -> int | None:
        if not self._end and select.select([self._control], [], [], seconds)[0]:
            with self._control, self._control.makefile("rb") as lines:
                self._end = supervisor.ProcessEnd(-signal.SIGKILL)
                with contextlib.suppress(OSError, msgspec.DecodeError):  # The supervisor has died.
                    self._end = msgspec.json.decode(lines.readline(), type=supervisor.ProcessEnd)
        return self._end.status if self._end else None

    def kill(self) -> None:
        with contextlib.suppress(OSError):
            self._control.shutdown(socket.SHUT_WR)
        self.wait(None)


@functools.lru_cache(maxsize=1)
def _server(game: bytes) -> socket.socket:
    """Start a server for a game. It ends when the returned socket is closed, or we die."""
    ours, theirs = socket.socketpair()
    with theirs:
        server = subprocess.Popen(
            [*commands.tricade(commands.FORK_SERVER), os.fsdecode(game)],
            stdin=theirs.fileno(),
            stdout=subprocess.DEVNULL,
            cwd="/",
            env=policy.base_environment() | commands.ONE_CORE,
            start_new_session=True,
        )
    atexit.register(server.wait)
    atexit.register(ours.close)
    return ours


def serve(game: str) -> None:
    """Fork a supervisor for each request. In the fork that is to host a Python bot, do that."""
    import charset_normalizer  # noqa: F401 (loaded once here, and not in every game)

    from tricade.isolation import bot_host
    from tricade.session import bot_file  # noqa: F401

    catalog.new_match(game, seed=0)
    gc.freeze()
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # Nobody waits for the supervisors.
    requests = socket.socket(fileno=os.dup(0))
    while descriptors := socket.recv_fds(requests, 1, DESCRIPTORS)[1]:
        if os.fork() == 0:
            requests.close()
            supervisor.run(*descriptors)
            bot_host.serve()
            return
        for descriptor in descriptors:
            os.close(descriptor)
