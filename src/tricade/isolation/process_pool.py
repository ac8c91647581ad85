"""A pool of Python bots' processes, which are slow to start, and so are reused between games.

A confined process is never reused: see sandbox/fork_server.py.
"""

import atexit
import os

from tricade.isolation import commands
from tricade.isolation.limits import BotLimits
from tricade.isolation.process import BotProcess
from tricade.isolation.programs import BotFiles

MAX_IDLE = 24
"""The most processes that are kept waiting. Each holds about 30 MB."""

_idle: list[tuple[tuple[BotFiles, BotLimits], BotProcess]] = []


def take(bot: BotFiles, limits: BotLimits, game: str) -> BotProcess:
    """Return an idle process that ran this bot before, or start one. Two bots never share one."""
    for entry in _idle[:]:
        kept_for, process = entry
        if kept_for == (bot, limits):
            _idle.remove(entry)
            if process.is_idle:
                return process
            process.close()
    environment = {
        "PYTHONPATH": commands.python_path(),
        "PYTHONHASHSEED": os.environ.get("PYTHONHASHSEED", "0"),  # Sets keep their order.
        "PYTHONUNBUFFERED": "1",
        **({"PYTHONIOENCODING": "utf-8"} if limits.log_bytes or limits.keeps_prints else {}),
    }
    return BotProcess(commands.tricade(commands.BOT_HOST), bot.folder, limits, environment, game)


def keep(bot: BotFiles, limits: BotLimits, process: BotProcess) -> None:
    _idle.append(((bot, limits), process))
    if len(_idle) > MAX_IDLE:
        _idle.pop(0)[1].close()


@atexit.register
def close_all() -> None:
    while _idle:
        _idle.pop()[1].close()
