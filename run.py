#!/usr/bin/env python3
"""Run Tricade from a clone, with nothing installed but Python.

python3 run.py              open the arcade
python3 run.py test         run the tests (--all adds the slow cases; the rest goes to pytest)
python3 run.py standalone   build a folder that runs without Python
python3 run.py sim snake    anything else goes to the `tricade` command

On Windows, write `py` for `python3`. An old Python must get as far as looking for a newer one, so
this file keeps to the syntax of 3.6.
"""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
LOCAL_UV = ROOT / ".uv"
VENV = ROOT / ".venv"
OLDEST, NEWEST_TRIED = 11, 15
"""Versions of Python 3."""
IS_WIN32 = "(sys.platform == 'win32' and sys.maxsize < 2**32)"
"""The test for a 32-bit Python on Windows, for which some of our libraries are not built."""


def python_in(venv: Path) -> str:
    return str(venv / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))


def usable(*command: str) -> "str | None":
    """The path of the Python that a command starts, if it does start and will do."""
    code = f"import sys; sys.version_info < (3, {OLDEST}) or {IS_WIN32} or print(sys.executable)"
    try:
        answer = subprocess.check_output(
            [*command, "-I", "-X", "utf8", "-c", code], stderr=subprocess.DEVNULL
        )
    except (OSError, subprocess.CalledProcessError):
        return None
    return os.fsdecode(answer.strip()) or None


def find_python() -> str:
    versions = [[f"python3.{minor}"] for minor in range(NEWEST_TRIED, OLDEST - 1, -1)]
    for command in [[sys.executable], *versions, ["python3"], ["python"], ["py", "-3"]]:
        python = usable(*command)
        if python:
            return python
    problem = f"Python 3.{OLDEST} or newer, and this is {sys.version.split()[0]}"
    if sys.platform == "win32" and sys.maxsize < 2**32:
        problem = "a 64-bit Python, and this one is 32-bit"
    sys.exit(
        f"Tricade needs {problem}. "
        "Install one from https://www.python.org/downloads/, then run this again."
    )


def remove_venv() -> None:
    print("The Python in .venv/ is gone or will not do, so that is made again.", file=sys.stderr)
    if not (VENV / "pyvenv.cfg").exists() and any(VENV.glob("*")):
        sys.exit(f"{VENV} is not a virtual environment. Move it away, then run this again.")
    try:
        shutil.rmtree(VENV)
    except OSError as error:
        sys.exit(f"Could not remove {VENV} ({error}). Remove it, then run this again.")


def find_uv() -> "str | None":
    folders = [str(LOCAL_UV / "bin"), str(LOCAL_UV / "Scripts"), os.environ.get("PATH", "")]
    return shutil.which("uv", path=os.pathsep.join(folders))


def fetch_uv(python: str) -> str:
    print("Fetching uv into .uv/ (only this once)...", file=sys.stderr)
    install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "uv"]
    # Some Pythons come without pip and others without venv, so try both.
    quiet = subprocess.DEVNULL
    if subprocess.call([python, "-m", "pip", "-V"], stdout=quiet, stderr=quiet) == 0:
        subprocess.call([python, *install, "--upgrade", "--target", str(LOCAL_UV)])
    elif subprocess.call([python, "-m", "venv", str(LOCAL_UV)]) == 0:
        subprocess.call([python_in(LOCAL_UV), *install])
    return find_uv() or sys.exit("Could not fetch uv. Install it (or pip), then run this again.")


def must_run(command: "list[str]") -> None:
    failure = subprocess.call(command, cwd=ROOT)
    if failure:
        sys.exit(failure)


def set_up() -> str:
    """See to it that there is a .venv which works. Returns uv's path."""
    if usable(python_in(VENV)):
        return find_uv() or fetch_uv(find_python())
    python = find_python()
    uv = find_uv() or fetch_uv(python)
    if os.path.lexists(VENV):
        remove_venv()
    print("Setting up .venv/ (only this once)...", file=sys.stderr)
    must_run([uv, "venv", "--quiet", "--python", python, ".venv"])
    return uv


def main(arguments: "list[str]") -> None:
    uv = set_up()
    groups, program = [], ["tricade", *arguments]
    if arguments[:1] == ["test"]:
        os.chdir(ROOT)
        groups = ["--group", "test"]
        # As a module, since the `pytest` script stops working when the clone is moved.
        program = ["python", "-m", "pytest", "-n", "auto", "--dist=worksteal", *arguments[1:]]
    elif arguments == ["standalone"]:
        groups, program = ["--group", "standalone"], ["python", str(ROOT / "tools/standalone.py")]

    install = [uv, "pip", "install", "--quiet", "--python", ".venv", "-c", "requirements.lock"]
    must_run([*install, "--editable", ".", *groups])

    command = [uv, "run", "--no-sync", "--project", str(ROOT), *program]
    if os.name == "nt":
        signal.signal(signal.SIGINT, lambda *_: None)  # The game hears Ctrl-C too, and must save.
        sys.exit(subprocess.call(command))
    os.execv(uv, command)  # Become uv, so that Ctrl-C and SIGTERM reach the game.


if __name__ == "__main__":
    main(sys.argv[1:])
