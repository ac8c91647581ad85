"""Windows' job objects, each of which holds a process and its children, and kills them as one."""

import ctypes
import sys

assert sys.platform == "win32"

CREATE_SUSPENDED = 0x4
EXTENDED_LIMITS = 9
LIMIT_PROCESSES, LIMIT_MEMORY, NO_CRASH_DIALOG, KILL_ON_CLOSE = 0x8, 0x200, 0x400, 0x2000

kernel = ctypes.WinDLL("kernel32", use_last_error=True)
kernel.CreateJobObjectW.restype = ctypes.c_void_p


class WindowsJobLimits(ctypes.Structure):
    """Windows' JOBOBJECT_EXTENDED_LIMIT_INFORMATION. Most of it is left at zero."""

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


class WindowsJob:
    def __init__(
        self, process: ctypes.c_void_p, memory_bytes: int | None, processes: int = 0
    ) -> None:
        """Take in a process and let it run. It was started suspended, so that no child escapes."""
        self._job = job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        flags = KILL_ON_CLOSE | NO_CRASH_DIALOG
        flags |= (LIMIT_MEMORY if memory_bytes else 0) | (LIMIT_PROCESSES if processes else 0)
        limits = WindowsJobLimits(flags=flags, job_memory=memory_bytes or 0, processes=processes)
        size = ctypes.sizeof(limits)
        kernel.SetInformationJobObject(job, EXTENDED_LIMITS, ctypes.byref(limits), size)
        if kernel.AssignProcessToJobObject(job, process):
            ctypes.WinDLL("ntdll").NtResumeProcess(process)
        else:
            kernel.TerminateProcess(process, 1)

    def kill(self) -> None:
        if self._job.value:
            kernel.TerminateJobObject(self._job, 1)
            kernel.CloseHandle(self._job)
            self._job.value = None
