"""Reading files as people really save them, and writing them so that nothing is ever half done."""

import contextlib
import errno
import io
import os
import re
import stat
import time
from collections.abc import Callable
from pathlib import Path

from tricade.core.errors import BadInput
from tricade.storage.lock import locked
from tricade.storage.messages import StorageMessages

MEGABYTE = 1024 * 1024
DRAFTS = f".{'[0-9a-f]' * 12}.tmp"
RETRY_SECONDS = (0.01, 0.03, 0.1, 0.2, 0.4, 0.8) if os.name == "nt" else ()
"""Windows refuses to replace a file while a virus scanner, or another copy, is reading it."""
ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "latin_1"]
"""Any bytes are valid Latin-1, so one of these always fits."""


def data_folder() -> Path:
    """Where everything that a player keeps is stored."""
    if chosen := os.environ.get("TRICADE_HOME"):
        return Path(chosen).expanduser()
    import platformdirs

    return platformdirs.user_data_path("tricade", appauthor=False)


def read_bytes(path: Path, limit: int) -> bytes:
    """A whole file of at most `limit` bytes."""
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            what = "a folder" if stat.S_ISDIR(status.st_mode) else "a device or a pipe"
            raise BadInput(f"{path}: this is {what}, not a file")
        if status.st_size > limit:
            most = f"{limit / MEGABYTE:g} MB" if limit >= MEGABYTE else f"{limit / 1024:g} kB"
            raise BadInput(f"{path}: the file is larger than the limit of {most}")
        with path.open("rb") as file:
            return file.read(limit)
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from None


def decode_text(data: bytes) -> str:
    """The text of a file, whatever its editor chose for encoding and line ends."""
    import charset_normalizer  # Late, for it is slow to import.

    # Left to judge how much the text looks like prose, the library misreads some valid UTF-8.
    # Given no sample to judge, it takes the first encoding that fits.
    matches = charset_normalizer.from_bytes(
        data, cp_isolation=ENCODINGS, steps=1, chunk_size=0, preemptive_behaviour=False
    )
    text = str(matches.best()).replace("\0", "")  # UTF-16 without its mark is full of zeros.
    return re.sub(r"\r\r\n|\r\n?", "\n", text.rstrip("\x1a"))  # Ctrl-Z once ended a file.


def text_lines(data: bytes) -> list[str]:
    """The lines of a text file. Unlike `str.splitlines`, it does not split at a form feed."""
    return [line.removesuffix("\n") for line in io.StringIO(decode_text(data))]


def write_atomically(path: Path, data: bytes) -> None:
    """Replace a file in one step: after a crash or a full disk it is all old or all new."""
    path = path.resolve()  # Write through a link, not over it.
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            draft.chmod(stat.S_IMODE(path.stat().st_mode))
        move(draft, path)
    finally:
        remove(draft)


def sweep_drafts(folder: Path) -> None:
    """Remove what `write_atomically` left in a data folder when its process was killed."""
    with contextlib.suppress(OSError):
        if drafts := [*folder.glob(DRAFTS), *folder.glob(f"*/{DRAFTS}")]:
            with locked(folder):  # One that is still being written has gone by then.
                for draft in drafts:
                    remove(draft)


def move(path: Path, target: Path) -> None:
    target.parent.mkdir(exist_ok=True)
    try:
        _patiently(lambda: path.replace(target))
    except OSError as error:
        if error.errno != errno.EXDEV:
            raise
        write_atomically(target, path.read_bytes())  # The folder is a link to another disk.
        remove(path)


def remove(path: Path) -> None:
    _patiently(lambda: path.unlink(missing_ok=True))


def _patiently(change: Callable[[], object]) -> None:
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


def exists(path: Path) -> bool:
    """Unlike `Path.exists`, this never raises, whatever the name or the folder's permissions."""
    return os.path.exists(path)  # noqa: PTH110


def free_path(start: Path, suffix: str = "") -> Path:
    """A path that nothing has yet: `start` and the suffix, with a number between if need be."""
    path, number = start.with_name(start.name + suffix), 1
    while exists(path):
        number += 1
        path = start.with_name(f"{start.name}-{number}{suffix}")
    return path


def place_for_damaged(path: Path) -> Path:
    return free_path(path.with_name(f"{path.name}.damaged"))


def set_aside(path: Path, messages: StorageMessages) -> bool:
    """Rename a damaged file, so that it is out of the way but not lost. Says so, either way."""
    aside = place_for_damaged(path)
    try:
        move(path, aside)
    except OSError:
        messages.say(f"{path.name} is damaged, and cannot be moved out of the way.")
        return False
    messages.say(f"{path.name} was damaged. It has been set aside as {aside.name}.")
    return True
