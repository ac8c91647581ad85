#!/usr/bin/env python3
"""Run Tricade from a clone, with nothing installed but Python.

python3 run.py              open the arcade
python3 run.py test         run the tests (further arguments go to pytest)
python3 run.py standalone   build a folder that runs without Python
python3 run.py sim snake    anything else goes to the `tricade` command
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
LOCAL_UV = ROOT / ".uv"


def find_uv() -> str | None:
    folders = [str(LOCAL_UV / "bin"), str(LOCAL_UV / "Scripts"), os.environ.get("PATH", "")]
    return shutil.which("uv", path=os.pathsep.join(folders))


def fetch_uv() -> str:
    print("Fetching uv into .uv/ (only this once)...", file=sys.stderr)
    install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "uv"]
    # Some Pythons come without pip and others without venv, so try both.
    quiet = subprocess.DEVNULL
    if subprocess.call([sys.executable, "-m", "pip", "-V"], stdout=quiet, stderr=quiet) == 0:
        subprocess.call([sys.executable, *install, "--upgrade", "--target", str(LOCAL_UV)])
    elif subprocess.call([sys.executable, "-m", "venv", str(LOCAL_UV)]) == 0:
        python = LOCAL_UV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
        subprocess.call([str(python), *install])
    return find_uv() or sys.exit("Could not fetch uv. Install it (or pip), then run this again.")


def main(arguments: list[str]) -> None:
    uv = find_uv() or fetch_uv()
    groups, program = [], ["tricade", *arguments]
    if arguments[:1] == ["test"]:
        os.chdir(ROOT)
        groups, program = ["--group", "test"], ["pytest", "-n", "auto", *arguments[1:]]
    elif arguments == ["standalone"]:
        groups, program = ["--group", "standalone"], ["python", str(ROOT / "tools/standalone.py")]

    create = [uv, "venv", "--quiet", "--python", sys.executable, ".venv"]
    install = [uv, "pip", "install", "--quiet", "--python", ".venv", "-c", "requirements.lock"]
    if not (ROOT / ".venv").exists():
        print("Setting up .venv/ (only this once)...", file=sys.stderr)
        subprocess.call(create, cwd=ROOT)
    if failure := subprocess.call([*install, "--editable", ".", *groups], cwd=ROOT):
        sys.exit(failure)

    command = [uv, "run", "--no-sync", "--project", str(ROOT), *program]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(uv, command)  # Become uv, so that Ctrl-C and SIGTERM reach the game.


if __name__ == "__main__":
    main(sys.argv[1:])
