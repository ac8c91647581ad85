"""File helpers: reading text in any usual encoding, and writing so that nothing is half done."""

import contextlib
import errno
import hashlib
import itertools
import os
import re
import stat
import time
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from tricade.core.errors import BadInput
from tricade.storage.lock import locked
from tricade.storage.messages import StorageMessages

MEGABYTE = 1024 * 1024
MAX_NAME_BYTES = 230
"""The longest file name that leaves room for a number, within most systems' limit of 255."""
TEMP_FILES = f".{'[0-9a-f]' * 12}.tmp"
RETRY_SECONDS = (0.01, 0.03, 0.1, 0.2, 0.4, 0.8) if os.name == "nt" else ()
"""The pauses between tries. Windows cannot replace a file while another program reads it."""
ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "latin_1"]
"""The encodings to try, in order. Any bytes are valid Latin-1, so one always fits."""

Files = dict[str, bytes]
"""The contents of some files, by their relative paths with forward slashes."""
FileStamp = tuple[int, int, int]
"""A file's inode, size and time of change, which differ once it has been written."""

watchers: list[Callable[[Path], None]] = []
"""Functions that are told of each file that is written or removed, for a browser to copy it."""

# Unlike Path's methods, these never raise, even for a bad name or missing permissions.
exists = os.path.exists
is_file = os.path.isfile
is_folder = os.path.isdir


def data_folder() -> Path:
    """Return the folder that holds the player's settings, scores and replays."""
    if chosen := os.environ.get("TRICADE_HOME"):
        return Path(chosen).expanduser()
    import platformdirs

    return platformdirs.user_data_path("tricade", appauthor=False)


@contextlib.contextmanager
def errors_as_bad_input(path: Path) -> Iterator[None]:
    """Turn an OSError into a BadInput that names the path and the cause."""
    try:
        yield
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from None


@contextlib.contextmanager
def naming(path: Path) -> Iterator[None]:
    """Put a file's name before the message of any BadInput, unless it is there already."""
    try:
        yield
    except BadInput as problem:
        raise type(problem)(f"{path}: {str(problem).removeprefix(f'{path}: ')}") from None


def read_bytes(path: Path, limit: int) -> bytes:
    """Read a whole file. Raise BadInput if that fails, or the file has more than `limit` bytes."""
    with errors_as_bad_input(path):
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            what = "a folder" if stat.S_ISDIR(status.st_mode) else "a device or a pipe"
            raise BadInput(f"{path}: this is {what}, not a file")
        if status.st_size > limit:
            size = f"{limit / MEGABYTE:g} MB" if limit >= MEGABYTE else f"{limit / 1024:g} kB"
            raise BadInput(f"{path}: the file is larger than the limit of {size}")
        return read_start(path, limit)


def read_start(path: Path, count: int) -> bytes:
    """Read up to `count` bytes from the start of a file."""
    with path.open("rb") as file:
        # Python sets aside all the memory that is asked for, however small the file is.
        return file.read(min(count, os.fstat(file.fileno()).st_size))


def within_limits(
    paths: Iterable[Path], max_size: int, max_files: int, what: str
) -> Iterator[Path]:
    """Yield the paths, and raise BadInput about `what` once they are too large or too many."""
    size = 0
    for count, path in enumerate(paths, 1):
        size += path.stat().st_size
        if size > max_size or count > max_files:
            limits = f"{max_size // MEGABYTE} MB or {max_files:,} files"
            raise BadInput(f"{what} is larger than the limit of {limits}")
        yield path


