"""Loading, saving and naming one replay file."""

import os
import re
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tricade.core import replay as format_
from tricade.core.errors import BadInput
from tricade.core.game import GameSpec
from tricade.core.replay import Replay
from tricade.storage import file_kinds, files

SUFFIX = ".tricade"
START_BYTES = 2 * format_.MAX_HEADER_BYTES
"""How much of a file is fingerprinted. It holds the header, which differs for every save."""


def fingerprint_of(data: bytes) -> int:
    return zlib.crc32(data[:START_BYTES])


def load(path: Path, games: Sequence[GameSpec[Any, Any]]) -> Replay:
    with file_kinds.expecting(file_kinds.REPLAY, path), files.naming(path):
        return format_.decode(files.read_bytes(path, format_.MAX_FILE_BYTES), games)


def is_whole(path: Path) -> bool:
    """Return whether a file is undamaged, whether or not it fits today's code of its game."""
    try:
        return bool(format_.unpack(files.read_bytes(path, format_.MAX_FILE_BYTES)))
    except BadInput:
        return False


def save(path: Path, replay: Replay) -> None:
    files.write_atomically(path, format_.encode(replay))


def new_name(game: str, mode: str, started: str, mark: int | None = None) -> str:
    """Return a file name for a new replay. It ends in `mark` in hex, or else in random digits."""
    ending = os.urandom(4).hex() if mark is None else f"{mark & 0xFFFFFFFF:08x}"
    digits = re.sub(r"\D", "", started).ljust(14, "0")
    title = re.sub(r"[^\w-]", "_", f"{game}-{mode}", flags=re.ASCII)
    return f"{digits[:8]}-{digits[8:14]}-{title}-{ending}{SUFFIX}"
