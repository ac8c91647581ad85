"""A process and all that it starts. They end together, even if we are killed without warning."""

import contextlib
import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from typing import Any

if sys.platform == "win32":
    from tricade.isolation.windows import ProcessGroup as ProcessGroup
else:
    import resource

    class ProcessGroup:
        """A process group. Its leader is a shell, which kills it when our pipe closes."""

        def __init__(self, command: Sequence[str], memory_bytes: int | None, **how: Any) -> None:
            guard = ["/bin/sh", "-c", "read line; kill -9 0"]
            self._guard = subprocess.Popen(guard, stdin=subprocess.PIPE, process_group=0)
            try:
                self.head = subprocess.Popen(command, process_group=self._guard.pid, **how)
            except BaseException:
                self._guard.communicate()
                raise
            if memory_bytes and sys.platform == "linux":
                with contextlib.suppress(OSError, ValueError):
                    limit = memory_bytes, memory_bytes
                    resource.prlimit(self.head.pid, resource.RLIMIT_DATA, limit)

        def kill(self) -> None:
            if self._guard.returncode is None:
                with contextlib.suppress(OSError):
                    os.killpg(self._guard.pid, signal.SIGKILL)
                self.head.kill()  # In case it has left the group.
                self.head.wait()
                self._guard.communicate()
