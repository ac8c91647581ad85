"""Confinement on Windows, in an AppContainer with no capabilities, and so with no network.

Such a process can open only what names its container, or all containers, in its access list.
"""

import ctypes
import functools
import msvcrt
import os
import subprocess
import sys
import threading
from ctypes import byref, c_size_t, c_uint32, c_void_p, c_wchar_p
from pathlib import Path
from typing import IO

from tricade.isolation import windows
from tricade.isolation.sandbox import policy, usage
from tricade.isolation.sandbox.policy import SandboxPolicy

assert sys.platform == "win32"

ALL_CONTAINERS = "S-1-15-2-1"
HANDLE_LIST, SECURITY_CAPABILITIES = 0x20002, 0x20009
UNICODE_ENVIRONMENT, EXTENDED_STARTUP = 0x400, 0x80000
FOREVER = 0xFFFFFFFF

kernel = windows.kernel
userenv, advapi = ctypes.WinDLL("userenv"), ctypes.WinDLL("advapi32")


class WindowsCapabilities(ctypes.Structure):
    """Windows' SECURITY_CAPABILITIES. Only the container's id is set."""

    _fields_ = (("container", c_void_p), ("capabilities", c_void_p), ("counts", c_uint32 * 2))


class WindowsStartupInfo(ctypes.Structure):
    """Windows' STARTUPINFOEXW."""

    _fields_ = (
        ("size", c_uint32),
        ("texts", c_void_p * 3),
        ("window", c_uint32 * 7),
        ("flags", c_uint32),
        ("shown", ctypes.c_uint16 * 2),
        ("reserved", c_void_p),
        ("standard_files", c_void_p * 3),
        ("attributes", c_void_p),
    )


class WindowsProcessInfo(ctypes.Structure):
    """Windows' PROCESS_INFORMATION."""

    _fields_ = (("process", c_void_p), ("thread", c_void_p), ("ids", c_uint32 * 2))


class AppContainerProcess:
    """A confined process and its children, with the methods of `ProcessGroup`."""

    def __init__(self, wanted: SandboxPolicy, log: IO[bytes]) -> None:
        if not hasattr(userenv, "CreateAppContainerProfile"):
            raise OSError("this Windows has no AppContainers")
        self.broken_limit = ""
        self._status: int | None = None
        self._name, folder = f"tricade.{os.urandom(8).hex()}", Path(os.fsdecode(wanted.folder))
        (stdin, to_stdin), (from_stdout, stdout) = os.pipe(), os.pipe()
        self.stdin, self.stdout = os.fdopen(to_stdin, "wb"), os.fdopen(from_stdout, "rb")
        standard_files, quota = (stdin, stdout, os.dup(log.fileno())), usage.FolderQuota(folder)
        try:
            container = _new_container(self._name, folder, wanted.readable)
            started = _start(wanted, container, standard_files)
        except OSError:
            userenv.DeleteAppContainerProfile(self._name)
            raise
        finally:
            for descriptor in standard_files:
                os.close(descriptor)
        self._process = c_void_p(started.process)
        self._job = windows.WindowsJob(self._process, wanted.memory_bytes, usage.MAX_PROCESSES)
        kernel.CloseHandle(c_void_p(started.thread))
        self._is_over = threading.Event()
        self._watcher = threading.Thread(target=self._watch, args=[quota], daemon=True)
        self._watcher.start()

    def set_running(self, is_wanted: bool) -> None:
        """Do nothing, since Windows documents no way to stop a job for a while."""

    def wait(self, seconds: float | None) -> int | None:
        limit = c_uint32(FOREVER if seconds is None else round(1000 * seconds))
        if self._status is None and kernel.WaitForSingleObject(self._process, limit) == 0:
            kernel.GetExitCodeProcess(self._process, byref(status := c_uint32()))
            self._status = status.value
        return self._status

    def kill(self) -> None:
        if not self._is_over.is_set():
            self._is_over.set()
            self._watcher.join()
            self._job.kill()
            self.wait(None)
            kernel.CloseHandle(self._process)
            userenv.DeleteAppContainerProfile(self._name)

    def _watch(self, quota: usage.FolderQuota) -> None:
        while not self._is_over.wait(usage.CHECK_SECONDS):
            if quota.is_exceeded():
                self.broken_limit = usage.WROTE_TOO_MUCH
                self._job.kill()
                return


