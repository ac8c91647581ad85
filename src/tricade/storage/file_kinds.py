"""Telling what a file is from its first bytes, so that a wrong one can be named in a message."""

import contextlib
import re
from collections.abc import Iterator
from pathlib import Path

from tricade.core import replay
from tricade.core.errors import BadInput
from tricade.storage import files

BACKUP_MAGIC = b"TRICADE BACKUP\x1a"
REPLAY, BACKUP = "a Tricade replay", "a Tricade backup"
CONTROL_CODES = re.compile(r"[\x01-\x08\x0e-\x19]")
"""The characters that no text file holds."""
START_BYTES = 8192
NOUNS = {"image": "a picture", "audio": "a sound", "video": "a video"}
"""Plain words for the first part of a MIME type."""


def kind_of(path: Path) -> str:
    """Return what a file is, such as "a picture (PNG)". Return "" if it is text, or unreadable."""
    try:
        start = files.read_start(path, START_BYTES) if files.is_file(path) else b""
    except OSError:
        return ""
    if start.startswith(replay.MAGIC):
        return REPLAY
    if start.startswith(BACKUP_MAGIC):
        return BACKUP
    # The library goes by as few as two bytes, so it would take "BMX track" for a picture.
    if not CONTROL_CODES.search(files.decode_text(start)) and not start.startswith(b"%PDF"):
        return ""
    import filetype  # Imported late, since only a wrong file needs it.

    if (known := filetype.guess(start)) is None:
        return "binary data"
    noun, name = NOUNS.get(known.mime.partition("/")[0]), known.extension.upper()
    return f"{noun} ({name})" if noun else f"a file of the type {name}"


@contextlib.contextmanager
def expecting(wanted: str, path: Path) -> Iterator[None]:
    """Replace a reader's error with what the file is, if it is not the kind that was wanted."""
    try:
        yield
    except BadInput:
        if (kind := kind_of(path)) not in ("", wanted):
            raise BadInput(f"{path}: this is {kind}, not {wanted}") from None
        raise
