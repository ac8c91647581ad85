"""The check, before any entry runs, that the sandbox really works on this computer."""

import os
import tempfile
from pathlib import Path

from tricade.core.errors import BadInput
from tricade.core.match import Match
from tricade.isolation.limits import BotLimits
from tricade.isolation.programs import BotFiles
from tricade.isolation.python_runner import SubprocessBotRunner
from tricade.session.seats import BotError

SOURCE = """
import os

for name, attempt in (("read", lambda path: open(path).read()), ("delete", os.remove)):
    try:
        attempt({path!a})
        print("could", name)
    except OSError:
        print("could not", name)

def play(game, seat):
    pass
"""
ADVICE = "With --trust-entries they run with all your rights"


def check_sandbox(match: Match, limits: BotLimits, scratch: Path) -> None:
    """Let a bot of ours try to read and delete a file outside its folder. It must fail at both."""
    place = Path(tempfile.mkdtemp(dir=scratch))
    (secret := place / "secret").write_text(os.urandom(8).hex())
    (folder := place / "probe").mkdir()
    (folder / "probe.py").write_text(SOURCE.format(path=str(secret)))
    runner = SubprocessBotRunner(match, 0, "probe", limits, BotFiles(folder / "probe.py", folder))
    cause = ""
    try:
        runner.load()
    except BotError as error:
        cause = error.trace.strip().rpartition("\n")[2].removeprefix("Error: ") or error.what
    finally:
        runner.close()
    if not cause and (runner.log.count("could not") != 2 or not secret.exists()):
        cause = f"a probe {' and '.join(runner.log.splitlines())} a file outside its folder"
    if cause:
        raise BadInput(f"entries cannot be confined on this computer: {cause}. {ADVICE}")
