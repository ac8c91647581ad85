"""One replay's file."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tricade.core import replay as format_
from tricade.core.errors import BadInput
from tricade.core.game import GameSpec
from tricade.core.replay import Replay
from tricade.storage import files

SUFFIX = ".tricade"


def load(path: Path, games: Sequence[GameSpec[Any, Any]]) -> Replay:
    data = files.read_bytes(path, format_.MAX_FILE_BYTES)
    try:
        return format_.decode(data, games)
    except BadInput as problem:
        raise type(problem)(f"{path}: {problem}") from None


def save(path: Path, replay: Replay) -> None:
    files.write_atomically(path, format_.encode(replay))


def new_name(game: str, mode: str, started: str, mark: int | None = None) -> str:
    """It ends in a random mark, unless one is given."""
    ending = os.urandom(4).hex() if mark is None else f"{mark & 0xFFFFFFFF:08x}"
    digits = re.sub(r"\D", "", started).ljust(14, "0")
    title = re.sub(r"[^\w-]", "_", f"{game}-{mode}", flags=re.ASCII)
    return f"{digits[:8]}-{digits[8:14]}-{title}-{ending}{SUFFIX}"