def write_all(folder: Path, contents: Files, executable: bool = False) -> None:
    for name, data in contents.items():
        (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
        if executable:
            path.chmod(0o755)


def digest(contents: Files) -> str:
    """Hash some files' names and contents. Contests' journals store this, so never change it."""
    total = hashlib.sha256()
    for name, data in sorted(contents.items()):
        total.update(f"{name!a} {len(data)} ".encode() + data)
    return total.hexdigest()


def decode_text(data: bytes) -> str:
    """Decode a text file, whichever encoding and line endings its editor chose."""
    import charset_normalizer  # Imported late, since it is slow to import.

    # Left to judge how much the text looks like prose, the library misreads some valid UTF-8.
    # Given no sample to judge, it takes the first encoding that fits.
    matches = charset_normalizer.from_bytes(
        data, cp_isolation=ENCODINGS, steps=1, chunk_size=0, preemptive_behaviour=False
    )
    # Zeros are padding, or the other halves of UTF-16 that has no BOM. Ctrl-Z ends a DOS file.
    text = str(matches.best()).replace("\0", "").rstrip("\x1a")
    return text.replace("\r\r\n", "\r\n").replace("\r\n", "\n").replace("\r", "\n")


def text_lines(data: bytes) -> list[str]:
    """Decode a text file into lines. Unlike `str.splitlines`, do not split at a form feed."""
    text = decode_text(data)
    return text.removesuffix("\n").split("\n") if text else []


def write_atomically(path: Path, data: bytes) -> None:
    """Replace a file in one step: after a crash or a full disk it is all old or all new."""
    path = path.resolve()  # Write through a link, not over it.
    path.parent.mkdir(parents=True, exist_ok=True)
    temp = path.with_name(f".{os.urandom(6).hex()}.tmp")
    try:
        with temp.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            temp.chmod(stat.S_IMODE(path.stat().st_mode))
        move(temp, path)
    finally:
        remove(temp)


def remove_temp_files(folder: Path) -> None:
    """Remove what `write_atomically` left in a data folder when its process was killed."""
    with contextlib.suppress(OSError):
        if temps := [*folder.glob(TEMP_FILES), *folder.glob(f"*/{TEMP_FILES}")]:
            with locked(folder):  # This waits for any write that is still under way.
                for temp in temps:
                    remove(temp)


def move(path: Path, target: Path) -> None:
    target.parent.mkdir(exist_ok=True)
    try:
        _retry(lambda: path.replace(target))
    except OSError as error:
        if error.errno != errno.EXDEV:
            raise
        write_atomically(target, path.read_bytes())  # The folder is a link to another disk.
        remove(path)
    _tell_watchers(path)
    _tell_watchers(target)


def remove(path: Path) -> None:
    _retry(lambda: path.unlink(missing_ok=True))
    _tell_watchers(path)


def _tell_watchers(path: Path) -> None:
    for watcher in watchers:
        watcher(path)


def _retry(change: Callable[[], object]) -> None:
    for seconds in RETRY_SECONDS:
        try:
            change()
            return
        except PermissionError:
            time.sleep(seconds)
    change()


def latest_first(folder: Path, pattern: str) -> list[Path]:
    dated = []
    with contextlib.suppress(OSError):
        for path in folder.glob(pattern):
            with contextlib.suppress(OSError):
                if path.is_file():
                    dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]


def stamp(path: Path) -> FileStamp | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns


def free_path(start: Path, suffix: str = "") -> Path:
    """Return an unused path: `start` and the suffix, with a number between if need be."""
    return next(path for path in _numbered_paths(start, suffix) if not os.path.lexists(path))


def add_file(wanted: Path, data: bytes) -> tuple[Path, bool]:
    """Write a file, numbering its name if another has it. Return its path, and whether it is new.

    It is not new, and nothing is written, if the same contents have been added before.
    """
    for path in _numbered_paths(wanted.with_suffix(""), wanted.suffix):
        if not os.path.lexists(path):
            write_atomically(path, data)
            return path, True
        if is_file(path) and read_start(path, len(data) + 1) == data:
            break
    return path, False


def _numbered_paths(start: Path, suffix: str) -> Iterator[Path]:
    yield start.with_name(start.name + suffix)
    for number in itertools.count(2):
        yield start.with_name(f"{start.name}-{number}{suffix}")


def portable_name(name: str) -> str:
    """Return a file name with `_` in place of whatever some system forbids, hides or misreads."""
    short = name.encode(errors="replace")[:MAX_NAME_BYTES].decode(errors="ignore")
    safe = re.sub(r'[\0-\x1f\\/:*?"<>|]|\A\.|[~. ]\Z', "_", short)
    is_device = re.match(r"(con|prn|aux|nul|com\d|lpt\d) *(\.|$)", safe, re.IGNORECASE)
    return f"_{safe}" if is_device or not safe else safe


def aside_path(path: Path) -> Path:
    return free_path(path.with_name(f"{path.name}.damaged"))


def set_aside(path: Path, messages: StorageMessages) -> bool:
    """Rename a damaged file so that it is not lost, tell the player, and say if that worked."""
    aside = aside_path(path)
    try:
        move(path, aside)
    except OSError:
        messages.add(f"{path.name} is damaged, and cannot be moved out of the way.")
        return False
    messages.add(f"{path.name} was damaged. It has been set aside as {aside.name}.")
    return True
