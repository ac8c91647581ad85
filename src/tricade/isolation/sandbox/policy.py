"""What a confined bot may read, and the environment variables that it is given."""

import functools
import os
import shutil
import site
import sys
from collections.abc import Iterator
from pathlib import Path

import msgspec

import tricade
from tricade.isolation.limits import BotLimits

LANGUAGE_FOLDERS = ("bin", "sbin", "lib", "lib32", "lib64", "libexec", "share", "include", "conf")
"""The folders, under a prefix such as /usr, that hold programs and their libraries."""
SYSTEM_FILES = (
    *("dev/zero", "dev/random", "dev/urandom", "proc/cpuinfo", "proc/meminfo"),
    *("sys/devices/system/cpu", "etc/ld.so.cache", "etc/localtime", "etc/ssl/openssl.cnf"),
    *("etc/java*", "etc/python3*", "etc/crypto-policies", "etc/perl", "nix/store"),
    *("System/Library", "System/Volumes/Preboot/Cryptexes", "private/var/db/dyld"),
    *("Library/Java", "Library/Developer", "opt/homebrew/Cellar", "usr/local/Cellar"),
)
"""Patterns for what languages read as they start. The rest of /etc may hold secrets."""
SYSTEM_PATH = ("/usr/local/bin", "/usr/bin", "/bin")
USUAL_PROGRAMS = ("node", "java")
WINDOWS_VARIABLES = ("SYSTEMROOT", "SYSTEMDRIVE", "LOCALAPPDATA", "COMSPEC", "PATHEXT")
"""The variables without which Windows cannot start a program in an AppContainer."""


class SandboxPolicy(msgspec.Struct):
    """One process to confine. Paths are bytes, since a file's name need not be valid text."""

    command: list[bytes]
    folder: bytes
    """The working folder, which is the only place where the process may write."""
    readable: list[bytes]
    environment: dict[str, bytes]
    memory_bytes: int
    core: int | None
    game: bytes
    """The name or the folder of the game, which a Python bot's process loads beforehand."""


def new_policy(
    command: list[str], folder: Path, game: str, limits: BotLimits, environment: dict[str, str]
) -> SandboxPolicy:
    assert limits.memory_bytes, "a contest always limits memory"
    readable = [*readable_paths(), *_installation_of(command[0])]
    readable += [Path(game)] if Path(game).is_absolute() else []
    variables = environment | base_environment()
    variables |= dict.fromkeys(("HOME", "TMPDIR", "TEMP", "TMP"), str(folder))
    return SandboxPolicy(
        [os.fsencode(word) for word in command],
        os.fsencode(folder),
        [os.fsencode(path) for path in readable],
        {name: os.fsencode(value) for name, value in variables.items()},
        limits.memory_bytes,
        limits.core,
        os.fsencode(game),
    )


@functools.cache
def base_environment() -> dict[str, str]:
    """Return the variables that every confined process has, in place of the teacher's."""
    found = [shutil.which(name) for name in USUAL_PROGRAMS]
    folders = [Path(sys.executable).parent, *(Path(it).resolve().parent for it in found if it)]
    variables = {
        "PATH": os.pathsep.join([*map(str, folders), *SYSTEM_PATH]),
        "LANG": "C.UTF-8",
        "PYTHONHASHSEED": "0",  # Sets keep their order.
        "PYTHONUNBUFFERED": "1",
        "PYTHONIOENCODING": "utf-8",
        "PYTHONPATH": os.pathsep.join(map(str, [*_library_folders(), source_folder()])),
    }
    if sys.platform == "win32":  # Node would otherwise look at each folder up to the drive's root.
        variables["NODE_OPTIONS"] = "--preserve-symlinks --preserve-symlinks-main"
    return variables | {name: os.environ[name] for name in WINDOWS_VARIABLES if name in os.environ}


@functools.cache
def readable_paths() -> list[Path]:
    """Return the files and folders that every confined process may read and run."""
    paths = [Path(tricade.__file__).parent, *_library_folders(), Path(sys.executable)]
    if sys.platform == "win32":  # There an AppContainer can read the system's own files anyway.
        paths += [Path(sys.base_prefix), Path(sys.prefix, "Scripts")]
    else:
        prefixes = "/", "/usr", "/usr/local", sys.prefix, sys.base_prefix
        paths += [Path(prefix, name) for prefix in prefixes for name in LANGUAGE_FOLDERS]
        paths += [path for pattern in SYSTEM_FILES for path in Path("/").glob(pattern)]
    paths += [Path(sys.prefix, "pyvenv.cfg"), Path(sys.base_prefix, "Python")]
    paths += [path for name in USUAL_PROGRAMS for path in _installation_of(name)]
    return list(dict.fromkeys(path.resolve() for path in paths if path.exists()))


def source_folder() -> Path:
    """Return the folder that holds Tricade's package. Python must list it, but not read it all."""
    return Path(tricade.__file__).resolve().parent.parent


def _library_folders() -> list[Path]:
    folders = [*site.getsitepackages(), str(Path(msgspec.__file__).parent.parent)]
    folders += [site.getusersitepackages()] if site.ENABLE_USER_SITE else []
    kept = [Path(it) for it in folders if Path(it) != Path(sys.prefix) and Path(it).is_dir()]
    return list(dict.fromkeys(kept))


def _installation_of(program: str) -> Iterator[Path]:
    """Yield an installed program and its libraries. A path that an entry makes up gives nothing."""
    if found := shutil.which(Path(program).name):
        yield (real := Path(found).resolve())
        prefix = real.parent.parent
        if real.parent.name == "bin" and prefix not in (Path.home(), Path.home() / ".local"):
            yield from (prefix / name for name in LANGUAGE_FOLDERS if (prefix / name).exists())
