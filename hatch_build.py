"""With TRICADE_COMPILE=1, a wheel gets its rules compiled by mypyc, from the very same source.

pyproject.toml lists the files. A checkout is never compiled: a stale compiled file would hide an
edit of its source.
"""

import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

TOOLS = ["mypy>=2.5,<3", "setuptools>=77"]
SETUP = """
import os, sys
from mypyc.build import mypycify
from setuptools import setup

flags = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent"]
modules = mypycify(flags + sys.argv[1:], opt_level="2", debug_level="0", group_name="tricade")
# Without the first flag a * b + c may be rounded once and not twice, and a replay go astray.
# The others let a compiled function call another, or Python's own, directly.
more = ["/fp:precise"] if os.name == "nt" else ["-ffp-contract=off", "-fvisibility=hidden"]
more += ["-fno-plt"] if sys.platform == "linux" else []
for module in modules:
    module.extra_compile_args = module.extra_compile_args + more
setup(ext_modules=modules, py_modules=[], script_args=["-q", "build_ext", "--build-lib=built"])
"""
OR_ELSE = "Or install without TRICADE_COMPILE: plain Python plays the same games, more slowly."


def is_wanted() -> bool:
    answer = os.environ.get("TRICADE_COMPILE", "").strip()
    if answer not in ("", "0", "1"):
        sys.exit(f"TRICADE_COMPILE must be 1 or 0, not {answer!r}")
    return answer == "1"


def check_tools() -> None:
    """On Windows, setuptools itself says what is missing."""
    compiler = shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc")[0]
    if os.name != "nt" and not shutil.which(compiler):
        sys.exit(
            f"Compiling Tricade needs a C compiler, and there is no {compiler!r}: "
            f"`apt install gcc`, or on macOS `xcode-select --install`. {OR_ELSE}"
        )
    if not (header := Path(sysconfig.get_path("include"), "Python.h")).exists():
        sys.exit(
            f"Compiling Tricade needs Python's headers, and there is no {header}: "
            f"`apt install python3-dev`. {OR_ELSE}"
        )


class CompileRules(BuildHookInterface):
    def dependencies(self) -> list[str]:
        return TOOLS if is_wanted() else []

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if sys.platform == "win32" and sys.maxsize < 2**32:  # pip would try to compile msgspec.
            sys.exit("Tricade needs a 64-bit Python, and this one is 32-bit.")
        if version == "editable" or not is_wanted():
            return
        check_tools()
        self._scratch = tempfile.TemporaryDirectory()
        folder = Path(self._scratch.name)
        source = folder / "tricade"
        shutil.copytree(Path(self.root, "src", "tricade"), source)
        found = {file for pattern in self.config["compile"] for file in source.glob(pattern)}
        files = sorted(
            str(file.relative_to(folder)) for file in found if file.name not in self.config["but"]
        )
        if subprocess.call([sys.executable, "-c", SETUP, *files], cwd=folder):
            sys.exit(f"Tricade's rules could not be compiled, for the reason above. {OR_ELSE}")
        built = folder / "built"
        for file in built.rglob("*.*"):
            build_data["force_include"][str(file)] = file.relative_to(built).as_posix()
        build_data.update(pure_python=False, infer_tag=True)
