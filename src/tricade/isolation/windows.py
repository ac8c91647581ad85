"""A `ProcessGroup` on Windows: a job object, which kills its processes when it is closed."""

import ctypes
import subprocess
import sys
from collections.abc import Sequence
from typing import Any

assert sys.platform == "win32"

CREATE_SUSPENDED = 0x4
EXTENDED_LIMITS = 9
LIMIT_MEMORY, NO_CRASH_DIALOG, KILL_ON_CLOSE = 0x200, 0x400, 0x2000

kernel = ctypes.WinDLL("kernel32")
kernel.CreateJobObjectW.restype = ctypes.c_void_p


class WindowsJobLimits(ctypes.Structure):
    """Windows' JOBOBJECT_EXTENDED_LIMIT_INFORMATION. Only `flags` and `job_memory` are set."""

    _fields_ = (
        ("times", ctypes.c_int64 * 2),
        ("flags", ctypes.c_uint32),
        ("working_set", ctypes.c_size_t * 2),
        ("processes", ctypes.c_uint32),
        ("affinity", ctypes.c_size_t),
        ("classes", ctypes.c_uint32 * 2),
        ("transfers", ctypes.c_uint64 * 6),
        ("process_memory", ctypes.c_size_t),
        ("job_memory", ctypes.c_size_t),
        ("peaks", ctypes.c_size_t * 2),
    )


class WindowsProcessGroup:
    def __init__(self, command: Sequence[str], memory_bytes: int | None, **kwargs: Any) -> None:
        # Start suspended, so that no child escapes the job. A new group ignores Ctrl-C.
        flags = CREATE_SUSPENDED | subprocess.CREATE_NEW_PROCESS_GROUP
        self.process = subprocess.Popen(command, creationflags=flags, **kwargs)
        self._job = job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        limits = WindowsJobLimits(flags=KILL_ON_CLOSE | NO_CRASH_DIALOG)
        if memory_bytes:
            limits.flags, limits.job_memory = limits.flags | LIMIT_MEMORY, memory_bytes
        size = ctypes.sizeof(limits)
        kernel.SetInformationJobObject(job, EXTENDED_LIMITS, ctypes.byref(limits), size)
        handle = ctypes.c_void_p(int(self.process._handle))  # type: ignore[attr-defined]
        kernel.AssignProcessToJobObject(job, handle)
        ctypes.WinDLL("ntdll").NtResumeProcess(handle)

    def kill(self) -> None:
        if self._job.value:
            kernel.TerminateJobObject(self._job, 1)
            kernel.CloseHandle(self._job)
            self._job.value = None
            self.process.kill()
            self.process.wait()
