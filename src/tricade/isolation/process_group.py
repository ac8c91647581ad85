"""An unconfined process and all its children, which end together even if the arcade is killed."""

import contextlib
import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from typing import Any

if sys.platform == "win32":
    import ctypes

    from tricade.isolation import windows
else:
    import resource


class ProcessGroup:
    """A job object on Windows. Elsewhere, a group led by a shell that kills it when we hang up."""

    broken_limit = ""
    """The limit for which the process was killed. Only a confined one is watched for that."""

    def __init__(self, command: Sequence[str], memory_bytes: int | None, **options: Any) -> None:
        options |= {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        if sys.platform == "win32":  # A new group ignores Ctrl-C.
            flags = windows.CREATE_SUSPENDED | subprocess.CREATE_NEW_PROCESS_GROUP
            self._process = subprocess.Popen(command, creationflags=flags, **options)
            handle = ctypes.c_void_p(int(vars(self._process)["_handle"]))
            self._job = windows.WindowsJob(handle, memory_bytes)
        else:
            guard = ["/bin/sh", "-c", "read line; kill -9 0"]
            self._guard = subprocess.Popen(guard, stdin=subprocess.PIPE, process_group=0)
            try:
                self._process = subprocess.Popen(command, process_group=self._guard.pid, **options)
            except BaseException:
                self._guard.communicate()
                raise
        if memory_bytes and sys.platform == "linux":
            with contextlib.suppress(OSError, ValueError):
                limit = memory_bytes, memory_bytes
                resource.prlimit(self._process.pid, resource.RLIMIT_DATA, limit)
        self.stdin, self.stdout = self._process.stdin, self._process.stdout

    def set_running(self, is_wanted: bool) -> None:
        """Do nothing: only a confined process is stopped between its moves."""

    def wait(self, seconds: float | None) -> int | None:
        """Return the first process's exit status, or None if it still runs after some seconds."""
        with contextlib.suppress(subprocess.TimeoutExpired):
            return self._process.wait(seconds)
        return None

    def kill(self) -> None:
        if sys.platform == "win32":
            self._job.kill()
        elif self._guard.returncode is None:
            with contextlib.suppress(OSError):
                os.killpg(self._guard.pid, signal.SIGKILL)
            self._guard.communicate()
        self._process.kill()  # The bot may have left the group.
        self._process.wait()
