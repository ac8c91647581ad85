"""A pool of Python bots' processes, which are slow to start, and so are reused between games."""

import atexit
import os
import sys
from pathlib import Path

from tricade.isolation.limits import BotLimits
from tricade.isolation.process import BotProcess

MAX_IDLE = 24
"""The most processes that are kept waiting. Each holds about 30 MB."""

_idle: list[tuple[tuple[Path, BotLimits], BotProcess]] = []


def take(file: Path, limits: BotLimits) -> BotProcess:
    """Return an idle process that ran this bot before, or start one. Two bots never share one."""
    for entry in _idle[:]:
        kept_for, process = entry
        if kept_for == (file, limits):
            _idle.remove(entry)
            if process.is_idle:
                return process
            process.close()
    is_standalone = getattr(sys, "frozen", False)
    command = [sys.executable, *(() if is_standalone else ("-P", "-m", "tricade")), "host-a-bot"]
    environment = {
        "PYTHONPATH": os.pathsep.join(os.path.abspath(folder) for folder in sys.path),  # noqa: PTH100
        "PYTHONHASHSEED": os.environ.get("PYTHONHASHSEED", "0"),  # Sets keep their order.
        "PYTHONUNBUFFERED": "1",
        **({"PYTHONIOENCODING": "utf-8"} if limits.log_bytes else {}),
    }
    return BotProcess(command, file.parent, limits, environment)


def keep(file: Path, limits: BotLimits, process: BotProcess) -> None:
    _idle.append(((file, limits), process))
    if len(_idle) > MAX_IDLE:
        _idle.pop(0)[1].close()


@atexit.register
def close_all() -> None:
    while _idle:
        _idle.pop()[1].close()
