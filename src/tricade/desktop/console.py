"""Being asked to leave from the terminal that started us: Ctrl-C, a signal, or closing it."""

import contextlib
import ctypes
import math
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator

SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
CTRL_CLOSE_EVENT = 2
STUCK_SECONDS = 1
"""Asked again after so long, it stops at once: code of the user's may never return."""
GRACE_SECONDS = 5
"""As long as Windows waits for a program whose console is closing."""


@contextlib.contextmanager
def asked_to_leave(leave: Callable[[], None]) -> Iterator[None]:
    """Call `leave` when asked to, and keep the process alive until the block has ended."""
    first_asked = math.inf

    def on_signal(*_: object) -> None:
        nonlocal first_asked
        if time.monotonic() > first_asked + STUCK_SECONDS:
            first_asked = math.inf
            raise KeyboardInterrupt
        first_asked = min(first_asked, time.monotonic())
        leave()

    for name in SIGNALS:
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), on_signal)
    if sys.platform == "win32":
        ended = threading.Event()

        def on_console_event(event: int) -> bool:
            """Windows calls this on a new thread, and ends the process as soon as it returns."""
            if event == CTRL_CLOSE_EVENT:
                leave()
                ended.wait(GRACE_SECONDS)
            return event == CTRL_CLOSE_EVENT

        handler = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_ulong)(on_console_event)
        ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, True)
        try:
            yield
        finally:
            ended.set()
            ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, False)
    else:
        yield
