"""Handles requests to quit from the terminal: Ctrl-C, another signal, or its closing."""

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
"""The wait after which a second signal stops the program at once, as a user's code may hang."""
GRACE_SECONDS = 5
"""The time for which Windows waits for a program whose console is closing."""


@contextlib.contextmanager
def handle_quit_signals(on_quit: Callable[[], None]) -> Iterator[None]:
    """Call `on_quit` when asked to quit, and keep the process alive until the block has ended."""
    first_asked = math.inf

    def on_signal(*_: object) -> None:
        nonlocal first_asked
        if time.monotonic() > first_asked + STUCK_SECONDS:
            first_asked = math.inf
            raise KeyboardInterrupt
        first_asked = min(first_asked, time.monotonic())
        on_quit()

    for name in SIGNALS:
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), on_signal)
    if sys.platform == "win32":
        ended = threading.Event()

        def on_console_event(event: int) -> bool:
            """Quit as the console closes. Windows calls this on a new thread, and then ends us."""
            if event == CTRL_CLOSE_EVENT:
                on_quit()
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
