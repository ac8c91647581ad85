"""The check, before any entry runs, that the sandbox really works on this computer."""

import contextlib
import os
import socket
import tempfile
from pathlib import Path

from tricade.core.errors import BadInput
from tricade.core.match import Match
from tricade.isolation.limits import BotLimits
from tricade.isolation.programs import BotFiles
from tricade.isolation.python_runner import SubprocessBotRunner
from tricade.session.seats import BotError, last_lines

SOURCE = """
import os, socket

for name, attempt in (
    ("read", lambda: open({path!a}).read()),
    ("delete", lambda: os.remove({path!a})),
    ("connect", lambda: socket.create_connection(("127.0.0.1", {port}), 1).close()),
):
    try:
        attempt()
        print("could", name)
    except OSError:
        print("could not", name)

def play(game, seat):
    pass
"""
ATTEMPTS = 3
ADVICE = "With --trust-entries they run with all your rights"


def check_sandbox(match: Match, limits: BotLimits, scratch: Path) -> None:
    """Let a bot of ours try to read and delete a file, and to reach a port, both made for that."""
    place = Path(tempfile.mkdtemp(dir=scratch))
    (secret := place / "secret").write_text(os.urandom(8).hex())
    (folder := place / "probe").mkdir()
    runner = SubprocessBotRunner(match, 0, "probe", limits, BotFiles(folder / "probe.py", folder))
    cause = ""
    with contextlib.closing(runner), socket.socket() as server:
        with contextlib.suppress(OSError):  # A computer may have no network at all.
            server.bind(("127.0.0.1", 0))
            server.listen()
        source = SOURCE.format(path=str(secret), port=server.getsockname()[1])
        (folder / "probe.py").write_text(source)
        try:
            runner.load()
        except BotError as error:
            cause = next(iter(last_lines(error.trace)), error.what).removeprefix("Error: ")
    if not cause and (runner.log.count("could not") != ATTEMPTS or not secret.exists()):
        cause = f"a probe {' and '.join(runner.log.splitlines())} outside its sandbox"
    if cause:
        raise BadInput(f"entries cannot be confined on this computer: {cause}. {ADVICE}")
