"""`run.py` in a clone of its own, with a stand-in for uv. `.ci/pythons` tries real old Pythons."""

import ast
import os
import shutil
import subprocess
import sys

import pytest

from tests.playing import ROOT

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the stand-ins are shell scripts")
UV = """#!/bin/sh
echo "uv $1"
[ "$1" != venv ] || "$4" -m venv --without-pip "$5"
"""
TOO_OLD = "#!/bin/sh\n"
"""Such a Python gives `run.py`'s question no answer."""


def script(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    path.chmod(0o755)


@pytest.fixture
def clone(tmp_path):
    shutil.copy(ROOT / "run.py", tmp_path)
    script(tmp_path / "bin/uv", UV)
    script(tmp_path / "bin/python3", TOO_OLD)
    return tmp_path


def run(clone, python=sys.executable):
    code = f"import run, sys; sys.executable = {str(python)!r}; run.main([])"
    environment = os.environ | {"PATH": str(clone / "bin")}
    command = [sys.executable, "-u", "-c", code]
    return subprocess.run(command, cwd=clone, env=environment, capture_output=True, text=True)


def test_an_old_python_can_read_it():
    tree = ast.parse((ROOT / "run.py").read_text("utf-8"), feature_version=(3, 6))
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    hints = [hint for f in functions for hint in (f.returns, *(a.annotation for a in f.args.args))]
    assert all(isinstance(hint, ast.Name | ast.Constant) for hint in hints)


def test_the_venv_is_made_once(clone):
    assert run(clone).stdout.splitlines() == ["uv venv", "uv pip", "uv run"]
    assert run(clone, clone / "bin/python3").stdout.splitlines() == ["uv pip", "uv run"]


def test_an_old_python_finds_a_newer_one(clone):
    script(clone / "bin/python3.14", "#!/bin/sh\nexit 127")  # As pyenv leaves them.
    (clone / "bin/python3.12").symlink_to(os.path.realpath(sys.executable))
    assert run(clone, clone / "bin/python3").stdout.splitlines() == ["uv venv", "uv pip", "uv run"]


def test_with_no_newer_one_it_says_what_to_do_and_leaves_nothing(clone):
    done = run(clone, clone / "bin/python3")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert "needs Python 3.11 or newer" in done.stderr
    assert not (clone / ".venv").exists()


def test_a_32_bit_python_on_windows_is_named_as_the_cause(clone):
    as_win32 = "import sys; sys.platform, sys.maxsize = 'win32', 2**31 - 1"
    python = clone / "bin/python3"
    script(python, f'#!/bin/sh\nexec {sys.executable} -c "{as_win32}; $5"')
    code = f"import run; {as_win32}; sys.executable = {str(python)!r}; run.main([])"
    environment = os.environ | {"PATH": str(clone / "bin")}
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=clone, env=environment, capture_output=True
    )
    assert done.stderr.startswith(b"Tricade needs a 64-bit Python, and this one is 32-bit.")


@pytest.mark.parametrize("python", ["too old", "gone"])
def test_a_venv_that_cannot_work_is_made_again(clone, python):
    script(clone / ".venv/bin/python", TOO_OLD)
    (clone / ".venv/pyvenv.cfg").touch()
    if python == "gone":
        (clone / ".venv/bin/python").unlink()
        (clone / ".venv/bin/python").symlink_to(clone / "uninstalled")
    assert run(clone).stdout.splitlines() == ["uv venv", "uv pip", "uv run"]
    assert run(clone).stdout.splitlines() == ["uv pip", "uv run"]


def test_a_folder_that_is_no_venv_is_never_removed(clone):
    script(clone / ".venv/notes.txt", "mine")
    done = run(clone)
    assert (done.returncode, "Move it away" in done.stderr) == (1, True)
    assert (clone / ".venv/notes.txt").read_text() == "mine"
