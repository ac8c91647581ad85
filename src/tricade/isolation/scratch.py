"""Temporary folders that are removed even if Tricade is killed, and whatever a bot left in them."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tricade.isolation import commands

TRIES, SECONDS_BETWEEN_TRIES = 25, 0.2


class ScratchFolder:
    """A folder with a process beside it, which removes the folder when we hang up or die."""

    def __init__(self) -> None:
        self.path = Path(tempfile.mkdtemp(prefix="tricade-")).resolve()
        self._cleaner = subprocess.Popen(
            [*commands.tricade(commands.CLEANER), self.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            env={**os.environ, "PYTHONPATH": commands.python_path()},
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )

    def close(self) -> None:
        self._cleaner.communicate()


def remove(folder: Path) -> None:
    """Remove as much of a folder as can be removed."""
    try:
        shutil.rmtree(folder)
    except (OSError, RecursionError):  # A bot may nest folders without end, and lock them.
        if os.name == "posix":
            subprocess.run(["chmod", "-R", "u+rwx", folder], capture_output=True, check=False)
            subprocess.run(["rm", "-rf", folder], capture_output=True, check=False)
        else:
            shutil.rmtree(folder, ignore_errors=True)


def serve(folder: str) -> None:
    sys.stdin.buffer.read()
    for _ in range(TRIES):  # The bots may take a moment longer to die.
        remove(Path(folder))
        if not Path(folder).exists():
            return
        time.sleep(SECONDS_BETWEEN_TRIES)
