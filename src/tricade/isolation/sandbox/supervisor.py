"""The parent of a confined process on Linux and macOS, which watches it from outside.

It kills the process and all its children if they break a limit, and when the arcade hangs up or
is killed.
"""

import contextlib
import os
import resource
import select
import signal
import socket
import struct
import sys
import time
from pathlib import Path
from typing import NoReturn

import msgspec

from tricade.isolation import commands
from tricade.isolation.sandbox import policy, usage
from tricade.isolation.sandbox.policy import SandboxPolicy

assert sys.platform != "win32"
if sys.platform == "linux":
    from tricade.isolation.sandbox.landlock import confine
else:
    from tricade.isolation.sandbox.seatbelt import confine

POLL_SECONDS = 0.02
MAX_OPEN_FILES = 256
CANNOT_START = 126
PROCESS_ID = struct.Struct("q")


class ProcessEnd(msgspec.Struct):
    """How a confined process ended. A negative status is the signal that killed it."""

    status: int
    broken_limit: str = ""


def run(control_descriptor: int, *standard_files: int) -> None:
    """Start the process that the socket asks for. Return only in it, if it is a Python bot's."""
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    control = socket.socket(fileno=control_descriptor)
    with control.makefile("rb") as lines:
        if not (line := lines.readline()):
            os._exit(0)
    wanted = msgspec.json.decode(line, type=SandboxPolicy)
    quota = usage.FolderQuota(Path(os.fsdecode(wanted.folder)))
    child = os.fork()
    with contextlib.suppress(OSError):  # Both do this, since either may be first.
        os.setpgid(child, child)
    for number, descriptor in enumerate(standard_files):
        if child == 0:
            os.dup2(descriptor, number)
        os.close(descriptor)
    if child:
        with contextlib.suppress(OSError):
            control.sendall(PROCESS_ID.pack(child))
        _watch(child, control, quota, wanted.memory_bytes)
    control.close()
    try:
        _become(wanted)
    except OSError as error:
        print(f"Error: {error.strerror or error}", file=sys.stderr, flush=True)
        os._exit(CANNOT_START)


def _become(wanted: SandboxPolicy) -> None:
    os.chdir(wanted.folder)
    os.environb.update({name.encode(): value for name, value in wanted.environment.items()})
    limits = {resource.RLIMIT_FSIZE: usage.MAX_FILE_BYTES, resource.RLIMIT_CORE: 0}
    limits[resource.RLIMIT_NOFILE] = MAX_OPEN_FILES
    if sys.platform == "linux":
        limits[resource.RLIMIT_DATA] = wanted.memory_bytes
        if wanted.core is not None:
            os.sched_setaffinity(0, [wanted.core])
    for kind, limit in limits.items():
        with contextlib.suppress(ValueError):  # It is lower already.
            resource.setrlimit(kind, (limit, limit))
    folder, *readable = (Path(os.fsdecode(it)) for it in (wanted.folder, *wanted.readable))
    confine(folder, readable, policy.source_folder())
    if list(map(os.fsdecode, wanted.command)) != commands.tricade(commands.BOT_HOST):
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # Python ignores it, and that is inherited.
        os.execv(wanted.command[0], wanted.command)


def _watch(child: int, control: socket.socket, quota: usage.FolderQuota, memory: int) -> NoReturn:
    ended, status, problem, next_check = 0, 0, "", time.monotonic() + usage.CHECK_SECONDS
    try:
        while not (ended or problem or select.select([control], [], [], POLL_SECONDS)[0]):
            ended, status = os.waitpid(child, os.WNOHANG)
            if time.monotonic() > next_check:
                problem = usage.group_problem(child, quota, memory)
                next_check = time.monotonic() + usage.CHECK_SECONDS
    finally:
        with contextlib.suppress(OSError):
            os.killpg(child, signal.SIGKILL)
        if not ended:
            os.kill(child, signal.SIGKILL)  # On macOS it may have left its group.
            status = os.waitpid(child, 0)[1]
        with contextlib.suppress(OSError):
            end = ProcessEnd(os.waitstatus_to_exitcode(status), problem)
            control.sendall(msgspec.json.encode(end) + b"\n")
        os._exit(0)