def _new_container(name: str, folder: Path, readable: list[bytes]) -> c_void_p:
    """Make a container that alone may change `folder`, and return its security id."""
    container, text, storage = c_void_p(), c_wchar_p(), c_wchar_p()
    if userenv.CreateAppContainerProfile(name, name, name, None, 0, byref(container)):
        raise OSError("Windows would not make an AppContainer")
    advapi.ConvertSidToStringSidW(container, byref(text))
    if not _change_access(folder, "/grant", f"*{text.value}:(OI)(CI)M"):
        raise OSError("the temporary folder is on a disk that has no access lists")
    # Every container comes with a folder of its own, which no quota would watch.
    if not userenv.GetAppContainerFolderPath(text, byref(storage)) and storage.value:
        _change_access(Path(storage.value), "/deny", f"*{text.value}:(OI)(CI)(WD,AD)")
    for path in readable:
        _share(Path(os.fsdecode(path)), "(OI)(CI)RX")
    _share(policy.source_folder(), "RX")
    return container


@functools.cache
def _share(path: Path, rights: str) -> None:
    """Let containers read a path. That fails in Program Files, where they can already."""
    _change_access(path, "/grant", f"*{ALL_CONTAINERS}:{rights if path.is_dir() else 'RX'}")


def _change_access(path: Path, *change: str) -> bool:
    program = Path(os.environ["SYSTEMROOT"], "System32", "icacls.exe")
    return (
        subprocess.run([program, path, *change], capture_output=True, check=False).returncode == 0
    )


def _start(
    wanted: SandboxPolicy, container: c_void_p, files: tuple[int, ...]
) -> WindowsProcessInfo:
    """Start a process in a container, suspended, so that it can be put in a job first."""
    handles = (c_void_p * 3)(*map(msvcrt.get_osfhandle, files))
    for descriptor in files:
        os.set_inheritable(descriptor, True)
    given = {HANDLE_LIST: handles, SECURITY_CAPABILITIES: WindowsCapabilities(container)}
    kernel.InitializeProcThreadAttributeList(None, len(given), 0, byref(size := c_size_t()))
    attributes = ctypes.create_string_buffer(size.value)
    kernel.InitializeProcThreadAttributeList(attributes, len(given), 0, byref(size))
    for kind, value in given.items():
        pointer, length = byref(value), c_size_t(ctypes.sizeof(value))
        if not kernel.UpdateProcThreadAttribute(
            attributes, 0, c_size_t(kind), pointer, length, None, None
        ):
            raise OSError("Windows would not put a process in an AppContainer")
    startup = WindowsStartupInfo(ctypes.sizeof(WindowsStartupInfo), standard_files=handles)
    startup.flags, startup.attributes = (
        subprocess.STARTF_USESTDHANDLES,
        ctypes.addressof(attributes),
    )
    line = ctypes.create_unicode_buffer(subprocess.list2cmdline(map(os.fsdecode, wanted.command)))
    pairs = [f"{name}={os.fsdecode(value)}\0" for name, value in sorted(wanted.environment.items())]
    variables, started = ctypes.create_unicode_buffer("".join(pairs)), WindowsProcessInfo()
    flags = UNICODE_ENVIRONMENT | EXTENDED_STARTUP
    flags |= windows.CREATE_SUSPENDED | subprocess.DETACHED_PROCESS
    places = variables, os.fsdecode(wanted.folder), byref(startup), byref(started)
    if not kernel.CreateProcessW(None, line, None, None, True, flags, *places):
        raise ctypes.WinError(ctypes.get_last_error())
    return started
