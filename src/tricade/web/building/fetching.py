"""Fetches Pyodide and CodeMirror with npm, and msgspec with pip. All are pinned, and cached."""

import hashlib
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

import platformdirs

from tricade.core.errors import BadInput
from tricade.storage import files

PYODIDE = "314.0.8"
PYODIDE_SHA256 = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
MSGSPEC = "0.23.0"
MSGSPEC_SHA256 = "1836f50ad87e7c56600b648a1b75c3bbcce62835cb1f489435fc5fee8d068831"
PYTHON, PLATFORM = "3.14", "pyemscripten_2026_0_wasm32"
TIMEOUT_SECONDS = 300


def cache_folder() -> Path:
    return platformdirs.user_cache_path("tricade", appauthor=False) / "web"


def tool(name: str) -> str:
    # On Windows, Node.js also has a shell script called `npm`, which Python 3.12.0 would find.
    for ending in (".exe", ".cmd") if sys.platform == "win32" else ("",):
        if found := shutil.which(name + ending):
            return found
    raise BadInput(f"the browser build needs {name}, which comes with Node.js; install that first")


def run(what: str, command: Sequence[str], folder: Path) -> None:
    """Run a command in a folder. If it fails, raise BadInput with one line on why."""
    try:
        done = subprocess.run(command, cwd=folder, capture_output=True, timeout=TIMEOUT_SECONDS)
    except subprocess.TimeoutExpired:
        raise BadInput(f"cannot {what}: it took more than {TIMEOUT_SECONDS} s") from None
    if done.returncode:
        lines = done.stderr.decode(errors="replace").strip().splitlines() or ["it gave no reason"]
        reason = lines[0] if lines[0].startswith("npm") else lines[-1]
        raise BadInput(f"cannot {what}: {reason}")


def pyodide_package() -> Path:
    return npm_packages({f"pyodide@{PYODIDE}": PYODIDE_SHA256})[0]


def npm_packages(checksums: Mapping[str, str]) -> list[Path]:
    """Return the archives of some packages, each given as NAME@VERSION with its checksum."""
    paths = {
        name: cache_folder() / f"{re.sub('[@/]', '-', name).strip('-')}.tgz" for name in checksums
    }
    if missing := [name for name in paths if not _has_checksum(paths[name], checksums[name])]:
        command = [tool("npm"), "pack", "--loglevel=error", *missing]
        _fetch({paths[name]: checksums[name] for name in missing}, command)
    return list(paths.values())


def read_packed(package: tarfile.TarFile, name: str) -> bytes:
    file = package.extractfile(f"package/{name}")
    assert file, "the package is pinned"
    return file.read()


def msgspec_wheel() -> Path:
    command = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary", ":all:"]
    command += ["--disable-pip-version-check", "--platform", PLATFORM, "--python-version", PYTHON]
    path = cache_folder() / f"msgspec-{MSGSPEC}-{PLATFORM}.whl"
    if _has_checksum(path, MSGSPEC_SHA256):
        return path
    if getattr(sys, "frozen", False):
        raise BadInput("the browser build needs pip, which the standalone folder does not have")
    _fetch({path: MSGSPEC_SHA256}, [*command, f"msgspec=={MSGSPEC}"])
    return path


def _fetch(checksums: Mapping[Path, str], command: Sequence[str]) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        run(f"fetch {next(iter(checksums)).stem}", command, Path(scratch))
        for path, sha256 in checksums.items():
            fetched = next(
                (it for it in Path(scratch).iterdir() if _has_checksum(it, sha256)), None
            )
            if not fetched:
                cause = "what came has another checksum than the pinned one"
                raise BadInput(f"cannot fetch {path.stem}: {cause}")
            files.write_atomically(path, fetched.read_bytes())


def _has_checksum(path: Path, sha256: str) -> bool:
    return path.is_file() and hashlib.sha256(path.read_bytes()).hexdigest() == sha256
