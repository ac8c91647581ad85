"""A bot's process and all its children, which end together even if the arcade is killed."""

import contextlib
import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from typing import Any

if sys.platform == "win32":
    from tricade.isolation.windows import WindowsProcessGroup

    ProcessGroup = WindowsProcessGroup
else:
    import resource

    class ProcessGroup:
        """A POSIX process group, led by a shell that kills the group when our pipe closes."""

        def __init__(self, command: Sequence[str], memory_bytes: int | None, **kwargs: Any) -> None:
            guard = ["/bin/sh", "-c", "read line; kill -9 0"]
            self._guard = subprocess.Popen(guard, stdin=subprocess.PIPE, process_group=0)
            try:
                self.process = subprocess.Popen(command, process_group=self._guard.pid, **kwargs)
            except BaseException:
                self._guard.communicate()
                raise
            if memory_bytes and sys.platform == "linux":
                with contextlib.suppress(OSError, ValueError):
                    limit = memory_bytes, memory_bytes
                    resource.prlimit(self.process.pid, resource.RLIMIT_DATA, limit)

        def kill(self) -> None:
            if self._guard.returncode is None:
                with contextlib.suppress(OSError):
                    os.killpg(self._guard.pid, signal.SIGKILL)
                self.process.kill()  # The bot may have left the group.
                self.process.wait()
                self._guard.communicate()
