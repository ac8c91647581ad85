"""The build of the compiled wheel. `.ci/compiled` runs the rules' own tests on that wheel."""

import importlib
import inspect
import os
import re
import subprocess
import sys
import tomllib

import pytest

from tests.playing import ROOT
from tests.surface import MODULES
from tricade import cli
from tricade.core.history import IS_COMPILED

SOURCE = ROOT / "src" / "tricade"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
HOOK = PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["hooks"]["custom"]
FILES = [
    file
    for pattern in HOOK["compile"]
    for file in SOURCE.glob(pattern)
    if file.name not in HOOK["but"]
]
NAMES = [
    ".".join(file.relative_to(SOURCE.parent).with_suffix("").parts).removesuffix(".__init__")
    for file in FILES
]


def test_every_pattern_names_some_file():
    assert [pattern for pattern in HOOK["compile"] if not list(SOURCE.glob(pattern))] == []


def test_nothing_is_declared_where_the_compiler_would_erase_it():
    """mypyc drops `Annotated`, and with it bounds and options; and a ClassVar becomes a field."""
    erased = re.compile(r"\b(Annotated|ClassVar|bounds|option|Meta|Seconds)[\[(]|: Seconds\b")
    assert [file for file in FILES if erased.search(file.read_text("utf-8"))] == []


def test_no_public_name_is_compiled():
    """Compiled code refuses a numpy integer for an int, and has no docstrings."""
    modules = [importlib.import_module(name) for name in MODULES]
    public = [getattr(module, name) for module in modules for name in module.__all__]
    homes = {inspect.getmodule(thing).__name__ for thing in public if inspect.getmodule(thing)}
    assert len(homes) > 15
    assert homes.isdisjoint(NAMES)


def test_all_that_is_listed_is_compiled_or_nothing_is(capsys):
    is_plain = {importlib.import_module(name).__file__.endswith(".py") for name in NAMES}
    assert is_plain == {not IS_COMPILED}
    with pytest.raises(SystemExit):
        cli.main(["--version"])
    assert ("compiled" in capsys.readouterr().out) == IS_COMPILED


@pytest.mark.skipif(os.name == "nt", reason="there setuptools looks for the compiler")
@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({"TRICADE_COMPILE": "1", "CC": "no-such-cc -O2"}, "there is no 'no-such-cc'"),
        ({"TRICADE_COMPILE": "maybe"}, "must be 1 or 0, not 'maybe'"),
    ],
)
def test_the_build_says_what_is_missing(settings, said, tmp_path):
    command = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    done = subprocess.run(command, cwd=ROOT, env=os.environ | settings, capture_output=True)
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1)
    assert said in done.stderr.decode()
    assert list(tmp_path.glob("*.whl")) == []
