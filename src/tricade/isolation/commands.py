"""The commands by which Tricade starts its own helper processes. `--help` does not list them."""

import os
import sys

BOT_HOST, FORK_SERVER, CLEANER = "host-a-bot", "fork-bots", "clean-up"
MODULES = {
    BOT_HOST: "tricade.isolation.bot_host",
    FORK_SERVER: "tricade.isolation.sandbox.fork_server",
    CLEANER: "tricade.isolation.scratch",
}
"""The module whose function `serve` each command runs."""
ONE_CORE = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
"""Variables that keep numpy to one core. Buffers for many could use up a bot's memory limit."""


def tricade(command: str) -> list[str]:
    is_standalone = getattr(sys, "frozen", False)
    return [sys.executable, *(() if is_standalone else ("-P", "-m", "tricade")), command]


def python_path() -> str:
    """Return the value of PYTHONPATH with which an unconfined helper finds what we find."""
    return os.pathsep.join(os.path.abspath(folder) for folder in sys.path)  # noqa: PTH100
